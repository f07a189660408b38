"""Whom a fight waits for, and until when."""

from bot.core.fighter import AnyFighter
from bot.services.encounter import Encounter
from bot.store.deadlines import Deadline

HOUR = 3600


def awaited(encounter: Encounter) -> list[AnyFighter]:
    """Nobody, when it is the GM's ruling that is awaited."""
    state = encounter.state
    if state.prompt is not None:
        return [] if state.prompt.for_gm else [state.fighters[state.prompt.fighter]]
    return [state.fighters[fighter] for fighter in state.turns.active]


def bound(encounter: Encounter) -> list[AnyFighter]:
    """The awaited fighters whom a deadline binds: those of players, never a GM's."""
    players = {seat.number for seat in encounter.seats if seat.user_id and not seat.is_gm}
    return [fighter for fighter in awaited(encounter) if fighter.owner in players and not fighter.away]


def deadline_after(before: Encounter, after: Encounter, now: int) -> Deadline | None:
    """Each prompt and each turn gets its full time, counted from when the fight came to wait for it."""
    state = after.state
    if not state.deadline_hours or not bound(after):
        return None
    number = state.prompt.number if state.prompt else state.turns.number
    running = before.deadline
    # Whoever joins a shared turn must not inherit the end of its deadline.
    has_newcomer = (
        any(fighter.id not in before.state.turns.slot for fighter in bound(after)) and not state.prompt
    )
    if (
        running
        and running.number == number
        and not has_newcomer
        and before.state.deadline_hours == state.deadline_hours
    ):
        return running
    length = state.deadline_hours * HOUR
    return Deadline(number, now + length // 2, now + length)
