"""Follows each path through the actions, to find the steps that cannot work where they stand."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.core.base import limits
from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold
from bot.custom.model import steps
from bot.custom.model.formulas import ParsedFormula
from bot.custom.model.steps import BlockId, FileStep
from bot.custom.reading.context import FileReader

_MOST_GAPS_LISTED = 8


@dataclass(frozen=True, slots=True)
class _LatestRoll:
    """What is known of the latest roll at some step: the key of a worded die, or plain dice's totals."""

    is_made: bool = False
    die: str | None = None
    totals: tuple[int, int] | None = None
    by_target: bool = False
    has_margin: bool = False


def check_flow(reader: FileReader) -> None:
    """Reports what is wrong on every path to a step. The routines must hold no loop."""
    paths = _Paths(reader)
    for action in reader.definition.actions.values():
        paths.after_block(action.block, _LatestRoll())
        if paths.most_steps(action.block) > limits.STEPS_PER_ACTION:
            reader.problems.warn(action.line, "long-action", limit=limits.STEPS_PER_ACTION)
    for step, rolls in paths.rolls_at.items():
        _check_step(reader, step, rolls)


class _Paths:
    def __init__(self, reader: FileReader) -> None:
        self._definition = reader.definition
        self.rolls_at: dict[FileStep, set[_LatestRoll]] = defaultdict(set)
        self._after: dict[tuple[BlockId, _LatestRoll], set[_LatestRoll]] = {}
        self._most_steps: dict[BlockId, int] = {}

    def after_block(self, block: BlockId | None, roll: _LatestRoll) -> set[_LatestRoll]:
        """Returns what the latest roll may be after a block. A path that stops gives nothing."""
        if block is None:
            return {roll}
        if (block, roll) not in self._after:
            rolls = {roll}
            for step in self._definition.blocks[block]:
                if rolls:
                    self.rolls_at[step] |= rolls
                rolls = {after for before in rolls for after in self._after_step(step, before)}
            self._after[block, roll] = rolls
        return self._after[block, roll]

    def most_steps(self, block: BlockId) -> int:
        if block not in self._most_steps:
            own = self._definition.blocks[block]
            inner = (max(map(self.most_steps, step.blocks()), default=0) for step in own)
            self._most_steps[block] = len(own) + sum(inner)
        return self._most_steps[block]

    def _after_step(self, step: FileStep, roll: _LatestRoll) -> set[_LatestRoll]:
        blocks: list[BlockId | None] = [*step.blocks()] or [None]
        if isinstance(step, steps.RollStep):
            is_worded = isinstance(step.rolled, str) and not self._definition.dice[step.rolled].numbers
            return {_LatestRoll(True, str(step.rolled) if is_worded else None, step.totals, step.by_target)}
        if isinstance(step, steps.CompareStep):
            return {replace(roll, has_margin=True, totals=None)}
        if isinstance(step, steps.StopStep):
            return set()
        if isinstance(step, steps.IfStep):
            blocks = [step.then, step.otherwise]
        elif isinstance(step, steps.ResultsStep) and step.bands.otherwise is None and not roll.totals:
            blocks.append(None)
        return {after for block in blocks for after in self.after_block(block, roll)}


def _check_step(reader: FileReader, step: FileStep, rolls: set[_LatestRoll]) -> None:
    problems, made = reader.problems, [roll for roll in rolls if roll.is_made]
    for formula in step.formulas():
        if "margin" in formula.needs and not any(roll.has_margin for roll in rolls):
            problems.error(formula.line, "no-margin")
        elif "roll" in formula.needs and not made:
            problems.error(formula.line, "no-roll")
    if isinstance(step, steps.CompareStep | steps.ResultsStep) and not made:
        problems.error(step.line, "no-roll")
    elif isinstance(step, steps.CompareStep) and all(roll.die for roll in made):
        problems.error(step.line, "face-compared")
    elif isinstance(step, steps.ResultsStep):
        _check_results(reader, step, made)
    for formula in _on_targets_side(step, made):
        for name in formula.bare_names:
            problems.warn(formula.line, "bare-name", name=name)


def _on_targets_side(step: FileStep, rolls: list[_LatestRoll]) -> list[ParsedFormula]:
    """Returns the step's formulas in which a name is likely meant to be the target's."""
    if isinstance(step, steps.CompareStep):
        by_target = {roll.by_target for roll in rolls}
        is_theirs = by_target == {step.kind == "at most"} and step.kind != "at least"
    else:
        is_theirs = isinstance(step, steps.RollStep | steps.ChoiceStep) and step.by_target
    return list(step.formulas()) if is_theirs else []


def _check_results(reader: FileReader, step: steps.ResultsStep, rolls: list[_LatestRoll]) -> None:
    problems, lines = reader.problems, step.bands.lines
    faces = {key_for(face): face for r in rolls if r.die for face in reader.definition.dice[r.die].faces}
    others = [
        line for line in lines if not (line.is_else or line.is_natural or faces.keys() >= set(line.words))
    ]
    for line in others:
        if all(roll.die for roll in rolls):
            problems.unknown(line.line, "face", line.text, faces.values())
        elif line.is_word:
            problems.error(line.line, "band", name=line.text)
        elif line.verdicts and not any(roll.has_margin for roll in rolls):
            problems.error(line.line, "verdict-without-margin", name=line.text)
    verdict, number = (
        next((line for line in others if getattr(line, a)), None) for a in ("verdicts", "ranges")
    )
    if verdict and number:
        problems.error(max(verdict.line, number.line), "bands-mixed", name=verdict.text, other=number.text)
    if not any(line.is_else or line.verdicts or (line.is_word and line in others) for line in lines):
        for totals in sorted({roll.totals for roll in rolls if roll.totals}):
            if gaps := _gaps([pair for line in lines for pair in line.ranges], *totals):
                problems.error(step.line, "band-gap", totals=tuple(gaps[:_MOST_GAPS_LISTED]))


def _gaps(ranges: list[tuple[int, int]], lowest: int, highest: int) -> list[str]:
    """Returns the runs of totals that no range covers, written as bands."""
    gaps, uncovered = [], lowest
    for low, high in [*sorted(ranges), (highest + 1, highest + 1)]:
        if uncovered <= (last := min(low - 1, highest)):
            gaps.append(str(last) if uncovered == last else f"{uncovered}-{last}")
        uncovered = max(uncovered, high + 1)
    return gaps


def warn_of_unused(reader: FileReader) -> None:
    definition = reader.definition
    used = [step for action in definition.actions.values() for step in definition.steps_from(action.block)]
    called = {step.block for step in used if isinstance(step, steps.RoutineStep)}
    for name, node in reader.routines.values():
        if node.place not in called:
            reader.problems.warn(node.line, "unused-routine", name=name)
    named = [effect for step in used if isinstance(step, steps.EffectStep) for effect in step.effects]
    # Items may carry any effect, and in a file with no actions the GM sets them all.
    if definition.actions and not any(effect.item_kind for effect in named):
        known = {fold(effect.name) for effect in named} | definition.effects_read
        for effect in definition.effects.values():
            if fold(effect.name) not in known and (defined := reader.names.find(effect.name, "effect")):
                reader.problems.warn(defined.line, "unused-effect", name=effect.name)
