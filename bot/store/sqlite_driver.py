"""aiosqlite, with one trip to its thread for each statement, and none for the brief ones.

As it comes, it makes four: to open a cursor, execute, fetch and close. Those trips cost more than the SQL.
"""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite
from sqlalchemy.sql.expression import HasPrefixes

_BRIEF = "/* brief */"

_Statement = TypeVar("_Statement", bound=HasPrefixes)


def brief(statement: _Statement) -> _Statement:
    """Marks one that reaches a few rows by their key. It runs on the event loop if no lock can delay it."""
    return statement.prefix_with(_BRIEF, dialect="sqlite")


class _Connection(aiosqlite.Connection):
    # Whether its transactions hold the write lock from their start.
    locks_first = False

    def cursor(self) -> Any:
        return _Cursor(self)

    async def rollback(self) -> None:
        # The pool asks for one after each commit.
        if self._conn.in_transaction:
            await super().rollback()

    async def run(self, method: str, sql: str, parameters: Any) -> tuple[Any, ...]:
        def whole() -> tuple[Any, ...]:
            cursor = getattr(self._conn, method)(sql, parameters)
            return cursor.fetchall(), cursor.description, cursor.rowcount, cursor.lastrowid

        if self.locks_first and self._conn.in_transaction and _BRIEF in sql:
            return whole()
        execute: Callable[..., Any] = self._execute
        outcome: tuple[Any, ...] = await execute(whole)
        return outcome


class _Cursor:
    """What SQLAlchemy needs of one. It holds all its rows, so it cannot stream."""

    def __init__(self, connection: _Connection) -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self.description, self.rowcount, self.lastrowid = None, -1, None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = (), method: str = "execute") -> None:
        self._rows, self.description, self.rowcount, self.lastrowid = await self._connection.run(
            method, sql, parameters
        )

    async def executemany(self, sql: str, parameters: Any) -> None:
        await self.execute(sql, parameters, "executemany")

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        pass


async def connect(path: Path, *, locks_first: bool) -> aiosqlite.Connection:
    opening = partial(sqlite3.connect, path, isolation_level=None, check_same_thread=False)
    connection = _Connection(opening, iter_chunk_size=64)
    connection.locks_first = locks_first
    # As SQLAlchemy does, so that a connection left open cannot keep the process alive.
    connection._thread.daemon = True
    return await connection
