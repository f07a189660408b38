"""Parses a formula: the notation of `/roll`, with names, decimals, functions, tables and conditions.

formula    = both {"or" both}
both       = test {"and" test}
test       = "not" test | sum [comparator sum]
sum        = product {("+" | "-") product}
product    = operand {("*" | "/") operand}
operand    = ["+" | "-"] (pool | number | "(" formula ")" | function | name)
"""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from bot.core.base import limits
from bot.core.base.names import fold
from bot.core.base.phrases import Refusal
from bot.core.dice.modifiers import read_modifiers
from bot.core.dice.syntax import FUDGE_FACES, MAGNITUDE
from bot.custom.model.definition import RulesDefinition
from bot.custom.model.formulas import (
    ActionValue,
    Constant,
    FormulaNode,
    FormulaPool,
    Function,
    Operation,
    ParsedFormula,
    TableLookup,
)
from bot.custom.reading.formula_names import FormulaNameReader
from bot.custom.reading.formula_text import FormulaText
from bot.custom.reading.keywords import ROUNDINGS, keyword_of, spellings_of
from bot.custom.reading.names import FileNames
from bot.custom.reading.problems import FileProblems

_OR, _AND = re.compile(r"(?:or|ou)\b"), re.compile(r"(?:and|et)\b")
_NOT = re.compile(r"(?:not|non)\b")
_COMPARATOR = re.compile("<=|>=|!=|==|=|<|>")
_SIGN, _FACTOR = re.compile("[+-]"), re.compile(r"[*/]|x(?![^\W\d])")
_OPERATORS = {"ou": "or", "et": "and", "==": "=", "x": "*"}
_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_DIE = re.compile(r"d(?:(?P<sides>[0-9]+|%|f(?![a-z]))|(?=\())")
_MODIFIER = re.compile(r"(?:k[hl]?|d[hl]?|min|max|(?:!!?(?!=)|r[or]|cs)(?:(?:<=|>=|==|=|<|>)-?)?)[0-9]*")
_FUNCTION = re.compile(rf"(min|max|abs|{'|'.join(map(fold, spellings_of(ROUNDINGS)))}) ?\(")
_SEPARATOR = re.compile(";|, ")
_ONE = Constant(1, "1")


