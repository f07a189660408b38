"""The one action that stands for every action of every rules file."""

from dataclasses import dataclass

from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold, pick, shorten, unknown
from bot.core.base.phrases import Phrase, Refusal, phrase
from bot.core.kit.options import aimed, with_details
from bot.core.model.commands import Action
from bot.core.model.fight import AnyFight
from bot.core.model.repertoire import ActionSummary
from bot.core.sheets.sheet import Item
from bot.custom.model import steps
from bot.custom.model.definition import ActionDefinition, RulesDefinition
from bot.custom.play import events, options
from bot.custom.play.alone import roll_without_fight
from bot.custom.play.evaluation import Evaluator, Subject
from bot.custom.play.in_fight import definition_of, run_action
from bot.custom.play.interpreter import working_of
from bot.custom.play.status import ActionProgress, CustomFighter, LimitReached, counter_key
from bot.custom.play.summaries import summary_of_action
from bot.custom.play.targets import targets_of
from bot.custom.play.turn import require_actions
from bot.text.voice import signed


@dataclass(frozen=True, slots=True)
class _NamedAction:
    """An action of the file, with the item that it is played with."""

    definition: ActionDefinition
    item: Item | None
    evaluator: Evaluator

    @property
    def counter(self) -> str:
        return counter_key(self.definition.key, fold(self.item.name) if self.item else None)

    @property
    def name(self) -> str:
        return f"{self.definition.name} ({self.item.name})" if self.item else self.definition.name

    def uses_left(self, actor: CustomFighter) -> int | None:
        uses = self.definition.uses
        return None if uses is None else self.evaluator.whole(uses) - actor.status.uses.get(self.counter, 0)

    def title(self, actor: CustomFighter) -> Phrase:
        bare = phrase("verbatim", text=self.definition.name)
        if self.item is None:
            return bare
        return actor.secret(phrase("custom-with-item", action=bare, item=self.item.name), bare)


def action_named(definition: RulesDefinition, typed: str) -> ActionDefinition:
    if found := definition.actions.get(key_for(typed)):
        return found
    if not definition.actions:
        raise Refusal("custom-no-actions", name=definition.name)
    raise unknown(typed, [action.name for action in definition.actions.values()], "action")


