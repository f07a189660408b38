"""Runs an action's steps. What a step does to fighters is left to a subclass."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bot.core.base import limits
from bot.core.base.custom_keys import key_for
from bot.core.base.names import lookup
from bot.core.base.phrases import FighterId, Figure, Phrase, phrase
from bot.core.base.totals import Total
from bot.core.dice.syntax import MAGNITUDE
from bot.core.model.events import Event
from bot.core.model.fighter import DAMAGE
from bot.custom.model import formulas, steps
from bot.custom.model.definition import RulesDefinition
from bot.custom.model.formulas import Exact, FormulaNode, ParsedFormula
from bot.custom.model.steps import BlockId, EffectName, FileStep
from bot.custom.play import events
from bot.custom.play.evaluation import Evaluator, Subject, Worked, shown_number
from bot.custom.play.events import FormulaWorking
from bot.custom.play.status import ActionProgress, CustomFighter, Happening, KeptValue, TargetProgress
from bot.custom.play.texts import shown_parts

_LONGEST_WORKING = 300


def working_of(worked: Worked, value: Exact, secret_of: tuple[FighterId, ...]) -> FormulaWorking:
    """Returns a working whose result is `value`, which the fighters in `secret_of` may keep secret."""
    text = (
        worked.working if len(worked.working) <= _LONGEST_WORKING else f"{worked.working[:_LONGEST_WORKING]}…"
    )
    exact = "" if value.denominator == 1 else shown_number(value)
    return FormulaWorking(Total(int(value), tuple(worked.dice), secret_of), text, worked.of, exact)


def _added(worked: Worked, amount: int, icon: str) -> None:
    if amount:
        worked.value += amount
        worked.working += f" {'+' if amount > 0 else '−'} {abs(amount)}{icon}"


def _is_arithmetic(node: FormulaNode) -> bool:
    """Returns whether a value's working is worth showing: it is more than a name or a condition."""
    if isinstance(node, formulas.Operation):
        return node.rest[0][0] in ("+", "-", "*", "/")
    return isinstance(node, formulas.Function) and node.name not in ("brackets", "minus", "not")


