"""The lines of a table or of `results`, and how one is picked."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeAlias, TypeVar

from bot.core.dice.syntax import MAGNITUDE

ValueT = TypeVar("ValueT")
MarginVerdict: TypeAlias = Literal["success", "failure", "tie"]

# The end of an open range.
BEYOND = 10 * MAGNITUDE


@dataclass(frozen=True, slots=True)
class BandLine(Generic[ValueT]):
    """One line, with all that its key may mean: `success` is a verdict, and may also be a die's face."""

    text: str
    line: int
    value: ValueT
    ranges: tuple[tuple[int, int], ...] = ()
    words: tuple[str, ...] = ()
    verdicts: tuple[MarginVerdict, ...] = ()
    is_natural: bool = False
    is_else: bool = False

    @property
    def is_word(self) -> bool:
        return not (self.ranges or self.verdicts or self.is_else)


@dataclass(slots=True)
class BandLines(Generic[ValueT]):
    """Lines that do not overlap, natural ones aside."""

    lines: list[BandLine[ValueT]]
    otherwise: ValueT | None = field(init=False)
    verdicts: dict[MarginVerdict, ValueT] = field(init=False)
    _words: dict[str, ValueT] = field(init=False)
    _ranges: list[tuple[int, int, ValueT]] = field(init=False)

    def __post_init__(self) -> None:
        usual = [line for line in self.lines if not line.is_natural]
        self.otherwise = next((line.value for line in usual if line.is_else), None)
        self.verdicts = {verdict: line.value for line in usual for verdict in line.verdicts}
        self._words = {word: line.value for line in usual for word in line.words}
        ranges = ((low, high, line.value) for line in usual for low, high in line.ranges)
        self._ranges = sorted(ranges, key=lambda each: each[0])

    def for_natural(self, total: int) -> ValueT | None:
        naturals = (line for line in self.lines if line.is_natural)
        return next(
            (line.value for line in naturals for low, high in line.ranges if low <= total <= high), None
        )

    def matching(self, key: int | str) -> ValueT | None:
        """Returns the value of the line that lists a number or a word. It never gives the `else` line."""
        if isinstance(key, str):
            return self._words.get(key)
        index = bisect_right(self._ranges, key, key=lambda each: each[0]) - 1
        return self._ranges[index][2] if index >= 0 and key <= self._ranges[index][1] else None

    def nearest(self, number: int) -> ValueT | None:
        found = min(self._ranges, key=lambda each: max(each[0] - number, number - each[1]), default=None)
        return found[2] if found else None
