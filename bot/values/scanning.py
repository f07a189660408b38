"""Cuts one line of the `values` syntax into entries, without reading their values."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.names import fold, shorten
from bot.core.phrases import Refusal
from bot.core.sheet import LINK_LENGTH
from bot.values.scalars import read_setting
from bot.values.vocabulary import Heading, Vocabulary, shadow

# No valid value is longer, so nothing further needs a look.
_LONGEST_VALUE = LINK_LENGTH + 50
_MOST_WORDS_IN_LABEL = 5
_LONGEST_LABEL = 80

QUOTED = rf'"(?:[^"]|""){{0,{_LONGEST_VALUE}}}+"'
_QUOTED_VALUE = re.compile(rf"{QUOTED}|«[^«»]{{0,200}}»|“[^“”]{{0,200}}”")
_GAP = re.compile(r"(?:[ ,;(]|(?<= )[-/] )++")
_NEXT_PART = re.compile("[,;]")
_NEXT_ENTRY = re.compile(";")
_LABELED_PART = re.compile(rf"[^,;:=]{{0,{_LONGEST_LABEL}}}+[:=]")
_OPERATOR = re.compile("[:=]")
_WORD_BEFORE_VALUE = re.compile(r" ([^ :=]++) ?(?:(=)|: ?[+-]?d?[0-9])")
_ENDS_IN_FIGURE = re.compile(r"(?:^|[ +-])(?:[0-9]*+d)?[0-9]++ ?%?$")


@dataclass(frozen=True, slots=True)
class Entry:
    """A key of `vocabulary`, which is an item's when the entry is a property of the item before it."""

    vocabulary: Vocabulary
    key: str
    text: str
    quoted: bool
    is_shift: bool
    source: str


@dataclass(frozen=True, slots=True)
class Stray:
    """Text that starts with no known label. `item` is the vocabulary of the item that it follows."""

    text: str
    item: Vocabulary | None


