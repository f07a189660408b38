"""Encounter rows, and who sits at each."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select, bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.codec import schema_version
from bot.store.tables import encounters, seats


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    user_id: int | None
    is_gm: bool


@dataclass(frozen=True, slots=True)
class StoredEncounter:
    id: int
    server_id: int
    channel_id: int
    ruleset: str
    title: str
    language: str
    schema: int
    state: str
    seats: tuple[Seat, ...]


_OPEN_IN = select(encounters).where(encounters.c.occupies == bindparam("key"))
_BY_ID = select(encounters).where(encounters.c.id == bindparam("key"))
_SEATS = select(seats.c.seat, seats.c.user_id, seats.c.is_gm).where(seats.c.encounter_id == bindparam("key"))
_SAVE = update(encounters).where(encounters.c.id == bindparam("key"))


async def open_in(connection: AsyncConnection, channel_id: int) -> StoredEncounter | None:
    return await _load(connection, _OPEN_IN, channel_id)


async def by_id(connection: AsyncConnection, encounter_id: int) -> StoredEncounter | None:
    return await _load(connection, _BY_ID, encounter_id)


async def _load(connection: AsyncConnection, query: Select[Any], key: int) -> StoredEncounter | None:
    row = (await connection.execute(query, {"key": key})).first()
    if row is None:
        return None
    seated = tuple(Seat(*seat) for seat in await connection.execute(_SEATS, {"key": row.id}))
    return StoredEncounter(
        row.id,
        row.server_id,
        row.channel_id,
        row.ruleset,
        row.title,
        row.language,
        row.schema,
        row.state,
        seated,
    )


async def create(
    connection: AsyncConnection,
    *,
    server_id: int,
    channel_id: int,
    ruleset: str,
    title: str,
    language: str,
    state: str,
    at: int,
) -> int:
    statement = insert(encounters).values(
        server_id=server_id,
        channel_id=channel_id,
        occupies=channel_id,
        ruleset=ruleset,
        title=title,
        language=language,
        opened_at=at,
        schema=schema_version(),
        state=state,
    )
    encounter_id: int = (await connection.execute(statement.returning(encounters.c.id))).scalar_one()
    return encounter_id


async def save(connection: AsyncConnection, encounter_id: int, state: str, *, closed_at: int | None) -> None:
    closing = {} if closed_at is None else {"closed_at": closed_at, "occupies": None}
    await connection.execute(
        _SAVE, {"key": encounter_id, "state": state, "schema": schema_version(), **closing}
    )


async def add_seat(connection: AsyncConnection, encounter_id: int, seat: Seat) -> None:
    await connection.execute(
        insert(seats).values(
            encounter_id=encounter_id, seat=seat.number, user_id=seat.user_id, is_gm=seat.is_gm
        )
    )
