"""Reads the `values` syntax into edits: strictly for an option, leniently for a pasted sheet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.core import limits
from bot.core.edits import Assign, Edit, PutItem, Shift
from bot.core.names import fold, nearest, one_line, shorten
from bot.core.phrases import Refusal, phrase
from bot.core.sheet import Sheet, Values
from bot.text.catalogue import Catalogue
from bot.values.items import Listing, read_item
from bot.values.markup import count_marks, plain_lines
from bot.values.scalars import read_setting, read_shift
from bot.values.scanning import Entry, Scanner, Stray
from bot.values.vocabulary import Vocabulary, vocabulary_of

# Far above the fullest sheet, and low enough that no text keeps the bot busy.
MOST_LINES = 10_000
MOST_ENTRIES = 5_000
MOST_MARKS = 50_000
MOST_VALUE_CHARACTERS = 60_000
_QUOTED_LINE_LENGTH = 100
_TYPED_LABEL = re.compile(r"(.{1,80}?) ?(?:[+-]?=|:|[+−-] ?[dD]?[0-9])")
_LABEL_WITHOUT_OPERATOR = re.compile(r"(.{1,80}?)(?: [0-9].*)?")


@dataclass(frozen=True, slots=True)
class Pasted:
    """`unused` holds the lines, or parts of lines, that gave no value, shortened and without markup."""

    edits: tuple[Edit, ...]
    unused: tuple[str, ...]


def read_edits(
    text: str, model_type: type[Values], catalogue: Catalogue, *, gauges: Iterable[str] = ()
) -> tuple[Edit, ...]:
    """Every entry of a slash option, or a refusal. `gauges` are those that exist only in a fight."""
    vocabulary = vocabulary_of(model_type, catalogue, tuple(gauges))
    collector = _Collector(vocabulary)
    for line in checked_lines(text):
        for piece in Scanner(one_line(line), vocabulary, shifts=True).scan():
            collector.count(piece)
            if isinstance(piece, Stray):
                raise _explain(piece, vocabulary)
            collector.add(piece)
    return tuple(collector.edits)


def read_pasted(text: str, model_type: type[Values], catalogue: Catalogue, *, first_line: int = 1) -> Pasted:
    """The values found in a modal, a forum post or a text file, and what was left over."""
    vocabulary = vocabulary_of(model_type, catalogue)
    collector = _Collector(vocabulary)
    unused: list[str] = []
    listing: Listing | None = None
    for number, raw in enumerate(checked_lines(text), first_line):
        lines = plain_lines(raw)
        listing = listing if lines else None
        for line in lines:
            try:
                item = listing.kind if listing and listing.claims(line, collector.given) else None
                left = _read_leniently(line, vocabulary, collector, item)
            except Refusal as refusal:
                quoted = _quote(line)
                raise Refusal("values-on-line", number=number, line=quoted, cause=refusal.reason) from None
            unused += left
            last = collector.edits[-1] if collector.edits and not left else None
            if isinstance(last, PutItem) and (item or not last.values):
                listing = Listing(vocabulary, last)
            else:
                listing = None
    return Pasted(tuple(collector.edits), tuple(unused))


def checked_lines(text: str) -> list[str]:
    lines = text.splitlines()
    if len(text) > limits.IMPORT_BYTES or len(lines) > MOST_LINES or count_marks(text) > MOST_MARKS:
        raise Refusal("values-too-long")
    return lines


def _quote(text: str) -> str:
    return shorten(text[: 2 * _QUOTED_LINE_LENGTH], _QUOTED_LINE_LENGTH)


class _Collector:
    """Turns entries into edits, and refuses a key that is given twice over."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.edits: list[Edit] = []
        self._vocabulary = vocabulary
        self.given: dict[str, Edit] = {}
        self._entries = self._characters = 0

    def count(self, piece: Entry | Stray) -> None:
        self._entries += 1
        self._characters += len(piece.text) if isinstance(piece, Entry) else 0
        if self._entries > MOST_ENTRIES or self._characters > MOST_VALUE_CHARACTERS:
            raise Refusal("values-too-long")

    def add(self, entry: Entry) -> None:
        vocabulary, key = entry.vocabulary, entry.key
        is_property = vocabulary is not self._vocabulary
        if entry.is_shift and is_property:
            raise Refusal("edit-cannot-shift", label=vocabulary.label(key))
        if entry.is_shift:
            self._add_once(read_shift(vocabulary, key, entry.text))
        elif is_property:
            self._add_property(entry)
        elif key in vocabulary.items and entry.text:
            self.edits.append(read_item(vocabulary, key, entry.text, quoted=entry.quoted))
        else:
            self._add_once(read_setting(vocabulary, key, entry.text, quoted=entry.quoted))

    def _add_once(self, edit: Edit) -> None:
        earlier = self.given.setdefault(edit.key, edit)
        if earlier is edit:
            self.edits.append(edit)
        # `hp-5 hp-5` may be a slip or two blows.
        elif earlier != edit or isinstance(edit, Shift):
            raise Refusal("values-repeated", label=self._vocabulary.label(edit.key))

    def _add_property(self, entry: Entry) -> None:
        item = self.edits[-1]
        setting = read_setting(entry.vocabulary, entry.key, entry.text, quoted=entry.quoted)
        assert isinstance(item, PutItem) and isinstance(setting, Assign), "an item has no gauge"
        if item.values.setdefault(entry.key, setting.value) != setting.value:
            raise Refusal("values-repeated", label=entry.vocabulary.label(entry.key))