class Scanner:
    """Reads a line whose white space is already collapsed. Without `shifts`, `hp-5` is stray text.

    With `item`, the line carries on with the properties of an item of that kind.
    """

    def __init__(
        self, line: str, vocabulary: Vocabulary, *, shifts: bool, item: Vocabulary | None = None
    ) -> None:
        self._line = f", {line}" if item else line
        self._shadow = shadow(self._line)
        self._vocabulary, self._shifts, self._item = vocabulary, shifts, item
        self._item_name = ""

    def scan(self) -> Iterator[Entry | Stray]:
        position = 0
        while True:
            gap = self._gap_at(position)
            position += len(gap)
            if position == len(self._line):
                return
            if ";" in gap:
                self._item = None
            found = self._heading_at(position)
            piece, position = self._entry(*found, position, gap) if found else self._stray(position)
            yield piece

    def _gap_at(self, position: int) -> str:
        gap = _GAP.match(self._shadow, position)
        return gap[0] if gap else ""

    def _heading_at(self, position: int) -> tuple[Vocabulary, Heading] | None:
        for vocabulary in (self._item, self._vocabulary):
            heading = vocabulary.heading_at(self._shadow, position) if vocabulary else None
            if vocabulary and heading and (self._shifts or heading.operator in (":", "=")):
                return vocabulary, heading
        return None

    def _stray(self, start: int) -> tuple[Stray, int]:
        # After an unknown label, what follows a comma may well be that thing's own property.
        stop = (_NEXT_PART if self._item else _NEXT_ENTRY).search(self._shadow, start)
        end = stop.start() if stop else len(self._line)
        return Stray(self._line[start:end].strip(), self._item), end

    def _entry(self, vocabulary: Vocabulary, heading: Heading, start: int, gap: str) -> tuple[Entry, int]:
        if len(heading.keys) > 1:
            keys = tuple(map(vocabulary.key_and_label, heading.keys))
            raise Refusal("values-ambiguous-label", text=self._line[start : heading.label_end], keys=keys)
        key = heading.keys[0]
        if vocabulary is self._item:
            self._check_owner(vocabulary, key, start, gap)
        else:
            self._item = vocabulary.items.get(key)
        text, quoted, end = self._value(vocabulary, key, heading.end)
        if key in vocabulary.items:
            self._item_name = shorten(text)
        if heading.operator in ("+=", "-="):
            text = heading.operator[0] + text
        is_shift = heading.operator not in (":", "=")
        return Entry(vocabulary, key, text, quoted, is_shift, source=self._line[start:end]), end

    def _check_owner(self, item: Vocabulary, key: str, start: int, gap: str) -> None:
        if key == "name":
            raise Refusal("values-ambiguous-rename", label=item.label(key), item=self._item_name)
        if not gap.strip() and self._vocabulary.heading_at(self._shadow, start):
            raise Refusal("values-ambiguous-owner", label=item.label(key), item=self._item_name)

    def _value(self, vocabulary: Vocabulary, key: str, after: int) -> tuple[str, bool, int]:
        """The value's text, whether it was quoted, and where it ends."""
        start = after + self._line.startswith(" ", after)
        quoted = _QUOTED_VALUE.match(self._line, start)
        if quoted and self._closes_value(quoted.end()):
            inside = quoted[0][1:-1]
            return (inside.replace('""', '"') if quoted[0][0] == '"' else inside).strip(), True, quoted.end()
        match vocabulary.specs[key].kind:
            case "name" | "items":
                end = self._name_end(start, is_property=vocabulary is self._item)
            case "link":
                end = self._link_end(after)
            case _:
                end = self._figure_end(vocabulary, key, after)
        text = self._line[start:end].strip()
        # The bracket that opened a list of properties went with the gap before the first one.
        return (text[:-1].rstrip() if text.endswith(")") and "(" not in text else text), False, end

    def _closes_value(self, position: int) -> bool:
        """Whether quotes hold the whole value, unlike those of `"Doc" Holliday`."""
        gap = self._gap_at(position)
        following = position + len(gap)
        return following == len(self._line) or bool(_NEXT_PART.search(gap) or self._heading_at(following))

    def _gaps(self, start: int) -> Iterator[re.Match[str]]:
        return _GAP.finditer(self._shadow, start, start + _LONGEST_VALUE)

    def _limit(self, start: int) -> int:
        return min(len(self._line), start + _LONGEST_VALUE)

    def _link_end(self, after: int) -> int:
        for gap in self._gaps(after):
            is_break = gap.start() > after and (" " in gap[0] or gap.end() == len(self._line))
            if is_break or ";" in gap[0] or self._heading_at(gap.end()):
                return gap.start()
        return self._limit(after)

    def _figure_end(self, vocabulary: Vocabulary, key: str, after: int) -> int:
        end = self._next_break(after)
        gap = self._gap_at(end)
        if key in vocabulary.choices and gap.strip() == ",":
            further = self._next_break(end + len(gap))
            if vocabulary.choices[key].meanings(self._line[after:further]):
                return further
        operator = _OPERATOR.search(self._shadow, after, end)
        if operator is None:
            return end
        # An unknown label follows, as in `hp=10 dexx=11`: cut before it, so that the reply names it.
        cuts = [gap.start() for gap in _GAP.finditer(self._shadow, after + 1, operator.start())]
        for cut in reversed(cuts[-_MOST_WORDS_IN_LABEL:]):
            if self._line[cut : operator.start()].strip() and _reads(vocabulary, key, self._line[after:cut]):
                return cut
        return end

    def _next_break(self, start: int) -> int:
        for gap in self._gaps(start):
            around = self._line[gap.start() - 1] + self._line[gap.end() : gap.end() + 1]
            is_decimal = gap[0] == "," and len(around) == 2 and around.isdigit()
            if (_NEXT_PART.search(gap[0]) and not is_decimal) or self._heading_at(gap.end()):
                return gap.start()
        return self._limit(start)

    def _name_end(self, start: int, *, is_property: bool) -> int:
        end = next(
            (gap.start() for gap in self._gaps(start) if self._ends_name(start, gap, is_property)), None
        )
        end = self._before_unknown_label(start, self._limit(start) if end is None else end)
        first, *rest = self._shadow[start:end].split(",")
        # Only a property after it shows that "Sting, the elven blade" is one item rather than two.
        is_unbounded = self._item is not None and not self._property_follows(end)
        if "=" in first or (rest and is_unbounded) or any(self._could_be_value(part) for part in rest):
            raise Refusal("values-ambiguous-name", text=shorten(self._line[start:end]))
        return end

    def _ends_name(self, start: int, gap: re.Match[str], is_property: bool) -> bool:
        if ";" in gap[0] or (gap.end() == len(self._line) and "," in gap[0]):
            return True
        found = self._heading_at(gap.end())
        if "," in gap[0]:
            return bool(is_property or found or _LABELED_PART.match(self._shadow, gap.end()))
        if found is None or found[1].operator:
            return found is not None
        # "Staff of mana +1" is a name; "Bob hp-5" may be a name and a shift.
        if found[1].label_end == found[1].end:
            raise Refusal("values-ambiguous-name", text=shorten(self._line[start : self._limit(start)]))
        return False

    def _before_unknown_label(self, start: int, end: int) -> int:
        """Keeps a mistyped property, as in `Saber dammage: 3`, from passing for part of a name."""
        word = _WORD_BEFORE_VALUE.search(self._shadow, start, end)
        if word is None:
            return end
        labels = map(fold, (self._item or self._vocabulary).labels.written)
        is_label = word[2] or difflib.get_close_matches(shorten(word[1]), labels, n=1, cutoff=0.8)
        return word.start() if is_label else end

    def _property_follows(self, position: int) -> bool:
        gap = self._gap_at(position)
        found = self._heading_at(position + len(gap))
        return ";" not in gap and found is not None and found[0] is self._item

    def _could_be_value(self, part: str) -> bool:
        """Whether what follows a comma looks like a property that lacks its label or its value."""
        vocabulary = self._item or self._vocabulary
        is_word = vocabulary.labels.meanings(part) or any(
            c.meanings(part) for c in vocabulary.choices.values()
        )
        return bool(is_word or "=" in part or _ENDS_IN_FIGURE.search(part))


def _reads(vocabulary: Vocabulary, key: str, text: str) -> bool:
    try:
        read_setting(vocabulary, key, text.strip())
    except Refusal:
        return False
    return True
