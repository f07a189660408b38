"""What happens under these rules. Each event is told by the message that bears its tag."""

from bot.core.events import Event, Heading
from bot.core.phrases import FighterId, Figure, Phrase
from bot.core.totals import Total
from bot.rulesets.astrale.ranges import Band, Wind


class AmbushLaid(Heading, tag="astrale-ambush-laid"):
    side: Phrase


class StealthRolled(Event, tag="astrale-stealth-rolled"):
    fighter: FighterId
    stealth: Total


class PerceptionRolled(Event, tag="astrale-perception-rolled"):
    fighter: FighterId
    perception: Total


class AmbushSettled(Event, tag="astrale-ambush-settled"):
    surprise: bool


class Yielded(Heading, tag="astrale-yielded"):
    fighter: FighterId
    on: bool


class InitiativeCalled(Heading, tag="astrale-initiative-called"):
    pass


class InitiativeRolled(Event, tag="astrale-initiative-rolled"):
    fighter: FighterId
    initiative: Total
    yields: bool


class WindChanged(Heading, tag="astrale-wind-changed"):
    wind: Wind


class WindExplained(Event, tag="astrale-wind-explained"):
    penalties: tuple[Phrase, ...]


class CoverChanged(Heading, tag="astrale-cover-changed"):
    fighter: FighterId
    on: bool


class DefenseChanged(Event, tag="astrale-defense-changed"):
    confidential = True
    fighter: FighterId
    defense: Total


class FortressChanged(Heading, tag="astrale-fortress-changed"):
    fighter: FighterId
    on: bool


class FortressChangedInSecret(Heading, tag="astrale-fortress-changed-in-secret"):
    private = True
    fighter: FighterId
    on: bool


class FortressUsed(Event, tag="astrale-fortress-used"):
    confidential = True
    fighter: FighterId
    step: Figure


class FortressUnpaid(Event, tag="astrale-fortress-unpaid"):
    confidential = True
    fighter: FighterId


class Attacked(Heading, tag="astrale-attacked"):
    """A melee attack has no `band`. With `up_to`, the distance is the band's last meter."""

    fighter: FighterId
    weapon: Phrase
    target: str | None
    band: Band | None = None
    distance: int | None = None
    up_to: bool = False


class AttackRolled(Event, tag="astrale-attack-rolled"):
    attack: Total


class AttackCompared(Event, tag="astrale-attack-compared"):
    attack: Total
    defense: Total
    hits: bool


class Strayed(Event, tag="astrale-strayed"):
    shortfall: Figure
    face: int
    bystander: str
    hits: bool


class AttacksLeft(Event, tag="astrale-attacks-left"):
    confidential = True
    fighter: FighterId
    count: Figure


class CheckAnnounced(Heading, tag="astrale-check-announced"):
    fighter: FighterId
    stat: Phrase | None


class Checked(Event, tag="astrale-checked"):
    """With no threshold, there is no verdict."""

    result: Total
    threshold: int | None
    succeeds: bool | None
