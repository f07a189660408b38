"""The autopilot: the ruleset chooses a fighter's actions, which are then played like a person's."""

from collections.abc import Iterable
from itertools import chain

from bot.core.base import limits
from bot.core.base.phrases import Refusal
from bot.core.engine import actions
from bot.core.engine.consumables import autopilot_uses
from bot.core.engine.distance import beyond_reach
from bot.core.model import events
from bot.core.model.commands import Action, Command
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import AnyFighter
from bot.core.model.state import AutopilotRun, SubmittedAction

_FINISH = actions.Finish()
_NO_TURN = -1


class Auto(Command, tag="auto"):
    """Has the autopilot play one turn of `actor`, or of the NPCs who are awaited.

    With `everyone`, it plays each NPC until a player's turn. A button names its `turn`.
    A turn that waits on a player's answer goes on by itself once it comes.
    """

    gm_only = True

    actor: str | None = None
    everyone: bool = False
    turn: int | None = None

    def apply(self, fight: AnyFight) -> None:
        state = fight.state
        if not state.begun:
            raise Refusal("not-begun")
        if self.turn is not None and self.turn != state.turns.number:
            raise Refusal("turn-button-stale")
        asked = (state.prompt.fighter,) if state.prompt and not state.prompt.for_gm else ()
        awaited = dict.fromkeys((*asked, *state.turns.active))
        named = self.actor and fight.find(self.actor)
        first = [named.id] if named else [key for key in awaited if fight[key].owner is None]
        if named and named.id not in awaited:
            raise Refusal("auto-not-its-turn", name=named.name)
        if state.pilot is not None and not self.everyone and first and state.pilot.turns.keys() >= set(first):
            raise Refusal("auto-under-way")
        if not first:
            raise Refusal("auto-no-npc")
        if state.victory:
            raise Refusal("auto-decided")
        if len(state.standing_sides()) < 2:
            raise Refusal("auto-no-foe")
        others = [fighter for fighter in fight.present() if fighter.owner is None] if self.everyone else []
        take_over(fight, [*(fight[key] for key in first), *others], next_turn=self.everyone)
        fight.tell(events.Piloted(fighters=() if self.everyone else tuple(first)))


def take_over(fight: AnyFight, fighters: list[AnyFighter], *, next_turn: bool) -> None:
    """Gives the autopilot these fighters' current turn; else their `next_turn`, or only their answers."""
    turns, earlier = fight.state.turns, fight.state.pilot
    under_way = turns.under_way()

    def turn_to_play(fighter: AnyFighter) -> int:
        if fighter.id in turns.slot:
            return fighter.turns_started
        return fighter.turns_started + (fighter.id not in under_way) if next_turn else _NO_TURN

    allowed = {fighter.id: turn_to_play(fighter) for fighter in fighters}
    fight.state.pilot = AutopilotRun(fight.caller, (earlier.turns if earlier else {}) | allowed)


def next_actor(fight: AnyFight) -> AnyFighter | None:
    """Returns the fighter that the autopilot plays next, or `None` if its run is over."""
    state, run = fight.state, fight.state.pilot
    if run is None or state.victory:
        return None
    actor = next((fight[k] for k in state.turns.active if run.turns.get(k) == fight[k].turns_started), None)
    return actor if actor and (actor.played or fight.foes_of(actor)) else None


def play(fight: AnyFight, actor: AnyFighter) -> None:
    """Plays one action of the `next_actor`."""
    run, foes = fight.state.pilot, fight.foes_of(actor)
    assert run is not None
    sender, told = fight.caller, len(fight.events)
    fight.caller = run.caller
    may_go_on = foes and len(actor.played) < limits.QUEUED_ACTIONS
    candidates: Iterable[Action] = ()
    if may_go_on:
        preferred = fight.rules.autopilot(fight, actor, _choose_foe(fight, actor, foes))
        candidates = chain(autopilot_uses(fight, actor), preferred)
    action = next((each for each in candidates if actions.is_legal(fight, actor, each)), _FINISH)
    actions.play_checked(fight, SubmittedAction(actor.id, action, run.caller))
    fight.caller = sender
    if not sender.is_gm:
        # Private events go to the command's sender, and a player must not see the autopilot's.
        fight.events[told:] = (event for event in fight.events[told:] if not event.private)


def _choose_foe(fight: AnyFight, actor: AnyFighter, foes: list[AnyFighter]) -> AnyFighter:
    """Returns, of the nearest foes, one in the worst condition, which even a hidden one shows.

    Allies spread over ties.
    """
    looks = [(beyond_reach(fight, actor, foe), foe.gauges[foe.vital].condition) for foe in foes]
    worst = min(looks)
    weakest = [foe for foe, look in zip(foes, looks, strict=True) if look == worst]
    return weakest[actor.id % len(weakest)]
