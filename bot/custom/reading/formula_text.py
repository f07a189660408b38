"""A formula's text while it is parsed: folded for matching, with the way back to what was written."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bot.core.base import limits
from bot.core.base.names import fold, shorten
from bot.core.base.phrases import Argument, Refusal

ValueT = TypeVar("ValueT")

_SIGNS = {"−": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!=", " ": " "}
_WORD_END = re.compile(r"(?<=\S)(?!\w)")
_WORDS = re.compile(r"[^\W\d][\w']*(?: [^\W\d][\w']*)*")
_JOINING_WORD = re.compile(r" (?:and|or|et|ou|x)(?: .*)?$")


class FormulaText:
    """A cursor in a formula. Between two parts, `position` is never on a space."""

    def __init__(self, written: str) -> None:
        pieces = [_SIGNS.get(character) or fold(character) for character in written]
        self.written, self.folded, self.position = written, "".join(pieces), 0
        self._origins = [*(index for index, piece in enumerate(pieces) for _ in piece), len(written)]

    @property
    def is_at_end(self) -> bool:
        return self.position == len(self.folded)

    def move_to(self, position: int) -> None:
        self.position = position + self.folded.startswith(" ", position)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.folded, self.position)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.move_to(found.end())
        return found

    def skip(self, sign: str) -> bool:
        if found := self.folded.startswith(sign, self.position):
            self.move_to(self.position + len(sign))
        return found

    def longest(self, known: Mapping[str, ValueT]) -> tuple[ValueT, int] | None:
        """Returns the value of the longest known spelling that starts here, and where it ends."""
        last = min(len(self.folded), self.position + 2 * limits.RULES_NAME_LENGTH)
        ends = [end.start() for end in _WORD_END.finditer(self.folded, self.position + 1, last)]
        for end in reversed(ends):
            if (value := known.get(self.folded[self.position : end])) is not None:
                return value, end
        return None

    def take_longest(self, known: Mapping[str, ValueT]) -> ValueT | None:
        if found := self.longest(known):
            self.move_to(found[1])
        return found[0] if found else None

    def as_written(self, start: int, end: int | None = None) -> str:
        return self.written[self._origins[start] : None if end is None else self._origins[end]].strip()

    def take_unknown_words(self) -> str:
        """Returns, as they were written, the words that start here. It is empty if a sign does."""
        if not (found := self.peek(_WORDS)):
            return ""
        end = found.start() + len(_JOINING_WORD.sub("", found[0]))
        self.move_to(end)
        return self.as_written(found.start(), end)

    def fault(self, kind: str, /, **args: Argument) -> Refusal:
        """Returns the error `fault-<kind>`, which gets what is left of the formula as `$rest`."""
        return Refusal(f"fault-{kind}", rest=shorten(self.as_written(self.position), 30) or None, **args)
