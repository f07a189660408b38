"""Which options of a question are legal, and the payment of costs."""

from collections.abc import Iterable

from bot.core.model.fight import AnyFight
from bot.custom.model.formulas import ParsedFormula
from bot.custom.model.steps import ChoiceStep, OptionDefinition
from bot.custom.play import events
from bot.custom.play.evaluation import Evaluator
from bot.custom.play.status import CustomFighter, option_counter_key


def costs_of(cost: Iterable[tuple[str, ParsedFormula]], evaluator: Evaluator) -> dict[str, int]:
    return {gauge: amount for gauge, formula in cost if (amount := evaluator.whole(formula)) > 0}


def pay(fight: AnyFight, fighter: CustomFighter, costs: dict[str, int]) -> None:
    for gauge, amount in costs.items():
        before = fighter.gauges[gauge]
        if gauge == fighter.vital:
            fight.set_gauge(fighter, gauge, before.shifted(-amount))
            continue
        fight.spend(fighter, gauge, amount)
        after = fighter.gauges[gauge].current
        fight.tell(
            events.CostPaid(fighter=fighter.id, label=fight.label(gauge), before=before.current, after=after)
        )
        fight.check_if_out(fighter)


def count_use(fighter: CustomFighter, key: str) -> None:
    fighter.status.uses = fighter.status.uses | {key: fighter.status.uses.get(key, 0) + 1}


def uses_left(option: OptionDefinition, chooser: CustomFighter, evaluator: Evaluator) -> int | None:
    if option.uses is None:
        return None
    return evaluator.whole(option.uses) - chooser.status.uses.get(option_counter_key(option.key), 0)


def default_option(step: ChoiceStep, evaluator: Evaluator) -> OptionDefinition:
    """Returns the first legal option that has no cost and no `uses`. A checked file always has one."""
    free = (option for option in step.options if option.is_free)
    return next(option for option in free if option.requires is None or evaluator.exact(option.requires))


def legal_options(step: ChoiceStep, chooser: CustomFighter, evaluator: Evaluator) -> list[OptionDefinition]:
    """Returns the options that a fighter may take. One who cannot act has only the default."""
    if not chooser.able:
        return [default_option(step, evaluator)]
    return [option for option in step.options if _is_legal(option, chooser, evaluator)]


def _is_legal(option: OptionDefinition, chooser: CustomFighter, evaluator: Evaluator) -> bool:
    costs, left = costs_of(option.cost, evaluator), uses_left(option, chooser, evaluator)
    can_pay = all(chooser.gauges[gauge].current >= amount for gauge, amount in costs.items())
    return (
        can_pay
        and (left is None or left > 0)
        and bool(option.requires is None or evaluator.exact(option.requires))
    )
