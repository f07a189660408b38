"""Copies every row from SQLite to PostgreSQL."""

from sqlalchemy import func, insert, literal, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.tables import facts, metadata

_BATCH = 1_000


async def holds_data(connection: AsyncConnection) -> bool:
    """What a bot notes about itself as it starts does not count."""
    for table in metadata.sorted_tables:
        if table is not facts and await connection.scalar(select(literal(1)).select_from(table).limit(1)):
            return True
    return False


async def copy_rows(source: AsyncConnection, target: AsyncConnection) -> int:
    await target.execute(facts.delete())
    issued = {row.name: row.seq for row in await source.execute(text("SELECT * FROM sqlite_sequence"))}
    copied = 0
    for table in metadata.sorted_tables:
        async for rows in (await source.stream(select(table))).mappings().partitions(_BATCH):
            await target.execute(insert(table), [dict(row) for row in rows])
            copied += len(rows)
        if (counter := table.autoincrement_column) is not None:
            # Old buttons must not find a new row under the id of a deleted one.
            last = issued.get(table.name) or await source.scalar(select(func.max(counter)))
            if last:
                await target.execute(
                    select(func.setval(func.pg_get_serial_sequence(table.name, counter.name), last))
                )
    return copied