class Interpreter:
    """Runs the steps of an action on its current target, until they end or one of them must wait."""

    # Whether anyone reads what happens. If not, no event is made.
    is_told = True

    def __init__(
        self,
        definition: RulesDefinition,
        progress: ActionProgress,
        actor: CustomFighter,
        target: CustomFighter | None,
        round_number: int,
    ) -> None:
        self.definition, self.progress, self.actor, self.target = definition, progress, actor, target or actor
        self.action = definition.actions[progress.action]
        self.current = progress.current = progress.current or TargetProgress(
            ((self.action.block, 0),), progress.modifier
        )
        item = lookup(progress.item, actor.base.items(self.action.item_kind)) if progress.item else None
        subjects = Subject.of(actor, item), Subject.of(self.target)
        self.evaluator = Evaluator(definition, *subjects, round_number, self.current, progress.work)
        self.aimed_at = target.id if target else None
        self.is_waiting = False
        # The block and the index of the step that is running.
        self.position: tuple[BlockId, int] = (self.action.block, 0)

    def run(self) -> bool:
        """Returns whether the steps ran to their end."""
        current = self.current
        while current.waiting and not self.is_waiting:
            block, index = self.position = current.waiting[-1]
            own = self.definition.blocks[block]
            current.waiting = current.waiting[:-1] + (((block, index + 1),) if index + 1 < len(own) else ())
            if index < len(own):
                self.progress.work.add_step()
                self.run_step(own[index])
        return not self.is_waiting

    def run_step(self, step: FileStep) -> None:
        _METHODS[type(step)](self, step)

    def enter(self, block: BlockId | None) -> None:
        if block is not None:
            self.current.waiting += ((block, 0),)

    def draw(
        self, fighter: CustomFighter, label: str, count: int, sides: int, is_summed: bool
    ) -> Sequence[int]:
        raise NotImplementedError

    def tell(self, event: Event) -> None:
        raise NotImplementedError

    def change_gauge(self, step: steps.GaugeStep, gauge: str, amount: int, *, is_secret: bool) -> None:
        raise NotImplementedError

    def change_effect(self, step: steps.EffectStep, effect: EffectName, turns: int | None) -> None:
        """Gives or lifts an effect. `turns` replaces its own."""
        raise NotImplementedError

    def choose(self, step: steps.ChoiceStep) -> None:
        """Enters the block of the option that is taken, or sets `is_waiting`."""
        raise NotImplementedError

    def note(self, happening: Happening) -> None:
        if happening not in self.current.happened:
            self.current.happened += (happening,)

    def _worked(self, formula: ParsedFormula, label: str, *, by_target: bool = False) -> Worked:
        return self.evaluator.worked(
            formula, partial(self.draw, self.target if by_target else self.actor, label)
        )

    def _tell_working(
        self, label: Phrase, worked: Worked, value: Exact, secret_of: tuple[FighterId, ...]
    ) -> None:
        if self.is_told:
            result = working_of(worked, value, secret_of)
            self.tell(events.Computed(label=label, result=result, target=self.aimed_at))

    def _roll(self, step: steps.RollStep) -> None:
        current, roller = self.current, self.target if step.by_target else self.actor
        current.margin, current.face, current.rolled_by_target = None, None, step.by_target
        if isinstance(step.rolled, str):
            die = self.definition.dice[step.rolled]
            self.progress.work.add_dice(1)
            [position] = self.draw(roller, "roll", 1, len(die.faces), False)
            number, face = die.numbers[position - 1] if die.numbers else position, die.faces[position - 1]
            current.roll = current.natural = KeptValue(number)
            current.face, current.totals = None if die.numbers else key_for(face), None
            self.tell(events.FaceRolled(die=die.name, face=face, target=self.aimed_at))
            return
        worked = self._worked(step.rolled, "roll", by_target=step.by_target)
        _added(worked, current.modifier, "✏️")
        current.totals, current.modifier = step.totals if current.modifier else None, 0
        value = self.definition.rounded(worked.value)
        current.roll = worked.kept(value)
        current.natural = KeptValue(
            worked.natural, of=tuple({key: 0 for die in worked.dice for key in die.of})
        )
        label = (
            phrase("custom-label.target-roll", name=roller.name)
            if step.by_target
            else Phrase("custom-label.roll")
        )
        self._tell_working(label, worked, value, worked.of)

    def _compare(self, step: steps.CompareStep) -> None:
        current, worked = self.current, self._worked(step.threshold, "against", by_target=True)
        roll, threshold = current.roll or KeptValue(0), self.definition.rounded(worked.value)
        margin = (roll.numerator - threshold) * (-1 if step.kind == "at most" else 1)
        of, gauges_of = (
            tuple(dict.fromkeys(ids)) for ids in (roll.of + worked.of, roll.gauges_of + worked.gauges_of)
        )
        current.margin = KeptValue(max(-MAGNITUDE, min(MAGNITUDE, margin)), 1, of, gauges_of)
        current.tie_succeeds = step.kind != "against"
        if self.is_told:
            self.tell(
                events.Compared(
                    kind=step.kind,
                    result=working_of(worked, threshold, worked.of),
                    margin=Figure(margin, of),
                    succeeded=bool(current.succeeded),
                    target=self.aimed_at,
                )
            )

    def _results(self, step: steps.ResultsStep) -> None:
        current, bands = self.current, step.bands
        if current.roll is None:
            self.enter(bands.otherwise)
            return
        found, roll = bands.for_natural(current.natural.numerator), current.roll.numerator
        if found and self.is_told:
            natural = Figure(current.natural.numerator, current.natural.of)
            self.tell(events.NaturalMatched(natural=natural, target=self.aimed_at))
        if current.margin is not None:
            margin, is_tie = (
                current.margin.numerator,
                "tie" in bands.verdicts and not current.margin.numerator,
            )
            found = found or bands.verdicts.get(
                "tie" if is_tie else "success" if current.succeeded else "failure"
            )
            found = found or bands.matching(margin)
        elif current.totals is not None:
            within = max(current.totals[0], min(current.totals[1], roll))
            found = (
                found
                or bands.matching(roll)
                or bands.matching(within)
                or bands.otherwise
                or bands.nearest(roll)
            )
        else:
            found = found or bands.matching(roll if current.face is None else current.face)
        self.enter(found or bands.otherwise)

    def _gauges(self, step: steps.GaugeStep) -> None:
        bearer, kind = self.target if step.on_target else self.actor, "heal" if step.adds else "damage"
        for gauge, formula in step.amounts:
            worked = self._worked(formula, kind if step.is_blow else "other")
            if step.is_blow and not step.adds and self.actor.effects and not self.definition.names_damage:
                bonus = self.actor.modifier(DAMAGE)
                _added(worked, bonus, "✨")
                worked.of += (self.actor.id,) * bool(bonus)
            amount = max(0, min(MAGNITUDE, self.definition.rounded(worked.value)))
            # What a fighter takes is public, unless it tells its own gauges or moves one that is not shown.
            is_secret = bearer.id in worked.gauges_of or gauge != bearer.vital
            if step.is_blow or type(formula.root) is not formulas.Constant:
                name = self.definition.gauges[gauge].name
                label = (
                    Phrase(f"custom-label.{kind}")
                    if step.is_blow
                    else phrase("custom-label.gauge", name=name, adds=step.adds)
                )
                self._tell_working(label, worked, amount, (bearer.id,) * is_secret)
            if step.on_target and not step.adds:
                self.note("harmed" if amount else "absorbed")
            elif amount and step.adds:
                self.note("helped" if step.on_target else "gained")
            elif amount and gauge == bearer.vital:
                self.note("hurt")
            self.change_gauge(step, gauge, amount if step.adds else -amount, is_secret=is_secret)

    def _effects(self, step: steps.EffectStep) -> None:
        for effect in step.effects:
            turns = None
            if effect.turns is not None:
                worked = self._worked(effect.turns, "other")
                turns = min(limits.NUMBER, self.definition.rounded(worked.value))
                if worked.dice or _is_arithmetic(effect.turns.root):
                    self._tell_working(Phrase("custom-label.turns"), worked, max(0, turns), ())
            if turns is None or turns > 0:
                self.change_effect(step, effect, turns)

    def _let(self, step: steps.LetStep) -> None:
        for key, name, formula in step.values:
            worked = self._worked(formula, "other")
            self.current.names = self.current.names | {key: worked.kept()}
            if worked.dice or _is_arithmetic(formula.root):
                self._tell_working(phrase("verbatim", text=name), worked, worked.value, worked.of)

    def _if(self, step: steps.IfStep) -> None:
        worked = self._worked(step.condition, "other")
        if worked.dice:
            self._tell_working(Phrase("custom-label.test"), worked, int(bool(worked.value)), ())
        self.enter(step.then if worked.value else step.otherwise)

    def _text(self, step: steps.TextStep) -> None:
        self.progress.work.add_text(step.written)
        if self.is_told:
            self.tell(events.TextShown(parts=shown_parts(step, self.definition, self.evaluator)))

    def _outcome(self, step: steps.OutcomeStep) -> None:
        self.current.outcome = step.outcome

    def _stop(self, step: steps.StopStep) -> None:
        self.current.waiting = ()


_METHODS: dict[type, Callable[[Interpreter, Any], None]] = {
    steps.RollStep: Interpreter._roll,
    steps.CompareStep: Interpreter._compare,
    steps.ResultsStep: Interpreter._results,
    steps.GaugeStep: Interpreter._gauges,
    steps.EffectStep: Interpreter._effects,
    steps.LetStep: Interpreter._let,
    steps.IfStep: Interpreter._if,
    steps.ChoiceStep: lambda interpreter, step: interpreter.choose(step),
    steps.RoutineStep: lambda interpreter, step: interpreter.enter(step.block),
    steps.TextStep: Interpreter._text,
    steps.OutcomeStep: Interpreter._outcome,
    steps.StopStep: Interpreter._stop,
}
