"""Values that the bot stores about itself, by key, and a digest of the game data."""

import hashlib
from functools import cache

from sqlalchemy import Executable, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.shared.tables import departures, facts, metadata, post_drafts, sheet_drafts
from bot.store.shared.upsert import upsert
from bot.store.sheets.forms import RULES_FILE

# These columns track delivery, and may change even when a command is refused.
_NOT_GAME_DATA = {"posted", "tracker_id", "wake_at", "message_id"}


async def recall(connection: AsyncConnection, key: str) -> str | None:
    value: str | None = await connection.scalar(select(facts.c.value).where(facts.c.key == key))
    return value


async def remember(connection: AsyncConnection, key: str, value: str) -> None:
    await upsert(connection, facts, {"key": key}, {"value": value})


async def digest(connection: AsyncConnection) -> str:
    """Returns a hash that changes whenever stored game data does."""
    hashed = hashlib.sha256()
    for name, query in _game_data_queries().items():
        for row in await connection.execute(query):
            hashed.update(repr((name, *row)).encode())
    return hashed.hexdigest()


@cache
def _game_data_queries() -> dict[str, Executable]:
    """Returns the query that reads each table's game data, by the table's name."""
    queries: dict[str, Executable] = {}
    # A refused command also puts off the erasure of its server, and a refused post or rules file is kept.
    for table in (table for table in metadata.sorted_tables if table not in (departures, post_drafts)):
        columns = [column for column in table.columns if column.name not in _NOT_GAME_DATA]
        query = select(*columns).order_by(*table.primary_key)
        queries[table.name] = query.where(table.c.ruleset != RULES_FILE) if table is sheet_drafts else query
    return queries
