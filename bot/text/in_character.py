"""What a role-player's message says in character."""

import re

# A mark may follow Discord's own: a quote, small text, emphasis or a spoiler.
_LEAD = r"(?:-#|[ \t>*_~|])*"
_ASIDE_LINE = re.compile(_LEAD + r"(?:\(\(|//|(?:HRP|OOC)[\s*_]*:|[\[(]\s*(?:HRP|OOC)\b)", re.IGNORECASE)
_BRACKETED = re.compile(rf"(?P<opens_line>^{_LEAD})? ?\(\((?:(?!\(\().)*?\)\)+", re.DOTALL | re.MULTILINE)


def in_character(message: str) -> str:
    """An aside in double brackets may span lines. One that opens its line takes the whole line with it."""
    unbracketed = _BRACKETED.sub(lambda aside: "" if aside["opens_line"] is None else "((", message)
    return "\n".join(line for line in unbracketed.splitlines() if not _ASIDE_LINE.match(line)).strip()
