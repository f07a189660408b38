"""The actions that a fighter's menu lists."""

from collections.abc import Iterator
from itertools import chain

from bot.core.engine.actions import is_legal
from bot.core.engine.consumables import uses_in_menu
from bot.core.engine.effects import PickUp
from bot.core.engine.movement import moves_in_menu
from bot.core.kit.targets import likeliest_foes, most_hurt_first
from bot.core.model.commands import Action
from bot.core.model.fight import AnyFight
from bot.core.model.repertoire import Repertoire
from bot.core.sheets.sheet import Item
from bot.custom.model.definition import ActionDefinition
from bot.custom.model.steps import EffectStep
from bot.custom.play.action import CustomAction
from bot.custom.play.evaluation import Evaluator, Subject
from bot.custom.play.in_fight import definition_of
from bot.custom.play.status import CustomFighter
from bot.custom.play.targets import candidates
from bot.custom.play.turn import CustomFlee

# A menu is checked after every command, so it stops at this many parts of formulas. `/act` has no such limit.
_MOST_PARTS, _PARTS_OF_ANY_CHECK = 100_000, 20


def with_items(fight: AnyFight, fighter: CustomFighter) -> Iterator[tuple[ActionDefinition, Item | None]]:
    """Yields each action with each item that it may be played with, for as many as are quick to check."""
    parts, fighters = 0, len(fight.state.fighters)
    for action in definition_of(fight).actions.values():
        own = _PARTS_OF_ANY_CHECK + sum(formula.parts for formula in action.conditions())
        for item in fighter.base.items(action.item_kind) if action.item_kind else (None,):
            parts += own * fighters
            if parts > _MOST_PARTS:
                return
            yield action, item


def repertoire_of(fight: AnyFight, fighter: CustomFighter) -> Repertoire:
    definition = definition_of(fight)
    attacks, healing, others = list[Iterator[Action]](), list[Iterator[Action]](), list[Iterator[Action]]()
    for action, item in with_items(fight, fighter):
        is_attack = action.target in ("foe", "all foes")
        sort = attacks if is_attack else healing if definition.outline(action).heals else others
        sort.append(_on_each_target(fight, fighter, action, item))
    shared: list[Action] = [PickUp()] if fighter.has("disarmed") else []
    shared += moves_in_menu(fight, fighter)
    effects = (e for step in definition.all_steps if isinstance(step, EffectStep) for e in step.effects)
    # A file that has its own way to flee needs no ruling from the GM.
    if definition.actions and not any(effect.known and effect.known.causes("fled") for effect in effects):
        shared.append(CustomFlee())
    return Repertoire(attacks, chain(healing, uses_in_menu(fight, fighter)), chain(*others, shared))


def _on_each_target(
    fight: AnyFight, fighter: CustomFighter, action: ActionDefinition, item: Item | None
) -> Iterator[Action]:
    """Yields an action on each target, the likeliest first, then on as many of them as it may name."""
    name = item.name if item else None
    if not action.names_targets:
        yield CustomAction(action=action.name, item=name)
        return
    if action.target == "foe":
        targets = likeliest_foes(fight, fighter)
    else:
        harms = definition_of(fight).outline(action).harms
        targets = most_hurt_first(candidates(fight, action, fighter))
        targets.sort(key=lambda target: (target.side == fighter.side) == harms)
    aimed = [CustomAction(action=action.name, item=name, target=target.name) for target in targets]
    if action.requires or action.range:
        # A menu gives up on an action that is illegal on its first target.
        aimed = [each for each in aimed if is_legal(fight, fighter, each)]
    yield from aimed[:1]
    evaluator = Evaluator(definition_of(fight), Subject.of(fighter, item), None, fight.round)
    if len(together := aimed[: max(1, evaluator.whole_or_zero(action.targets))]) > 1:
        yield CustomAction(
            action=action.name, item=name, target=", ".join(str(each.target) for each in together)
        )
    yield from aimed[1:]
