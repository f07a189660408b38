"""What happens under these rules. Each event is told by the message that bears its tag."""

from typing import Literal, TypeAlias

from bot.core.events import Event, Heading
from bot.core.phrases import FighterId, Figure, Phrase
from bot.core.totals import Total
from bot.rulesets.pa.status import DefenseKind, Expense

Band: TypeAlias = Literal["full", "half", "none"]


class Acted(Heading, tag="pa-acted"):
    fighter: FighterId
    action: Phrase
    targets: tuple[FighterId, ...]
    cost: Figure
    left: Figure


class ActedAlone(Heading, tag="pa-acted-alone"):
    fighter: FighterId
    action: Phrase
    cost: Figure
    mana: Figure


class PointsRefilled(Event, tag="pa-points-refilled"):
    confidential = True
    fighter: FighterId
    points: Total


class Accounts(Event, tag="pa-accounts"):
    """Closes a turn. `hp` and `mana` are as it started and as it ends; a fighter may have no mana."""

    layout = "summary"
    confidential = True
    fighter: FighterId
    expenses: tuple[Expense, ...]
    spent: Figure
    unspent: Figure
    hp: tuple[Figure, Figure]
    mana: tuple[Figure, Figure] | None


class Overcast(Event, tag="pa-overcast"):
    confidential = True
    fighter: FighterId
    missing: Figure


class Focused(Event, tag="pa-focused"):
    """All that the fighter's next blow has gained so far."""

    goal: Literal["precision", "damage"]
    attack: Figure
    aim: Figure
    damage: Figure


class Interposed(Event, tag="pa-interposed"):
    fighter: FighterId
    ally: FighterId


class Aimed(Event, tag="pa-aim-rolled"):
    aim: Total
    threshold: Total
    hits: bool
    perfect: bool


class Fumbled(Event, tag="pa-fumbled"):
    efficiency: Total
    penalty: int


class AttackRolled(Event, tag="pa-attack-rolled"):
    """The attack before any defense is known."""

    leads_up = True

    attack: Total


class EfficiencyRolled(Event, tag="pa-efficiency-rolled"):
    """The efficiency before the target has chosen its stance."""

    leads_up = True

    efficiency: Total
    difficulty: Figure
    critical: bool


class AreaReached(Event, tag="pa-area-reached"):
    fighter: FighterId


class TargetGone(Event, tag="pa-target-gone"):
    fighter: FighterId


class StanceTaken(Event, tag="pa-stance-taken"):
    by_reaction: bool


class EarlyStanceBought(Event, tag="pa-early-stance-bought"):
    cost: Figure


class BlowResumed(Event, tag="pa-blow-resumed"):
    """Recalls a blow whose heading is in an earlier post."""

    recalls = True

    attacker: FighterId
    action: Phrase
    target: FighterId


class BarrierRaised(Event, tag="pa-barrier-raised"):
    fighter: FighterId


class DefenseIgnored(Event, tag="pa-defense-ignored"):
    kind: DefenseKind


class Unopposed(Event, tag="pa-unopposed"):
    attack: Total


class Opposed(Event, tag="pa-opposed"):
    attack: Total
    kind: DefenseKind
    spell: Phrase | str
    defense: Total
    holds: bool


class Worn(Event, tag="pa-worn"):
    efficiency: Total
    before: Figure
    after: Figure


class OpeningEarned(Event, tag="pa-opening-earned"):
    fighter: FighterId
    foe: FighterId
    margin: Figure


class OpeningsReady(Event, tag="pa-openings-ready"):
    foes: tuple[FighterId, ...]


class Weighed(Event, tag="pa-weighed"):
    """A blow's efficiency against a difficulty. `parried` when a spell's band is the parry's doing."""

    efficiency: Total
    difficulty: Figure
    critical: bool
    band: Band
    parried: bool = False


class SpellWeighed(Event, tag="pa-spell-weighed"):
    """The efficiency of a spell that nothing opposes."""

    efficiency: Total
    difficulty: int
    critical: bool
    band: Band


class Damaged(Event, tag="pa-damaged"):
    lands = True
    damage: Total
    maximized: bool


class Healed(Event, tag="pa-healed"):
    healing: Total


class Drew(Event, tag="pa-drew"):
    confidential = True
    fighter: FighterId
    weapon: str


class OpportunityTaken(Event, tag="pa-opportunity-taken"):
    target: FighterId


class Backfired(Heading, tag="pa-backfired"):
    fighter: FighterId


class ArmorIgnored(Heading, tag="pa-armor-ignored"):
    fighter: FighterId


class Unbeatable(Event, tag="pa-unbeatable"):
    private = True
    fighter: FighterId
    difficulty: Figure
    best: Figure


class CheckAnnounced(Heading, tag="pa-check-announced"):
    fighter: FighterId
    action: Phrase


class Checked(Event, tag="pa-checked"):
    result: Total
    threshold: int
    verdict: Band | Literal["fumble"]
    critical: bool


class AttackCompared(Event, tag="pa-attack-compared"):
    """Outside a fight, against the defense that was typed."""

    attack: Total
    against: int
    passes: bool


class DefenseRolled(Event, tag="pa-defense-rolled"):
    """Outside a fight. `holds` is known only `against` a typed attack."""

    kind: DefenseKind
    defense: Total
    against: int | None
    holds: bool | None


class SpellParry(Event, tag="pa-spell-parry"):
    """Outside a fight: what the same parry is worth against a spell."""

    defense: Total


class OpeningPossible(Event, tag="pa-opening-possible"):
    """Outside a fight: a dodge good enough for a counter-attack."""

    margin: int


class TargetUnknown(Event, tag="pa-target-unknown"):
    """Outside a fight: what was left out for want of the target's sheet."""

    armored: bool