def _read_leniently(
    line: str, vocabulary: Vocabulary, collector: _Collector, item: Vocabulary | None
) -> list[str]:
    unused: list[str] = []
    is_used = item_skipped = False
    for piece in Scanner(line, vocabulary, shifts=False, item=item).scan():
        collector.count(piece)
        if isinstance(piece, Stray):
            unused.append(piece.text)
            continue
        if piece.vocabulary is vocabulary:
            item_skipped = piece.key in vocabulary.items and _is_blank(piece)
        if _is_blank(piece) and (piece.vocabulary is vocabulary or not item_skipped):
            unused.append(piece.source)
        elif item_skipped:
            raise Refusal("name-empty")
        else:
            collector.add(piece)
            is_used = True
    return [_quote(text) for text in (unused if is_used else [line])]


def _is_blank(entry: Entry) -> bool:
    """A box of a form that was left empty, or "Weapon: none"."""
    spec = entry.vocabulary.specs[entry.key]
    if spec.kind == "items" and not entry.quoted and entry.vocabulary.words.meaning(entry.text) == "none":
        return True
    return not entry.text and not spec.optional and spec.kind != "link"


def _explain(stray: Stray, vocabulary: Vocabulary) -> Refusal:
    """Why a piece of an option is not an entry, with the likeliest fix."""
    scopes = [scope for scope in (stray.item, vocabulary) if scope]
    labeled = _TYPED_LABEL.match(stray.text)
    if labeled is None:
        bare = _LABEL_WITHOUT_OPERATOR.fullmatch(stray.text)
        for scope in scopes:
            if bare and (key := scope.labels.meaning(bare[1])):
                return Refusal("values-missing", label=scope.label(key), key=key)
        return Refusal("values-stray", text=shorten(stray.text))
    typed = labeled[1]
    if issubclass(vocabulary.model, Sheet):
        for key in vocabulary.model(name="?").derived():
            if fold(typed) in (key, *(fold(text) for text in vocabulary.labels_of(key))):
                return Refusal("values-derived", label=vocabulary.label(key))
    for item_key, item in vocabulary.items.items():
        if key := item.labels.meaning(typed):
            owner = vocabulary.label(item_key)
            return Refusal("values-misplaced", label=item.label(key), key=key, item=owner, item_key=item_key)
    return _unknown(typed, scopes, [*scopes, *vocabulary.items.values()])


def _unknown(typed: str, scopes: list[Vocabulary], every_scope: list[Vocabulary]) -> Refusal:
    cause = phrase("unknown-key", name=shorten(typed))
    owners = {text: scope for scope in reversed(every_scope) for text in scope.labels.written}
    if close := nearest(typed, owners):
        suggestion = owners[close].key_and_label(owners[close].labels.meanings(close)[0])
        return Refusal("unknown-with-suggestion", cause=cause, suggestion=suggestion)
    keys = dict.fromkeys(key for scope in scopes for key in scope.specs)
    return Refusal("unknown-with-list", cause=cause, names=tuple(keys))
