"""Runs an action in a fight, from target to target, and asks its questions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.core.base import limits
from bot.core.base.names import fold, lookup
from bot.core.base.phrases import FighterId, Phrase, phrase
from bot.core.base.records import clone
from bot.core.engine.effects import add_effect, effect_name, lift_effect
from bot.core.engine.item_effects import apply_carried, carried_by
from bot.core.model import events as shared_events
from bot.core.model.events import Event
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import Effect
from bot.core.model.steps import Option, Question
from bot.custom.model.definition import RulesDefinition
from bot.custom.model.steps import BlockId, ChoiceStep, EffectName, EffectStep, GaugeStep, OptionDefinition
from bot.custom.play import events, options
from bot.custom.play.estimates import best_option
from bot.custom.play.interpreter import Interpreter
from bot.custom.play.outcomes import ending_of
from bot.custom.play.status import ActionProgress, CustomFighter, LimitReached, option_counter_key
from bot.custom.play.victory import check_wins

# Formulas take time but tell nothing, so that many of their parts count as one unit of a command's work.
_PARTS_PER_WORK = 500


def definition_of(fight: AnyFight) -> RulesDefinition:
    rules: Any = fight.rules
    definition: RulesDefinition = rules.definition
    return definition


def run_action(fight: AnyFight, progress: ActionProgress, answer: OptionDefinition | None = None) -> None:
    """Runs an action to its end or to a question. `answer` is the option taken at the last one."""
    parts = progress.work.parts
    while progress.targets:
        if fight[progress.targets[0]].present:
            if progress.has_several and progress.current is None:
                fight.tell(events.TargetReached(target=progress.targets[0]))
            run = FightInterpreter(fight, progress)
            if answer is not None:
                run.enter(answer.block)
            if not run.run():
                break
            if ending := ending_of(run):
                fight.tell(ending)
        progress.targets, progress.current, answer = progress.targets[1:], None, None
    else:
        check_wins(fight, definition_of(fight))
    fight.budget.spend((progress.work.parts - parts) // _PARTS_PER_WORK)


class FightInterpreter(Interpreter):
    def __init__(self, fight: AnyFight, progress: ActionProgress) -> None:
        actor, target = fight[progress.actor], fight[progress.targets[0]]
        super().__init__(definition_of(fight), progress, actor, target, fight.round)
        self._fight = fight

    def draw(
        self, fighter: CustomFighter, label: str, count: int, sides: int, is_summed: bool
    ) -> Sequence[int]:
        return (self._fight.roll if is_summed else self._fight.draw)(fighter, label, count, sides)

    def tell(self, event: Event) -> None:
        self._fight.tell(event)

    def change_gauge(self, step: GaugeStep, gauge: str, amount: int, *, is_secret: bool) -> None:
        fight, bearer = self._fight, self.target if step.on_target else self.actor
        before = bearer.gauges[gauge]
        if amount and is_secret and bearer.hidden:
            fight.set_gauge(bearer, gauge, before.shifted(amount))
            if amount < 0 and gauge == bearer.vital:
                bearer.tally = bearer.tally.after_loss(-amount, secret=True)
        elif amount and (step.is_blow or before.shifted(amount) != before):
            fight.shift(bearer, gauge, amount, by=self.actor)

    def change_effect(self, step: EffectStep, effect: EffectName, turns: int | None) -> None:
        fight, bearer, told = (
            self._fight,
            self.target if step.on_target else self.actor,
            len(self._fight.events),
        )
        if effect.item_kind is not None:
            item: Any = self.evaluator.actor.item_of(effect.item_kind)
            carried = carried_by(self.actor, item)
            if step.lifts and carried:
                lift_effect(fight, bearer, carried.effect.name)
            elif carried:
                timed = replace(carried.effect, turns=turns or carried.effect.turns)
                apply_carried(fight, self.actor, bearer, replace(carried, effect=timed))
        elif step.lifts:
            lift_effect(fight, bearer, effect.known.name if effect.known else effect.name)
        elif known := effect.known or self.actor.item_effects.get(fold(effect.name)):
            self._add(bearer, replace(known, turns=turns or known.turns))
        else:
            fight.tell(events.EffectUnknown(name=effect.name))
        if any(isinstance(event, shared_events.EffectAdded) for event in fight.events[told:]):
            self.note("harmed" if step.on_target else "gained")
        fight.check_if_out(bearer)

    def choose(self, step: ChoiceStep) -> None:
        chooser = self.target if step.by_target else self.actor
        legal = options.legal_options(step, chooser, self.evaluator)
        # That a hidden fighter is not asked would tell what it lacks.
        if len(legal) == 1 and not (chooser.hidden and chooser.able and len(step.options) > 1):
            self.pay_for(step, legal[0])
            self.enter(legal[0].block)
            return
        self.is_waiting = True
        block, index = self.position
        free = tuple(option.key for option in step.options if option.is_free)
        self._fight.then(
            CustomQuestion(fighter=chooser.id, block=block, index=index, free=free, progress=self.progress)
        )

    def pay_for(self, step: ChoiceStep, option: OptionDefinition) -> None:
        chooser = self.target if step.by_target else self.actor
        options.pay(self._fight, chooser, options.costs_of(option.cost, self.evaluator))
        options.count_use(chooser, option_counter_key(option.key))
        if step.by_target:
            self.note("resisted")

    def _add(self, bearer: CustomFighter, effect: Effect) -> None:
        if len(bearer.effects) < limits.EFFECTS_PER_FIGHTER or lookup(effect.name, bearer.effects):
            add_effect(self._fight, bearer, effect)
        else:
            name = effect_name(self._fight, effect)
            self.tell(shared_events.EffectMissed(fighter=bearer.id, effect=name, is_full=True))


class CustomQuestion(Question, tag="custom-question"):
    """The question of the step at `index` in `block`. `free` lists its options that may be the default."""

    block: BlockId
    index: int
    free: tuple[str, ...]
    progress: ActionProgress

    def involves(self) -> tuple[FighterId, ...]:
        # If only the target has left, the action goes on to the next.
        return (self.progress.actor,)

    def wording(self, fight: AnyFight) -> Phrase:
        actor, target = fight[self.progress.actor], fight[self.progress.targets[0]]
        action = definition_of(fight).actions[self.progress.action].name
        key = "custom-target-chooses" if self.fighter != actor.id else "custom-actor-chooses"
        return phrase(
            key, name=fight[self.fighter].name, attacker=actor.name, action=action, target=target.name
        )

    def options(self, fight: AnyFight) -> list[Option]:
        step, chooser = self._step(fight), fight[self.fighter]
        if not self._is_open(fight):
            return [Option(self.free[0])]
        run = FightInterpreter(fight, self._resumed())
        try:
            legal = options.legal_options(step, chooser, run.evaluator)
            return [Option(option.key, _price_of(fight, run, option, chooser)) for option in legal]
        except LimitReached:
            # The GM has changed a figure since, and the answer will say so.
            return [Option(self.free[0])]

    def conceivable(self, fight: AnyFight) -> tuple[str, ...]:
        is_asked = self._is_open(fight) and fight[self.fighter].able
        return tuple(option.key for option in self._step(fight).options) if is_asked else ()

    def default(self, options: list[Option]) -> str | None:
        return next((option.key for option in options if option.key in self.free), options[0].key)

    def best(self, fight: AnyFight, options: list[Option]) -> str:
        keys = [option.key for option in options]
        legal = [option for option in self._step(fight).options if option.key in keys]
        legal.sort(key=lambda option: not option.is_free)
        return best_option(fight, definition_of(fight), self._resumed, fight[self.fighter], legal).key

    def answer(self, fight: AnyFight, choice: str) -> None:
        step, progress = self._step(fight), self._resumed()
        option = next(option for option in step.options if option.key == choice)
        state, told = fight.state.copy(), len(fight.events)
        try:
            if self._is_open(fight):
                FightInterpreter(fight, progress).pay_for(step, option)
            run_action(fight, progress, option)
        except LimitReached as limit:
            fight.state = state
            fight.events[told:] = [events.ActionStopped(reason=limit.reason)]

    def _is_open(self, fight: AnyFight) -> bool:
        return fight[self.progress.targets[0]].present

    def _step(self, fight: AnyFight) -> ChoiceStep:
        step = definition_of(fight).blocks[self.block][self.index]
        assert isinstance(step, ChoiceStep)
        return step

    def _resumed(self) -> ActionProgress:
        """Returns a copy of the progress to go on with. The stored one is shared with earlier states."""
        progress = clone(self.progress)
        progress.current, progress.work = progress.current and clone(progress.current), clone(progress.work)
        return progress


def _price_of(
    fight: AnyFight, run: FightInterpreter, option: OptionDefinition, chooser: CustomFighter
) -> Phrase | None:
    """Returns an option's costs and remaining uses, which are secret if they tell a hidden figure."""
    costs = options.costs_of(option.cost, run.evaluator).items()
    notes = [phrase("cost", amount=amount, label=fight.label(gauge)) for gauge, amount in costs]
    if (left := options.uses_left(option, chooser, run.evaluator)) is not None:
        notes.append(phrase("custom-uses-left", value=left))
    if not notes:
        return None
    price, other = phrase("verbatim", text=tuple(notes)), run.target if chooser is run.actor else run.actor
    if other.hidden and any(other.id in run.evaluator.worked(each).of for each in option.formulas()):
        return other.secret(price, phrase("verbatim", text=""))
    return price
