"""Reads a file's tables and worded dice."""

from typing import Any

from bot.core.base import limits
from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold
from bot.custom.model.bands import BandLines
from bot.custom.model.definition import TableDefinition, WordedDie
from bot.custom.model.formulas import ParsedFormula
from bot.custom.reading.bands import read_bands
from bot.custom.reading.context import IN_STEP, FileReader
from bot.custom.reading.nodes import integer_in
from bot.custom.reading.outline import OutlineNode
from bot.custom.reading.sheet_sections import declared


def read_dice(reader: FileReader, node: OutlineNode | None) -> None:
    for key, (name, child) in declared(reader, node, "die").items():
        faces = reader.listed(child)
        if len(faces) == 1:
            reader.problems.error(child.line, "one-face", name=name)
        elif len(faces) > limits.RULES_ENTRIES:
            reader.problems.error(child.line, "too-many", written=name, limit=limits.RULES_ENTRIES)
        numbers = tuple(number for face in faces if (number := integer_in(face)) is not None)
        if len(numbers) < len(faces):
            reader.names.words |= {fold(face): face for face in faces if integer_in(face) is None}
        reader.definition.dice[key] = WordedDie(name, tuple(faces), numbers * (len(numbers) == len(faces)))


def declare_tables(reader: FileReader, node: OutlineNode | None) -> dict[str, tuple[str, OutlineNode]]:
    nodes = declared(reader, node, "table")
    for key, (_, table) in nodes.items():
        rows = table.children if reader.is_mapping(table) else []
        reader.names.table_keys[key] = 2 if any(map(reader.is_mapping, rows)) else 1
    return nodes


def read_tables(reader: FileReader, nodes: dict[str, tuple[str, OutlineNode]]) -> None:
    words = {key_for(word): word for word in reader.names.words.values()}

    def formula(node: OutlineNode) -> ParsedFormula:
        return reader.formula(node, IN_STEP)

    def cell(node: OutlineNode) -> ParsedFormula | BandLines[ParsedFormula]:
        if not reader.is_mapping(node):
            return formula(node)
        inner = read_bands(reader, node, "table", formula)
        _check_keys(reader, inner, words)
        return inner

    for key, (name, node) in nodes.items():
        rows = read_bands(reader, node, "table", cell)
        _check_keys(reader, rows, words)
        reader.definition.tables[key] = TableDefinition(name, rows)


def _check_keys(reader: FileReader, rows: BandLines[Any], words: dict[str, str]) -> None:
    """Reports the keys that are neither numbers nor the word of some choice or die."""
    for row in rows.lines:
        if row.is_natural or not (row.ranges or row.is_else or words.keys() >= set(row.words)):
            reader.problems.unknown(row.line, "table-key", row.text, words.values())
