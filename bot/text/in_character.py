"""What a role-player's message says in character."""

import re

# A mark may follow Discord's own: a quote, small text, emphasis or a spoiler.
_ASIDE_LINE = re.compile(
    r"(?:-#|[\s>*_~|])*(?:\(\(|//|(?:HRP|OOC)[\s*_]*:|[\[(]\s*(?:HRP|OOC)\b)", re.IGNORECASE
)
_INLINE_ASIDE = re.compile(r" ?\(\([^()\n]*\)\)")


def in_character(message: str) -> str:
    """A `((` left open hides the lines up to its `))`, if there is one."""
    lines, kept, hidden_until = message.splitlines(), [], -1
    for number, line in enumerate(lines):
        if number <= hidden_until:
            continue
        if not _ASIDE_LINE.match(line):
            kept.append(_INLINE_ASIDE.sub("", line))
        elif "((" in line and "))" not in line:
            following = range(number + 1, len(lines))
            bracketed = next((n for n in following if "((" in lines[n] or "))" in lines[n]), None)
            if bracketed is not None and "((" not in lines[bracketed]:
                hidden_until = bracketed
    return "\n".join(kept).strip()
