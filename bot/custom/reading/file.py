"""Reads a whole rules file."""

from typing import Any

from bot.core.base import limits
from bot.core.base.names import fold
from bot.core.base.phrases import Phrase
from bot.custom.model.definition import RulesDefinition, SampleLine
from bot.custom.model.formulas import constant_formula
from bot.custom.reading import keywords
from bot.custom.reading.actions import read_actions
from bot.custom.reading.context import ON_FIGHTER, ROLLED, FileReader
from bot.custom.reading.dependencies import follow_blocks, follow_formulas
from bot.custom.reading.effects import read_effects
from bot.custom.reading.flow import check_flow, warn_of_unused
from bot.custom.reading.names import SHEET_KEYS
from bot.custom.reading.outline import OutlineNode, lines_of, outline_of_lines
from bot.custom.reading.problems import FileProblems
from bot.custom.reading.sheet_sections import declared, read_derived, read_gauges, read_item_kinds, read_stats
from bot.custom.reading.steps import declare_let_names, read_block
from bot.custom.reading.tables import declare_tables, read_dice, read_tables
from bot.rulesets.registry import installed
from bot.text.catalogue import LANGUAGES

FORMAT_VERSION = 1
_NAME_LENGTH = 60
_SHEET_SECTIONS = ("stats", "derived", "gauges", "items", "tables")
# The names of `/help`'s own topics, which share an option with rulesets.
_TOPICS = ("start", "gm", "dice", "rules")


def read_rules(source: str, *, checks_paths: bool = True) -> tuple[RulesDefinition, FileProblems]:
    """Returns what a file defines, and its problems. With any error, the definition must not be played.

    A file that was checked once can do without `checks_paths`: what that finds never makes play unsafe.
    """
    lines = lines_of(source)
    reader = FileReader(FileProblems(lines))
    root = outline_of_lines(lines, reader.problems)
    if not any(keywords.keyword_of(node.key or "", keywords.FILE_KEYS) for node in root.children):
        problems = FileProblems(lines)
        problems.error(0, "not-rules")
        return reader.definition, problems
    sections = reader.settings(root, keywords.FILE_KEYS, "file")
    _read_sheet_and_names(reader, sections)
    _read_heading(reader, sections)
    _read_turns(reader, sections)
    for _, node in reader.routines.values():
        read_block(reader, node)
    read_actions(reader, sections.get("actions"))
    _read_samples(reader, sections.get("samples"))
    follow_formulas(reader)
    if checks_paths:
        warn_of_unused(reader)
    if follow_blocks(reader) and checks_paths:
        check_flow(reader)
    of_sheet = {line for key in _SHEET_SECTIONS if key in sections for line in _lines_in(sections[key])}
    problems = reader.problems
    problems.are_sheets_sound = not problems.is_full and of_sheet.isdisjoint(problems.faulty_lines())
    return reader.definition, reader.problems


def _lines_in(node: OutlineNode) -> list[int]:
    return [node.line, *(line for child in node.children for line in _lines_in(child))]


def _read_heading(reader: FileReader, sections: dict[str, OutlineNode]) -> None:
    definition, problems = reader.definition, reader.problems
    if "estoc" not in sections:
        problems.error(0, "no-version")
    elif reader.value(sections["estoc"]) not in ("", str(FORMAT_VERSION)):
        problems.error(sections["estoc"].line, "version", known=FORMAT_VERSION)
    if (node := sections.get("name")) is None:
        problems.error(0, "no-name")
    elif len(name := reader.value(node)) > _NAME_LENGTH:
        problems.error(node.line, "name-length", limit=_NAME_LENGTH)
    elif fold(name) in _built_in_names():
        problems.error(node.line, "built-in-name", name=name)
    else:
        definition.name = name
    definition.about = reader.text(sections.get("about"), limits.TEXT_LENGTH)
    definition.credit = reader.text(sections.get("credit"))


def _built_in_names() -> set[str]:
    rulesets = installed()
    labels = (rulesets.voice(each).word(Phrase(f"{key}-name")) for key in rulesets.ids for each in LANGUAGES)
    return {*rulesets.ids, *_TOPICS, *(fold(str(label)) for label in labels)}


def _read_sheet_and_names(reader: FileReader, sections: dict[str, OutlineNode]) -> None:
    """Defines every name, and only then reads the formulas, since they may come in any order."""
    read_stats(reader, sections.get("stats"))
    read_item_kinds(reader, sections.get("items"))
    read_dice(reader, sections.get("dice"))
    taken = SHEET_KEYS | {"xp"}
    derived = declared(reader, sections.get("derived"), "derived", taken=taken)
    gauges = declared(reader, sections.get("gauges"), "gauge", limits.RULES_GAUGES, taken | {"damage"})
    tables = declare_tables(reader, sections.get("tables"))
    effects = declared(reader, sections.get("effects"), "effect")
    reader.routines = reader.named(sections.get("routines"), "routine", limits.RULES_ENTRIES)
    for node in filter(None, map(sections.get, ("routines", "actions"))):
        declare_let_names(reader, node)
    read_derived(reader, derived)
    read_gauges(reader, gauges)
    read_tables(reader, tables)
    read_effects(reader, effects)


def _read_turns(reader: FileReader, sections: dict[str, OutlineNode]) -> None:
    definition = reader.definition
    rounding: Any = reader.keyword(sections.get("rounding"), keywords.ROUNDINGS)
    definition.rounding = rounding or "down"
    definition.order = reader.optional_formula(sections.get("order"), ROLLED)
    per_turn = reader.optional_formula(sections.get("actions per turn"), ON_FIGHTER)
    definition.actions_per_turn = per_turn or constant_formula(1)
    definition.out_when = reader.optional_formula(sections.get("out when"), ON_FIGHTER)
    definition.wins_when = reader.optional_formula(sections.get("wins when"), ON_FIGHTER)
    definition.round_limit = reader.count(sections.get("round limit"))
    if definition.round_limit and not definition.gauges:
        reader.problems.warn(sections["round limit"].line, "limit-without-gauge")


def _read_samples(reader: FileReader, node: OutlineNode | None) -> None:
    groups = reader.settings(node, keywords.SAMPLE_KEYS, "samples") if node else {}
    for key, samples in (("characters", reader.definition.characters), ("foes", reader.definition.foes)):
        for name, child in reader.named(groups.get(key), "sample", limits.RULES_SAMPLES).values():
            values = reader.value(child) if child.plain or child.children else ""
            samples.append(SampleLine(name, values, child.line))
