"""What a menu says of a file's action."""

from typing import Any

from bot.core.base.names import shorten
from bot.core.dice.sums import DiceGroup, DiceSum, parse_sum
from bot.core.engine.item_effects import menu_name, with_damage_terms
from bot.core.model.repertoire import ActionKind, ActionSummary
from bot.custom.model import formulas, steps
from bot.custom.model.definition import ActionDefinition, RulesDefinition
from bot.custom.model.formulas import FormulaNode, ParsedFormula
from bot.custom.play.evaluation import Evaluator, attribute_for

_ABOUT_LENGTH = 70


def summary_of_action(
    definition: RulesDefinition, action: ActionDefinition, evaluator: Evaluator, uses_left: int | None
) -> ActionSummary:
    """Returns the action's kind and uses, with its author's words or else its dice and effect."""
    kind, actor = _kind(definition, action), evaluator.actor.fighter
    assert actor is not None
    hint, left = "" if uses_left is None else "custom-uses-left", uses_left or 0
    if action.about:
        return ActionSummary(kind, effect=shorten(action.about, _ABOUT_LENGTH), hint=hint, value=left)
    own = definition.outline(action).steps
    blows = [step for step in own if isinstance(step, steps.GaugeStep) and step.is_blow]
    is_plain = len(blows) == 1 and blows[0].adds == (kind == "healing")
    dice = str(_as_sum(blows[0].amounts[0][1].root, definition, evaluator) or "") if is_plain else ""
    if dice and not (blows[0].adds or definition.names_damage):
        dice = with_damage_terms(dice, actor)
    given = [e for step in own if isinstance(step, steps.EffectStep) and not step.lifts for e in step.effects]
    item: Any = evaluator.actor.item_of(given[0].item_kind) if given and given[0].item_kind else None
    effect = "" if len(given) != 1 else menu_name(actor, item) if given[0].item_kind else given[0].name
    return ActionSummary(kind, dice, effect=effect, hint=hint, value=left)


def _kind(definition: RulesDefinition, action: ActionDefinition) -> ActionKind:
    outline = definition.outline(action)
    if action.target == "all foes":
        return "heavy_blow"
    if action.target == "foe":
        return (
            "other" if not outline.harms else "spell" if action.cost else "shot" if action.range else "melee"
        )
    return "healing" if outline.heals else "defense" if action.target == "self" else "other"


def _as_sum(node: FormulaNode, definition: RulesDefinition, evaluator: Evaluator) -> DiceSum | None:
    """Returns a formula as dice and a number, if it only adds up dice and the actor's own numbers."""
    match node:
        case formulas.Operation(first, rest) if all(sign == "+" for sign, _ in rest):
            parts = [_as_sum(each, definition, evaluator) for each in (first, *(part for _, part in rest))]
            return sum(filter(None, parts), DiceSum((), 0)) if all(parts) else None
        case formulas.FormulaPool(formulas.Constant(int(count)), formulas.Constant(int(sides)), ()):
            return DiceSum((DiceGroup(1, count, sides),), 0)
        case formulas.Constant(int(number)):
            return DiceSum((), number)
        case formulas.ItemValue(kind, key, _, False):
            item, default = evaluator.actor.item_of(kind), definition.items[kind].properties[key].default
            return parse_sum(str(default if item is None else getattr(item, attribute_for(key))))
        case formulas.FighterValue("stat", key, _, False) if evaluator.actor.fighter:
            stored = getattr(evaluator.actor.sheet, attribute_for(key))
            return parse_sum(str(stored)).plus(evaluator.actor.fighter.modifier(key))
        case formulas.FighterValue("derived", _, name, False):
            return DiceSum((), evaluator.whole_or_zero(ParsedFormula(node, name, 0)))
    return None
