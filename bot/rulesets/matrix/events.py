"""What happens under these rules. Each event is told by the message that bears its tag."""

from typing import Literal

from bot.core.events import Event, Heading
from bot.core.phrases import FighterId, Figure, Phrase
from bot.core.totals import Total
from bot.rulesets.matrix.percentile import TalentRoll, Verdict
from bot.rulesets.matrix.status import World


class WorldSet(Heading, tag="matrix-world-set"):
    world: World


class Acted(Heading, tag="matrix-acted"):
    fighter: FighterId
    action: Phrase
    weapon: Phrase | None = None


class Rolled(Event, tag="matrix-rolled"):
    """`talent` is `None` for a typed number."""

    fighter: FighterId
    talent: Phrase | None
    roll: TalentRoll


class Unopposed(Event, tag="matrix-unopposed"):
    target: FighterId
    why: Literal["open", "dodge_failed", "attack_failed", "botte"]


class Contested(Event, tag="matrix-contested"):
    """The successful attack of `fighter` met the successful roll of `target`."""

    fighter: FighterId
    target: FighterId
    dodging: bool
    attack: int
    opposition: int
    verdict: Verdict


class ContestedAlone(Event, tag="matrix-contested-alone"):
    """Outside a fight, against a typed roll whose author may or may not have Faith."""

    against: int
    with_faith: bool
    attack: int
    opposition: int
    verdict: Verdict


class Damaged(Event, tag="matrix-damaged"):
    lands = True
    damage: Total
    attacks: Figure


class DodgeIgnored(Event, tag="matrix-dodge-ignored"):
    """Outside a fight: `against` counts only if it was an attack."""


class AimHeld(Event, tag="matrix-aim-held"):
    bonus: int


class TargetLeft(Event, tag="matrix-target-left"):
    target: FighterId


class WeaponLost(Event, tag="matrix-weapon-lost"):
    """The GM took the declared weapon off the sheet, or made it another kind."""
