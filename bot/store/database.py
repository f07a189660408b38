"""Connections and transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store.journal import Mark, apply_marks
from bot.store.migrating import migrate

_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    "busy_timeout=5000",
)
_READERS = 3


class Database:
    """One writing connection, taken in turn; readers have their own, and never wait for it."""

    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        if self.url.get_backend_name() != "sqlite" or self.url.database in (None, "", ":memory:"):
            raise ValueError("it must name a SQLite file, as in sqlite+aiosqlite:///data/estoc.db")
        self.url = self.url.set(drivername="sqlite+aiosqlite")
        # Deferred transactions lose updates or fail with "database is locked" under load.
        self._writer = self._engine("BEGIN IMMEDIATE", connections=1)
        self._reader = self._engine("BEGIN", connections=_READERS)
        self._turn = asyncio.Lock()
        self._marks: list[Mark] = []
        self._reading = asyncio.Semaphore(_READERS)

    async def open(self) -> None:
        Path(self.url.database or "").parent.mkdir(parents=True, exist_ok=True)
        async with self.writing() as connection:
            await connection.run_sync(migrate)

    async def close(self) -> None:
        try:
            await self.save_marks()
        finally:
            # A connection that is in use would stay open, and keep the WAL from being folded in.
            async with self._turn, AsyncExitStack() as readers:
                for _ in range(_READERS):
                    await readers.enter_async_context(self._reading)
                await self._reader.dispose()
                await self._writer.dispose()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, committed unless the block raises. Never await Discord inside it."""
        async with self._turn:
            async with self._writer.begin() as connection:
                yield connection
                marks = self._marks.copy()
                await apply_marks(connection, marks)
            del self._marks[: len(marks)]

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        async with self._reading, self._reader.connect() as connection:
            yield connection

    def mark_posted(self, mark: Mark) -> None:
        """Marks ride on the next transaction: one of their own would halve the commands a second."""
        self._marks.append(mark)

    async def save_marks(self) -> None:
        if self._marks:
            async with self.writing():
                pass

    async def scrub(self) -> None:
        """After an erasure: the write-ahead log still holds the pages as they were."""
        async with self._turn, self._writer.connect() as connection:
            driver: Any = (await connection.get_raw_connection()).driver_connection
            await (await driver.execute("PRAGMA wal_checkpoint(TRUNCATE)")).close()

    def _engine(self, begin: str, connections: int) -> AsyncEngine:
        engine = create_async_engine(self.url, pool_size=connections, max_overflow=0, hide_parameters=True)

        @event.listens_for(engine.sync_engine, "connect")
        def configure(connection: Any, _: object) -> None:
            connection.isolation_level = None
            cursor = connection.cursor()
            for pragma in _PRAGMAS:
                cursor.execute(f"PRAGMA {pragma}")
            cursor.close()

        @event.listens_for(engine.sync_engine, "begin")
        def start(connection: Connection) -> None:
            connection.exec_driver_sql(begin)

        return engine
