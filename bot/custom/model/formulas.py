"""The tree that a formula is parsed into."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeAlias

Exact: TypeAlias = int | Fraction
# What a formula needs to be worked out. A `step` is a name that only steps have, set by `let`.
Need: TypeAlias = Literal["dice", "target", "roll", "margin", "round", "step"]
# `items` is how many of a kind the fighter has.
ValueSort: TypeAlias = Literal["stat", "derived", "gauge", "maximum", "effect", "condition", "items"]
# A formula that others read by name: a derived value, a table, or a gauge's maximum or start.
SharedFormula: TypeAlias = tuple[Literal["derived", "table", "maximum", "gauge"], str]


@dataclass(frozen=True, slots=True)
class Constant:
    """A number, or the key of a choice's word or of a face."""

    value: Exact | str
    shown: str


@dataclass(frozen=True, slots=True)
class FighterValue:
    sort: ValueSort
    key: str
    name: str
    of_target: bool


@dataclass(frozen=True, slots=True)
class ItemValue:
    kind: str
    key: str
    name: str
    of_target: bool


@dataclass(frozen=True, slots=True)
class ActionValue:
    """A value of the action under way. A `face` is the roll, read as a word if the die has words."""

    sort: Literal["roll", "face", "natural", "margin", "round", "let"]
    name: str
    key: str = ""


@dataclass(frozen=True, slots=True)
class FormulaPool:
    """Dice. With no `sides`, they are Fudge dice. `modifiers` is their text, cut at each formula in it."""

    count: FormulaNode
    sides: FormulaNode | None
    modifiers: tuple[str | FormulaNode, ...]


@dataclass(frozen=True, slots=True)
class Operation:
    """Operations of equal precedence, worked from left to right: arithmetic, a comparison, `and` or `or`."""

    first: FormulaNode
    rest: tuple[tuple[str, FormulaNode], ...]


@dataclass(frozen=True, slots=True)
class Function:
    """A function and its arguments. Brackets, a minus sign and `not` count as functions of one."""

    name: Literal["min", "max", "abs", "down", "nearest", "up", "brackets", "minus", "not"]
    arguments: tuple[FormulaNode, ...]


@dataclass(frozen=True, slots=True)
class TableLookup:
    table: str
    arguments: tuple[FormulaNode, ...]


FormulaNode: TypeAlias = (
    Constant | FighterValue | ItemValue | ActionValue | FormulaPool | Operation | Function | TableLookup
)


@dataclass(eq=False, slots=True)
class ParsedFormula:
    """A formula. Once its file is read, `needs`, `gauges` and `parts` include the formulas that it reads."""

    root: FormulaNode
    text: str
    line: int
    parts: int = 1
    needs: set[Need] = field(default_factory=set)
    gauges: set[str] = field(default_factory=set)
    # Once for each time that it is read.
    reads: list[SharedFormula] = field(default_factory=list)
    # The acting fighter's values that it names with no prefix.
    bare_names: list[str] = field(default_factory=list)


def constant_formula(number: int) -> ParsedFormula:
    return ParsedFormula(Constant(number, str(number)), str(number), 0)