class CustomAction(Action, tag="custom-action"):
    action: str
    target: str | None = None
    item: str | None = None
    modifier: int = 0

    def check(self, fight: AnyFight, actor: CustomFighter) -> None:
        named, status = self._named(fight, actor), actor.status
        action = named.definition
        if (takes := named.evaluator.whole(action.takes)) > 0:
            require_actions(fight, actor, takes)
        elif action.key in status.free_actions:
            raise Refusal("custom-once-a-turn", action=action.name)
        if (left := named.uses_left(actor)) is not None and left <= 0:
            raise Refusal("custom-no-use-left", action=named.name, name=actor.name)
        if (turns := status.ready_at.get(named.counter, 0) - actor.turns_started) > 0:
            raise Refusal("custom-cooling-down", action=named.name, count=turns)
        for gauge, amount in options.costs_of(action.cost, named.evaluator).items():
            if amount > (left := actor.gauges[gauge].current):
                label = fight.label(gauge)
                raise Refusal("custom-cannot-pay", action=named.name, amount=amount, label=label, left=left)
        targets_of(fight, action, named.evaluator, self.target)

    def perform(self, fight: AnyFight, actor: CustomFighter) -> None:
        named, status = self._named(fight, actor), actor.status
        action, evaluator = named.definition, named.evaluator
        targets = tuple(target.id for target in targets_of(fight, action, evaluator, self.target))
        only = targets[0] if len(targets) == 1 else None
        fight.tell(events.CustomActed(fighter=actor.id, action=named.title(actor), target=only))
        if (takes := evaluator.whole(action.takes)) > 0:
            status.actions_taken += takes
        else:
            status.free_actions += (action.key,)
        if action.uses is not None:
            options.count_use(actor, named.counter)
        self._start_cooldown(fight, actor, named)
        options.pay(fight, actor, options.costs_of(action.cost, evaluator))
        item = named.item.name if named.item else None
        try:
            run_action(
                fight, ActionProgress(action.key, item, actor.id, targets, self.modifier, only is None)
            )
        except LimitReached as limit:
            if fight.state.pilot is None:
                raise
            # Nobody is there to choose again, and a refusal would leave the fight waiting.
            fight.tell(events.ActionStopped(reason=limit.reason, is_after_answer=False))

    def roll_alone(self, fight: AnyFight, actor: CustomFighter) -> None:
        named = self._named(fight, actor)
        fight.tell(
            events.CustomActed(fighter=actor.id, action=aimed(named.title(actor), self.target), target=None)
        )
        item = named.item.name if named.item else None
        roll_without_fight(
            fight, actor, ActionProgress(named.definition.key, item, actor.id, (), self.modifier)
        )

    def reserves(self, fight: AnyFight, actor: CustomFighter) -> dict[str, int]:
        named = self._named(fight, actor)
        return options.costs_of(named.definition.cost, named.evaluator)

    def summary(self, fight: AnyFight, actor: CustomFighter) -> ActionSummary:
        named = self._named(fight, actor)
        return summary_of_action(
            definition_of(fight), named.definition, named.evaluator, named.uses_left(actor)
        )

    def favors(self, fight: AnyFight, actor: CustomFighter) -> dict[str, int | str]:
        """Returns the modifier, unless it is a penalty on a roll that must plainly be high."""
        if not self.modifier:
            return {}
        definition = definition_of(fight)
        first, *later = definition.steps_from(action_named(definition, self.action).block)
        is_own = isinstance(first, steps.RollStep) and not first.by_target
        is_high = is_own and later and isinstance(later[0], steps.CompareStep) and later[0].kind != "at most"
        return {} if is_high and self.modifier < 0 else {"modifier": signed(self.modifier, plus=True)}

    def hits_every_foe(self, fight: AnyFight) -> bool:
        return action_named(definition_of(fight), self.action).target == "all foes"

    def label(self) -> Phrase:
        name = phrase("verbatim", text=shorten(self.action))
        if self.item is not None:
            name = phrase("custom-with-item", action=name, item=shorten(self.item))
        return with_details(
            aimed(name, self.target), signed(self.modifier, plus=True) if self.modifier else None
        )

    def _named(self, fight: AnyFight, actor: CustomFighter) -> _NamedAction:
        definition = definition_of(fight)
        action = action_named(definition, self.action)
        if self.modifier and not any(
            isinstance(step, steps.RollStep) and not isinstance(step.rolled, str)
            for step in definition.outline(action).steps
        ):
            raise Refusal("custom-nothing-to-modify", action=action.name)
        item = self._item(definition, action, actor)
        return _NamedAction(action, item, Evaluator(definition, Subject.of(actor, item), None, fight.round))

    def _item(
        self, definition: RulesDefinition, action: ActionDefinition, actor: CustomFighter
    ) -> Item | None:
        if action.item_kind is None:
            if self.item is not None:
                raise Refusal("custom-takes-no-item", action=action.name)
            return None
        items: tuple[Item, ...] = actor.base.items(action.item_kind)
        if self.item is not None and items:
            return pick(self.item, items, "custom-item")
        if len(items) != 1:
            kind, names = definition.items[action.item_kind].name, tuple(item.name for item in items)
            raise Refusal(
                "custom-item-needed", action=action.name, kind=kind, name=actor.name, names=names or None
            )
        return items[0]

    def _start_cooldown(self, fight: AnyFight, actor: CustomFighter, named: _NamedAction) -> None:
        if (cooldown := named.definition.cooldown) is None:
            return
        worked = named.evaluator.worked(
            cooldown, lambda count, sides, _: fight.draw(actor, "other", count, sides)
        )
        turns = max(0, definition_of(fight).rounded(worked.value))
        actor.status.ready_at = actor.status.ready_at | {named.counter: actor.turns_started + turns + 1}
        if worked.dice:
            result = working_of(worked, turns, (actor.id,))
            fight.tell(events.Computed(label=Phrase("custom-label.cooldown"), result=result))
