"""Reads the sections that make a sheet: stats, derived values, gauges and kinds of item."""

import re

from bot.core.base import limits
from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold
from bot.core.base.phrases import Refusal
from bot.core.dice.sums import canonical_sum, parse_sum
from bot.custom.model.definition import DerivedDefinition, GaugeDefinition, ItemKind, StatDefinition
from bot.custom.model.formulas import constant_formula
from bot.custom.reading import keywords
from bot.custom.reading.context import ON_FIGHTER, ROLLED, FileReader
from bot.custom.reading.names import ITEM_KEYS, KIND_KEYS, SHEET_KEYS, NameSort, is_usable
from bot.custom.reading.nodes import integer_in
from bot.custom.reading.outline import OutlineNode

_DECIMAL = re.compile(r"[+-]?[0-9]*[.,][0-9]+|[0-9]+ ?%")


def declared(
    reader: FileReader,
    node: OutlineNode | None,
    sort: NameSort,
    most: int = limits.RULES_ENTRIES,
    taken: frozenset[str] = frozenset(),
) -> dict[str, tuple[str, OutlineNode]]:
    """Returns a section's names and nodes by key, once they are added to the file's names."""
    found = {}
    for key, (name, child) in reader.named(node, sort, most).items():
        # A faulty name is still defined, so that each use of it is not one more error.
        is_usable(name, child.line, reader.problems, taken)
        if reader.names.define(sort, name, child.line):
            found[key] = name, child
    return found


def read_stats(reader: FileReader, node: OutlineNode | None) -> None:
    for key, (name, child) in declared(reader, node, "stat", taken=SHEET_KEYS).items():
        reader.definition.stats[key] = stat = _stat(reader, name, child)
        if key == "xp" and (stat.choices or stat.holds_dice):
            reader.problems.error(child.line, "name-taken", name=name)


def read_item_kinds(reader: FileReader, node: OutlineNode | None) -> None:
    for key, (name, child) in declared(reader, node, "item", limits.RULES_ITEM_KINDS, KIND_KEYS).items():
        properties = {}
        for own_key, (own_name, own) in reader.named(child, "property", limits.RULES_ITEM_PROPERTIES).items():
            is_usable(own_name, own.line, reader.problems, ITEM_KEYS)
            properties[own_key] = _stat(reader, own_name, own)
        reader.definition.items[key] = ItemKind(name, properties)


def read_derived(reader: FileReader, nodes: dict[str, tuple[str, OutlineNode]]) -> None:
    for key, (name, node) in nodes.items():
        reader.definition.derived[key] = DerivedDefinition(name, reader.formula(node, ON_FIGHTER))


def read_gauges(reader: FileReader, nodes: dict[str, tuple[str, OutlineNode]]) -> None:
    for key, (name, node) in nodes.items():
        if not reader.is_mapping(node):
            reader.definition.gauges[key] = GaugeDefinition(name, reader.formula(node, ON_FIGHTER))
            continue
        settings = reader.settings(node, keywords.GAUGE_KEYS, "gauge")
        if "max" not in settings:
            reader.problems.error(node.line, "no-maximum", name=name)
        reader.definition.gauges[key] = GaugeDefinition(
            name,
            reader.optional_formula(settings.get("max"), ON_FIGHTER) or constant_formula(1),
            reader.optional_formula(settings.get("start"), ON_FIGHTER),
            reader.optional_formula(settings.get("each turn"), ROLLED),
        )


def _stat(reader: FileReader, name: str, node: OutlineNode) -> StatDefinition:
    if reader.is_list(node):
        return _choice(reader, name, node)
    text = reader.value(node) or "0"
    number = integer_in(text)
    if number is not None and abs(number) <= limits.NUMBER:
        return StatDefinition(name, number)
    try:
        if parse_sum(text).dice:
            return StatDefinition(name, canonical_sum(text))
    except Refusal:
        pass
    kind = "default-decimal" if _DECIMAL.fullmatch(text) else "default"
    reader.problems.error(node.line, kind, name=name, limit=limits.NUMBER)
    return StatDefinition(name, 0)


def _choice(reader: FileReader, name: str, node: OutlineNode) -> StatDefinition:
    words = reader.listed(node)
    numbers = [n for word in words if (n := integer_in(word)) is not None and abs(n) <= limits.NUMBER]
    keys: list[str | int] = [*numbers] if len(numbers) == len(words) else [*map(key_for, words)]
    if len(words) > limits.RULES_CHOICES:
        reader.problems.error(node.line, "too-many", written=name, limit=limits.RULES_CHOICES)
    elif twice := [word for index, word in enumerate(words) if keys[index] in keys[:index]]:
        reader.problems.error(node.line, "duplicate", name=twice[0], other=node.line)
    if len(numbers) < len(words):
        reader.names.words |= {fold(word): word for word in words}
    return StatDefinition(name, next(iter(keys), 0), dict(zip(keys, words, strict=True)))
