"""Fills in the names and values that an author's text shows."""

from bot.core.base.phrases import Figure, Phrase, phrase
from bot.custom.model.definition import RulesDefinition
from bot.custom.model.formulas import ActionValue, ParsedFormula
from bot.custom.model.steps import NameInText, TextStep
from bot.custom.play.evaluation import Evaluator, shown_number

_SECRET = Phrase("secret-figure")


def shown_parts(
    step: TextStep, definition: RulesDefinition, evaluator: Evaluator
) -> tuple[str | Figure | Phrase, ...]:
    return tuple(
        part
        if isinstance(part, str)
        else _name(part, definition, evaluator)
        if isinstance(part, NameInText)
        else _value(part, definition, evaluator)
        for part in step.parts
    )


def _name(part: NameInText, definition: RulesDefinition, evaluator: Evaluator) -> str | Phrase:
    subject = evaluator.target if part.of_target else evaluator.actor
    if part.item_kind is None:
        return subject.sheet.name
    item, kind = (
        subject.item_of(part.item_kind),
        phrase("verbatim", text=definition.items[part.item_kind].name),
    )
    name = phrase("verbatim", text=item.name) if item else kind
    return subject.fighter.secret(name, kind) if subject.fighter else name


def _value(formula: ParsedFormula, definition: RulesDefinition, evaluator: Evaluator) -> Figure | Phrase:
    worked = evaluator.worked(formula)
    if isinstance(worked.value, int):
        return Figure(worked.value, worked.of)
    if isinstance(worked.value, str):
        is_face = isinstance(formula.root, ActionValue)
        known = phrase("verbatim", text=definition.faces[worked.value] if is_face else worked.working)
    else:
        whole, _, decimals = shown_number(worked.value).partition(".")
        known = phrase("custom-decimal", whole=whole, decimals=decimals or "0")
    return phrase("secret", of=Figure(0, worked.of), known=known, instead=_SECRET)
