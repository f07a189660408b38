"""Turns a journal entry into what the channel and the caller are shown."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core import events
from bot.core.events import Event
from bot.services.app import Request
from bot.services.controls import controls_of, entries_with_controls
from bot.services.encounter import Encounter
from bot.services.posts import Post, Report
from bot.store.journal import Entry
from bot.text.document import document

_HANDS_OVER = (events.TurnStarted, events.TurnResumed, events.Answered, events.Asked)


def noted_entries(happened: Iterable[Event]) -> set[int]:
    return {event.entry for event in happened if isinstance(event, events.Noted)}


def is_public(entry: Entry) -> bool:
    return not entry.events or not all(event.private for event in entry.events)


def public_post(encounter: Encounter, entry: Entry, notes: dict[int, str]) -> Post:
    narrator = encounter.narrator(notes=notes)
    told = narrator.tell(event for event in entry.events if not event.private)
    if not told:
        names = tuple(narrator.names[fighter] for fighter in encounter.state.turns.active)
        told = document(narrator.voice.say("still-to-play" if names else "paused", names=names))
    return Post(told, controls_of(encounter, narrator.voice, entry.number), _calls(encounter, entry))


def report_on(
    before: Encounter, after: Encounter, entry: Entry, request: Request, notes: dict[int, str]
) -> Report:
    narrator, voice = after.narrator(request, notes), after.voice()
    private = narrator.tell(event for event in entry.events if event.private)
    if voice.veiled and entry.caller.is_gm:
        # The GM also gets the figures that the channel does not.
        whole = narrator.tell(entry.events)
        if whole != replace(narrator, voice=replace(narrator.voice, veiled=voice.veiled)).tell(entry.events):
            private = whole
    refreshed = {}
    for earlier in entries_with_controls(before.state) - {0, entry.number}:
        controls = controls_of(after, voice, earlier)
        if controls != controls_of(before, before.voice(), earlier):
            refreshed[earlier] = controls
    public = public_post(after, entry, notes) if is_public(entry) else None
    is_secret = any(event.private for event in entry.events)
    return Report(public, private, after.id, entry.number, refreshed, is_secret)


def _calls(encounter: Encounter, entry: Entry) -> tuple[int, ...]:
    """Those whom this entry leaves the fight waiting for, but for its author, who is there already."""
    state = encounter.state
    users: list[int] = []
    for event in entry.events:
        if isinstance(event, events.Dropped):
            users += encounter.users_of(state.fighters[event.fighter])
        elif isinstance(event, events.Decided | events.Paused | events.Offered):
            users += encounter.gms()
    if state.prompt is not None:
        if state.prompt.entry == entry.number:
            asked = state.fighters[state.prompt.fighter]
            users += encounter.gms() if state.prompt.for_gm else encounter.users_of(asked)
    elif any(isinstance(event, _HANDS_OVER) for event in entry.events):
        users += (
            user for fighter in state.turns.active for user in encounter.users_of(state.fighters[fighter])
        )
    author = next((seat.user_id for seat in encounter.seats if seat.number == entry.caller.seat), None)
    return tuple(user for user in dict.fromkeys(users) if user != author)
