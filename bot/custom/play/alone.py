"""Rolls an action from a sheet with no fight, as far as it can go without a target."""

from collections.abc import Sequence
from typing import Any

from bot.core.base.phrases import phrase
from bot.core.engine.effects import effect_name
from bot.core.model.events import Event
from bot.core.model.fight import AnyFight
from bot.custom.model import steps
from bot.custom.play import events
from bot.custom.play.in_fight import definition_of
from bot.custom.play.interpreter import Interpreter
from bot.custom.play.outcomes import ending_of
from bot.custom.play.status import ActionProgress, CustomFighter


def roll_without_fight(fight: AnyFight, actor: CustomFighter, progress: ActionProgress) -> None:
    run = _AloneInterpreter(fight, actor, progress)
    if not run.run():
        fight.tell(events.NeedsFight())
    if ending := ending_of(run):
        fight.tell(ending)


class _AloneInterpreter(Interpreter):
    def __init__(self, fight: AnyFight, actor: CustomFighter, progress: ActionProgress) -> None:
        super().__init__(definition_of(fight), progress, actor, None, 1)
        self._fight = fight

    def run_step(self, step: steps.FileStep) -> None:
        if self.action.target != "self" and _needs_target(step):
            self.is_waiting = True
        elif not (isinstance(step, steps.TextStep) and self.action.target != "self" and _names_target(step)):
            super().run_step(step)

    def draw(
        self, fighter: CustomFighter, label: str, count: int, sides: int, is_summed: bool
    ) -> Sequence[int]:
        return self._fight.draw(fighter, label, count, sides)

    def tell(self, event: Event) -> None:
        self._fight.tell(event)

    def change_gauge(self, step: steps.GaugeStep, gauge: str, amount: int, *, is_secret: bool) -> None:
        label = phrase("verbatim", text=self.definition.gauges[gauge].name)
        self.tell(events.ChangeForeseen(label=label, amount=amount, on_target=self._is_on_another(step)))

    def change_effect(self, step: steps.EffectStep, effect: steps.EffectName, turns: int | None) -> None:
        item: Any = self.evaluator.actor.item_of(effect.item_kind) if effect.item_kind else None
        if name := (item and item.effect) if effect.item_kind else effect.name:
            told = effect_name(self._fight, effect.known) if effect.known else phrase("verbatim", text=name)
            self.tell(
                events.EffectForeseen(effect=told, on_target=self._is_on_another(step), lifts=step.lifts)
            )

    def choose(self, step: steps.ChoiceStep) -> None:
        self.is_waiting = True

    def _is_on_another(self, step: steps.GaugeStep | steps.EffectStep) -> bool:
        return step.on_target and self.action.target != "self"


def _needs_target(step: steps.FileStep) -> bool:
    if isinstance(step, steps.TextStep):
        return False
    if isinstance(step, steps.RollStep) and step.by_target:
        return True
    needs = {need for formula in step.formulas() for need in formula.needs}
    return "target" in needs or (isinstance(step, steps.CompareStep) and "dice" in needs)


def _names_target(step: steps.TextStep) -> bool:
    is_named = any(isinstance(part, steps.NameInText) and part.of_target for part in step.parts)
    return is_named or any("target" in formula.needs for formula in step.formulas())
