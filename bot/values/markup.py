"""Strips what forums and Discord wrap a sheet in: BBCode, HTML, Markdown, bullets and tables."""

import html
import re

from bot.core.names import one_line
from bot.text.bbcode import BREAK
from bot.values.scanning import QUOTED

# Only known tags go, so that "Sword [rare]" keeps its name. Struck text stays marked, hence unread:
# it is usually an old value.
_BREAKING_TAGS = r"\*|br|hr|li|tr|p|div|ul|ol|list|table|quote|spoiler|hide|code|center|h[1-6]"
_CELL_TAGS = "td|th"
_INLINE_TAGS = (
    "b|i|u|strong|em|span|font|size|colou?r|bgcolor|highlight|left|right|justify|align|indent|url|a|img"
    "|sub|sup|small|big|tbody|thead|noparse|plain|icode|blur|glow|shadow"
)


def _tag(names: str) -> str:
    return rf"\[/?(?:{names})(?:[= ][^\[\]]{{0,2100}}+)?\]|</?(?:{names})(?: [^<>]{{0,2100}}+)?/?>"


# The opening lookahead spares ordinary letters a try at every branch.
_MARKUP = re.compile(
    rf"""
    (?=[\s"\\!\[<&|*`_] | http) (?:
    (?P<kept>(?<=[:=])\s?{QUOTED} | https?://[^\s\[\]<>*`|;]++ | (?<=[0-9])\s?\*\s?(?=d?[0-9]))
    | \\(?P<escaped>[^\w\s])|\\(?P<underscore>_)
    | !\[[^\[\]]{{0,200}}+\]\((?P<picture>[^\s()]{{1,2100}}+)\)
    | \[(?P<linked>[^\[\]]{{1,200}}+)\]\(<?https?://[^\s()]{{1,2100}}+\)
    | (?P<entity>&(?:[a-z]{{2,8}}|\#[0-9]{{1,6}}|\#x[0-9a-f]{{1,5}});)
    | (?P<line_break>{_tag(_BREAKING_TAGS)})
    | (?P<cell_break>{_tag(_CELL_TAGS)} | (?<!\|)\|(?!\|) | \t | \s[•·]\s)
    | {_tag(_INLINE_TAGS)} | <a?:\w{{2,32}}:[0-9]{{1,20}}>
    | [*`]++ | \|\| | (?<!\w)_++ | (?<!_)_++(?!\w)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_BULLET = re.compile(r"(?::[a-z_]{2,32}:|[0-9]{1,2}[.)] |(?!~~|[\[<]s(?:trike)?[\]>])[\W_])*+")
_BEFORE_FIGURE = re.compile(r"(?<=[^\W\d]) ?(?:\t|\.{2,}+|…++|→|=>) ?(?=[+−-]?[0-9])")
_OPERATOR = re.compile(":|=(?!>)")
_CELL_BY_OPERATOR = re.compile(r"(?<=[:=,])\t|\t(?=[:=])")


def count_marks(text: str) -> int:
    """Roughly how much markup there is to strip."""
    return sum(map(text.count, "[<|\t*_"))


def plain_lines(line: str) -> list[str]:
    """What one line of a post says, as lines of the plain syntax. Lines without a word are dropped."""
    stripped = (_plain(part) for part in without_markup(line).split("\n") if part)
    return [part for part in stripped if part]


def without_markup(line: str) -> str:
    """Cells come out parted by tabs, and list entries by new lines."""
    return _MARKUP.sub(_replacement, line.replace(BREAK, ""))


def _replacement(match: re.Match[str]) -> str:
    match match.lastgroup:
        case None:
            return ""
        case "line_break":
            return "\n"
        case "cell_break":
            return "\t"
        case "entity":
            return html.unescape(match[0])
        case group:
            return match[group]


def _plain(line: str) -> str:
    cells = "\t".join(filter(None, (one_line(cell) for cell in line.split("\t") if cell)))
    bullet = _BULLET.match(cells)
    cells = cells[bullet.end() :] if bullet else cells
    if not _OPERATOR.search(cells):
        cells = _BEFORE_FIGURE.sub(" : ", cells)
    return _CELL_BY_OPERATOR.sub(" ", cells).replace("\t", " ; ")
