"""What these rules tell."""

from bot.core.events import Event, Heading
from bot.core.phrases import FighterId, Figure, Phrase
from bot.core.totals import Total


class Acted(Heading, tag="garde-acted"):
    fighter: FighterId
    action: Phrase
    left: Figure


class Announced(Heading, tag="garde-announced"):
    fighter: FighterId
    action: Phrase


class AttackedAlone(Heading, tag="garde-attacked-alone"):
    fighter: FighterId
    action: Phrase
    energy: int


class AttackRolled(Event, tag="garde-attack-rolled"):
    score: Total
    guard: Total
    passes: bool


class Scored(Event, tag="garde-scored"):
    roll: str
    score: Total


class Tested(Event, tag="garde-tested"):
    roll: str
    score: Total
    threshold: int
    passes: bool


class Defended(Event, tag="garde-defended"):
    kind: str
    score: Total
    attack: Figure
    holds: bool
    left: Figure


class BreakRolled(Event, tag="garde-break-rolled"):
    face: int
    chance: Figure
    breaks: bool


class SteppedBack(Event, tag="garde-stepped-back"):
    fighter: FighterId
    meters: Figure


class Struck(Event, tag="garde-struck"):
    lands = True
    gross: Total
    loss: int


class StruckAlone(Event, tag="garde-struck-alone"):
    gross: Total
    with_margin: bool


class Unwounded(Event, tag="garde-unwounded"):
    net: Total


class Wounded(Event, tag="garde-wounded"):
    fighter: FighterId
    wound: str
    net: Total
    kind: Phrase
    location: Phrase
    face: int | None


class WoundDropped(Event, tag="garde-wound-dropped"):
    wound: Phrase
    limit: int


class Afflicted(Heading, tag="garde-afflicted"):
    fighter: FighterId
    effect: Phrase
    removed: bool


class WoundShown(Event, tag="garde-wound-shown"):
    wound: Phrase


class FlowExplained(Event, tag="garde-flow-explained"):
    amount: int
    grade: Phrase


class InjuryExplained(Event, tag="garde-injury-explained"):
    days: int


class PenaltyLooms(Event, tag="garde-penalty-looms"):
    grade: Phrase
    penalty: int


class FatigueChanged(Event, tag="garde-fatigue-changed"):
    before: Figure
    after: Figure


class Bled(Heading, tag="garde-bled"):
    fighter: FighterId
    losses: tuple[Figure, ...]


class Strained(Heading, tag="garde-strained"):
    fighter: FighterId


class CareGoesOn(Event, tag="garde-care-goes-on"):
    fighter: FighterId
    turns: int


class CareEnded(Event, tag="garde-care-ended"):
    fighter: FighterId
    succeeded: bool


class CareInterrupted(Event, tag="garde-care-interrupted"):
    fighter: FighterId


class Rested(Heading, tag="garde-rested"):
    fighter: FighterId
    days: int


class Healed(Event, tag="garde-healed"):
    wound: str
    effect: Phrase


class WoundClosed(Event, tag="garde-wound-closed"):
    wound: str


class TooLate(Event, tag="garde-too-late"):
    wound: str


class Recovering(Event, tag="garde-recovering"):
    wound: Phrase
    outlook: str
    days: int


class Unscathed(Event, tag="garde-unscathed"):
    pass


class PenaltyRuled(Heading, tag="garde-penalty-ruled"):
    fighter: FighterId
    location: Phrase
    penalty: int
    permanent: bool
