"""Puts phrases and figures into words, in one language and for one audience."""

from dataclasses import dataclass
from typing import Any, TypeAlias

from fluent.runtime.types import FluentInt

from bot.core.phrases import Argument, FighterId, Figure, Phrase
from bot.core.totals import Factor, Term, Total
from bot.text.catalogue import Catalogue, Language
from bot.text.document import Inline, Span, Text, join, strong, text

Sayable: TypeAlias = "Argument | Text | Total | tuple[Sayable, ...]"

UNKNOWN = "?"
DIE = "🎲"
MOST_DICE_SHOWN = 12
# Brackets the place of a styled argument while Fluent formats the sentence around it.
_SLOT = "\x00"
_LONGEST_FLUENT_ARGUMENT = 200
_FLOAT_SLACK, _FLOAT_NOISE = 1e-7, 1e-11


class _Integer(FluentInt):
    """Selects plurals, but prints without grouping, as it would be typed."""

    def format(self, locale: Any) -> str:
        return signed(int(self))


def signed(number: int, *, plus: bool = False) -> str:
    return f"−{-number}" if number < 0 else f"+{number}" if plus else str(number)


@dataclass(frozen=True, slots=True)
class Voice:
    """`veiled` holds the hidden fighters whose values this audience must not learn."""

    catalogue: Catalogue
    language: Language
    veiled: frozenset[FighterId] = frozenset()

    def say(self, key: str, /, **args: Sayable) -> Text:
        """A message as text.

        In the message, a bool selects `[yes]` or `[no]`, `None` selects `[none]`, a string selects
        itself, and a number its plural. A `Total` is printed with its working.
        """
        slots: list[Text] = []
        values = {name: self._fluent_value(value, slots) for name, value in args.items()}
        pieces = self.catalogue.format(self.language, key, values).split(_SLOT)
        inlines: list[Inline] = []
        for index, piece in enumerate(pieces):
            if index % 2:
                inlines += slots[int(piece)].inlines
            elif piece:
                inlines.append(Span(piece))
        return Text(tuple(inlines))

    def plain(self, key: str, /, **args: Sayable) -> str:
        """A message for a place that shows no formatting, such as a button."""
        return str(self.say(key, **args))

    def word(self, value: Sayable) -> Text:
        match value:
            case Text():
                return value
            case Phrase():
                return self.say(value.key, **value.args)
            case Total():
                return self.total(value)
            case Figure():
                return text(UNKNOWN if self.hides(value.of) else signed(value.value))
            case tuple():
                return join(self.word(member) for member in value)
            case bool():
                return self.say("yes" if value else "no")
            case int():
                return text(signed(value))
            case _:
                return text(value or "")

    def hides(self, owners: tuple[FighterId, ...]) -> bool:
        return not self.veiled.isdisjoint(owners)

    def decimal(self, number: float, places: int | None = None) -> str:
        digits = f"{number:g}" if places is None else f"{number:.{places}f}"
        return digits.replace(".", self.catalogue.format(self.language, "decimal-mark")).replace("-", "−")

    def percent(self, chance: float) -> Text:
        """One decimal, halves rounded up. What may or may not happen never reads as 0 or 100."""
        tenths = int(chance * 1000 + 0.5 + _FLOAT_SLACK)
        is_rare = tenths == 0 and chance > _FLOAT_NOISE
        is_likely = tenths == 1000 and chance < 1 - _FLOAT_NOISE
        shown = self.say("percent", value=self.decimal((tenths + is_rare - is_likely) / 10, 1))
        return text("<\u00a0" if is_rare else ">\u00a0" if is_likely else "") + shown

    def rounded(self, number: float, places: int) -> str:
        """Halves go away from zero, as people round them."""
        units = int(abs(number) * 10**places + 0.5 + _FLOAT_SLACK)
        return self.decimal((units if number > 0 else -units) / 10**places, places)

    def total(self, total: Total) -> Text:
        """`145 (65 + 🎲80)`, or the result alone when there is no working to show."""
        result = strong(self.word(total.figure))
        working = self._working(total.parts)
        if str(working) in ("", str(result)):
            return result
        if str(working) == DIE + str(result):
            return text(DIE) + result
        scaled = any(isinstance(part, Factor) for part in total.parts)
        return result + " = " + working if scaled else result + " (" + working + ")"

    def _working(self, parts: tuple[Term | Factor, ...]) -> Text:
        working, terms, unknown_shown = Text(), 0, False
        for part in _with_dice_grouped(parts):
            if isinstance(part, Factor):
                working = text("(") + working + ")" if terms > 1 else working or text(0)
                working, terms, unknown_shown = working + self._factor(part), 1, False
            elif self.hides(part.of):
                # One mark for them all: how many there are, or their signs, would tell too.
                if not unknown_shown:
                    working, terms = working + (f" ± {UNKNOWN}" if terms else UNKNOWN), terms + 1
                unknown_shown = True
            elif part.value or part.is_die:
                sign = (" − " if terms else "−") if part.value < 0 else (" + " if terms else "")
                working, terms = working + sign + self._term(part), terms + 1
        return working

    def _term(self, term: Term) -> Text:
        digits = f"{DIE if term.is_die else ''}{abs(term.value)}"
        if term.label is None:
            return text(digits)
        return self.say(term.label.key, value=digits if term.is_die else abs(term.value), **term.label.args)

    def _factor(self, factor: Factor) -> str:
        if self.hides(factor.of):
            return f" × {UNKNOWN}"
        if factor.times == 1:
            return f" ÷ {factor.over}"
        return f" × {self.decimal(factor.times / factor.over)}"

    def _fluent_value(self, value: Sayable, slots: list[Text]) -> object:
        if value is None:
            return "none"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return _Integer(value)
        if isinstance(value, Figure):
            return UNKNOWN if self.hides(value.of) else _Integer(value.value)
        if isinstance(value, str) and len(value) <= _LONGEST_FLUENT_ARGUMENT and _SLOT not in value:
            return value
        slots.append(self.word(value))
        return f"{_SLOT}{len(slots) - 1}{_SLOT}"


def _with_dice_grouped(parts: tuple[Term | Factor, ...]) -> list[Term | Factor]:
    """Fold the tail of a very long run of dice into one term, to fit a message."""
    grouped: list[Term | Factor] = []
    run = 0
    for part in parts:
        run = run + 1 if isinstance(part, Term) and part.is_die else 0
        last = grouped[-1] if grouped else None
        if run > MOST_DICE_SHOWN and isinstance(part, Term) and isinstance(last, Term):
            label = Phrase("term-more-dice", {"count": run - MOST_DICE_SHOWN + 1})
            grouped[-1] = Term(last.value + part.value, label=label)
        else:
            grouped.append(part)
    return grouped
