"""Reads a file's effects, and the names of effects in its steps."""

import re
from collections.abc import Iterator

from bot.core.base import limits
from bot.core.base.names import fold, is_slip, shorten
from bot.core.base.phrases import Phrase, Refusal
from bot.core.dice.sums import DiceSum, parse_sum
from bot.core.model.fighter import CONDITIONS, DAMAGE, Effect, condition
from bot.core.sheets.edits import Shift
from bot.custom.model.steps import EffectName
from bot.custom.reading import keywords
from bot.custom.reading.context import FileReader
from bot.custom.reading.keywords import keyword_of
from bot.custom.reading.names import condition_words
from bot.custom.reading.outline import OutlineNode

_SHIFT = re.compile(r"(?P<name>.+?) ?[:=]? ?(?P<amount>[+-] ?\(?d?[0-9].*)")
_SIGNS = str.maketrans("−–", "--")
_MOST_SHIFTS = 20


def read_effects(reader: FileReader, nodes: dict[str, tuple[str, OutlineNode]]) -> None:
    for key, (name, node) in nodes.items():
        settings = reader.settings(node, keywords.EFFECT_KEYS, "effect")
        if "condition" not in settings and condition_words().meaning(name) in ("stunned", "fled"):
            reader.problems.warn(node.line, "effect-like-condition", name=name)
        reader.definition.effects[key] = Effect(
            name,
            turns=reader.count(settings.get("turns")),
            modifiers=tuple(_modifiers(reader, settings.get("modifiers"))),
            each_turn=tuple(_each_turn(reader, settings.get("each turn"))),
            imposes=_condition(reader, settings.get("condition")),
        )


def effect_named(reader: FileReader, typed: str, line: int, *, may_be_endless: bool) -> EffectName:
    """Returns the effect that a step names. A name that the file does not know is left to the library."""
    names = reader.names
    if found := names.find(typed, "effect", "condition"):
        if found.key == "stunned" and found.sort == "condition" and may_be_endless:
            reader.problems.warn(line, "endless-stun")
        known = reader.definition.effects.get(found.key) if found.sort == "effect" else condition(found.key)
        return EffectName(found.name, known)
    kind, dot, attribute = typed.partition(".")
    if dot and (item := names.find(kind, "item")):
        if not keyword_of(attribute, keywords.ITEM_EFFECT):
            reader.problems.error(line, "item-effect", name=item.name)
        return EffectName(typed, item_kind=item.key)
    if dot or any(is_slip(fold(typed), fold(name)) for name in names.of_sort("effect")):
        reader.problems.unknown(line, "effect", typed, names.of_sort("effect"))
    else:
        reader.problems.warn(line, "library-effect", name=typed)
    return EffectName(typed)


def _condition(reader: FileReader, node: OutlineNode | None) -> str:
    typed = reader.value(node) if node else ""
    key = condition_words().meaning(typed) if typed else None
    if node and typed and key is None:
        labels = tuple(Phrase(f"effect-{each}") for each in CONDITIONS)
        reader.problems.error(node.line, "not-a-keyword", name=shorten(typed), names=labels)
    return key or ""


def _modifiers(reader: FileReader, node: OutlineNode | None) -> Iterator[tuple[str, int]]:
    for name, amount, line in _shifts(reader, node):
        found = reader.names.find(name, "stat", "derived")
        if amount.dice:
            reader.problems.error(line, "modifier-dice")
        elif found and found.sort == "stat" and reader.definition.stats[found.key].holds_word:
            reader.problems.error(line, "modifier-of-choice", name=found.name)
        elif found or keyword_of(name, keywords.DAMAGE_WORD):
            yield found.key if found else DAMAGE, amount.flat
        elif reader.names.find(name, "gauge"):
            reader.problems.error(line, "modifier-of-gauge", name=name)
        else:
            reader.problems.unknown(line, "stat", name, reader.names.of_sort("stat", "derived"))


def _each_turn(reader: FileReader, node: OutlineNode | None) -> Iterator[Shift]:
    for name, amount, line in _shifts(reader, node):
        if gauge := reader.names.find(name, "gauge"):
            yield Shift(gauge.key, str(amount))
        else:
            reader.problems.unknown(line, "gauge", name, reader.names.of_sort("gauge"))


def _shifts(reader: FileReader, node: OutlineNode | None) -> Iterator[tuple[str, DiceSum, int]]:
    """Yields the name, the amount and the line of each shift: `Force-1, Garde+2`, or a line for each."""
    if node is None:
        return
    if reader.is_mapping(node):
        named = reader.named(node, "shifts", _MOST_SHIFTS).values()
        written = [(name, reader.value(child), child.line) for name, child in named]
    else:
        pieces = [piece.translate(_SIGNS) for piece in reader.listed(node)]
        matches = ((piece, _SHIFT.fullmatch(piece)) for piece in pieces)
        written = [(m["name"], m["amount"], node.line) if m else (p, "?", node.line) for p, m in matches]
        if len(written) > _MOST_SHIFTS:
            reader.problems.error(node.line, "too-many", written=node.key, limit=_MOST_SHIFTS)
    for name, amount, line in written:
        try:
            yield name, parse_sum(amount or "0"), line
        except Refusal:
            reader.problems.error(line, "shift", name=shorten(name), limit=limits.NUMBER)
