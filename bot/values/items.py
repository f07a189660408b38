"""Items as forum sheets write them: with dice after the name, or with their properties listed below it."""

import re
from collections.abc import Container
from dataclasses import dataclass

from bot.core.edits import Assign, PutItem
from bot.core.names import clean_name, shorten
from bot.core.phrases import Refusal
from bot.values.scalars import read_setting
from bot.values.vocabulary import Vocabulary, shadow

# Without a count or a bracket, "D6" may be part of a name.
_DICE = re.compile(r"(?:(?<=[ :(\[])[0-9]{1,4}|(?<=[(\[]))d[0-9]+(?![^\W\d])", re.IGNORECASE)
_SUM = re.compile(r"([0-9d +−-]+?) ?[)\]]?\.?", re.IGNORECASE)
_BEFORE_DICE = " :([-–—"
_FIGURE = re.compile(r"[+−-]?[0-9]+ ?%?")


def read_item(vocabulary: Vocabulary, key: str, text: str, *, quoted: bool) -> PutItem:
    """`Saber (2d6+3)` is a saber that deals 2d6+3."""
    kind = vocabulary.items[key]
    formulas = [spec.key for spec in kind.specs.values() if spec.kind == "formula"]
    dice = None if quoted or len(formulas) != 1 else _DICE.search(text)
    if dice is None:
        return PutItem(key, clean_name(text), {})
    name, formula = text[: dice.start()].rstrip(_BEFORE_DICE), _SUM.fullmatch(text, dice.start())
    if formula is None or not name or name.count("(") > name.count(")"):
        raise Refusal("values-ambiguous-name", text=shorten(text))
    setting = read_setting(kind, formulas[0], formula[1])
    assert isinstance(setting, Assign), "an item has no gauge"
    return PutItem(key, clean_name(name), {setting.key: setting.value})


@dataclass(frozen=True, slots=True)
class Listing:
    """An item that was named alone on its line, and whose properties may follow, one a line."""

    sheet: Vocabulary
    item: PutItem

    @property
    def kind(self) -> Vocabulary:
        return self.sheet.items[self.item.key]

    def claims(self, line: str, given: Container[str]) -> bool:
        """Whether the line opens with one of them. `given` holds the keys that the sheet already has."""
        shadowed = shadow(line)
        own, rival = self.kind.heading_at(shadowed, 0), self.sheet.heading_at(shadowed, 0)
        if own is None or own.operator not in (":", "=") or own.keys[0] in ("name", *self.item.values):
            return False
        if rival is None or rival.keys[0] in given:
            return True
        if rival.keys[0] not in self.sheet.items:
            raise Refusal("values-ambiguous-line", label=self.kind.label(own.keys[0]), item=self.item.name)
        # A weapon has a skill or a group, and so has a sheet.
        if self.kind.specs[own.keys[0]].kind == "number":
            return bool(_FIGURE.fullmatch(line[own.end :].strip()))
        return bool(self.item.values) and "," not in line
