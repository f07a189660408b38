"""A fight's journal as one reader may see it. Whether they may read it at all is asked elsewhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.core import events
from bot.core.events import Event
from bot.core.narrating import Capture
from bot.core.phrases import FighterId
from bot.services.app import App, Request
from bot.services.encounter import Encounter, by_id
from bot.services.pacing import paced
from bot.store import journal, notes
from bot.store.journal import Row
from bot.store.notes import Note
from bot.text.document import Document, text
from bot.text.narration import Narrator, as_one_exchange


@dataclass(frozen=True, slots=True)
class Passage:
    """An exchange, as one post told it. Its `rows` are uncensored: show only its `events`.

    `round` is `None` before the first. `author` is `None` for the clock and for a forgotten user.
    `veiled` holds the fighters who were then hidden from the reader.
    """

    rows: tuple[Row, ...]
    round: int | None
    author: str | None
    link: str | None
    events: tuple[Event, ...]
    veiled: frozenset[FighterId]

    @property
    def entries(self) -> tuple[int, ...]:
        return tuple(row.entry.number for row in self.rows)

    @property
    def at(self) -> int:
        return self.rows[0].at

    @property
    def undone(self) -> bool:
        return self.rows[-1].undone_by is not None

    def by_round(self) -> Iterator["Passage"]:
        """In two or more parts, if a round starts within it."""
        start, number = 0, self.round
        for index, event in enumerate(self.events):
            if type(event) is events.RoundStarted and not self.undone:
                yield replace(self, round=number, events=self.events[start:index])
                start, number = index, event.round
        yield self if number == self.round else replace(self, round=number, events=self.events[start:])


@dataclass(frozen=True, slots=True)
class Log:
    """`is_whole` for a GM, from whom nothing is kept. `rows` and `notes` are for no other reader."""

    encounter: Encounter
    narrator: Narrator
    is_whole: bool
    passages: tuple[Passage, ...]
    rows: Sequence[Row]
    notes: dict[int, Note]

    def tell(self, passage: Passage) -> Document:
        """Revealing a fighter does not uncover what it did while hidden."""
        narrator = self.narrator
        if passage.veiled != narrator.voice.veiled:
            narrator = replace(narrator, voice=replace(narrator.voice, veiled=passage.veiled))
        return narrator.tell(passage.events)


async def read_log(app: App, encounter_id: int, reader: Request | None, *, first: int = 0) -> Log:
    """In the fight's language. With no reader, what the channel saw.

    From the entry `first` on, passages are whole, but their rounds are unknown.
    """
    await app.database.save_marks()
    async with app.database.reading() as connection:
        encounter = await by_id(app, connection, encounter_id)
        fetched = await journal.rows_from(connection, encounter_id, encounter.rules.id, first)
    rows = [row async for row in paced(fetched) if row.entry.number <= encounter.state.entry]
    async with app.database.reading() as connection:
        continued = {number for row in rows for number in row.entry.continues if number < first}
        rows[:0] = await journal.numbered_rows(connection, encounter_id, encounter.rules.id, continued)
        pointed_at = {e.entry for row in rows for e in row.entry.events if isinstance(e, events.Noted)}
        written = await notes.of_encounter(
            connection, encounter_id, min(pointed_at, default=first) if first else 0
        )
    is_whole = reader is not None and encounter.seat_of(reader.user_id).is_gm
    names = {seat.number: seat.user_name for seat in encounter.seats if seat.user_name}
    narrator = replace(
        encounter.narrator(notes={entry: note.text for entry, note in written.items()}),
        voice=replace(encounter.voice(), veiled=frozenset()) if is_whole else encounter.voice(),
        users={number: text(name) for number, name in names.items()},
        for_forum=True,
    )
    exchanges = await _exchanges(rows)
    rounds, reveals = await _rounds(exchanges), {} if is_whole else _reveals(rows)
    # The notes of actions that are still sealed or queued, or were withdrawn.
    untold = written.keys() - pointed_at if is_whole else set()
    passages = []
    async for exchange in paced(exchanges):
        opening, last = exchange[0].entry, exchange[-1]
        veiled = narrator.voice.veiled.union(f for f, entry in reveals.items() if last.entry.number < entry)
        if seen := tuple(as_one_exchange([_seen(row, veiled, is_whole, untold) for row in exchange])):
            speaker = written[opening.number].speaker if opening.number in written else None
            author, link = speaker or names.get(opening.caller.seat), link_to(encounter, last.message_id)
            passages.append(Passage(exchange, rounds[opening.number], author, link, seen, veiled))
    return Log(encounter, narrator, is_whole, tuple(passages), rows, written)


def link_to(encounter: Encounter, message_id: int | None) -> str | None:
    if message_id is None:
        return None
    return f"https://discord.com/channels/{encounter.server_id}/{encounter.channel_id}/{message_id}"


def _seen(row: Row, veiled: frozenset[FighterId], with_private: bool, untold: set[int]) -> list[Event]:
    seen = [
        event
        for event in row.entry.events
        if (with_private or not event.private)
        and not (event.confidential and event.__dict__["fighter"] in veiled)
    ]
    return [*seen, events.Noted(entry=row.entry.number)] if row.entry.number in untold else seen


async def _exchanges(rows: Sequence[Row]) -> list[tuple[Row, ...]]:
    """Each stands where its last entry does, as in the channel. An undo may have cut one in two."""
    ending_at: dict[int, tuple[Row, ...]] = {}
    async for row in paced(rows):
        previous = row.entry.continues[-1] if row.entry.continues else 0
        goes_on = previous in ending_at and (ending_at[previous][-1].undone_by is None) == (
            row.undone_by is None
        )
        ending_at[row.entry.number] = (*ending_at.pop(previous), row) if goes_on else (row,)
    ordered: list[tuple[Row, ...]] = []
    async for exchange in paced(ending_at.values()):
        ordered.insert(_place_of(exchange[0], ordered), exchange)
    return ordered


def _place_of(row: Row, ordered: Sequence[tuple[Row, ...]]) -> int:
    """A message that was added to the log later goes back to where it was written."""
    place = len(ordered)
    if isinstance(row.entry.command, Capture):
        while place and ordered[place - 1][-1].entry.number > 1 and _follows(ordered[place - 1][-1], row):
            place -= 1
    return place


def _follows(row: Row, captured: Row) -> bool:
    """Discord's ids grow with time."""
    if row.message_id is None or captured.message_id is None:
        return row.at > captured.at
    return row.message_id > captured.message_id


async def _rounds(exchanges: Sequence[tuple[Row, ...]]) -> dict[int, int | None]:
    """The round in which each entry came."""
    rounds: dict[int, int | None] = {}
    standing = None
    async for row in paced(row for exchange in exchanges for row in exchange):
        rounds[row.entry.number] = standing
        for event in row.entry.events:
            # What was undone stays under the round that play went back to.
            if type(event) is events.RoundStarted and row.undone_by is None:
                standing = event.round
    return rounds


def _reveals(rows: Sequence[Row]) -> dict[FighterId, int]:
    return {
        event.fighter: row.entry.number
        for row in rows
        for event in row.entry.events
        if type(event) is events.Revealed
    }
