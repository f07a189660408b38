"""The format-free model of what Estoc says. Text in it is literal; each renderer escapes it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto
from typing import Literal, TypeAlias


class Style(Flag):
    PLAIN = 0
    STRONG = auto()
    EMPHASIS = auto()
    UNDERLINE = auto()
    STRIKE = auto()
    CODE = auto()


# Spans, texts and lines are never changed. They are not frozen, which triples the cost of making one.
@dataclass(unsafe_hash=True, slots=True)
class Span:
    text: str
    style: Style = Style.PLAIN


@dataclass(frozen=True, slots=True)
class Mention:
    user_id: int

    @property
    def text(self) -> str:
        return f"@{self.user_id}"


@dataclass(frozen=True, slots=True)
class Moment:
    """A time in Unix seconds, which Discord shows in each reader's own terms."""

    at: int

    @property
    def text(self) -> str:
        return str(self.at)


@dataclass(frozen=True, slots=True)
class Link:
    """To an address that Estoc made, never one that a user gave."""

    text: str
    address: str


Inline: TypeAlias = Span | Mention | Moment | Link


@dataclass(unsafe_hash=True, slots=True)
class Text:
    inlines: tuple[Inline, ...] = ()

    def __add__(self, other: "Text | str") -> "Text":
        return Text(self.inlines + text(other).inlines)

    def __bool__(self) -> bool:
        return bool(self.inlines)

    def __str__(self) -> str:
        return "".join(inline.text for inline in self.inlines)


LineKind: TypeAlias = Literal["plain", "heading", "bullet", "quote", "block"]


@dataclass(unsafe_hash=True, slots=True)
class Line:
    """A paragraph. A `block` is shown verbatim in a fixed-width font."""

    text: Text
    kind: LineKind = "plain"

    def as_heading(self) -> Text:
        """All strong, unless it already opens with the part that is."""
        first = next(iter(self.text.inlines), None)
        return self.text if isinstance(first, Span) and Style.STRONG in first.style else strong(self.text)


class Tone(Enum):
    NEUTRAL = auto()
    ACTION = auto()
    TURN = auto()
    QUESTION = auto()
    SUCCESS = auto()
    REFUSAL = auto()


@dataclass(frozen=True, slots=True)
class Section:
    """Lines that belong together; on Discord, one embed."""

    lines: tuple[Line, ...]
    tone: Tone = Tone.NEUTRAL
    picture: str = ""


Document: TypeAlias = tuple[Section, ...]


def text(content: "Text | str | int") -> Text:
    if isinstance(content, Text):
        return content
    return Text((Span(str(content)),)) if content != "" else Text()


def styled(content: Text | str | int, style: Style) -> Text:
    inlines = text(content).inlines
    return Text(tuple(replace(i, style=i.style | style) if isinstance(i, Span) else i for i in inlines))


def strong(content: Text | str | int) -> Text:
    return styled(content, Style.STRONG)


def mention(user_id: int) -> Text:
    return Text((Mention(user_id),))


def moment(at: int) -> Text:
    return Text((Moment(at),))


def link(label: str, address: str) -> Text:
    return Text((Link(label, address),))


def struck(shown: Document) -> Document:
    """The same, crossed out and gray."""
    return tuple(
        Section(tuple(replace(line, text=styled(line.text, Style.STRIKE)) for line in section.lines))
        for section in shown
    )


def join(parts: Iterable[Text | str], separator: str = ", ") -> Text:
    inlines: list[Inline] = []
    for index, part in enumerate(parts):
        if index and separator:
            inlines.append(Span(separator))
        inlines += text(part).inlines
    return Text(tuple(inlines))


def document(*lines: Line | Text, tone: Tone = Tone.NEUTRAL, picture: str = "") -> Document:
    """A document of one section."""
    return (Section(tuple(i if isinstance(i, Line) else Line(i) for i in lines), tone, picture),)
