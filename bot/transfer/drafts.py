"""What every format's reader builds."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from bot.core import limits
from bot.core.edits import Edit, apply_edits
from bot.core.names import fold, shorten
from bot.core.phrases import Phrase, Refusal
from bot.core.sheet import Sheet
from bot.values.vocabulary import Vocabulary

_QUOTED_LENGTH = 100


@dataclass(frozen=True, slots=True)
class Imported:
    """`unused` quotes the lines, columns and keys that gave no value."""

    sheets: tuple[Sheet, ...]
    unused: tuple[str, ...]


@dataclass(slots=True)
class Draft:
    """One character, and where the file gives it."""

    vocabulary: Vocabulary
    place: Phrase
    edits: list[Edit] = field(default_factory=list)

    def add(self, edit: Edit) -> None:
        if edit.key not in self.vocabulary.items and any(e.key == edit.key and e != edit for e in self.edits):
            raise Refusal("values-repeated", label=self.vocabulary.label(edit.key))
        # More than the fullest sheet needs.
        most = len(self.vocabulary.specs) + limits.ITEMS_PER_KIND * (len(self.vocabulary.items) + 1)
        if len(self.edits) > most:
            raise Refusal("values-too-long")
        self.edits.append(edit)

    def sheet(self) -> Sheet:
        model = self.vocabulary.model
        assert issubclass(model, Sheet)
        with located(self.place):
            if all(edit.key != "name" for edit in self.edits):
                raise Refusal("import-nameless")
            return apply_edits(model(name="?"), self.edits)


class Source(Protocol):
    """A file that does not name its ruleset."""

    def labels(self, vocabulary: Vocabulary) -> set[str]:
        """Those of its labels that this ruleset knows."""

    def read(self, vocabulary: Vocabulary) -> tuple[list[Draft], list[str]]:
        """Its characters, and what was not used."""


@contextmanager
def located(place: Phrase) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal("import-at", place=place, cause=refusal.reason) from None


def finished(drafts: list[Draft], unused: Iterable[str]) -> Imported:
    if not drafts:
        raise Refusal("import-no-sheet")
    if len(drafts) > limits.IMPORT_ROWS:
        raise too_many_rows()
    sheets = tuple(draft.sheet() for draft in drafts)
    firsts: dict[str, Draft] = {}
    for draft, sheet in zip(drafts, sheets, strict=True):
        first = firsts.setdefault(fold(sheet.name), draft)
        if first is not draft:
            raise Refusal("import-namesakes", name=sheet.name, first=first.place, second=draft.place)
    quotes = (shorten(text[: 2 * _QUOTED_LENGTH], _QUOTED_LENGTH) for text in unused)
    return Imported(sheets, tuple(dict.fromkeys(filter(None, quotes))))


def too_many_rows() -> Refusal:
    return Refusal("import-too-many-rows", limit=limits.IMPORT_ROWS)
