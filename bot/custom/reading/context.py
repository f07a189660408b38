"""What the readers of a file's sections share."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.core.base.phrases import Refusal
from bot.custom.model.definition import RulesDefinition
from bot.custom.model.formulas import Need, ParsedFormula, constant_formula
from bot.custom.reading.formula_names import UnreadableRest
from bot.custom.reading.formula_parser import FormulaParser
from bot.custom.reading.names import FileNames
from bot.custom.reading.nodes import NodeReader
from bot.custom.reading.outline import OutlineNode
from bot.custom.reading.problems import FileProblems

# What a formula may need, by where it stands.
ON_FIGHTER: frozenset[Need] = frozenset({"round"})
ROLLED: frozenset[Need] = ON_FIGHTER | {"dice"}
WITH_TARGET: frozenset[Need] = ON_FIGHTER | {"target"}
IN_STEP_UNROLLED: frozenset[Need] = WITH_TARGET | {"roll", "margin", "step"}
IN_STEP: frozenset[Need] = IN_STEP_UNROLLED | {"dice"}
_MOST_GAUGES_LISTED = 20


@dataclass(frozen=True, slots=True)
class PlacedFormula:
    """A formula with the key that holds it, and what it may need there."""

    formula: ParsedFormula
    key: str
    allowed: Collection[Need]


class FileReader(NodeReader):
    def __init__(self, problems: FileProblems) -> None:
        super().__init__(problems)
        self.definition = RulesDefinition()
        self.names = FileNames(problems)
        self.placed: list[PlacedFormula] = []
        # The name and the node of each routine, by key.
        self.routines: dict[str, tuple[str, OutlineNode]] = {}

    def formula(self, node: OutlineNode, allowed: Collection[Need]) -> ParsedFormula:
        """Returns a node's formula. One that cannot be read stands for 0."""
        text = self.value(node).partition(" #")[0]
        return self.formula_in(text, node, allowed) if text else constant_formula(0)

    def optional_formula(self, node: OutlineNode | None, allowed: Collection[Need]) -> ParsedFormula | None:
        return None if node is None else self.formula(node, allowed)

    def formula_in(
        self, text: str, node: OutlineNode, allowed: Collection[Need], *, may_be_word: bool = False
    ) -> ParsedFormula:
        parser = FormulaParser(text, node.line, self.definition, self.names, self.problems)
        try:
            formula = parser.formula(may_be_word=may_be_word)
        except Refusal as refusal:
            self.problems.add(node.line, refusal.reason)
            return constant_formula(0)
        except UnreadableRest:
            return constant_formula(0)
        self.placed.append(PlacedFormula(formula, node.key or "", allowed))
        return formula

    def amounts(
        self, node: OutlineNode | None, allowed: Collection[Need]
    ) -> tuple[tuple[str, ParsedFormula], ...]:
        """Returns the formula of each gauge that a mapping lists."""
        found = []
        for name, child in self.named(node, "amounts", _MOST_GAUGES_LISTED).values():
            formula = self.formula(child, allowed)
            if gauge := self.names.find(name, "gauge"):
                found.append((gauge.key, formula))
            elif self.names.find(name, "stat", "derived"):
                self.problems.error(child.line, "stat-as-gauge", name=name)
            else:
                self.problems.unknown(child.line, "gauge", name, self.names.of_sort("gauge"))
        if node and not (node.children or node.value):
            self.problems.empty(node.line, node.key)
        return tuple(found)
