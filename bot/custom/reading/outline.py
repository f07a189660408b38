"""Cuts a rules file into its indented lines.

Authors do not know YAML's quoting, so a value is the rest of its line. YAML itself reads only the lists and
mappings in brackets. A line that is out of place is reported, and the reading goes on.
"""

import re
from dataclasses import dataclass, field

from bot.core.base import limits
from bot.core.base.names import one_line
from bot.custom.reading.problems import FileProblems

_LINE_BREAK = re.compile(r"\r\n?|\n")
_IGNORED = re.compile(r"#.*|---|\.\.\.|```\w*|")
_QUOTED = (
    r"""(?:"(?P<double>(?:[^"\\]|\\.)*)"|'(?P<single>(?:[^']|'')*)'|“(?P<curly>[^“”]*)”|‘(?P<light>[^‘]*)’)"""
)
_QUOTED_VALUE = re.compile(_QUOTED + "(?: #.*)?")
_QUOTED_KEY = re.compile(_QUOTED + " ?:(?: |$)")
_COLON = re.compile(" ?:(?: |$)")
_DASH = re.compile(r"[-–•](?:\s+|$)")
_COMMENT = re.compile(r"(?:^| )#(?: .*)?$")
_LONG_TEXT = re.compile(r"[|>][+-]?(?: #.*)?")
_ALIAS_OR_TAG = re.compile(r"&\w+(?: .*)?|\*\w+|!(?:!\w|<|\w+(?:/| |$)).*")


@dataclass(slots=True)
class OutlineNode:
    """A line and those under it. It has no `key` if it is bare text, or if it `is_item` of a list."""

    line: int
    key: str | None = None
    value: str = ""
    children: list["OutlineNode"] = field(default_factory=list)
    is_item: bool = False
    is_quoted: bool = False
    column: int = 0
    depth: int = 0

    @property
    def place(self) -> str:
        return f"{self.line}:{self.column}"

    @property
    def plain(self) -> str:
        """The value less its comment, for a key that does not expect free text."""
        return self.value if self.is_quoted else _COMMENT.sub("", self.value)


@dataclass(slots=True)
class _OpenNode:
    """A node that the next lines may still go under. Indents are doubled, and a dash adds one."""

    node: OutlineNode
    indent: int
    inner_indent: int | None = None
    holds_long_text: bool = False


def lines_of(source: str) -> list[str]:
    return _LINE_BREAK.split(source.replace("\ufeff", ""))


def unquoted(text: str) -> tuple[str, bool]:
    """Returns a value without the quotes around all of it, and whether it had any."""
    found = _QUOTED_VALUE.fullmatch(text)
    return (_inside_quotes(found), True) if found else (text, False)


def outline_of_lines(lines: list[str], problems: FileProblems) -> OutlineNode:
    root = OutlineNode(0)
    opened = [_OpenNode(root, -1)]
    for number, line in enumerate(lines, 1):
        line = line.replace("\t", "  ")
        column, text = len(line) - len(line.lstrip()), one_line(line)
        if opened[-1].holds_long_text and 2 * column > opened[-1].indent:
            _add_text(opened[-1].node, text)
        elif not _IGNORED.fullmatch(text):
            if dash := _DASH.match(line, column):
                _attach(
                    OutlineNode(number, is_item=True, column=column), 2 * column + 1, "", opened, problems
                )
                column, text = dash.end(), one_line(line[dash.end() :])
            if text:
                _attach(_node(number, column, text, problems), 2 * column, text, opened, problems)
    return root


def _node(number: int, column: int, text: str, problems: FileProblems) -> OutlineNode:
    key, value = None, text
    if quoted := _QUOTED_KEY.match(text):
        key, value = _inside_quotes(quoted), text[quoted.end() :]
    elif not (text.startswith(("{", "[")) or unquoted(text)[1]) and (colon := _COLON.search(text)):
        key, value = text[: colon.start()], text[colon.end() :]
    if key == "<<" or _ALIAS_OR_TAG.fullmatch(value) or _ALIAS_OR_TAG.fullmatch(key or ""):
        problems.error(number, "alias")
        value = ""
    value, is_quoted = unquoted("" if _COMMENT.match(value) else value)
    return OutlineNode(number, key, value, is_quoted=is_quoted, column=column)


def _attach(
    node: OutlineNode, indent: int, text: str, opened: list[_OpenNode], problems: FileProblems
) -> None:
    while opened[-1].indent >= indent:
        opened.pop()
    holder = opened[-1]
    parent = holder.node
    if parent.value.startswith("#") and not parent.is_quoted:
        parent.value = ""
    if parent.value:
        is_unclosed = parent.value[0] in "[{" and parent.value[-1] not in "]}"
        if not node.is_item and (node.key is None or is_unclosed):
            _add_text(parent, text)
            return
        if parent.key is None:
            problems.error(parent.line, "colon-missing", name=parent.value[: limits.RULES_NAME_LENGTH])
            parent.key, parent.value = parent.value, ""
        else:
            problems.error(node.line, "too-indented", other=parent.line)
            holder = next(each for each in reversed(opened) if not each.node.value)
    elif parent.children and holder.inner_indent != indent and not node.is_item:
        problems.error(node.line, "misaligned", other=parent.children[0].line)
    holder.inner_indent = indent if holder.inner_indent is None else holder.inner_indent
    # A list's dash is no level of its own, unless it is right under another.
    node.depth = holder.node.depth + (node.key is not None or (node.is_item and holder.node.is_item))
    if node.depth <= limits.RULES_NESTING:
        holder.node.children.append(node)
    elif holder.node.depth == limits.RULES_NESTING:
        problems.error(node.line, "too-deep", limit=limits.RULES_NESTING)
    holds_long_text = not node.is_quoted and bool(_LONG_TEXT.fullmatch(node.value))
    node.value, node.is_quoted = ("", True) if holds_long_text else (node.value, node.is_quoted)
    opened.append(_OpenNode(node, indent, holds_long_text=holds_long_text))


def _add_text(node: OutlineNode, text: str) -> None:
    node.value = f"{node.value} {text}".strip()


def _inside_quotes(found: re.Match[str]) -> str:
    if found["double"] is not None:
        return found["double"].replace('\\"', '"')
    return (found["single"] or "").replace("''", "'") or found["curly"] or found["light"] or ""
