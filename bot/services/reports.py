"""Turns a journal entry into what the channel and the caller are shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import events
from bot.core.authority import plays
from bot.core.events import Event
from bot.core.fighter import AnyFighter
from bot.core.names import shorten
from bot.core.prompts import Answer
from bot.services.app import Request
from bot.services.controls import changed_bearers, controls_of
from bot.services.copy_buttons import COPY_TURN, copy_control
from bot.services.encounter import Encounter
from bot.services.posts import Post, Report
from bot.services.waiting import awaited
from bot.store import journal, notes
from bot.store.journal import Entry
from bot.text.document import document
from bot.text.narration import as_one_exchange

_OPENS_A_TURN = (events.TurnStarted, events.TurnResumed, events.TurnRestored)
_LABEL_LENGTH = 90


@dataclass(frozen=True, slots=True)
class Exchange:
    """An entry, after those that it continues, with their narration. One post tells them all."""

    entries: Sequence[Entry]
    notes: dict[int, str]

    @property
    def last(self) -> Entry:
        return self.entries[-1]


async def with_earlier_parts(connection: AsyncConnection, encounter: Encounter, entry: Entry) -> list[Entry]:
    return [*await journal.numbered(connection, encounter.id, encounter.rules.id, entry.continues), entry]


async def exchange_of(connection: AsyncConnection, encounter: Encounter, entry: Entry) -> Exchange:
    entries = await with_earlier_parts(connection, encounter, entry)
    return Exchange(entries, await notes_for(connection, encounter.id, entries))


async def notes_for(
    connection: AsyncConnection, encounter_id: int, entries: Sequence[Entry]
) -> dict[int, str]:
    noted = {event.entry for entry in entries for event in entry.events if isinstance(event, events.Noted)}
    return await notes.texts(connection, encounter_id, noted)


def is_public(entry: Entry) -> bool:
    """Whether the bot has something to post for it."""
    if not entry.events:
        return entry.command.bears_buttons
    return not all(event.private or isinstance(event, events.Captured) for event in entry.events)


def ends_a_turn(entries: Sequence[Entry]) -> bool:
    return any(type(event) is events.TurnEnded for entry in entries for event in entry.events)


def public_events(entries: Sequence[Entry]) -> list[Event]:
    return [event for event in as_one_exchange([entry.events for entry in entries]) if not event.private]


def public_report(encounter: Encounter, exchange: Exchange) -> Report:
    narrator, entry = encounter.narrator(notes=exchange.notes), exchange.last
    told = narrator.tell(public_events(exchange.entries))
    if not told:
        names = tuple(narrator.names[fighter] for fighter in encounter.state.turns.active)
        told = document(narrator.voice.say("still-to-play" if names else "paused", names=names))
    controls = controls_of(encounter, narrator.voice, entry.number)
    if ends_a_turn(exchange.entries):
        controls += (copy_control(COPY_TURN, encounter.id, entry.number, narrator.voice),)
    post = Post(told, controls, _calls(encounter, exchange))
    return Report(post, encounter_id=encounter.id, entry=entry.number, replaces=entry.continues)


def report_on(before: Encounter, after: Encounter, exchange: Exchange, request: Request) -> Report:
    entry, narrator, voice = exchange.last, after.narrator(request, exchange.notes), after.voice()
    private = narrator.tell(event for event in entry.events if event.private)
    if voice.veiled and entry.caller.is_gm:
        # The GM also gets the figures that the channel does not.
        whole = narrator.tell(entry.events)
        if whole != replace(narrator, voice=replace(narrator.voice, veiled=voice.veiled)).tell(entry.events):
            private = whole
    stale = changed_bearers(before.state, after.state) - {entry.number, *entry.continues}
    report = public_report(after, exchange) if is_public(entry) else Report()
    return replace(
        report,
        private=private,
        encounter_id=after.id,
        entry=entry.number,
        refreshed={earlier: controls_of(after, voice, earlier) for earlier in stale},
        is_secret=any(event.private for event in entry.events),
        is_mirrored=after.log_channel_id is not None,
        language=after.language,
        wake_at=after.deadline.wake_at if after.deadline else None,
    )


def undo_label(encounter: Encounter, entry: Entry, report: Report) -> str:
    """Only what the channel saw, and no narration, which its author may have deleted."""
    sections = report.public.document if report.public else ()
    if entry.continues:
        # That post opens with the action that this entry carried on.
        sections = encounter.narrator().tell(e for e in entry.events[:1] if not e.private)
    lines = (line for section in sections for line in section.lines if line.kind != "quote")
    first = next((str(line.text) for line in lines), None)
    return shorten(first or encounter.voice().plain("secret-declaration"), _LABEL_LENGTH)


def _calls(encounter: Encounter, exchange: Exchange) -> tuple[int, ...]:
    """Those whom this entry concerns or leaves the fight waiting for; its author is there already."""
    state, entry = encounter.state, exchange.last
    users: list[int] = []
    for event in entry.events:
        if isinstance(event, events.Dropped | events.TimedOut):
            named = (event.fighter,) if isinstance(event, events.Dropped) else event.fighters
            known = (state.fighters[fighter] for fighter in named if fighter in state.fighters)
            users += (user for fighter in known for user in encounter.users_of(fighter))
        elif isinstance(event, events.Decided | events.Paused | events.Offered | events.Vacated):
            users += encounter.gms()
    users += (user for fighter in _handed_to(encounter, exchange) for user in encounter.users_of(fighter))
    if state.prompt and state.prompt.for_gm and state.prompt.entry == entry.number:
        users += encounter.gms()
    author = next((seat.user_id for seat in encounter.seats if seat.number == entry.caller.seat), None)
    return tuple(user for user in dict.fromkeys(users) if user != author)


def _handed_to(encounter: Encounter, exchange: Exchange) -> list[AnyFighter]:
    """Of those who share a turn, an answer calls back only the one who was waiting for it."""
    prompt, entry, fighters = encounter.state.prompt, exchange.last, awaited(encounter)
    if prompt is not None:
        return fighters if prompt.entry == entry.number else []
    if any(isinstance(event, _OPENS_A_TURN) for event in entry.events):
        return fighters
    if not any(isinstance(event, events.Answered | events.Abandoned) for event in entry.events):
        return []
    first = exchange.entries[0]
    is_shared = encounter.state.by_sides or len(fighters) > 1
    # An exchange that opens with an answer, after an undo say, does not tell who was waiting.
    if not is_shared or isinstance(first.command, Answer):
        return fighters
    return [fighter for fighter in fighters if plays(first.caller, fighter)]
