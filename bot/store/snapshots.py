"""The states that an undo can go back to."""

import zlib
from dataclasses import dataclass

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.sqlite_driver import brief
from bot.store.tables import snapshots

DEPTH = 100
# Pruning at each command would cost each one a statement.
_PRUNED_EVERY = 25

_ADD = brief(insert(snapshots))


@dataclass(frozen=True, slots=True)
class UndoPoint:
    """Just before a journal entry. `label` is the first line of its public post."""

    entry: int
    label: str


async def add(
    connection: AsyncConnection, encounter_id: int, point: UndoPoint, schema: int, state: str
) -> None:
    packed = zlib.compress(state.encode(), level=1)
    await connection.execute(
        _ADD,
        {
            "encounter_id": encounter_id,
            "entry": point.entry,
            "label": point.label,
            "schema": schema,
            "state": packed,
        },
    )


async def prune(connection: AsyncConnection, encounter_id: int, entry: int) -> None:
    if entry > DEPTH and entry % _PRUNED_EVERY == 0:
        own = snapshots.c.encounter_id == encounter_id
        oldest = (
            select(snapshots.c.entry).where(own).order_by(snapshots.c.entry.desc()).offset(DEPTH - 1).limit(1)
        )
        await connection.execute(delete(snapshots).where(own, snapshots.c.entry < oldest.scalar_subquery()))


async def points(connection: AsyncConnection, encounter_id: int) -> list[UndoPoint]:
    """The latest first."""
    query = select(snapshots.c.entry, snapshots.c.label).where(snapshots.c.encounter_id == encounter_id)
    return [UndoPoint(*row) for row in await connection.execute(query.order_by(snapshots.c.entry.desc()))]


async def state_before(connection: AsyncConnection, encounter_id: int, entry: int) -> tuple[str, int]:
    """Its JSON and schema."""
    row = (
        await connection.execute(select(snapshots).filter_by(encounter_id=encounter_id, entry=entry))
    ).one()
    return zlib.decompress(row.state).decode(), row.schema


async def drop(connection: AsyncConnection, encounter_id: int, *, since: int = 0) -> None:
    await connection.execute(
        delete(snapshots).where(snapshots.c.encounter_id == encounter_id, snapshots.c.entry >= since)
    )
