"""The errors and warnings that a check finds."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.core.base.names import nearest, shorten, shorten_list
from bot.core.base.phrases import Argument, Phrase, phrase

MOST_PROBLEMS = 200
_QUOTED_LENGTH, _MOST_LISTED = 90, 25


@dataclass(frozen=True, slots=True)
class FileProblem:
    """An error or a warning, with the `text` of its line. Line 0 stands for the whole file."""

    is_warning: bool
    line: int
    text: str
    message: Phrase


class FileProblems:
    """The problems of one file. An error is worded by `fault-<kind>`, a warning by `caution-<kind>`."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._found: list[FileProblem] = []
        # Whether a sheet can be made, so that the samples are checked even if an action has errors.
        self.are_sheets_sound = False

    @property
    def has_errors(self) -> bool:
        return not all(problem.is_warning for problem in self._found)

    @property
    def is_full(self) -> bool:
        return len(self._found) >= MOST_PROBLEMS

    def faulty_lines(self) -> set[int]:
        return {problem.line for problem in self._found if not problem.is_warning}

    def in_order(self) -> list[FileProblem]:
        """Returns the errors, then the warnings, each by line."""
        return sorted(self._found, key=lambda problem: (problem.is_warning, problem.line))

    def error(self, line: int, kind: str, /, **args: Argument) -> None:
        self.add(line, Phrase(f"fault-{kind}", args))

    def empty(self, line: int, key: str | None) -> None:
        """Reports a key that has no value, unless its value was dropped for another error."""
        if line not in self.faulty_lines():
            self.error(line, "no-value", written=key)

    def warn(self, line: int, kind: str, /, **args: Argument) -> None:
        if not self.is_full:
            self.add(line, Phrase(f"caution-{kind}", args), is_warning=True)

    def add(self, line: int, message: Phrase, *, is_warning: bool = False) -> None:
        text = shorten(self._lines[line - 1], _QUOTED_LENGTH) if line else ""
        problem = FileProblem(is_warning, line, text, message)
        if not (self.is_full and self.has_errors) and problem not in self._found:
            self._found.append(problem)

    def unknown(self, line: int, kind: str, typed: str, known: Iterable[str]) -> None:
        self.error(line, f"unknown-{kind}", name=shorten(typed), advice=self.advice(typed, known))

    def advice(self, typed: str, known: Iterable[str]) -> Phrase:
        """Returns the nearest of the known names, or else a list of them."""
        names = list(dict.fromkeys(known))
        if not self.is_full and (suggestion := nearest(typed, names)):
            return phrase("advice-nearest", suggestion=suggestion)
        return phrase("advice-among", names=shorten_list(names, _MOST_LISTED) or None)
