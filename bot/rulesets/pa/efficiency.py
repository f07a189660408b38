"""The roll that says how well a deed is done, and the bands in which it may fall."""

from dataclasses import dataclass

from bot.core.phrases import Phrase
from bot.core.totals import Term, Total, total
from bot.rulesets.pa.events import Band
from bot.rulesets.pa.house import PaHouse
from bot.rulesets.pa.status import PaFight, PaFighter

PERCENTILE = 100


@dataclass(frozen=True, slots=True)
class Efficiency:
    total: Total
    critical: bool
    fumble: bool


def roll_efficiency(
    fight: PaFight, fighter: PaFighter, aptitude: Term, label: str = "efficiency"
) -> Efficiency:
    die, house = fight.roll_die(fighter, label, PERCENTILE), fight.house
    return Efficiency(total(aptitude, die), die.value >= house.critical_from, die.value <= house.fumble_to)


def band_of(efficiency: int, difficulty: int, house: PaHouse) -> Band:
    """Above the difficulty, the full effect; just short of it, half."""
    if efficiency > difficulty:
        return "full"
    return "half" if difficulty - efficiency < house.near_miss else "none"


def take_fumble_penalty(fighter: PaFighter) -> Term:
    """A fumble weighs on one attack or defense roll, and no more."""
    penalty, fighter.status.fumble_penalty = fighter.status.fumble_penalty, 0
    return Term(-penalty, label=Phrase("pa-term-fumble"))
