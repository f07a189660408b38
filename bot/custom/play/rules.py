"""The order of play under a rules file."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from bot.core.base import limits
from bot.core.base.custom_keys import id_for, key_for
from bot.core.base.names import fold, lookup
from bot.core.base.phrases import FighterId, Phrase, phrase
from bot.core.engine import effects
from bot.core.model.commands import Action
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import CONDITIONS, NO_VITAL, Fighter
from bot.core.model.repertoire import Repertoire
from bot.core.model.rules import Rules
from bot.core.model.state import Blank
from bot.core.model.tally import GoodEnd
from bot.core.sheets.sheet import Gauge
from bot.custom.model import steps
from bot.custom.model.definition import RulesDefinition
from bot.custom.model.formulas import FighterValue, ParsedFormula
from bot.custom.play import events
from bot.custom.play.autopilot import CustomAutopilot
from bot.custom.play.estimates import gauge_weights
from bot.custom.play.evaluation import Evaluator, Subject, Worked
from bot.custom.play.interpreter import working_of
from bot.custom.play.repertoire import repertoire_of
from bot.custom.play.sheets import CustomHouse, CustomSheet, house_class, sheet_class
from bot.custom.play.status import CustomFighter, CustomStatus, LimitReached
from bot.custom.play.turn import CustomFlee, CustomMove, CustomUse, actions_left
from bot.custom.play.victory import end_last_round, is_decided

_MOST_DEFENSES, _MOST_COOLDOWNS_SHOWN = 6, 5


class CustomRules(Rules[CustomSheet, CustomStatus, CustomHouse, Blank]):
    status = CustomStatus
    scene = Blank
    # The `CustomRuleset` that has these rules. They pickle as its file.
    ruleset: Any

    def __init__(self, definition: RulesDefinition) -> None:
        self.definition, self.id = definition, id_for(definition.name)
        self.sheet, self.house = sheet_class(self.id, definition), house_class(self.id)
        self.vital, self.gives_order = definition.vital, definition.order is not None
        self.has_other_way_out = definition.out_when is not None
        self.fight_gauges = tuple(key for key, gauge in definition.gauges.items() if gauge.start)
        self.also_modified = (
            *definition.derived,
            *(k for k, stat in definition.stats.items() if stat.holds_dice),
        )
        self.label_conditions = tuple(set(CONDITIONS) - {"stunned", "fled"} - definition.effects_read)
        self.reactions = tuple(definition.options)
        asked = (
            step for step in definition.all_steps if isinstance(step, steps.ChoiceStep) and step.by_target
        )
        self.defenses = tuple({option.key: 0 for step in asked for option in step.options})[:_MOST_DEFENSES]
        self.good_rolls = _good_rolls(definition)

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.ruleset, "rules")

    @cached_property
    def blank_fighter(self) -> CustomFighter:
        """A fighter with every default, who is in no fight."""
        sheet = self.sheet(name="?")
        return Fighter(
            FighterId(0), sheet, "", self.gauges(sheet, self.house()), {}, CustomStatus(), self.vital
        )

    @cached_property
    def gauge_weights(self) -> dict[str, float]:
        return gauge_weights(self.definition, self.blank_fighter)

    @cached_property
    def _autopilot(self) -> CustomAutopilot:
        return CustomAutopilot(self.definition, self.blank_fighter)

    def gauges(self, sheet: CustomSheet, house: CustomHouse) -> dict[str, Gauge]:
        gauges = {key: sheet.gauge(key) for key in self.definition.gauges}
        return gauges | {NO_VITAL: Gauge(0, 0)} if self.vital == NO_VITAL else gauges

    def entered(self, fight: AnyFight, fighter: CustomFighter) -> None:
        fighter.is_put_out = self.has_other_way_out and self.puts_out(fight, fighter)
        if fight.state.begun:
            self._roll_order(fight, fighter)

    def begin(self, fight: AnyFight) -> int:
        self.start_round(fight)
        return 1

    def start_round(self, fight: AnyFight) -> None:
        for fighter in fight.present() if self.gives_order else ():
            self._roll_order(fight, fighter)

    def precedence(self, fight: AnyFight, fighter: CustomFighter) -> int:
        return fighter.status.initiative or 0

    def start_turn(self, fight: AnyFight, fighter: CustomFighter) -> None:
        fighter.status.actions_taken, fighter.status.free_actions = 0, ()
        for key, gauge in self.definition.gauges.items():
            if gauge.each_turn and (worked := self._rolled(fight, fighter, gauge.each_turn, "other")):
                amount = self.definition.rounded(worked.value)
                if amount * self.gauge_weights[key] < 0 and is_decided(fight):
                    continue
                if worked.dice:
                    result = working_of(worked, amount, (fighter.id,))
                    fight.tell(events.Computed(label=fight.label(key), result=result))
                if (after := fighter.gauges[key].shifted(amount)) == fighter.gauges[key]:
                    continue
                if key != self.vital:
                    # The turn's card shows it.
                    fighter.gauges[key] = after
                    fight.check_if_out(fighter)
                elif fighter.hidden:
                    fight.set_gauge(fighter, key, after)
                else:
                    fight.shift(fighter, key, amount)

    def effects_act(self, fight: AnyFight) -> bool:
        return not is_decided(fight)

    def miss_turn(self, fight: AnyFight, fighter: CustomFighter) -> None:
        """Counts the turn for the effects of a fighter whom `out when` may be holding out through them."""
        if (
            fighter.is_put_out
            and fighter.reachable
            and self.definition.effects_read
            and not is_decided(fight)
        ):
            fighter.effects = tuple(replace(effect, counting=True) for effect in fighter.effects)
            effects.end_turn(fight, fighter)

    def turn_is_spent(self, fight: AnyFight, fighter: CustomFighter) -> bool:
        return bool(self.definition.actions) and not actions_left(fight, fighter)

    def end_round(self, fight: AnyFight) -> None:
        end_last_round(fight, self.definition)

    def puts_out(self, fight: AnyFight, fighter: CustomFighter) -> bool:
        condition = self.definition.out_when
        return condition is not None and self._evaluator(fight, fighter).holds(condition)

    def reads_effect(self, name: str) -> bool:
        return fold(name) in self.definition.effects_read

    def actions(self, fight: AnyFight, fighter: CustomFighter) -> Repertoire:
        return repertoire_of(fight, fighter)

    def autopilot(self, fight: AnyFight, fighter: CustomFighter, foe: CustomFighter) -> Iterable[Action]:
        return self._autopilot.choices(fight, fighter, foe) if self.definition.actions else ()

    def use(self, item: str, target: str | None) -> Action:
        return CustomUse(item=item, target=target)

    def move(self, toward: str | None, away_from: str | None, metres: int | None) -> Action:
        return CustomMove(toward=toward, away_from=away_from, metres=metres)

    def flee(self) -> Action:
        return CustomFlee()

    def traits(self, fight: AnyFight, fighter: CustomFighter) -> Iterator[Phrase]:
        if fighter.hidden or not fighter.standing:
            return
        if fighter.id in fight.state.turns.active and self.definition.actions:
            left = actions_left(fight, fighter)
            if left + fighter.status.actions_taken > 1:
                yield phrase("custom-actions-left", count=left)
        waiting = [(key, at - fighter.turns_started) for key, at in fighter.status.ready_at.items()]
        for counter, turns in [pair for pair in waiting if pair[1] > 0][:_MOST_COOLDOWNS_SHOWN]:
            key, _, item_name = counter.partition("/")
            action = self.definition.actions[key]
            item = lookup(item_name, fighter.base.items(action.item_kind or ""))
            yield phrase("custom-ready-in", name=item.name if item else action.name, count=turns)

    def value(self, fight: AnyFight, fighter: CustomFighter, key: str) -> object:
        own, definition = key_for(key), self.definition
        if own in definition.gauges:
            return fighter.gauges[own].current
        if stat := definition.stats.get(own):
            stored = fighter.base.value(own)
            return (
                stored + fighter.modifier(own)
                if isinstance(stored, int)
                else stat.choices.get(stored, stored)
            )
        if own in definition.derived:
            formula = ParsedFormula(FighterValue("derived", own, key, of_target=False), key, 0)
            return self._evaluator(fight, fighter).whole_or_zero(formula)
        if own in definition.effects:
            return lookup(key, fighter.effects) is not None
        return super().value(fight, fighter, key)

    def write_back(self, sheet: CustomSheet, fighter: CustomFighter) -> CustomSheet:
        """Also lets a gauge that the fight refilled follow its formula again."""
        written = super().write_back(sheet, fighter)
        moved = [key for key, gauge in written.gauges().items() if gauge != sheet.gauge(key)]
        return written.with_values(
            {key: None for key in moved if written.gauge(key) == written.with_values({key: None}).gauge(key)}
        )

    def _evaluator(self, fight: AnyFight, fighter: CustomFighter) -> Evaluator:
        return Evaluator(self.definition, Subject.of(fighter), None, fight.round)

    def _rolled(
        self, fight: AnyFight, fighter: CustomFighter, formula: ParsedFormula, label: str
    ) -> Worked | None:
        """Returns the value of a formula that no action asked for, or `None` if it goes past a limit."""
        evaluator = self._evaluator(fight, fighter)
        # Every fighter may roll it in one command, so it has only a share of an action's dice.
        evaluator.work.dice = limits.DICE_PER_ACTION - limits.DICE_OUTSIDE_ACTIONS
        try:
            return evaluator.worked(formula, lambda count, sides, _: fight.draw(fighter, label, count, sides))
        except LimitReached:
            fight.tell(events.FormulaSkipped(fighter=fighter.id, formula=formula.text))
            return None

    def _roll_order(self, fight: AnyFight, fighter: CustomFighter) -> None:
        if self.definition.order is None or fighter.status.initiative is not None:
            return
        worked = self._rolled(fight, fighter, self.definition.order, "initiative")
        fighter.status.initiative = self.definition.rounded(worked.value) if worked else 0
        if worked and worked.dice:
            result = working_of(worked, fighter.status.initiative, worked.of)
            fight.tell(events.OrderRolled(fighter=fighter.id, result=result))


def _good_rolls(definition: RulesDefinition) -> dict[str, GoodEnd]:
    """Returns whether high or low rolls are good, if all the file's comparisons agree."""
    is_low = {step.kind == "at most" for step in definition.all_steps if isinstance(step, steps.CompareStep)}
    return {"roll": "low" if is_low.pop() else "high"} if len(is_low) == 1 else {}