class FormulaParser:
    """Parses one formula. Its methods raise a `Refusal` at a fault of syntax, and report unknown names."""

    def __init__(
        self, text: str, line: int, definition: RulesDefinition, names: FileNames, problems: FileProblems
    ) -> None:
        self._text, self._names, self._depth = FormulaText(text), names, 0
        self._formula = ParsedFormula(_ONE, text, line, parts=0)
        self._reader = FormulaNameReader(self._text, self._formula, definition, names, problems)

    def formula(self, *, may_be_word: bool = False) -> ParsedFormula:
        text = self._text
        if len(text.written) > limits.NOTATION_LENGTH:
            raise text.fault("formula-length", limit=limits.NOTATION_LENGTH)
        root = self._either()
        if not text.is_at_end:
            raise text.fault("percent" if text.folded.startswith("%", text.position) else "unexpected")
        self._formula.root = _as_face(root) if may_be_word else self._number(root)
        return self._formula

    def _either(self) -> FormulaNode:
        return self._chain(_OR, lambda: self._chain(_AND, self._test))

    def _sum(self) -> FormulaNode:
        return self._chain(_SIGN, lambda: self._chain(_FACTOR, self._signed))

    def _chain(self, operators: re.Pattern[str], operand: Callable[[], FormulaNode]) -> FormulaNode:
        first, rest = operand(), []
        while found := self._text.take(operators):
            rest.append((_OPERATORS.get(found[0], found[0]), self._number(operand())))
        is_comparison = isinstance(first, Operation) and _COMPARATOR.fullmatch(first.rest[0][0])
        if is_comparison and any(isinstance(node, Constant) for _, node in rest):
            raise self._text.fault("half-comparison")
        return Operation(self._number(first), tuple(rest)) if rest else first

    def _test(self) -> FormulaNode:
        text = self._text
        if not text.longest(self._names.by_spelling) and text.take(_NOT):
            return Function("not", (self._number(self._nested(self._test)),))
        left = self._sum()
        if (found := text.take(_COMPARATOR)) is None:
            return left
        operator = _OPERATORS.get(found[0], found[0])
        word = self._reader.word_after(left) if operator in ("=", "!=") else None
        right = word or self._sum()
        if text.peek(_COMPARATOR):
            raise text.fault("two-comparisons")
        if operator in ("=", "!=") and (word or all(map(self._reader.is_word, (left, right)))):
            return Operation(_as_face(left), ((operator, right),))
        return Operation(self._number(left), ((operator, self._number(right)),))

    def _signed(self) -> FormulaNode:
        sign = self._text.take(_SIGN)
        operand = self._operand()
        return Function("minus", (self._number(operand),)) if sign and sign[0] == "-" else operand

    def _operand(self) -> FormulaNode:
        text = self._text
        self._formula.parts += 1
        if text.peek(_DIE) and not text.longest(self._names.by_spelling):
            return self._pool(_ONE)
        if found := text.take(_NUMBER):
            node: FormulaNode = self._constant(found[0])
        elif text.skip("("):
            node = Function("brackets", (self._number(self._nested(self._either)),))
            self._close()
        elif table := self._reader.table():
            return self._lookup(*table)
        elif found := text.take(_FUNCTION):
            return self._function(found[1])
        else:
            node = self._reader.value()
            if text.peek(_DIE):
                raise text.fault("count-needs-brackets")
            return node
        return self._pool(node) if text.peek(_DIE) else node

    def _constant(self, digits: str) -> Constant:
        shown = digits.replace(",", ".")
        value = Fraction(shown)
        if value > MAGNITUDE or value.denominator > MAGNITUDE:
            raise self._text.fault("number-size", limit=MAGNITUDE)
        return Constant(int(value) if value.denominator == 1 else value, shown)

    def _function(self, typed: str) -> Function:
        name: Any = keyword_of(typed, ROUNDINGS) or typed
        arguments, takes_one = tuple(map(self._number, self._arguments())), name not in ("min", "max")
        if (len(arguments) == 1) != takes_one:
            raise self._text.fault("arguments", name=typed, takes_one=takes_one)
        return Function(name, arguments)

    def _lookup(self, key: str, name: str) -> TableLookup:
        arguments, wanted = self._arguments(), self._names.table_keys[key]
        if len(arguments) != wanted:
            raise self._text.fault("table-keys", name=name, count=wanted)
        self._formula.reads.append(("table", key))
        return TableLookup(key, tuple(map(_as_face, arguments)))

    def _arguments(self) -> list[FormulaNode]:
        arguments = [self._nested(self._either)]
        while self._text.take(_SEPARATOR):
            arguments.append(self._nested(self._either))
        self._close()
        return arguments

    def _pool(self, count: FormulaNode) -> FormulaPool:
        text = self._text
        die = text.take(_DIE)
        assert die is not None
        self._formula.needs.add("dice")
        written = "100" if die["sides"] == "%" else die["sides"]
        sides = None if written == "f" else self._constant(written) if written else self._in_brackets()
        modifiers: list[str | FormulaNode] = []
        while text.folded[text.position - 1] != " " and (found := text.take(_MODIFIER)):
            modifiers.append(found[0])
            if not found[0][-1].isdigit() and text.folded.startswith("(", found.end()):
                modifiers.append(self._in_brackets())
        pool = FormulaPool(count, sides, tuple(modifiers))
        self._check_pool(pool)
        return pool

    def _check_pool(self, pool: FormulaPool) -> None:
        """Refuses what is already known to be wrong with a pool."""
        count = pool.count.value if isinstance(pool.count, Constant) else limits.DICE_PER_ACTION
        if not isinstance(count, int) or count > limits.DICE_PER_ACTION:
            raise self._text.fault("dice-count", limit=limits.DICE_PER_ACTION)
        sides = pool.sides.value if isinstance(pool.sides, Constant) else limits.SIDES
        if not isinstance(sides, int) or not 1 <= sides <= limits.SIDES:
            raise self._text.fault("dice-sides", limit=limits.SIDES)
        written = [piece for piece in pool.modifiers if isinstance(piece, str)]
        if len(written) == len(pool.modifiers):
            dice, faces = f"{count}d{sides}", range(1, sides + 1) if pool.sides else FUDGE_FACES
            whole = dice + "".join(written)
            if read_modifiers(whole, len(dice), count, faces)[1] < len(whole):
                raise Refusal("fault-unexpected", rest="".join(written))

    def _in_brackets(self) -> FormulaNode:
        self._text.skip("(")
        inner = self._number(self._nested(self._either))
        self._close()
        return inner

    def _nested(self, parse: Callable[[], FormulaNode]) -> FormulaNode:
        self._depth += 1
        self._formula.parts += 1
        if self._depth > limits.RULES_NESTING:
            raise self._text.fault("too-deep", limit=limits.RULES_NESTING)
        inner = parse()
        self._depth -= 1
        return inner

    def _close(self) -> None:
        text = self._text
        if not text.skip(")"):
            is_percent = text.folded.startswith("%", text.position)
            raise text.fault("unclosed" if text.is_at_end else "percent" if is_percent else "unexpected")

    def _number(self, node: FormulaNode) -> FormulaNode:
        """Returns the node, or refuses one that is a word."""
        self._reader.refuse_word(node)
        return node


def _as_face(node: FormulaNode) -> FormulaNode:
    """Returns the node for a place that takes a word, where `roll` is a worded die's face."""
    return replace(node, sort="face") if isinstance(node, ActionValue) and node.sort == "roll" else node
