"""Works out a formula exactly, and keeps its working."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeAlias

from bot.core.base import limits
from bot.core.base.names import fold
from bot.core.base.phrases import FighterId
from bot.core.base.totals import Term
from bot.core.dice.sums import parse_sum
from bot.core.dice.syntax import MAGNITUDE
from bot.core.model.fighter import AnyFighter
from bot.core.sheets.sheet import Gauge, Item, Sheet
from bot.custom.model import formulas
from bot.custom.model.bands import BandLines
from bot.custom.model.definition import RulesDefinition, StatDefinition, rounded
from bot.custom.model.formulas import Exact, FormulaNode, ParsedFormula
from bot.custom.play.pools import DrawDice, roll_pool, shown_dice
from bot.custom.play.status import KeptValue, LimitReached, TargetProgress, WorkCount
from bot.text.voice import signed

_Value: TypeAlias = Any

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
}
_SHOWN = {"-": "−", "*": "×", "/": "÷", "!=": "≠", "<=": "≤", ">=": "≥", "and": "&", "or": "|"}
_BRACKETS = {"brackets": ("(", ")"), "down": ("(", ")↓"), "nearest": ("(", ")↕"), "up": ("(", ")↑")}
_ZERO = KeptValue(0)


@dataclass(slots=True)
class Subject:
    """Whom a formula's names are read on: a fighter, or a sheet alone. `item` is the one being played."""

    sheet: Sheet
    fighter: AnyFighter | None = None
    item: Item | None = None

    @classmethod
    def of(cls, fighter: AnyFighter, item: Item | None = None) -> Subject:
        return cls(fighter.base, fighter, item)

    def item_of(self, kind: str) -> Item | None:
        """Returns the item being played if it is of that kind, or else the first of that kind."""
        return self.item if self.item and self.item.key == kind else next(iter(self.sheet.items(kind)), None)


@dataclass(slots=True)
class Worked:
    """A formula's value. `natural` is the total of its dice alone, and `working` shows each of its parts."""

    value: _Value
    natural: int
    dice: list[Term]
    working: str
    of: tuple[FighterId, ...]
    gauges_of: tuple[FighterId, ...]

    def kept(self, value: Exact | None = None) -> KeptValue:
        number = self.value if value is None else value
        return KeptValue(number.numerator, number.denominator, self.of, self.gauges_of)


def attribute_for(key: str) -> str:
    """Returns the attribute that holds a file's key on a sheet or an item. It can shadow no method."""
    return key if key == "xp" else f"own:{key}"


def shown_number(number: Exact) -> str:
    if number.denominator == 1:
        return signed(int(number))
    return f"{float(number):.2f}".rstrip("0").rstrip(".").replace("-", "−")


def _no_dice(count: int, sides: int, is_summed: bool) -> Sequence[int]:
    raise RuntimeError("this formula was checked to have no dice")


