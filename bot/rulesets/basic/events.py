"""What happens under these rules. Each event is told by the message that bears its tag."""

from typing import Literal, TypeAlias

from bot.core.events import Event, Heading
from bot.core.phrases import FighterId, Figure, Phrase
from bot.core.totals import Total

Verdict: TypeAlias = Literal["critical", "success", "failure", "fumble"]
Defense: TypeAlias = Literal["parry", "shield", "dodge"]
# A plain `defense` is that of a target known by its score alone.
Purpose: TypeAlias = Literal["attack", "check", "defense"] | Defense
# A `blunted` blow was critical, and met a plain success.
Impact: TypeAlias = Literal["stopped", "blunted", "ordinary", "critical"]


class Attacked(Heading, tag="basic-attacked"):
    """The turn's attack of that `number`, among those `allowed`."""

    fighter: FighterId
    target: FighterId
    weapon: Phrase
    ranged: bool
    number: int
    allowed: Figure


class Riposted(Event, tag="basic-riposted"):
    fighter: FighterId
    target: FighterId
    weapon: Phrase


class Announced(Heading, tag="basic-announced"):
    """Opens a check, or an attack with no encounter."""

    fighter: FighterId
    action: Phrase


class Rolled(Event, tag="basic-rolled"):
    purpose: Purpose
    die: Total
    score: Total
    verdict: Verdict
    critical_to: Figure


class Defenseless(Event, tag="basic-defenseless"):
    fighter: FighterId


class Escaped(Event, tag="basic-escaped"):
    attacker: FighterId
    target: FighterId


class Landed(Event, tag="basic-landed"):
    """An ordinary hit, which its damage tells well enough unless the attack is in an earlier post."""

    recalls = True

    attacker: FighterId
    target: FighterId


class Settled(Event, tag="basic-settled"):
    attacker: FighterId
    target: FighterId
    impact: Impact


class SettledAlone(Event, tag="basic-settled-alone"):
    impact: Impact


class ChainCut(Event, tag="basic-chain-cut"):
    limit: int
