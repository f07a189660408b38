"""Reads the keys of a table or of `results`, and finds those that overlap."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold
from bot.custom.model.bands import BEYOND, BandLine, BandLines
from bot.custom.reading import keywords
from bot.custom.reading.keywords import keyword_of
from bot.custom.reading.nodes import NodeReader
from bot.custom.reading.outline import OutlineNode
from bot.custom.reading.problems import FileProblems

ValueT = TypeVar("ValueT")

MOST_LINES = 200
_LONGEST_KEY = 200
_NUMBER = "[+-]?[0-9]{1,12}"
_NATURAL = re.compile(r"(?:natural|naturel) ?(?=[0-9<>-])| (?:natural|naturel)$")
_RANGE = re.compile(rf"(?P<low>{_NUMBER})(?: ?(?:-|a|to|\.\.) ?(?P<high>{_NUMBER}))?")
_OPEN = re.compile(rf"(?P<sign>[<>]=?) ?(?P<number>{_NUMBER})")
_OPEN_ENDED = re.compile(
    rf"(?P<number>{_NUMBER}) ?(?:(?P<up>\+|(?:et|ou) plus|or more)|-|(?:et|ou) moins|or less)"
)
_SIGNS = str.maketrans({"−": "-", "≥": ">=", "≤": "<="})


def read_bands(
    reader: NodeReader, node: OutlineNode, example: str, value_of: Callable[[OutlineNode], ValueT]
) -> BandLines[ValueT]:
    lines: list[BandLine[ValueT]] = []
    for text, child in reader.entries(node, example):
        if len(lines) == MOST_LINES:
            reader.problems.error(child.line, "too-many", written=node.key, limit=MOST_LINES)
            break
        lines.append(_line(text[:_LONGEST_KEY], child.line, value_of(child), reader.problems))
    if not (node.children or node.value):
        reader.problems.empty(node.line, node.key)
    _report_overlaps([line for line in lines if not line.is_natural], reader.problems)
    return BandLines(lines)


def _line(text: str, line: int, value: ValueT, problems: FileProblems) -> BandLine[ValueT]:
    if keyword_of(text, keywords.ELSE):
        return BandLine(text, line, value, is_else=True)
    bare, naturals = _NATURAL.subn("", fold(text).translate(_SIGNS))
    parts = [part.strip() for part in re.split("[,;]", bare)]
    ranges = [found for part in parts if (found := _range(part))]
    if len(ranges) == len(parts):
        if any(low > high for low, high in ranges):
            problems.error(line, "band-reversed")
        ordered = tuple((min(pair), max(pair)) for pair in ranges)
        return BandLine(text, line, value, ordered, () if naturals else _words(text), is_natural=naturals > 0)
    verdicts: Any = tuple(keyword_of(part, keywords.VERDICTS) for part in parts)
    return BandLine(text, line, value, words=_words(text), verdicts=verdicts if all(verdicts) else ())


def _words(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(key_for(word) for word in re.split("[,;]", text)))


def _range(text: str) -> tuple[int, int] | None:
    if found := _RANGE.fullmatch(text):
        return int(found["low"]), int(found["high"] or found["low"])
    if found := _OPEN_ENDED.fullmatch(text):
        return (int(found["number"]), BEYOND) if found["up"] else (-BEYOND, int(found["number"]))
    if found := _OPEN.fullmatch(text):
        number, is_strict = int(found["number"]), "=" not in found["sign"]
        return (number + is_strict, BEYOND) if ">" in found["sign"] else (-BEYOND, number - is_strict)
    return None


def _report_overlaps(lines: list[BandLine[ValueT]], problems: FileProblems) -> None:
    def report(one: BandLine[ValueT], other: BandLine[ValueT]) -> None:
        earlier, later = sorted((one, other), key=lambda each: each.line)
        problems.error(later.line, "band-overlap", name=later.text, other=earlier.text, line=earlier.line)

    ranges = sorted(((*pair, line) for line in lines for pair in line.ranges), key=lambda each: each[:2])
    reached, earlier = -2 * BEYOND, None
    for low, high, line in ranges:
        if earlier is not None and low <= reached:
            report(earlier, line)
        if high > reached:
            reached, earlier = high, line
    seen: dict[str, BandLine[ValueT]] = {}
    for line in (line for line in lines if not line.ranges):
        for word in line.verdicts or line.words or ("",):
            if seen.setdefault(word, line) is not line:
                report(seen[word], line)
