"""Runs the same code once for each way that its dice can fall."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeVar

from bot.core.dice.source import Dice
from bot.core.dice.syntax import Pool
from bot.odds.budget import Budget, TooCostlyError
from bot.odds.distribution import distribution_of

ResultT = TypeVar("ResultT")
_SUM_STEPS = 100_000


class _Odometer:
    """Dice rolled together count by their sum alone, as they do in every ruleset."""

    def __init__(self, most_ways: int) -> None:
        self._most_ways = most_ways
        # For each roll of the current run: the way that it falls, and how many it has.
        self._wheels: list[list[int]] = []
        self._depth, self._ways, self.chance = 0, 1, 1.0

    def roll(self, count: int, sides: int, *, who: str, label: str) -> list[int]:
        sums = count * (sides - 1) + 1
        self._ways *= sums
        if self._ways >= self._most_ways:
            raise TooCostlyError
        if self._depth == len(self._wheels):
            self._wheels.append([0, sums])
        extra = self._wheels[self._depth][0]
        self._depth += 1
        self.chance *= _chances(count, sides)[count + extra]
        return [1 + max(0, min(sides - 1, extra - index * (sides - 1))) for index in range(count)]

    def advance(self) -> bool:
        while self._wheels and self._wheels[-1][0] == self._wheels[-1][1] - 1:
            self._wheels.pop()
        if self._wheels:
            self._wheels[-1][0] += 1
        self._depth, self._ways, self.chance = 0, 1, 1.0
        return bool(self._wheels)


def each_way(run: Callable[[Dice], ResultT], most_ways: int) -> Iterator[tuple[ResultT, float]]:
    """Each result with its chance. Raises `TooCostlyError` as soon as the ways look too many."""
    dice = _Odometer(most_ways)
    while True:
        result = run(dice)
        yield result, dice.chance
        if not dice.advance():
            return


@lru_cache(maxsize=64)
def _chances(count: int, sides: int) -> dict[int, float]:
    return distribution_of(Pool(count, range(1, sides + 1)), {}, Budget(_SUM_STEPS))
