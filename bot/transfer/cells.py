"""A table's cells: what a label means, and what the cells of one character say."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.core.edits import Assign, Edit, PutItem
from bot.core.names import clean_name, one_line, shorten
from bot.core.phrases import Phrase, Refusal, phrase
from bot.transfer.drafts import Draft, located
from bot.values.reading import read_pasted
from bot.values.scalars import read_setting
from bot.values.vocabulary import Vocabulary

_LONGEST_LABEL = 80
_LABEL_TRIMMINGS = " :=*.#\ufeff"
_UNIT = re.compile(r" ?(?:\(%\)|%)$")
_RANK = re.compile(r"(?:[ _#]*[0-9]{1,2}|s|\(s\))$", re.IGNORECASE)
_MAXIMUM = re.compile(r"^max(?:imum)?\.?[ _]|[ _]\(?max(?:imum)?\)?$", re.IGNORECASE)
_BLANK = re.compile(r"[-–—/]*|n/?a|null", re.IGNORECASE)
_FIGURE = re.compile(r"[+−-]?[0-9][0-9.,]* ?%?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,12})?[eE][+-][0-9]{2}")
_DATE = re.compile(
    r"\d{1,4}([/.-])\d{1,2}\1\d{1,4}(?:[ T][\d:]+)?"
    r"|\d{1,2}[-/][^\W\d]{3,9}\.?(?:-\d+)?|[^\W\d]{3,9}\.?-\d{2,4}"
)
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|(?:REF|DIV/0|VALUE|VALEUR|NAME|NOM|NUM|NOMBRE|NULL?) ?[!?])")
# What a spreadsheet would compute or convert, and the apostrophe that keeps it from doing so.
_NEEDS_GUARD = re.compile(r"[=+\-@＝＋－＠'#]|[0-9]+(?![0-9]*d)")


@dataclass(frozen=True, slots=True)
class Cell:
    """`fault` names the message that says why its text cannot be trusted."""

    text: str
    row: int
    column: int
    fault: str = ""
    tab: str = ""

    @property
    def place(self) -> Phrase:
        letters, number = "", self.column
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        place = phrase("import-cell", row=self.row, column=letters)
        return phrase("import-in-tab", place=place, tab=self.tab) if self.tab else place


def guarded(text: str) -> str:
    return "'" + text if _NEEDS_GUARD.match(text) else text


def unguarded(text: str) -> str:
    if text.startswith('="') and text.endswith('"'):
        return text[2:-1]
    return text[1:] if text.startswith("'") and _NEEDS_GUARD.match(text, 1) else text


def key_of(label: str, vocabulary: Vocabulary) -> str | None:
    """Also takes `HP:`, `Dodge (%)`, `Max HP` and `Weapon 2`."""
    return _key_of(label, vocabulary) if 0 < len(label) <= _LONGEST_LABEL else None


@lru_cache(maxsize=4096)
def _key_of(label: str, vocabulary: Vocabulary) -> str | None:
    bare = _bare(label)
    if key := vocabulary.labels.meaning(bare):
        return key
    for pattern, kind in ((_RANK, "items"), (_MAXIMUM, "gauge")):
        key = vocabulary.labels.meaning(pattern.sub("", bare))
        if key and vocabulary.specs[key].kind == kind:
            return key
    return None


def _bare(label: str) -> str:
    return _UNIT.sub("", one_line(label).strip(_LABEL_TRIMMINGS))


class CharacterCells:
    """Takes one character's cells in order: those after an item's may be its properties."""

    def __init__(self, draft: Draft) -> None:
        self.unused: list[str] = []
        self._draft, self._vocabulary = draft, draft.vocabulary
        self._kind: Vocabulary | None = None
        self._item: PutItem | None = None
        self._is_item_described = False

    def read(self, pairs: list[tuple[str, Cell]]) -> None:
        for label, cell in self._with_gauges_joined(pairs):
            with located(cell.place):
                self._take(label, cell)

    def _with_gauges_joined(self, pairs: list[tuple[str, Cell]]) -> list[tuple[str, Cell]]:
        """`HP` and `Max HP` are one value."""
        joined: list[tuple[str, Cell]] = []
        halves: dict[tuple[str, bool], int] = {}
        for label, cell in pairs:
            key = key_of(label, self._vocabulary)
            if key and self._vocabulary.specs[key].kind == "gauge" and not _BLANK.fullmatch(cell.text):
                is_maximum = bool(_MAXIMUM.search(_bare(label)))
                if (index := halves.pop((key, not is_maximum), None)) is not None:
                    current, top = (joined[index][1], cell) if is_maximum else (cell, joined[index][1])
                    both = replace(cell, text=f"{current.text}/{top.text}", fault=current.fault or top.fault)
                    joined[index] = label, both
                    continue
                halves[key, is_maximum] = len(joined)
            joined.append((label, cell))
        return joined

    def _take(self, label: str, cell: Cell) -> None:
        key, text = key_of(label, self._vocabulary), one_line(unguarded(cell.text))
        property_key = self._kind and (key_of(label, self._kind) or key_of(_RANK.sub("", label), self._kind))
        if not cell.fault and (not text or (key != "name" and _BLANK.fullmatch(cell.text))):
            if key in self._vocabulary.items and not property_key:
                self._kind, self._item = self._vocabulary.items[key], None
            return
        if self._kind and self._item and property_key and self._is_property(property_key, key, text):
            setting = _setting(self._kind, property_key, cell)
            assert isinstance(setting, Assign), "an item has no gauge"
            if self._item.values.setdefault(property_key, setting.value) != setting.value:
                raise Refusal("values-repeated", label=self._kind.label(property_key))
        elif key is None:
            self.unused.append(label or text)
        elif key in self._vocabulary.items:
            self._take_items(key, cell)
        else:
            self._kind = self._item = None
            self._draft.add(_setting(self._vocabulary, key, cell))

    def _is_property(self, property_key: str, key: str | None, text: str) -> bool:
        """A label may fit both the item and the sheet, as a spell's mana does."""
        assert self._kind and self._item
        if key is None:
            return property_key != "name"
        if key in self._vocabulary.items:
            is_figure = self._kind.specs[property_key].kind == "number"
            return bool(_FIGURE.fullmatch(text)) if is_figure else not self._is_item_described
        if key == "name" or self._is_item_described:
            return False
        if any(edit.key == key for edit in self._draft.edits):
            return True
        raise Refusal("import-ambiguous-owner", label=self._kind.label(property_key), item=self._item.name)

    def _take_items(self, key: str, cell: Cell) -> None:
        _check(cell)
        self._kind, self._item = self._vocabulary.items[key], None
        for line in filter(None, map(one_line, unguarded(cell.text).splitlines())):
            if self._vocabulary.words.meaning(line) == "none":
                continue
            try:
                pasted = read_pasted(f"{key}: {line}", self._vocabulary.model, self._vocabulary.catalogue)
            except Refusal as refusal:
                cause = refusal.reason.args.get("cause", refusal.reason)
                raise Refusal("values-with-label", label=self._vocabulary.label(key), cause=cause) from None
            self.unused += pasted.unused
            for edit in pasted.edits:
                self._draft.add(edit)
                if isinstance(edit, PutItem) and edit.key == key:
                    self._item, self._is_item_described = edit, bool(edit.values)


def _check(cell: Cell) -> None:
    if cell.fault or _SPREADSHEET_ERROR.fullmatch(cell.text):
        raise Refusal(cell.fault or "import-cell-error", text=shorten(cell.text))


def _setting(vocabulary: Vocabulary, key: str, cell: Cell) -> Edit:
    _check(cell)
    text, kind = one_line(unguarded(cell.text)), vocabulary.specs[key].kind
    if key == "name":
        return Assign(key, clean_name(text))
    if kind in ("gauge", "number") and _DATE.fullmatch(text):
        raise Refusal("import-cell-date", text=shorten(text))
    if kind in ("gauge", "number") and _SCIENTIFIC.fullmatch(text):
        text = f"{float(text.replace(',', '.')):.12g}"
    if kind == "boolean" and text.lower() in ("x", "✓", "✔"):
        return Assign(key, True)
    return read_setting(vocabulary, key, text)
