"""Text in the `values` syntax, bare or dressed in BBCode or Markdown. Each name starts a character."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from bot.core.names import fold, one_line
from bot.core.phrases import Refusal, phrase
from bot.core.sheet import Sheet
from bot.text.bbcode import render_lines
from bot.text.document import Line, strong
from bot.text.voice import Voice
from bot.transfer.cells import Cell
from bot.transfer.drafts import Draft
from bot.transfer.grids import Grid
from bot.values.markup import plain_lines, without_markup
from bot.values.reading import checked_lines, read_pasted
from bot.values.scanning import Entry, Scanner
from bot.values.vocabulary import Vocabulary, shadow
from bot.values.writing import write_values

_LINES_SAMPLED = 200
_LONGEST_LINE_SAMPLED = 500
_LABEL_END = re.compile(" ?[:=]")
_TAGGED_ROW = re.compile(r"[\[<]tr\b[^\[\]<>]*+[\]>]((?:(?![\[<]/?tr\b).)*+)", re.IGNORECASE | re.DOTALL)
_CELL_TAG = re.compile(r"[\[<]t[dh]\b[^\[\]<>]*+[\]>]", re.IGNORECASE)
_PIPED_ROW = re.compile(r"^(?=.*\|)(.+)$", re.MULTILINE)
_PIPE = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[-:| ]+")


class Prose:
    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _sample(self) -> list[str]:
        lines = [line for line in self._text.splitlines() if line.strip()][:_LINES_SAMPLED]
        return [plain for line in lines for plain in plain_lines(line[:_LONGEST_LINE_SAMPLED])]

    def size(self, vocabulary: Vocabulary) -> int:
        """How many different keys start a line."""
        headings = (vocabulary.heading_at(shadow(line), 0) for line in self._sample)
        return len({heading.keys for heading in headings if heading and heading.operator})

    def labels(self, vocabulary: Vocabulary) -> set[str]:
        entries = (entry for line in self._sample for entry in _entries(line, vocabulary))
        return {fold(_LABEL_END.split(entry.source)[0]) for entry in entries}

    def read(self, vocabulary: Vocabulary) -> tuple[list[Draft], list[str]]:
        lines = checked_lines(self._text)
        starts = list(_name_lines(lines, vocabulary))
        # Above a lone name, values can only be that character's.
        bounds = [0, *(starts if len(starts) > 1 else ()), len(lines)]
        drafts: list[Draft] = []
        unused: list[str] = []
        for start, end in pairwise(bounds):
            text = "\n".join(lines[start:end])
            pasted = read_pasted(text, vocabulary.model, vocabulary.catalogue, first_line=start + 1)
            unused += pasted.unused
            if pasted.edits:
                drafts.append(Draft(vocabulary, phrase("import-line", line=start + 1), list(pasted.edits)))
        return drafts, unused


@dataclass(frozen=True, slots=True)
class ForumTable:
    """A BBCode, HTML or Markdown table, and the text around it."""

    grid: Grid
    around: str

    def labels(self, vocabulary: Vocabulary) -> set[str]:
        return self.grid.labels(vocabulary) | Prose(self.around).labels(vocabulary)

    def read(self, vocabulary: Vocabulary) -> tuple[list[Draft], list[str]]:
        drafts, unused = self.grid.read(vocabulary)
        if len(drafts) != 1:
            return drafts, [*unused, *(p for line in checked_lines(self.around) for p in plain_lines(line))]
        pasted = read_pasted(self.around, vocabulary.model, vocabulary.catalogue)
        for edit in pasted.edits:
            drafts[0].add(edit)
        return drafts, [*unused, *pasted.unused]


def forum_table(text: str) -> ForumTable:
    text = "\n".join(text.splitlines())
    is_tagged = bool(_TAGGED_ROW.search(text))
    pattern = _TAGGED_ROW if is_tagged else _PIPED_ROW

    def rows() -> Iterator[list[Cell]]:
        line, position = 1, 0
        for row in pattern.finditer(text):
            line, position = line + text.count("\n", position, row.start()), row.start()
            cells = (
                _CELL_TAG.split(row[1])[1:] if is_tagged else _PIPE.split(row[1].strip().removeprefix("|"))
            )
            if not _RULE.fullmatch(row[1]):
                yield [Cell(one_line(without_markup(cell)), line, n) for n, cell in enumerate(cells, 1)]

    return ForumTable(Grid(rows()), pattern.sub(lambda row: "\n" * row[0].count("\n"), text))


def write_text(sheet: Sheet, voice: Voice) -> bytes:
    return (write_values(sheet, voice) + "\n").encode()


def write_bbcode(sheet: Sheet, voice: Voice) -> bytes:
    lines = []
    for line in write_values(sheet, voice).splitlines():
        label = _LABEL_END.split(line)[0]
        lines.append(Line(strong(label) + line.removeprefix(label)))
    return (render_lines(lines) + "\n").encode()


def _entries(line: str, vocabulary: Vocabulary) -> Iterator[Entry]:
    # What is wrong with the line is said when it is read for good.
    with suppress(Refusal):
        yield from (
            piece for piece in Scanner(line, vocabulary, shifts=False).scan() if isinstance(piece, Entry)
        )


def _name_lines(lines: list[str], vocabulary: Vocabulary) -> Iterator[int]:
    latest = ""
    for index, line in enumerate(lines):
        for entry in (entry for plain in plain_lines(line) for entry in _entries(plain, vocabulary)):
            if entry.key == "name" and entry.text and entry.text != latest:
                latest = entry.text
                yield index
                break
