"""Which of a GM's commands a duelist may play, and when the opponent has allowed one."""

from dataclasses import replace

from bot.core.base.phrases import Refusal
from bot.core.model import events
from bot.core.model.commands import Caller, Command
from bot.core.model.fight import AnyFight
from bot.core.model.state import AnyState


def is_duelist(state: AnyState, caller: Caller) -> bool:
    return state.duel is not None and caller.seat in state.duel.seats


def is_allowed(state: AnyState, command: Command, caller: Caller) -> bool:
    """Returns whether a caller who is no GM may play that GM's command now."""
    if state.duel is None or command.by_consent == "never":
        return False
    request, is_close = state.duel.request, command.by_consent == "close"
    if request is not None and request.command == command:
        # Seat 0 is the bot, which speaks for a silent opponent.
        return caller.seat == state.duel.other(request.seat) or (caller.seat == 0 and is_close)
    is_over = len(state.contending_sides()) <= 1
    return is_close and is_duelist(state, caller) and is_over and vars(command)["keep"] == state.duel.keep


def require_allowed(state: AnyState, command: Command, caller: Caller) -> None:
    if command.gm_only and not (caller.is_gm or is_allowed(state, command, caller)):
        raise Refusal("duel-no-gm" if is_duelist(state, caller) else "gm-only")


def drop_settled_request(fight: AnyFight, command: Command) -> None:
    """Forgets the request that the command grants, and an undo that would now take back more than it said."""
    state = fight.state
    if state.duel is None or (request := state.duel.request) is None:
        return
    if request.command == command and fight.caller.seat == 0:
        fight.tell(events.ClosedBySilence())
    is_outdated = request.command.by_consent == "undo" and (
        not command.lasting or command.by_consent == "undo"
    )
    if request.command == command or is_outdated:
        state.duel = replace(state.duel, request=None)
