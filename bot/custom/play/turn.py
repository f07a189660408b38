"""The actions of a turn: how many are left, and the engine's own, which each take one."""

from bot.core.base.phrases import Phrase, Refusal
from bot.core.engine.consumables import Use
from bot.core.engine.fleeing import Flee
from bot.core.engine.movement import Move
from bot.core.engine.whole_turn import WholeTurnAction
from bot.core.model.fight import AnyFight
from bot.custom.play.evaluation import Evaluator, Subject
from bot.custom.play.in_fight import definition_of
from bot.custom.play.status import CustomFighter
from bot.custom.play.victory import check_wins


def actions_left(fight: AnyFight, fighter: CustomFighter) -> int:
    definition = definition_of(fight)
    evaluator = Evaluator(definition, Subject.of(fighter), None, fight.round)
    return max(0, evaluator.whole_or_zero(definition.actions_per_turn) - fighter.status.actions_taken)


def require_actions(fight: AnyFight, actor: CustomFighter, needed: int) -> None:
    """Refuses what takes more than the turn has left. A file with no actions counts none."""
    if definition_of(fight).actions and needed > (left := actions_left(fight, actor)):
        raise Refusal("custom-not-enough-actions", name=actor.name, needed=needed, left=left)


class CustomUse(Use, tag="custom-use"):
    ends_turn = False

    def check_cost(self, fight: AnyFight, actor: CustomFighter) -> None:
        require_actions(fight, actor, 1)

    def perform(self, fight: AnyFight, actor: CustomFighter) -> None:
        actor.status.actions_taken += 1
        super().perform(fight, actor)
        check_wins(fight, definition_of(fight))


class _OneAction(WholeTurnAction):
    """Makes one of the engine's whole-turn actions take only one action of the turn."""

    ends_turn = False

    def check_cost(self, fight: AnyFight, actor: CustomFighter) -> None:
        require_actions(fight, actor, 1)

    def pay(self, fight: AnyFight, actor: CustomFighter, title: Phrase) -> None:
        actor.status.actions_taken += 1
        super().pay(fight, actor, title)


class CustomMove(_OneAction, Move, tag="custom-move"):
    pass


class CustomFlee(_OneAction, Flee, tag="custom-flee"):
    pass
