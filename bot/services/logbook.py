"""A fight's journal as one reader may see it. Whether they may read it at all is asked elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core import events
from bot.core.events import Event
from bot.core.phrases import FighterId
from bot.services.app import App, Request
from bot.services.encounter import Encounter, by_id
from bot.services.pacing import paced
from bot.services.reports import notes_for
from bot.store import journal
from bot.store.journal import Row
from bot.text.document import text
from bot.text.narration import Narrator, as_one_exchange


@dataclass(frozen=True, slots=True)
class Passage:
    """An exchange, as one post told it. Its `rows` are uncensored: show only its `events`.

    `round` is the one in which it starts, `None` before the first. `author` is `None` for the clock
    and for a forgotten user. `veiled` holds the fighters who were then hidden from the reader.
    """

    rows: tuple[Row, ...]
    round: int | None
    at: int
    author: str | None
    link: str | None
    undone: bool
    events: tuple[Event, ...]
    veiled: frozenset[FighterId]

    @property
    def entries(self) -> tuple[int, ...]:
        return tuple(row.entry.number for row in self.rows)


@dataclass(frozen=True, slots=True)
class Log:
    """`is_whole` for a GM, from whom nothing is kept."""

    encounter: Encounter
    narrator: Narrator
    is_whole: bool
    passages: tuple[Passage, ...]

    def narrator_of(self, passage: Passage) -> Narrator:
        """Revealing a fighter does not uncover what it did while hidden."""
        voice = self.narrator.voice
        if passage.veiled == voice.veiled:
            return self.narrator
        return replace(self.narrator, voice=replace(voice, veiled=passage.veiled))


async def read_log(app: App, encounter_id: int, reader: Request | None) -> Log:
    """With no reader, what the channel saw."""
    await app.database.save_marks()
    async with app.database.reading() as connection:
        encounter = await by_id(app, connection, encounter_id)
        fetched = await journal.lazy_rows(connection, encounter_id, encounter.rules.id)
    rows = [row async for row in paced(fetched)]
    async with app.database.reading() as connection:
        notes = await notes_for(connection, encounter_id, [row.entry for row in rows])
    seat = encounter.seat_of(reader.user_id) if reader else None
    is_whole = seat is not None and seat.is_gm
    names = {known.number: known.user_name for known in encounter.seats if known.user_id and known.user_name}
    users = {number: text(name) for number, name in names.items()}
    narrator = replace(encounter.narrator(reader, notes), users=users)
    rounds, reveals = await _rounds(rows), {} if is_whole else _reveals(rows)
    passages = []
    async for exchange in paced(await _exchanges(rows)):
        first, last = exchange[0], exchange[-1]
        veiled = narrator.voice.veiled.union(f for f, entry in reveals.items() if last.entry.number < entry)
        parts = [
            _seen(row, veiled, is_whole or row.entry.caller.seat == (seat and seat.number))
            for row in exchange
        ]
        if seen := tuple(as_one_exchange(parts)):
            author, link = names.get(first.entry.caller.seat), _link(encounter, last)
            undone = last.undone_by is not None
            passages.append(
                Passage(exchange, rounds[first.entry.number], first.at, author, link, undone, seen, veiled)
            )
    return Log(encounter, narrator, is_whole, tuple(passages))


def _seen(row: Row, veiled: frozenset[FighterId], with_private: bool) -> list[Event]:
    return [
        event
        for event in row.entry.events
        if (with_private or not event.private)
        and not (event.confidential and event.__dict__["fighter"] in veiled)
    ]


async def _exchanges(rows: Sequence[Row]) -> list[tuple[Row, ...]]:
    """Each stands where its last entry does, as in the channel. An undo may have cut one in two."""
    ending_at: dict[int, tuple[Row, ...]] = {}
    async for row in paced(rows):
        previous = row.entry.continues[-1] if row.entry.continues else 0
        goes_on = previous in ending_at and (ending_at[previous][-1].undone_by is None) == (
            row.undone_by is None
        )
        ending_at[row.entry.number] = (*ending_at.pop(previous), row) if goes_on else (row,)
    return list(ending_at.values())


async def _rounds(rows: Sequence[Row]) -> dict[int, int | None]:
    """The round in which each entry came. An undo belongs to the round that it goes back to."""
    rounds: dict[int, int | None] = {}
    current = None
    async for row in paced(rows):
        rounds[row.entry.number] = current
        for event in row.entry.events:
            if type(event) is events.RoundStarted:
                current = event.round
            elif type(event) is events.Undone:
                current = rounds[row.entry.number] = rounds[event.back_to]
    return rounds


def _reveals(rows: Sequence[Row]) -> dict[FighterId, int]:
    return {
        event.fighter: row.entry.number
        for row in rows
        for event in row.entry.events
        if type(event) is events.Revealed
    }


def _link(encounter: Encounter, row: Row) -> str | None:
    if row.message_id is None:
        return None
    return f"https://discord.com/channels/{encounter.server_id}/{encounter.channel_id}/{row.message_id}"
