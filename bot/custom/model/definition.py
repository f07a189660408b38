"""All that a rules file defines. Dictionaries are by key, in the file's order."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, floor
from typing import Literal, TypeAlias

from bot.core.base.custom_keys import key_for
from bot.core.model.fighter import DAMAGE, NO_VITAL, Effect
from bot.custom.model.bands import BandLines
from bot.custom.model.formulas import Exact, ParsedFormula, constant_formula
from bot.custom.model.steps import BlockId, ChoiceStep, EffectStep, FileStep, GaugeStep, OptionDefinition

TargetRule: TypeAlias = Literal["foe", "ally", "self", "anyone", "all foes", "all allies"]
Rounding: TypeAlias = Literal["down", "nearest", "up"]


@dataclass(frozen=True, slots=True)
class StatDefinition:
    """A stat, or a property of a kind of item. A list that holds only numbers has them as its keys."""

    name: str
    default: int | str
    choices: dict[str | int, str] = field(default_factory=dict)

    @property
    def holds_word(self) -> bool:
        return bool(self.choices) and isinstance(self.default, str)

    @property
    def holds_dice(self) -> bool:
        return not self.choices and isinstance(self.default, str)


@dataclass(frozen=True, slots=True)
class DerivedDefinition:
    name: str
    formula: ParsedFormula


@dataclass(frozen=True, slots=True)
class GaugeDefinition:
    name: str
    maximum: ParsedFormula
    start: ParsedFormula | None = None
    each_turn: ParsedFormula | None = None


@dataclass(frozen=True, slots=True)
class ItemKind:
    name: str
    properties: dict[str, StatDefinition]


@dataclass(frozen=True, slots=True)
class TableDefinition:
    name: str
    rows: BandLines[ParsedFormula | BandLines[ParsedFormula]]

    def formulas(self) -> list[ParsedFormula]:
        cells = (line.value for line in self.rows.lines)
        return [
            formula
            for cell in cells
            for formula in ([cell] if isinstance(cell, ParsedFormula) else [c.value for c in cell.lines])
        ]


@dataclass(frozen=True, slots=True)
class WordedDie:
    name: str
    faces: tuple[str, ...]
    # The faces as numbers, if they all are.
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class ActionDefinition:
    key: str
    name: str
    line: int
    block: BlockId
    about: str
    target: TargetRule
    targets: ParsedFormula
    item_kind: str | None
    cost: tuple[tuple[str, ParsedFormula], ...]
    takes: ParsedFormula
    uses: ParsedFormula | None
    cooldown: ParsedFormula | None
    requires: ParsedFormula | None
    range: ParsedFormula | None

    @property
    def names_targets(self) -> bool:
        return self.target in ("foe", "ally", "anyone")

    def conditions(self) -> list[ParsedFormula]:
        """Returns the formulas that say whether it may be played."""
        costs = (amount for _, amount in self.cost)
        return [*filter(None, (self.targets, self.takes, self.uses, self.requires, self.range, *costs))]


@dataclass(frozen=True, slots=True)
class ActionOutline:
    """What an action may do, on any of its paths."""

    steps: tuple[FileStep, ...]
    harms: bool
    heals: bool
    changes_anything: bool
    gauges_read: frozenset[str]
    reads_round: bool


@dataclass(frozen=True, slots=True)
class SampleLine:
    name: str
    values: str
    line: int


@dataclass(eq=False)
class RulesDefinition:
    """A rules file. Only its reader changes it."""

    name: str = ""
    about: str = ""
    credit: str = ""
    stats: dict[str, StatDefinition] = field(default_factory=dict)
    derived: dict[str, DerivedDefinition] = field(default_factory=dict)
    gauges: dict[str, GaugeDefinition] = field(default_factory=dict)
    items: dict[str, ItemKind] = field(default_factory=dict)
    tables: dict[str, TableDefinition] = field(default_factory=dict)
    dice: dict[str, WordedDie] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    order: ParsedFormula | None = None
    actions_per_turn: ParsedFormula = field(default_factory=lambda: constant_formula(1))
    rounding: Rounding = "down"
    out_when: ParsedFormula | None = None
    wins_when: ParsedFormula | None = None
    round_limit: int | None = None
    actions: dict[str, ActionDefinition] = field(default_factory=dict)
    blocks: dict[BlockId, tuple[FileStep, ...]] = field(default_factory=dict)
    characters: list[SampleLine] = field(default_factory=list)
    foes: list[SampleLine] = field(default_factory=list)
    # The folded names of the effects, and the keys of the conditions, that formulas read.
    effects_read: set[str] = field(default_factory=set)
    _outlines: dict[str, ActionOutline] = field(default_factory=dict)

    @cached_property
    def vital(self) -> str:
        return next((key for key, gauge in self.gauges.items() if gauge.start is None), NO_VITAL)

    @property
    def names_damage(self) -> bool:
        """Whether a stat or a derived value is called Damage. An effect on damage then modifies that."""
        return DAMAGE in self.stats or DAMAGE in self.derived

    @property
    def can_end(self) -> bool:
        """Whether anything in the rules can decide a fight."""
        return bool(self.vital or self.out_when or self.wins_when or self.round_limit)

    @cached_property
    def faces(self) -> dict[str, str]:
        """The words of every die, by key."""
        return {key_for(face): face for die in self.dice.values() for face in die.faces}

    @cached_property
    def all_steps(self) -> list[FileStep]:
        return sorted((step for steps in self.blocks.values() for step in steps), key=lambda step: step.line)

    @cached_property
    def options(self) -> dict[str, OptionDefinition]:
        choices = (step for step in self.all_steps if isinstance(step, ChoiceStep))
        return {option.key: option for step in choices for option in step.options}

    @cached_property
    def library_effects(self) -> tuple[str, ...]:
        """The names of the effects that steps take from the library."""
        named = (e for step in self.all_steps if isinstance(step, EffectStep) for e in step.effects)
        return tuple(dict.fromkeys(effect.name for effect in named if not (effect.known or effect.item_kind)))

    def rounded(self, number: Exact) -> int:
        return number if isinstance(number, int) else rounded(number, self.rounding)

    def steps_from(self, block: BlockId) -> list[FileStep]:
        """Returns, once each, the steps that a block may lead to. A step comes before those that it holds."""
        found: list[FileStep] = []
        seen, waiting = {block}, list(reversed(self.blocks.get(block, ())))
        while waiting:
            found.append(step := waiting.pop())
            inner = [each for each in step.blocks() if each not in seen]
            seen.update(inner)
            waiting += reversed([step for each in inner for step in self.blocks.get(each, ())])
        return found

    def outline(self, action: ActionDefinition) -> ActionOutline:
        if action.key not in self._outlines:
            steps = self.steps_from(action.block)
            changes = [step for step in steps if isinstance(step, GaugeStep | EffectStep)]
            on_target = [step for step in changes if step.on_target]
            formulas = [formula for step in steps for formula in step.formulas()]
            self._outlines[action.key] = ActionOutline(
                tuple(steps),
                harms=any(not (s.adds if isinstance(s, GaugeStep) else s.lifts) for s in on_target),
                heals=any(isinstance(step, GaugeStep) and step.adds for step in on_target),
                changes_anything=bool(changes),
                gauges_read=frozenset(gauge for formula in formulas for gauge in formula.gauges),
                reads_round=any("round" in formula.needs for formula in formulas),
            )
        return self._outlines[action.key]


def rounded(number: Exact, rounding: Rounding) -> int:
    if rounding == "nearest":
        return (2 * number + 1) // 2
    return floor(number) if rounding == "down" else ceil(number)
