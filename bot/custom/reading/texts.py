"""Reads the texts of steps, and finds the plain texts that were meant as steps."""

import re

from bot.core.base.names import fold
from bot.core.base.phrases import Phrase
from bot.custom.model.formulas import ParsedFormula
from bot.custom.model.steps import NameInText, TextStep
from bot.custom.reading import keywords
from bot.custom.reading.context import IN_STEP_UNROLLED, FileReader
from bot.custom.reading.formula_text import FormulaText
from bot.custom.reading.keywords import in_each_language, keyword_of, spellings_of
from bot.custom.reading.outline import OutlineNode

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_STEP_KEYS = {fold(key): key for key in spellings_of({**keywords.STEP_KEYS, **keywords.OPTION_KEYS})}
_START_OF_VALUE = re.compile(r"[0-9(]|d[0-9]|(?:cible|target)\.|(?:oui|yes|jet|roll|marge|margin)$")
_AMOUNT = re.compile("[0-9][0-9d+-]{0,20}")
_TAKE_GAUGES = ("loses", "gains", "target loses", "target gains", "cost")
_END_OF_SENTENCE = (".", "!", "?", "…")


def text_step(reader: FileReader, node: OutlineNode) -> TextStep:
    written = reader.text(node)
    parts: list[str | NameInText | ParsedFormula] = []
    for index, piece in enumerate(PLACEHOLDER.split(written)):
        if piece:
            parts.append(_placeholder(reader, piece.strip(), node) if index % 2 else piece)
    return TextStep(node.line, written, tuple(parts))


def report_if_like_step(reader: FileReader, node: OutlineNode) -> bool:
    """Returns whether a plain text looks like a step, as `damage 3` does, and reports it if so."""
    text = FormulaText(node.plain[:200])
    if node.is_quoted:
        return False
    if (key := text.take_longest(_STEP_KEYS)) is None:
        amount, _, word = node.plain.partition(" ")
        if _AMOUNT.fullmatch(amount) and keyword_of(word, keywords.STEP_KEYS) in ("damage", "heal"):
            reader.problems.warn(node.line, "text-like-step", written=word, value=amount)
        return False
    has_colon = text.skip(":") or text.skip("=")
    rest = text.as_written(text.position)
    is_value = (
        text.peek(_START_OF_VALUE) or text.longest(reader.names.by_spelling) or _is_routine(reader, rest)
    )
    if not (has_colon or text.is_at_end or (is_value and not rest.endswith(_END_OF_SENTENCE))):
        return False
    reader.problems.error(
        node.line, "text-like-step", written=key, value=_value_to_write(reader, key, rest[:60])
    )
    return True


def _value_to_write(reader: FileReader, key: str, typed: str) -> str | Phrase:
    """Returns the value as its step takes it: `{HP: 2}` for `2 HP`."""
    if not typed:
        return in_each_language(keywords.YES_OR_NO, ["yes"])[0] if key == "stop" else "…"
    (amount, _, last), (first, _, after) = typed.partition(" "), typed.replace(":", "").rpartition(" ")
    if keyword_of(key, {**keywords.STEP_KEYS, **keywords.OPTION_KEYS}) in _TAKE_GAUGES:
        for gauge, value in ((last, amount), (first, after)):
            if reader.names.find(gauge, "gauge"):
                return f"{{{gauge.strip()}: {value}}}"
    return typed


def _is_routine(reader: FileReader, typed: str) -> bool:
    return any(fold(name) == fold(typed) for name, _ in reader.routines.values())


def _placeholder(reader: FileReader, text: str, node: OutlineNode) -> NameInText | ParsedFormula:
    is_own_name = reader.names.find(text, "stat", "derived", "gauge", "let", "item")
    if not is_own_name and (fighter := keyword_of(text, keywords.FIGHTERS)):
        return NameInText(of_target=fighter == "target")
    prefix, dot, name = text.rpartition(".")
    owner = keyword_of(prefix, keywords.FIGHTERS) if dot else "self"
    if owner and (kind := reader.names.find(name, "item")):
        return NameInText(owner == "target", kind.key)
    return reader.formula_in(text, node, IN_STEP_UNROLLED, may_be_word=True)
