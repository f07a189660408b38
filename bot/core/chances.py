"""Exact chances, in thousandths, for the buttons of a prompt."""

from functools import lru_cache

from bot.core.dice.sums import parse_sum

CERTAIN = 1000
PERCENTILE = 100


def chance_at_most(highest: int) -> int:
    """That a d100 shows `highest` or less."""
    return max(0, min(PERCENTILE, highest)) * CERTAIN // PERCENTILE


def chance_at_least(formula: str, lowest: int) -> int:
    """That a sum of dice reaches `lowest`."""
    ways = _ways(formula)
    reaching = sum(count for result, count in ways.items() if result >= lowest)
    return round(CERTAIN * reaching / sum(ways.values()))


@lru_cache(maxsize=64)
def _ways(formula: str) -> dict[int, int]:
    """For a handful of small dice: the cost grows with the square of their number and sides."""
    parsed = parse_sum(formula)
    ways = {parsed.flat: 1}
    for group in parsed.dice:
        for _ in range(group.count):
            rolled: dict[int, int] = {}
            for result, count in ways.items():
                for face in range(1, group.sides + 1):
                    rolled[result + group.sign * face] = rolled.get(result + group.sign * face, 0) + count
            ways = rolled
    return ways
