"""The figures on which the rulebook is silent."""

from bot.core.sheet import HouseRules, Number


class AstraleHouse(HouseRules):
    ruleset = "astrale"

    ties_hit: bool = False
    extreme_range: Number = -12
