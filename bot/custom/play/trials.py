"""Tries an action on copies of its fighters, with evenly spread dice, to find what it does on average."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.core.base.names import fold
from bot.core.model.events import Event
from bot.custom.model.definition import RulesDefinition
from bot.custom.model.steps import BlockId, ChoiceStep, EffectName, EffectStep, GaugeStep
from bot.custom.play.interpreter import Interpreter
from bot.custom.play.options import default_option
from bot.custom.play.status import ActionProgress, CustomFighter, LimitReached

_TRIALS, _ORDERS = 20, 16
# Trials stop early once their steps, dice and formulas add up to this.
_MOST_WORK, _WORK_OF_ANY_TRIAL = 5_000, 10
# One choice stops weighing after the first amount of work. The second is a unit of a command's budget.
MOST_WORK_PER_CHOICE, WORK_PER_UNIT = 30_000, 250


def _order(seed: int) -> list[int]:
    draw = random.Random(seed).random
    return sorted(range(_TRIALS), key=lambda _: draw())


# Over the trials, each die in turn falls once in each twentieth of its range, in an order of its own.
_SPREADS = [_order(seed) for seed in range(_ORDERS)]


@dataclass(slots=True)
class MeanResult:
    """What an action does on average. The first part of each key says whether it befalls the target."""

    changes: dict[tuple[bool, str], float] = field(default_factory=lambda: defaultdict(float))
    # The chance that an effect is put on, or as a negative one that it is lifted.
    effects: dict[tuple[bool, EffectName], float] = field(default_factory=lambda: defaultdict(float))
    work: int = 0


def mean_result(
    definition: RulesDefinition,
    start: Callable[[], ActionProgress],
    actor: CustomFighter,
    target: CustomFighter,
    round_number: int,
    block: BlockId | None = None,
) -> MeanResult | None:
    """Returns the mean of the runs from `start`, after entering `block`; `None` if they reach a limit."""
    result, trials = MeanResult(), 0
    while trials < _TRIALS and result.work < _MOST_WORK:
        progress, own = start(), actor.copy()
        before = progress.work.steps + progress.work.dice + progress.work.parts
        run = _Trial(definition, progress, own, own if target is actor else target.copy(), round_number)
        run.result, run.number = result, trials
        run.enter(block)
        try:
            run.run()
        except LimitReached:
            return None
        trials += 1
        result.work += (
            progress.work.steps + progress.work.dice + progress.work.parts - before + _WORK_OF_ANY_TRIAL
        )
        if not run.drawn:
            break
    result.changes = {key: total / trials for key, total in result.changes.items()}
    result.effects = {key: total / trials for key, total in result.effects.items()}
    return result


class _Trial(Interpreter):
    is_told = False
    result: MeanResult
    number = drawn = 0

    def draw(
        self, fighter: CustomFighter, label: str, count: int, sides: int, is_summed: bool
    ) -> Sequence[int]:
        places = (_SPREADS[(self.drawn + die) % _ORDERS][self.number] for die in range(count))
        faces = [(2 * place + 1) * sides // (2 * _TRIALS) + 1 for place in places]
        self.drawn += count
        return faces

    def tell(self, event: Event) -> None:
        pass

    def change_gauge(self, step: GaugeStep, gauge: str, amount: int, *, is_secret: bool) -> None:
        bearer = self.target if step.on_target else self.actor
        bearer.gauges[gauge] = bearer.gauges[gauge].shifted(amount)
        self.result.changes[step.on_target, gauge] += amount

    def change_effect(self, step: EffectStep, effect: EffectName, turns: int | None) -> None:
        bearer = self.target if step.on_target else self.actor
        self.result.effects[step.on_target, effect] += -1 if step.lifts else 1
        if known := effect.known:
            others = tuple(other for other in bearer.effects if fold(other.name) != fold(known.name))
            bearer.effects = others if step.lifts else (*others, known)

    def choose(self, step: ChoiceStep) -> None:
        self.enter(default_option(step, self.evaluator).block)
