"""Reads the names in a formula, and notes on it what they need."""

import re
from typing import Any

from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold, shorten
from bot.custom.model.definition import RulesDefinition, StatDefinition
from bot.custom.model.formulas import (
    ActionValue,
    Constant,
    FighterValue,
    FormulaNode,
    ItemValue,
    ParsedFormula,
)
from bot.custom.reading import keywords
from bot.custom.reading.formula_text import FormulaText
from bot.custom.reading.names import DefinedName, FileNames
from bot.custom.reading.problems import FileProblems

_PREFIX = re.compile(r"(?:(?P<target>target|cible)|self|soi) ?\.")
_MAXIMUM = re.compile(r"\. ?max(?:imum)?\b")
_COUNT = re.compile(r"(?:count|nombre)\b")
_ACTION_VALUES = {
    spelling: key for key, others in keywords.ACTION_VALUES.items() for spelling in (key, *others)
}
_UNKNOWN = Constant(0, "0")


class FormulaNameReader:
    def __init__(
        self,
        text: FormulaText,
        formula: ParsedFormula,
        definition: RulesDefinition,
        names: FileNames,
        problems: FileProblems,
    ) -> None:
        self._text, self._formula = text, formula
        self._definition, self._names, self._problems = definition, names, problems

    def table(self) -> tuple[str, str] | None:
        """Returns the key and the name of the table that is looked up here, if any, and skips its bracket."""
        found = self._text.longest(self._names.by_spelling)
        if found is None or found[0].sort != "table":
            return None
        self._text.move_to(found[1])
        if not self._text.skip("("):
            raise self._text.fault(
                "table-keys", name=found[0].name, count=self._names.table_keys[found[0].key]
            )
        return found[0].key, found[0].name

    def value(self) -> FormulaNode:
        """Returns the value that is named here. An unknown name is reported, and stands for 0."""
        text = self._text
        prefix = text.take(_PREFIX)
        of_target = bool(prefix and prefix["target"])
        if of_target:
            self._formula.needs.add("target")
        name, word = text.longest(self._names.by_spelling), text.longest(self._names.words)
        if name and not (word and (word[1] > name[1] or name[0].sort == "condition") and not prefix):
            text.move_to(name[1])
            return self._named(name[0], has_prefix=bool(prefix), of_target=of_target)
        if not prefix and (typed := text.take_longest({spelling: spelling for spelling in _ACTION_VALUES})):
            sort: Any = _ACTION_VALUES[typed]
            self._formula.needs.add("roll" if sort == "natural" else sort)
            return ActionValue(sort, typed)
        if not prefix and word:
            text.move_to(word[1])
            return Constant(key_for(word[0]), word[0])
        known = self._names.of_sort("stat", "derived", "gauge", "item", "table", "effect", "let")
        self._report_unknown("name", known if prefix else [*known, *_ACTION_VALUES])
        return _UNKNOWN

    def word_after(self, left: FormulaNode) -> FormulaNode | None:
        """Returns the word that a choice, or a roll, is compared with. Returns `None` for anything else."""
        text, stat = self._text, self._stat(left)
        if stat and stat.holds_word:
            words = {fold(word): word for word in stat.choices.values()}
        elif isinstance(left, ActionValue) and left.sort == "roll":
            worded = (die for die in self._definition.dice.values() if not die.numbers)
            words = {fold(face): face for die in worded for face in die.faces}
        else:
            return None
        word, name = text.longest(words), text.longest(self._names.by_spelling)
        if word and not (name and name[1] > word[1]):
            text.move_to(word[1])
            return Constant(key_for(word[0]), word[0])
        if stat is None or name or text.peek(_PREFIX):
            return None
        self._report_unknown("word", list(words.values()))
        return _UNKNOWN

    def is_word(self, node: FormulaNode) -> bool:
        stat = self._stat(node)
        return stat.holds_word if stat else isinstance(node, Constant) and isinstance(node.value, str)

    def refuse_word(self, node: FormulaNode) -> None:
        if isinstance(node, Constant) and self.is_word(node):
            raise self._text.fault("word-as-number", name=node.shown)
        if (stat := self._stat(node)) and stat.holds_word:
            raise self._text.fault("choice-as-number", name=stat.name, word=stat.choices[stat.default])

    def _stat(self, node: FormulaNode) -> StatDefinition | None:
        if isinstance(node, ItemValue):
            return self._definition.items[node.kind].properties[node.key]
        is_stat = isinstance(node, FighterValue) and node.sort == "stat"
        return self._definition.stats[node.key] if is_stat and isinstance(node, FighterValue) else None

    def _named(self, defined: DefinedName, *, has_prefix: bool, of_target: bool) -> FormulaNode:
        formula, text = self._formula, self._text
        sort: Any = defined.sort
        if sort == "die":
            raise text.fault("die-in-formula", name=defined.name)
        if sort == "table" or (sort == "let" and has_prefix):
            raise text.fault("no-prefix", name=defined.name)
        if sort == "let":
            formula.needs.add("step")
            return ActionValue("let", defined.name, defined.key)
        if sort == "item":
            return self._property(defined, of_target=of_target)
        name = defined.name
        if sort == "gauge":
            formula.gauges.add(defined.key)
            sort, name = ("maximum", f"{name}.max") if text.take(_MAXIMUM) else (sort, name)
        if sort in ("derived", "gauge", "maximum"):
            formula.reads.append((sort, defined.key))
        elif sort == "stat" and self._definition.stats[defined.key].holds_dice:
            formula.needs.add("dice")
        elif sort in ("effect", "condition"):
            self._definition.effects_read.add(fold(name) if sort == "effect" else defined.key)
        if not has_prefix:
            formula.bare_names.append(name)
        return FighterValue(sort, defined.key, name, of_target)

    def _property(self, kind: DefinedName, *, of_target: bool) -> FormulaNode:
        properties = self._definition.items[kind.key].properties
        names = [stat.name for stat in properties.values()]
        if not self._text.skip("."):
            raise self._text.fault("needs-property", name=kind.name, property=next(iter(names), "…"))
        key = self._text.take_longest({fold(stat.name): key for key, stat in properties.items()})
        if key is None and self._text.take(_COUNT):
            return FighterValue("items", kind.key, kind.name, of_target)
        if key is None:
            self._report_unknown("property", names)
            return _UNKNOWN
        if properties[key].holds_dice:
            self._formula.needs.add("dice")
        return ItemValue(kind.key, key, properties[key].name, of_target)

    def _report_unknown(self, kind: str, known: list[str]) -> None:
        text = self._text
        if not (typed := text.take_unknown_words()):
            raise text.fault("operand-missing")
        self._problems.unknown(self._formula.line, kind, shorten(typed), known)
        if text.folded.startswith((".", "("), text.position):
            # What follows belongs to the unknown name, and would only give more errors.
            raise UnreadableRest


class UnreadableRest(Exception):
    """A fault was reported, and the rest of the formula cannot be read."""
