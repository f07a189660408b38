"""The plain sums that sheets hold, such as a weapon's damage: dice and numbers, added or subtracted."""

import re
from dataclasses import dataclass
from functools import lru_cache

from bot.core import limits
from bot.core.names import shorten
from bot.core.phrases import Refusal


@dataclass(frozen=True, slots=True)
class DiceGroup:
    sign: int
    count: int
    sides: int


@dataclass(frozen=True, slots=True)
class DiceSum:
    dice: tuple[DiceGroup, ...]
    flat: int

    @property
    def minimum(self) -> int:
        return self.flat + sum(group.count * (1 if group.sign > 0 else -group.sides) for group in self.dice)

    @property
    def maximum(self) -> int:
        return self.flat + sum(group.count * (group.sides if group.sign > 0 else -1) for group in self.dice)

    @property
    def mean(self) -> float:
        return (self.minimum + self.maximum) / 2

    def __str__(self) -> str:
        dice = "".join(f"{group.sign * group.count:+}d{group.sides}" for group in self.dice)
        flat = f"{self.flat:+}" if self.flat or not dice else ""
        return (dice + flat).removeprefix("+")


def canonical_sum(text: str) -> str:
    """The one spelling under which a sum is stored: `2D6 + 3` is `2d6+3`."""
    return str(parse_sum(text))


@lru_cache(maxsize=4096)
def parse_sum(text: str) -> DiceSum:
    term = r"(?:([0-9]{0,7})d([0-9]{1,7})|([0-9]{1,7}))"
    typed = text.lower().replace("−", "-")
    if not re.fullmatch(rf"\s*(?:[+-]\s*)?{term}(?:\s*[+-]\s*{term})*\s*", typed):
        raise Refusal("dice-not-a-sum", text=shorten(text))
    dice, flat = [], 0
    for sign, count, sides, number in re.findall(rf"([+-]?)\s*{term}", typed):
        if number:
            flat += int(sign + number)
        else:
            dice.append(DiceGroup(int(sign + "1"), int(count or 1), int(sides)))
    if abs(flat) > limits.NUMBER or not all(
        0 < group.count <= limits.DICE_PER_COMMAND and 0 < group.sides <= limits.NUMBER for group in dice
    ):
        raise Refusal("dice-not-a-sum", text=shorten(text))
    return DiceSum(tuple(dice), flat)
