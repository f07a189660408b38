"""Follows what formulas read and what steps hold, to refuse loops and what would be too long to work out."""

from collections.abc import Hashable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from bot.core.base import limits
from bot.custom.model.formulas import ParsedFormula, SharedFormula, constant_formula
from bot.custom.model.steps import BlockId, RoutineStep
from bot.custom.reading.context import FileReader

NodeT = TypeVar("NodeT", bound=Hashable)


def follow_formulas(reader: FileReader) -> None:
    """Adds to each formula what those that it reads need, and reports any that needs too much."""
    shared = _shared_formulas(reader)
    reads = {key: [read for formula in own for read in formula.reads] for key, (_, own) in shared.items()}
    # Outside a fight, a gauge's value comes from its maximum.
    for gauge in reader.definition.gauges:
        reads["gauge", gauge].append(("maximum", gauge))
    order, loops = _in_order(reads)
    for loop in loops:
        line = next(formula.line for key in loop for formula in shared[key][1] if formula.reads)
        reader.problems.error(
            line, "formula-loop", names=tuple(dict.fromkeys(shared[key][0] for key in loop))
        )
    totals: dict[SharedFormula, ParsedFormula] = {}
    done: set[ParsedFormula] = set()
    for key in order:
        for formula in shared[key][1]:
            _add_reads(formula, totals)
            done.add(formula)
        maximum = [totals["maximum", key[1]]] if key[0] == "gauge" and ("maximum", key[1]) in totals else []
        totals[key] = _together([*shared[key][1], *maximum], adds_up=key[0] == "gauge")
    for placed in reader.placed:
        formula = placed.formula
        if formula not in done:
            _add_reads(formula, totals)
        for need in sorted(formula.needs.difference(placed.allowed)):
            reader.problems.error(formula.line, "not-here", need=need, written=placed.key)
        if formula.parts > limits.FORMULA_PARTS:
            reader.problems.error(formula.line, "formula-parts", limit=limits.FORMULA_PARTS)


def follow_blocks(reader: FileReader) -> bool:
    """Reports routines that form a loop or go too deep. Returns whether paths can now be followed.

    The calls that close a loop are dropped, so that the file's other errors can still be found.
    """
    blocks = reader.definition.blocks
    inner = {block: [each for step in steps for each in step.blocks()] for block, steps in blocks.items()}
    order, loops = _in_order(inner)
    for loop in loops:
        calls = [s for block in loop for s in blocks[block] if isinstance(s, RoutineStep) and s.block in loop]
        reader.problems.error(
            calls[0].line, "routine-loop", names=tuple(dict.fromkeys(c.name for c in calls))
        )
    if looping := {block for loop in loops for block in loop}:
        roots = (node.place for _, node in reader.routines.values())
        in_routines = {step for root in roots for step in reader.definition.steps_from(root)}
        closing = {step for step in in_routines if isinstance(step, RoutineStep) and step.block in looping}
        blocks |= {block: tuple(s for s in steps if s not in closing) for block, steps in blocks.items()}
        return follow_blocks(reader)
    depths: dict[BlockId, int] = {}
    for block in order:
        depths[block] = 1 + max((depths.get(each, 0) for each in inner[block]), default=0)
        if depths[block] == limits.RULES_STEP_DEPTH + 1:
            reader.problems.error(blocks[block][0].line, "routines-too-deep", limit=limits.RULES_STEP_DEPTH)
    return max(depths.values(), default=0) <= limits.RULES_STEP_DEPTH


def _shared_formulas(reader: FileReader) -> dict[SharedFormula, tuple[str, list[ParsedFormula]]]:
    """Returns the name and the formulas of all that formulas can read."""
    definition = reader.definition
    shared: dict[SharedFormula, tuple[str, list[ParsedFormula]]] = {}
    for key, derived in definition.derived.items():
        shared["derived", key] = derived.name, [derived.formula]
    for key, table in definition.tables.items():
        shared["table", key] = table.name, table.formulas()
    for key, gauge in definition.gauges.items():
        shared["maximum", key] = gauge.name, [gauge.maximum]
        shared["gauge", key] = gauge.name, [gauge.start] if gauge.start else []
    return shared


def _in_order(needed: Mapping[NodeT, Iterable[NodeT]]) -> tuple[list[NodeT], list[list[NodeT]]]:
    """Returns the nodes, each after those that it needs, and the loops, whose nodes are left out."""
    graph, loops = dict(needed), list[list[NodeT]]()
    while True:
        try:
            return [node for node in TopologicalSorter(graph).static_order() if node in graph], loops
        except CycleError as error:
            loops.append(error.args[1])
            graph = {node: others for node, others in graph.items() if node not in error.args[1]}


def _add_reads(formula: ParsedFormula, totals: Mapping[SharedFormula, ParsedFormula]) -> None:
    for read in filter(None, map(totals.get, formula.reads)):
        formula.needs |= read.needs
        formula.gauges |= read.gauges
        formula.parts += read.parts


def _together(formulas: list[ParsedFormula], *, adds_up: bool) -> ParsedFormula:
    """Returns a formula that stands for several. One that is too long counts little, being reported."""
    together = constant_formula(0)
    for formula in formulas:
        together.needs |= formula.needs
        together.gauges |= formula.gauges
        parts = formula.parts if formula.parts <= limits.FORMULA_PARTS else 1
        together.parts = together.parts + parts if adds_up else max(together.parts, parts)
    return together
