"""How much a mean result is worth to a side, as a share of a fighter's health."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.core.base.names import fold, lookup
from bot.core.dice.sums import parse_sum
from bot.core.engine.item_effects import carried_by
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import Effect
from bot.core.sheets.sheet import Gauge, Item
from bot.custom.model.definition import RulesDefinition
from bot.custom.model.steps import EffectName, OptionDefinition
from bot.custom.play.evaluation import Evaluator, Subject
from bot.custom.play.options import costs_of
from bot.custom.play.status import ActionProgress, CustomFighter, LimitReached
from bot.custom.play.trials import MOST_WORK_PER_CHOICE, WORK_PER_UNIT, MeanResult, mean_result

# The worth of a whole gauge that decides nothing, beside that of one that does.
_RESOURCE = 0.1
# The worth of each turn of a stun or of a modifier, and that of an effect that only formulas read.
_STUN, _MODIFIER, _FLAG = 0.12, 0.02, 0.04
_MOST_TURNS = 3
# Healing counts for this much of its amount, by `Gauge.condition`.
_HEALING = (1.5, 1.0, 0.3, 0.0)


def gauge_weights(definition: RulesDefinition, blank: CustomFighter) -> dict[str, float]:
    """Returns what each whole gauge is worth to its owner. It is negative if filling it puts them out."""
    weights = {}
    for index, (key, gauge) in enumerate(blank.gauges.items()):
        weight = 1.0 if key == definition.vital or (definition.round_limit and not index) else _RESOURCE
        for condition, sign in ((definition.out_when, -1), (definition.wins_when, 1)):
            if condition is not None and key in condition.gauges:
                ends = (
                    replace(blank, gauges=blank.gauges | {key: Gauge(n, gauge.maximum)})
                    for n in (0, gauge.maximum)
                )
                empty, full = (Evaluator(definition, Subject.of(each)).holds(condition) for each in ends)
                weight = sign * (full - empty) or weight
        weights[key] = weight
    return weights


def as_seen(fight: AnyFight, fighter: CustomFighter, by: CustomFighter) -> CustomFighter:
    """Returns the fighter or, if it is a hidden foe, one with a blank sheet and the same rough health."""
    if not fighter.hidden or fighter.side == by.side:
        return fighter
    rules: Any = fight.rules
    effects = tuple(replace(effect, modifiers=(), each_turn=()) for effect in fighter.effects)
    seen: CustomFighter = replace(rules.blank_fighter, id=fighter.id, side=fighter.side, effects=effects)
    return seen


def worth(
    fight: AnyFight,
    result: MeanResult,
    side: str,
    actor: CustomFighter,
    target: CustomFighter,
    item: Item | None,
) -> float:
    total = 0.0
    for (on_target, gauge), amount in result.changes.items():
        bearer = target if on_target else actor
        total += worth_of_change(fight, bearer, gauge, amount) * (1 if bearer.side == side else -1)
    for (on_target, named), chance in result.effects.items():
        bearer, (effect, holds) = target if on_target else actor, _effect_of(named, actor, item)
        if effect is not None and (lookup(effect.name, bearer.effects) is None) == (chance > 0):
            own = _worth_of_effect(fight, bearer, effect)
            # What has no figures is taken to help an ally and to hinder a foe.
            own = own or (_FLAG if bearer.side == actor.side else -_FLAG) * (1 if chance > 0 else 0)
            total += own * chance * holds * (1 if bearer.side == side else -1)
    return total


def worth_of_change(fight: AnyFight, bearer: CustomFighter, key: str, amount: float) -> float:
    """Returns what a change of one of its gauges is worth to a fighter."""
    rules: Any = fight.rules
    gauge, weight = bearer.gauges[key], rules.gauge_weights[key]
    moved = max(-gauge.current, min(gauge.maximum - gauge.current, amount))
    if moved > 0 and key == bearer.vital:
        moved *= _HEALING[gauge.condition]
    return float(weight * moved / max(1, gauge.maximum))


def best_option(
    fight: AnyFight,
    definition: RulesDefinition,
    resumed: Callable[[], ActionProgress],
    chooser: CustomFighter,
    legal: list[OptionDefinition],
) -> OptionDefinition:
    """Returns the option whose mean result is worth the most to the chooser; of equals, the first."""
    progress = resumed()
    actor = as_seen(fight, fight[progress.actor], chooser)
    target = actor if progress.targets[0] == actor.id else as_seen(fight, fight[progress.targets[0]], chooser)
    kind = definition.actions[progress.action].item_kind
    item = lookup(progress.item, actor.base.items(kind)) if progress.item else None
    evaluator = Evaluator(
        definition, Subject.of(actor, item), Subject.of(target), fight.round, progress.current
    )

    work = 0

    def worth_of(option: OptionDefinition) -> float:
        nonlocal work
        if work >= MOST_WORK_PER_CHOICE:
            return -float("inf")
        result = mean_result(definition, resumed, actor, target, fight.round, option.block)
        work += MOST_WORK_PER_CHOICE // 2 if result is None else result.work
        if result is None:
            return -float("inf")
        try:
            costs = costs_of(option.cost, evaluator)
        except LimitReached:
            return -float("inf")
        paid = sum(worth_of_change(fight, chooser, gauge, -amount) for gauge, amount in costs.items())
        return worth(fight, result, chooser.side, actor, target, item) + paid

    best = max(legal, key=worth_of)
    fight.budget.spend(work // WORK_PER_UNIT)
    return best


def _effect_of(named: EffectName, actor: CustomFighter, item: Any) -> tuple[Effect | None, float]:
    """Returns the effect that a step names, if it exists, and the chance that it takes hold."""
    if named.item_kind is None:
        return named.known or actor.item_effects.get(fold(named.name)), 1
    carrier: Any = Subject.of(actor, item).item_of(named.item_kind)
    carried = carried_by(actor, carrier)
    return (carried.effect, carried.chance / 100) if carried else (None, 0)


def _worth_of_effect(fight: AnyFight, bearer: CustomFighter, effect: Effect) -> float:
    if effect.causes("fled"):
        return -1
    ticks = (shift for shift in effect.each_turn if shift.key in bearer.gauges)
    each_turn = sum(
        worth_of_change(fight, bearer, shift.key, parse_sum(shift.amount).mean) for shift in ticks
    )
    each_turn += sum(_MODIFIER if amount > 0 else -_MODIFIER for _, amount in effect.modifiers)
    return (each_turn - _STUN * effect.causes("stunned")) * min(effect.turns or _MOST_TURNS, _MOST_TURNS)