class Evaluator:
    """Works out formulas for one actor. Past a limit, its methods raise `LimitReached`."""

    def __init__(
        self,
        definition: RulesDefinition,
        actor: Subject,
        target: Subject | None = None,
        round_number: int = 0,
        progress: TargetProgress | None = None,
        work: WorkCount | None = None,
    ) -> None:
        self.actor, self.target, self.work = actor, target or actor, work or WorkCount()
        self._definition, self._round, self._progress = definition, round_number, progress
        self._start(_no_dice)

    def worked(self, formula: ParsedFormula, draw: DrawDice = _no_dice) -> Worked:
        self.work.add_parts(formula.parts)
        self._start(draw)
        value = self._value(formula.root)
        of, gauges_of = tuple(dict.fromkeys(self._of)), tuple(dict.fromkeys(self._gauges_of))
        return Worked(value, self._natural, self._dice, "".join(self._working), of, gauges_of)

    def exact(self, formula: ParsedFormula, draw: DrawDice = _no_dice) -> Exact:
        root = formula.root
        if type(root) is formulas.Constant and not isinstance(root.value, str):
            return root.value
        value: Exact = self.worked(formula, draw).value
        return value

    def whole(self, formula: ParsedFormula, draw: DrawDice = _no_dice) -> int:
        return self._definition.rounded(self.exact(formula, draw))

    def whole_or_zero(self, formula: ParsedFormula, draw: DrawDice = _no_dice) -> int:
        """Returns a value that no action asked for, so that a limit has nothing to refuse: it is then 0."""
        self.work = WorkCount()
        try:
            return self.whole(formula, draw)
        except LimitReached:
            return 0

    def holds(self, condition: ParsedFormula) -> bool:
        """Returns whether a condition that no action asked for holds. Past a limit, it does not."""
        try:
            return bool(self.exact(condition))
        except LimitReached:
            return False

    def gauge(self, subject: Subject, key: str) -> Gauge:
        """Returns a fighter's gauge or, for a sheet alone, that with which it would join a fight."""
        if subject.fighter is not None:
            return subject.fighter.gauges[key]
        if stored := subject.sheet.__dict__.get(attribute_for(key)):
            assert isinstance(stored, Gauge)
            return stored
        start, full = self._definition.gauges[key].start, Gauge.full(self.maximum(subject, key))
        return full if start is None else Gauge(0, full.maximum).shifted(self._read(subject, start))

    def maximum(self, subject: Subject, key: str) -> int:
        """Returns the maximum that a gauge's formula gives."""
        return max(0, min(limits.NUMBER, self._read(subject, self._definition.gauges[key].maximum)))

    def _start(self, draw: DrawDice) -> None:
        self._draw, self._natural = draw, 0
        self._dice: list[Term] = []
        self._working: list[str] = []
        self._of: list[FighterId] = []
        self._gauges_of: list[FighterId] = []

    def _value(self, node: FormulaNode) -> _Value:
        return _METHODS[type(node)](self, node)

    def _unshown(self, node: FormulaNode) -> _Value:
        """Returns a node's value, and leaves it out of the working."""
        length = len(self._working)
        value = self._value(node)
        del self._working[length:]
        return value

    def _read(self, subject: Subject, formula: ParsedFormula) -> int:
        """Returns the rounded value of a subject's own formula."""
        actor, self.actor = self.actor, subject
        try:
            return self._definition.rounded(self._unshown(formula.root))
        finally:
            self.actor = actor

    def _subject(self, of_target: bool) -> Subject:
        subject = self.target if of_target else self.actor
        if subject.fighter is not None:
            self._of.append(subject.fighter.id)
        return subject

    def _named(self, value: Exact, name: str) -> Exact:
        self._working.append(f"{shown_number(value)}\u00a0{name}")
        return value

    def _constant(self, node: formulas.Constant) -> _Value:
        self._working.append(node.shown)
        return node.value

    def _fighter_value(self, node: formulas.FighterValue) -> _Value:
        subject, key = self._subject(node.of_target), node.key
        fighter = subject.fighter
        if node.sort in ("gauge", "maximum"):
            self._gauges_of += [fighter.id] if fighter else []
            is_formula = not (
                fighter or node.sort == "gauge" or subject.sheet.__dict__.get(attribute_for(key))
            )
            gauge = Gauge.full(self.maximum(subject, key)) if is_formula else self.gauge(subject, key)
            return self._named(gauge.current if node.sort == "gauge" else gauge.maximum, node.name)
        if node.sort == "items":
            return self._named(len(subject.sheet.items(key)), node.name)
        if node.sort == "condition":
            return self._named(int(bool(fighter and fighter.has(key))), node.name)
        if node.sort == "effect":
            effects = fighter.effects if fighter else ()
            return self._named(int(any(fold(each.name) == fold(node.name) for each in effects)), node.name)
        added = fighter.modifier(key) if fighter and fighter.effects else 0
        if node.sort == "derived":
            return self._named(self._read(subject, self._definition.derived[key].formula) + added, node.name)
        return self._stat(self._definition.stats[key], getattr(subject.sheet, attribute_for(key)), added)

    def _item_value(self, node: formulas.ItemValue) -> _Value:
        stat = self._definition.items[node.kind].properties[node.key]
        item = self._subject(node.of_target).item_of(node.kind)
        return self._stat(stat, stat.default if item is None else getattr(item, attribute_for(node.key)), 0)

    def _stat(self, stat: StatDefinition, stored: int | str, added: int) -> _Value:
        if isinstance(stored, int):
            return self._named(stored + added, stat.name)
        if stat.holds_word:
            self._working.append(stat.choices[stored])
            return stored
        dice, faces = parse_sum(stored), list[int]()
        for group in dice.dice:
            self.work.add_dice(group.count)
            faces += (group.sign * face for face in self._draw(group.count, group.sides, True))
        self._dice += (Term(face, is_die=True) for face in faces)
        self._natural += sum(faces)
        shown = shown_dice(faces, dice.flat + added)
        self._working.append(f"({shown})\u00a0{stat.name}" if " " in shown else f"{shown}\u00a0{stat.name}")
        return sum(faces) + dice.flat + added

    def _action_value(self, node: formulas.ActionValue) -> _Value:
        progress = self._progress or TargetProgress()
        if node.sort == "round":
            return self._named(self._round, node.name)
        if node.sort == "face" and progress.face is not None:
            self._working.append(node.name)
            return progress.face
        kept = {"natural": progress.natural, "margin": progress.margin, "let": progress.names.get(node.key)}
        found = kept.get(node.sort, progress.roll) or _ZERO
        self._of += found.of
        self._gauges_of += found.gauges_of
        return self._named(found.value, node.name)

    def _pool(self, node: formulas.FormulaPool) -> int:
        natural, known = self._natural, len(self._of)

        def whole(part: FormulaNode) -> int:
            return self._definition.rounded(self._unshown(part))

        count, sides = whole(node.count), None if node.sides is None else whole(node.sides)
        modifiers = "".join(part if isinstance(part, str) else str(whole(part)) for part in node.modifiers)
        value, faces, shown = roll_pool(count, sides, modifiers, self._draw, self.work)
        # How many dice there are, and how large, would tell the figures that they were worked out from.
        of = tuple(dict.fromkeys(self._of[known:]))
        self._dice += (Term(face, of, is_die=True) for face in faces)
        self._natural = natural + value
        self._working.append(shown)
        return int(_bounded(value))

    def _operation(self, node: formulas.Operation) -> _Value:
        is_product = node.rest[0][0] in ("*", "/")
        value = self._operand(node.first, in_brackets=is_product)
        for sign, operand in node.rest:
            self._working.append(f" {_SHOWN.get(sign, sign)} ")
            natural = self._natural
            other = self._operand(operand, in_brackets=is_product or sign == "-")
            if sign in _COMPARISONS:
                value = int(_COMPARISONS[sign](value, other))
            elif sign == "/":
                value = _bounded(Fraction(value) / other) if other else 0
            elif sign == "-":
                value, self._natural = _bounded(value - other), 2 * natural - self._natural
            else:
                value = _bounded(value + other if sign == "+" else value * other)
        return value

    def _operand(self, node: FormulaNode, *, in_brackets: bool) -> _Value:
        value = self._value(node)
        if in_brackets and type(node) is formulas.FormulaPool and " " in self._working[-1]:
            self._working[-1] = f"({self._working[-1]})"
        return value

    def _function(self, node: formulas.Function) -> _Value:
        name, values = node.name, []
        if name in ("minus", "not"):
            self._working.append("−" if name == "minus" else "¬")
            value = self._operand(node.arguments[0], in_brackets=True)
            return -value if name == "minus" else int(not value)
        opening, closing = _BRACKETS.get(name, (f"{name}(", ")"))
        for index, argument in enumerate(node.arguments):
            self._working.append("; " if index else opening)
            values.append(self._value(argument))
        self._working.append(closing)
        if name in ("down", "nearest", "up"):
            return rounded(values[0], name)
        return abs(values[0]) if name == "abs" else max(values) if name == "max" else min(values)

    def _lookup(self, node: formulas.TableLookup) -> _Value:
        table, natural, rolled = self._definition.tables[node.table], self._natural, len(self._dice)
        keys = [self._unshown(argument) for argument in node.arguments]
        self._natural = natural
        cell: Any = table.rows
        for key in keys:
            if isinstance(cell, BandLines):
                cell = (
                    cell.matching(key if isinstance(key, str) else self._definition.rounded(key))
                    or cell.otherwise
                )
        value: Exact = 0 if cell is None else self._unshown(cell.root)
        self._named(value, table.name)
        if faces := [term.value for term in self._dice[rolled:]]:
            self._working.append(f" [{shown_dice(faces, separator=' ')}]")
        return value


def _bounded(number: Any) -> Any:
    """Returns the number, as an `int` if it is whole. Refuses one past the limit."""
    if abs(number) > MAGNITUDE:
        raise LimitReached("custom-limit-number", limit=MAGNITUDE)
    if type(number) is int:
        return number
    # Past twelve decimal places, a fraction would only take time.
    number = number.limit_denominator(MAGNITUDE)
    return int(number) if number.denominator == 1 else number


_METHODS: dict[type, Callable[[Evaluator, Any], _Value]] = {
    formulas.Constant: Evaluator._constant,
    formulas.FighterValue: Evaluator._fighter_value,
    formulas.ItemValue: Evaluator._item_value,
    formulas.ActionValue: Evaluator._action_value,
    formulas.FormulaPool: Evaluator._pool,
    formulas.Operation: Evaluator._operation,
    formulas.Function: Evaluator._function,
    formulas.TableLookup: Evaluator._lookup,
}
