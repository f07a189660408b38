"""Reads the steps of actions, routines, results and options."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bot.core.base import limits
from bot.core.base.custom_keys import key_for
from bot.core.base.phrases import Refusal
from bot.core.dice.sums import parse_sum
from bot.core.model.fighter import NO_VITAL
from bot.custom.model import steps
from bot.custom.model.formulas import ParsedFormula
from bot.custom.model.steps import BlockId, FileStep, OptionDefinition
from bot.custom.reading import keywords
from bot.custom.reading.bands import read_bands
from bot.custom.reading.context import IN_STEP, IN_STEP_UNROLLED, FileReader
from bot.custom.reading.effects import effect_named
from bot.custom.reading.keywords import Keywords, keyword_of
from bot.custom.reading.names import is_usable
from bot.custom.reading.outline import OutlineNode
from bot.custom.reading.texts import report_if_like_step, text_step

_MOST_IN_ONE_STEP = 20
# `/combat reactions` takes this word, and the engine's own questions have the others.
_TAKEN_OPTIONS = ("ask", "allow", "refuse", "fled", "caught")


def declare_let_names(reader: FileReader, node: OutlineNode) -> None:
    """Defines the names that the steps under a node set, since any step of the file may read them."""
    reader.is_mapping(node)
    if keyword_of(node.key or "", keywords.STEP_KEYS) == "steps":
        reader.is_list(node)
    for child in node.children:
        if keyword_of(child.key or "", keywords.STEP_KEYS) == "let" and reader.is_mapping(child):
            for each in child.children:
                if each.key and is_usable(each.key, each.line, reader.problems):
                    reader.names.define("let", each.key, each.line)
        declare_let_names(reader, child)


def read_block(reader: FileReader, node: OutlineNode) -> BlockId:
    return read_block_and_settings(reader, node, {})[0]


def read_block_and_settings(
    reader: FileReader, node: OutlineNode, own_keys: Keywords
) -> tuple[BlockId, dict[str, OutlineNode]]:
    """Reads the steps that a node holds. Returns their block, and the nodes of its `own_keys`."""
    found, settings = _steps_in(reader, node, own_keys)
    reader.definition.blocks[node.place] = tuple(found)
    return node.place, settings


def _steps_in(
    reader: FileReader, node: OutlineNode, own_keys: Keywords
) -> tuple[list[FileStep], dict[str, OutlineNode]]:
    if node.is_item and len(node.children) == 1 and node.children[0].key is None:
        node = node.children[0]
    if reader.is_mapping(node):
        nodes = reader.settings(node, {**keywords.STEP_KEYS, **own_keys}, "steps")
        own = {key: child for key, child in nodes.items() if key in own_keys}
        return list(_steps_of(reader, {key: n for key, n in nodes.items() if key not in own_keys})), own
    if ("{" in node.value or not node.value) and reader.is_list(node):
        return [step for item in node.children for step in _steps_in(reader, item, {})[0]], {}
    lines = [each for each in (node, *node.children) if each.value]
    if not (lines or node.children) or [each for each in lines if report_if_like_step(reader, each)]:
        return [], {}
    return [text_step(reader, node)], {}


def _steps_of(reader: FileReader, nodes: dict[str, OutlineNode]) -> Iterator[FileStep]:
    for key, node in nodes.items():
        if key == "steps":
            yield from _steps_in(reader, node, {})[0]
        elif key == "if":
            yield _if(reader, node, nodes)
        elif key not in ("then", "else"):
            yield from filter(None, [_step(reader, key, node)])
        elif "if" not in nodes or nodes["if"].line > node.line:
            reader.problems.error(node.line, "no-if", written=node.key)


def _step(reader: FileReader, key: Any, node: OutlineNode) -> FileStep | None:
    line, on_target = node.line, key.startswith("target ")
    match key.removeprefix("target "):
        case "roll" | "rolls":
            return _roll(reader, node, by_target=on_target)
        case "against" | "at least" | "at most":
            return steps.CompareStep(line, key, reader.formula(node, IN_STEP))
        case "results":
            return steps.ResultsStep(
                line, read_bands(reader, node, "results", lambda n: read_block(reader, n))
            )
        case "damage" | "heal":
            if reader.definition.vital == NO_VITAL:
                reader.problems.error(line, "no-vital", written=node.key)
            amounts = ((reader.definition.vital, reader.formula(node, IN_STEP)),)
            return steps.GaugeStep(line, amounts, adds=key == "heal", on_target=True, is_blow=True)
        case "loses" | "gains" as verb:
            return steps.GaugeStep(line, reader.amounts(node, IN_STEP), verb == "gains", on_target)
        case "gets" | "sheds" as verb:
            effects = _effects(reader, node, lifts=verb == "sheds")
            return steps.EffectStep(line, effects, verb == "sheds", on_target)
        case "let":
            named = reader.named(node, "let", _MOST_IN_ONE_STEP).items()
            return steps.LetStep(line, tuple((k, name, reader.formula(n, IN_STEP)) for k, (name, n) in named))
        case "chooses":
            return _choice(reader, node, by_target=on_target)
        case "do":
            return _routine(reader, node)
        case "text":
            return text_step(reader, node)
        case "outcome":
            outcome: Any = reader.keyword(node, keywords.OUTCOMES)
            return steps.OutcomeStep(line, outcome) if outcome else None
        case _:
            return steps.StopStep(line) if reader.keyword(node, keywords.YES_OR_NO) == "yes" else None


def _effects(reader: FileReader, node: OutlineNode, *, lifts: bool) -> tuple[steps.EffectName, ...]:
    """Returns the effects that a step lists or, in a mapping, gives with their turns."""
    if not lifts and reader.is_mapping(node):
        timed = reader.named(node, "turns", _MOST_IN_ONE_STEP).values()
        return tuple(
            replace(
                effect_named(reader, name, own.line, may_be_endless=False), turns=reader.formula(own, IN_STEP)
            )
            for name, own in timed
        )
    if len(typed := reader.listed(node)) > _MOST_IN_ONE_STEP:
        reader.problems.error(node.line, "too-many", written=node.key, limit=_MOST_IN_ONE_STEP)
    kept = typed[:_MOST_IN_ONE_STEP]
    return tuple(effect_named(reader, name, node.line, may_be_endless=not lifts) for name in kept)


def _roll(reader: FileReader, node: OutlineNode, *, by_target: bool) -> steps.RollStep:
    if die := reader.names.find(node.plain, "die"):
        return steps.RollStep(node.line, die.key, by_target)
    formula = reader.formula(node, IN_STEP)
    return steps.RollStep(node.line, formula, by_target, _plain_totals(formula))


def _plain_totals(formula: ParsedFormula) -> tuple[int, int] | None:
    """Returns the lowest and highest totals of plain dice with nothing added."""
    try:
        dice = parse_sum(formula.text)
    except Refusal:
        return None
    return (dice.minimum, dice.maximum) if dice.dice and not dice.flat else None


def _if(reader: FileReader, node: OutlineNode, siblings: dict[str, OutlineNode]) -> steps.IfStep:
    then, otherwise = (read_block(reader, siblings[k]) if k in siblings else None for k in ("then", "else"))
    if not (then or otherwise):
        reader.problems.error(node.line, "no-then")
    return steps.IfStep(node.line, reader.formula(node, IN_STEP), then, otherwise)


def _choice(reader: FileReader, node: OutlineNode, *, by_target: bool) -> steps.ChoiceStep:
    options = []
    for key, (name, child) in reader.named(node, "options", limits.RULES_OPTIONS).items():
        block, own = read_block_and_settings(reader, child, keywords.OPTION_KEYS)
        cost = reader.amounts(own.get("cost"), IN_STEP_UNROLLED)
        uses, requires = (reader.optional_formula(own.get(k), IN_STEP_UNROLLED) for k in ("uses", "requires"))
        key = f"{key}_" if key in _TAKEN_OPTIONS else key
        options.append(OptionDefinition(key, name, block, cost, uses, requires))
    if not any(option.is_free and option.requires is None for option in options):
        reader.problems.error(node.line, "no-free-option")
    return steps.ChoiceStep(node.line, tuple(options), by_target)


def _routine(reader: FileReader, node: OutlineNode) -> steps.RoutineStep | None:
    typed = reader.value(node)
    if found := reader.routines.get(key_for(typed)):
        return steps.RoutineStep(node.line, found[0], found[1].place)
    if typed:
        reader.problems.unknown(node.line, "routine", typed, (name for name, _ in reader.routines.values()))
    return None
