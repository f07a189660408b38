"""Renders documents as Discord's Markdown."""

import re
from collections.abc import Iterable
from itertools import groupby

from bot.text.document import Inline, Line, Mention, Span, Style, Text, strong

_MARKS = ((Style.STRIKE, "~~"), (Style.EMPHASIS, "*"), (Style.STRONG, "**"), (Style.UNDERLINE, "__"))
# A colon is escaped where it would start a link or an emoji code.
_SPECIAL = re.compile(r"[\\*_~`|\[\]<]|:(?=//|[\w+-]+:)|@(?=everyone|here)")
_BLOCK_MARKER = re.compile(r"^([ \t]*\d*)([#>+-]|(?<=\d)[.)](?=\s))", re.MULTILINE)
_ZERO_WIDTH = "\u200b"


def escape(literal: str) -> str:
    return _SPECIAL.sub(lambda match: "@" + _ZERO_WIDTH if match[0] == "@" else "\\" + match[0], literal)


def render_text(content: Text) -> str:
    rendered = ""
    for style, run in groupby(content.inlines, _style_of):
        piece = _render_run(style, run)
        # Touching marks of two styles would read as one longer mark.
        if style and rendered[-1:] in ("*", "_", "`") and piece[:1] == rendered[-1]:
            rendered += _ZERO_WIDTH
        rendered += piece
    return _BLOCK_MARKER.sub(r"\1\\\2", rendered)


def render_line(line: Line) -> str:
    match line.kind:
        case "heading":
            return render_text(strong(line.text))
        case "bullet":
            return "• " + render_text(line.text)
        case "quote":
            return "\n".join("> " + row for row in render_text(line.text).splitlines())
        case "block":
            return "```\n" + re.sub("`(?=`)", "`" + _ZERO_WIDTH, str(line.text)) + "\n```"
        case "plain":
            return render_text(line.text)


def render_lines(lines: Iterable[Line]) -> list[str]:
    """One string a line; a heading that follows other lines gets a blank line before it."""
    return [
        ("\n" if index and line.kind == "heading" else "") + render_line(line)
        for index, line in enumerate(lines)
    ]


def _style_of(inline: Inline) -> Style | None:
    return inline.style if isinstance(inline, Span) else None


def _render_run(style: Style | None, run: Iterable[Inline]) -> str:
    if style is None:
        return "".join(f"<@{inline.user_id}>" for inline in run if isinstance(inline, Mention))
    literal = "".join(inline.text for inline in run if isinstance(inline, Span))
    body = literal.strip()
    if not body or not style:
        return escape(literal)
    start = literal.index(body)
    # Nothing can be escaped inside code, so a backquote gives way to its look-alike.
    marked = "`" + body.replace("`", "ˋ") + "`" if Style.CODE in style else escape(body)
    for flag, mark in _MARKS:
        if flag in style:
            marked = mark + marked + mark
    return literal[:start] + marked + literal[start + len(body) :]
