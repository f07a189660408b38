"""Which journal entries have been posted, and as which message."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

from sqlalchemy import bindparam, false, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.backends.backend import LockScope
from bot.store.fights.journal import Entry, unpacked
from bot.store.shared.database import Database, StorageError
from bot.store.shared.shards import Shards
from bot.store.shared.tables import fights, journal

# Under load, the marks made within this time are saved in one statement.
_BATCH_SECONDS = 0.5
_MOST_REMEMBERED = 4_096
_UNPOSTED = journal.c.posted == false()
_MARK = (
    update(journal)
    .where(journal.c.fight_id == bindparam("of"), journal.c.entry == bindparam("number"))
    .values(posted=True, message_id=bindparam("message"), results_message_id=bindparam("results"))
)
_POSTED = select(*journal.c["entry", "message_id", "results_message_id", "ends_turn", "undone_by"]).where(
    journal.c.fight_id == bindparam("of"), journal.c.entry.in_(bindparam("entries", expanding=True))
)


@dataclass(frozen=True, slots=True)
class Posted:
    """The message of an entry. A turn that was undone no longer counts as ended."""

    message_id: int
    ends_turn: bool
    # The message just before it, if the post's results were sent apart from its call.
    results_id: int | None = None
    # The label and the detail of its Copy button. They are kept in memory alone, to spare reading the entry.
    copy_words: tuple[str, str] | None = None


class Outbox:
    """Keeps track of which entries have been posted. Nothing else does.

    A mark says that an entry was posted. It is saved with a later command, since a transaction of its
    own would halve the commands a second. After a crash, an entry whose mark was lost is posted again.
    """

    def __init__(self, database: Database, shards: Shards) -> None:
        self._database, self._shards = database, shards
        # Both are keyed by fight and entry. `_recent` spares most commands a query.
        self._unsaved: dict[tuple[int, int], tuple[int | None, int | None]] = {}
        self._recent: OrderedDict[tuple[int, int], Posted] = OrderedDict()
        self._save_at = 0.0
        self._behind: set[int] = set()

    def is_behind(self, channel_id: int) -> bool:
        """Returns whether the channel may have entries that wait for their post."""
        return channel_id in self._behind

    def fall_behind(self, *channel_ids: int) -> None:
        self._behind.update(channel_ids)

    async def channels_behind(self) -> set[int]:
        """Returns the channels with unposted entries, also those left by another run or process."""
        query = select(fights.c.channel_id).join_from(journal, fights).where(_UNPOSTED, self._shards.fights)
        async with self.reading() as connection:
            self._behind.update(await connection.scalars(query))
        return self._behind.copy()

    @asynccontextmanager
    async def taking(self, channel_id: int) -> AsyncIterator[list[tuple[int, Entry]]]:
        """Gives a channel's unposted entries with their fight's id, oldest first.

        Unless the block raises, the channel is then no longer behind.
        """
        query = select(journal, fights.c.ruleset).join_from(journal, fights)
        query = query.where(_UNPOSTED, fights.c.channel_id == channel_id).order_by(*journal.primary_key)
        # Copied first: a mark that is saved during the query could be in neither place.
        unsaved = self._unsaved.copy()
        async with self._database.reading() as connection:
            found = await connection.execute(query)
            rows = [row for row in found if (row.fight_id, row.entry) not in unsaved]
        yield [(row.fight_id, unpacked(row.data, row.schema, row.ruleset)) for row in rows]
        self._behind.discard(channel_id)

    def mark(self, fight_id: int, entry: int, replaces: Collection[int], posted: Posted | None) -> None:
        """Records the message of an entry and of those that it replaces. `None` gives up on posting."""
        if not self._unsaved:
            self._save_at = asyncio.get_running_loop().time() + _BATCH_SECONDS
        for number in (*replaces, entry):
            self._unsaved[fight_id, number] = (
                (posted.message_id, posted.results_id) if posted else (None, None)
            )
            self._recent.pop((fight_id, number), None)
            if posted:
                ends_turn = posted.ends_turn and number == entry
                self._recent[fight_id, number] = replace(posted, ends_turn=ends_turn)
        while len(self._recent) > _MOST_REMEMBERED:
            self._recent.popitem(last=False)

    def note_undo(self, fight_id: int) -> None:
        """Forgets a fight's recent posts, since a turn that one of them ended may have been undone."""
        self._recent = OrderedDict(item for item in self._recent.items() if item[0][0] != fight_id)

    async def messages(self, fight_id: int, entries: Collection[int]) -> dict[int, Posted]:
        """Returns the messages of those entries that have one."""
        if all((fight_id, entry) in self._recent for entry in entries):
            return {entry: self._recent[fight_id, entry] for entry in entries}
        unsaved = self._unsaved.copy()
        async with self._database.reading() as connection:
            rows = await connection.execute(_POSTED, {"of": fight_id, "entries": list(entries)})
        found = {}
        for row in rows:
            message_id, results_id = unsaved.get(
                (fight_id, row.entry), (row.message_id, row.results_message_id)
            )
            if message_id:
                found[row.entry] = Posted(message_id, row.ends_turn and row.undone_by is None, results_id)
        return found

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        """Gives a connection on which the journal's message ids are up to date."""
        await self.save()
        async with self._database.reading() as connection:
            yield connection

    @asynccontextmanager
    async def writing(self, scope: LockScope) -> AsyncIterator[AsyncConnection]:
        """Gives a transaction that also saves the marks, if they are due."""
        async with self._database.writing(scope) as connection:
            yield connection
            marks = self._unsaved.copy() if asyncio.get_running_loop().time() >= self._save_at else {}
            rows = [
                {"of": of, "number": number, "message": message, "results": results}
                for (of, number), (message, results) in marks.items()
            ]
            if rows:
                await connection.execute(_MARK, rows)
        for key, _ in marks.items() & self._unsaved.items():
            del self._unsaved[key]

    async def save(self) -> None:
        """Saves the marks now. If the database is unavailable, they wait."""
        if self._unsaved:
            with suppress(StorageError):
                async with self.writing(None):
                    self._save_at = 0
