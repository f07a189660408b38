"""Character sheets, kept by user and server."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Row, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.names import fold
from bot.core.model.codec import schema_version, upgraded
from bot.core.sheets.sheet import Sheet
from bot.store.shared.tables import sheets, sheets_in_use


@dataclass(frozen=True, slots=True)
class Owner:
    server_id: int
    user_id: int


@dataclass(frozen=True, slots=True)
class SheetListing:
    id: int
    name: str
    ruleset: str


@dataclass(frozen=True, slots=True)
class StoredSheet:
    """A sheet's row, with its JSON upgraded to the current schema."""

    id: int
    ruleset: str
    data: str
    last_fought: str | None
    owner: Owner
    unapproved: bool


async def listings(connection: AsyncConnection, owner: Owner) -> list[SheetListing]:
    """Returns an owner's sheets, the latest touched first."""
    query = select(sheets.c.id, sheets.c.name, sheets.c.ruleset).where(*_owned_by(owner))
    rows = await connection.execute(query.order_by(sheets.c.touched_at.desc(), sheets.c.id.desc()))
    return [SheetListing(*row) for row in rows]


async def by_id(connection: AsyncConnection, sheet_id: int) -> StoredSheet | None:
    row = (await connection.execute(select(sheets).where(sheets.c.id == sheet_id))).first()
    return None if row is None else _stored(row)


async def named(connection: AsyncConnection, server_id: int, name: str) -> list[StoredSheet]:
    """Returns a server's sheets of that name, whoever owns them, the latest touched first."""
    query = select(sheets).where(sheets.c.server_id == server_id, sheets.c.folded_name == fold(name))
    return [_stored(row) for row in await connection.execute(query.order_by(sheets.c.touched_at.desc()))]


async def create(connection: AsyncConnection, owner: Owner, sheet: Sheet, *, at: int) -> int:
    statement = insert(sheets).values(
        server_id=owner.server_id, owner_id=owner.user_id, touched_at=at, **_columns(sheet)
    )
    sheet_id: int = (await connection.execute(statement.returning(sheets.c.id))).scalar_one()
    return sheet_id


async def save(
    connection: AsyncConnection,
    stored: StoredSheet,
    sheet: Sheet,
    *,
    at: int | None = None,
    fought: Sheet | None = None,
) -> None:
    """Saves a sheet. `at` makes it its owner's latest; `fought` is what its next fight compares it with."""
    earlier = stored.data if stored.ruleset == sheet.ruleset else None
    columns = _columns(sheet, earlier) | {"last_fought": _dump(fought) if fought else stored.last_fought}
    if at is not None:
        columns["touched_at"] = at
    await connection.execute(update(sheets).where(sheets.c.id == stored.id).values(columns))


async def set_unapproved(connection: AsyncConnection, sheet_id: int, unapproved: bool) -> None:
    await connection.execute(update(sheets).where(sheets.c.id == sheet_id).values(unapproved=unapproved))


async def any_touched_after(connection: AsyncConnection, sheet_ids: list[int], at: int) -> bool:
    """Returns whether one of the sheets was edited, or joined a fight, after that time."""
    query = select(sheets.c.id).where(sheets.c.id.in_(sheet_ids), sheets.c.touched_at > at)
    return await connection.scalar(query.limit(1)) is not None


async def remove(connection: AsyncConnection, sheet_id: int) -> None:
    await connection.execute(delete(sheets).where(sheets.c.id == sheet_id))


async def in_use(connection: AsyncConnection, owner: Owner, channel_id: int) -> int | None:
    query = select(sheets_in_use.c.sheet_id).filter_by(**_use_key(owner, channel_id))
    return (await connection.execute(query)).scalar()


async def use(connection: AsyncConnection, owner: Owner, channel_id: int, sheet_id: int) -> None:
    key = _use_key(owner, channel_id)
    await connection.execute(delete(sheets_in_use).filter_by(**key))
    await connection.execute(insert(sheets_in_use).values(sheet_id=sheet_id, **key))


def _use_key(owner: Owner, channel_id: int) -> dict[str, int]:
    return {"server_id": owner.server_id, "owner_id": owner.user_id, "channel_id": channel_id}


def _owned_by(owner: Owner) -> tuple[ColumnElement[bool], ...]:
    return sheets.c.server_id == owner.server_id, sheets.c.owner_id == owner.user_id


def _dump(sheet: Sheet) -> str:
    return sheet.model_dump_json(by_alias=True)


def _columns(sheet: Sheet, earlier: str | None = None) -> dict[str, object]:
    return {
        "ruleset": sheet.ruleset,
        "name": sheet.name,
        "folded_name": fold(sheet.name),
        "schema": schema_version(),
        "data": sheet.json_to_store(earlier),
    }


def _stored(row: Row[Any]) -> StoredSheet:
    last_fought = row.last_fought and upgraded(row.last_fought, row.schema, row.ruleset, "sheet")
    data, owner = upgraded(row.data, row.schema, row.ruleset, "sheet"), Owner(row.server_id, row.owner_id)
    return StoredSheet(row.id, row.ruleset, data, last_fought, owner, row.unapproved)
