"""The GM's say in the order of play."""

from dataclasses import replace

from bot.core import events, turns
from bot.core.commands import Command
from bot.core.fight import AnyFight
from bot.core.phrases import Refusal
from bot.core.state import Move


class Reorder(Command, tag="reorder"):
    """For good. A turn that has been played is not played again, and one still to come is not lost."""

    gm_only = True

    target: str
    after: str | None = None

    def apply(self, fight: AnyFight) -> None:
        state, target = fight.state, fight.find(self.target)
        if fight.rules.ties == "always":
            raise Refusal("order-is-simultaneous")
        move = Move(target.id, None if self.after is None else fight.find(self.after).id)
        if move.after == target.id:
            raise Refusal("reorder-after-itself", name=target.name)
        state.moves += (move,)
        waiting = any(place.fighter == target.id for place in state.turns.upcoming)
        if waiting:
            ahead = any(place.fighter == move.after for place in state.turns.upcoming)
            state.turns.upcoming = turns.moved(
                state.turns.upcoming, move if ahead else replace(move, after=None)
            )
        fight.tell(events.Reordered(fighter=target.id, after=move.after))
        if state.begun and not waiting:
            fight.tell(events.ActsNextRound(fighters=(target.id,), moved=True))
