"""Refusals that point at a place in a notation."""

import re

from bot.core.phrases import Argument, Refusal

POINTER = "▸"
_CONTEXT = 20
_HINTS = (
    ("dice-bare-reroll", re.compile(r"r(?![^\W\d])", re.IGNORECASE)),
    ("dice-bare-explode", re.compile(r"e(?![^\W\d])", re.IGNORECASE)),
    ("dice-times", re.compile(r"x ?(?:[0-9(@]|d[0-9])", re.IGNORECASE)),
    ("dice-decimal", re.compile(r"[.,][0-9]")),
    ("dice-unopened", re.compile(r"\)")),
    ("dice-misplaced-test", re.compile(r"[<>=≤≥]")),
)


def refusal_at(key: str, text: str, position: int, **args: Argument) -> Refusal:
    """A refusal whose `$place` quotes the text around that position."""
    start, end = max(0, position - _CONTEXT), position + _CONTEXT
    before = ("…" if start else "") + text[start:position]
    after = text[position:end] + ("…" if end < len(text) else "")
    return Refusal(key, place=before + POINTER + after, **args)


def stray(text: str, position: int, otherwise: str = "dice-unexpected") -> Refusal:
    """Refuses what follows a complete term, with a hint when it is a known slip."""
    key = next((key for key, slip in _HINTS if slip.match(text, position)), otherwise)
    return refusal_at(key, text, position)
