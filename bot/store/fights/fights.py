"""Fight rows and their seats."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select, bindparam, case, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.model.codec import schema_version
from bot.store.fights import deadlines
from bot.store.fights.deadlines import Deadline
from bot.store.shared.shards import Shards
from bot.store.shared.tables import fights, seats, servers
from bot.store.shared.upsert import upsert


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    user_id: int | None
    is_gm: bool
    user_name: str | None = None


@dataclass(frozen=True, slots=True)
class FightRow:
    id: int
    server_id: int
    channel_id: int
    ruleset: str
    title: str
    language: str
    schema: int
    state: str
    seats: tuple[Seat, ...]
    deadline: Deadline | None
    tracker_id: int | None
    opened_at: int
    # Its server's settings, which every command needs.
    approvals: bool
    log_channel_id: int | None
    rules_file_id: int | None


# One row for each seat, so that one statement loads a fight. The state comes with the first seat alone.
_ROWS = select(
    *(column for column in fights.c if column is not fights.c.state),
    case((func.coalesce(seats.c.seat, 1) == 1, fights.c.state)).label("state"),
    *(servers.c.approvals, servers.c.log_channel_id),
    *(seats.c.seat, seats.c.user_id, seats.c.is_gm, seats.c.user_name),
).select_from(fights.outerjoin(servers, servers.c.id == fights.c.server_id).outerjoin(seats))
_OPEN_IN = _ROWS.where(fights.c.occupies == bindparam("key"))
_BY_ID = _ROWS.where(fights.c.id == bindparam("key"))
_SAVE = update(fights).where(fights.c.id == bindparam("key"))


async def open_in(connection: AsyncConnection, channel_id: int) -> FightRow | None:
    return await _load(connection, _OPEN_IN, channel_id)


async def by_id(connection: AsyncConnection, fight_id: int) -> FightRow | None:
    return await _load(connection, _BY_ID, fight_id)


async def _load(connection: AsyncConnection, query: Select[Any], key: int) -> FightRow | None:
    rows = sorted(await connection.execute(query, {"key": key}), key=lambda row: row.seat)
    if not rows:
        return None
    row, seated = rows[0], tuple(Seat(r.seat, r.user_id, r.is_gm, r.user_name) for r in rows if r.seat)
    return FightRow(
        row.id,
        row.server_id,
        row.channel_id,
        row.ruleset,
        row.title,
        row.language,
        row.schema,
        row.state,
        seated,
        None if row.due_at is None else Deadline(row.waiting_on, row.wake_at, row.due_at),
        row.tracker_id,
        row.opened_at,
        bool(row.approvals),
        row.log_channel_id,
        row.rules_file_id,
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
    rules_file_id: int | None = None,
) -> int:
    statement = insert(fights).values(
        server_id=server_id,
        channel_id=channel_id,
        occupies=channel_id,
        ruleset=ruleset,
        title=title,
        language=language,
        opened_at=at,
        touched_at=at,
        schema=schema_version(),
        state=state,
        rules_file_id=rules_file_id,
    )
    fight_id: int = (await connection.execute(statement.returning(fights.c.id))).scalar_one()
    return fight_id


async def save(
    connection: AsyncConnection,
    fight_id: int,
    state: str,
    deadline: Deadline | None,
    *,
    at: int,
    closed: bool,
    duel_due_at: int | None,
) -> None:
    row = {
        "key": fight_id,
        "state": state,
        "schema": schema_version(),
        "touched_at": at,
        "duel_due_at": duel_due_at,
    }
    closing = {"closed_at": at, "occupies": None} if closed else {}
    await connection.execute(_SAVE, {**row, **deadlines.columns(deadline), **closing})


async def save_seat(connection: AsyncConnection, fight_id: int, seat: Seat) -> None:
    key = {"fight_id": fight_id, "seat": seat.number}
    values = {"user_id": seat.user_id, "is_gm": seat.is_gm, "user_name": seat.user_name}
    await upsert(connection, seats, key, values)


async def save_tracker(connection: AsyncConnection, fight_id: int, message_id: int) -> None:
    await connection.execute(_SAVE, {"key": fight_id, "tracker_id": message_id})


async def last_touched(connection: AsyncConnection, shards: Shards, seconds: int) -> list[int]:
    """Returns the fights changed within `seconds` of the latest change to any fight."""
    latest = await connection.scalar(select(func.max(fights.c.touched_at)).where(shards.fights))
    query = select(fights.c.id).where(fights.c.touched_at >= (latest or 0) - seconds, shards.fights)
    return list(await connection.scalars(query))


async def occupied_channels(connection: AsyncConnection, server_id: int) -> list[int]:
    """Returns the ids of the server's channels that have an open fight."""
    query = select(fights.c.occupies).where(fights.c.server_id == server_id, fights.c.occupies.is_not(None))
    return list(await connection.scalars(query))


async def open_with(connection: AsyncConnection, server_id: int, user_id: int, most: int) -> list[int]:
    """Returns the server's open fights in which the user has a seat, the latest played first."""
    query = select(fights.c.id).join_from(fights, seats).order_by(fights.c.touched_at.desc()).limit(most)
    is_open = fights.c.server_id == server_id, fights.c.occupies.is_not(None)
    return list(await connection.scalars(query.where(*is_open, seats.c.user_id == user_id)))


async def last_gms(connection: AsyncConnection, channel_id: int) -> set[int]:
    """Returns the user ids of the GMs of the channel's latest fight."""
    latest = select(func.max(fights.c.id)).where(fights.c.channel_id == channel_id).scalar_subquery()
    query = select(seats.c.user_id).where(seats.c.fight_id == latest, seats.c.is_gm)
    return {user_id for user_id in await connection.scalars(query) if user_id is not None}
