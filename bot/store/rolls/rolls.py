"""The rolls made in a server outside any fight's journal."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from pydantic import TypeAdapter
from sqlalchemy import Row, func, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.phrases import FighterId
from bot.core.model.codec import schema_version, upgraded
from bot.core.model.events import Event
from bot.core.model.fight import Roll
from bot.store.fights.journal import AlreadyRecordedError
from bot.store.shared.tables import rolls
from bot.store.sheets.sheets import Owner

Visibility: TypeAlias = Literal["public", "hidden", "gm", "private", "blind"]


@dataclass(frozen=True, slots=True)
class TypedRoll:
    """A roll of typed notation. `draws` and `values` replay the notation `dice`, then the `others`."""

    dice: str
    draws: tuple[int, ...]
    values: dict[str, int]
    # That of the sheet that gave the values.
    portrait: str = ""
    others: tuple[str, ...] = ()
    # What a worded die showed. `dice` is then no notation, but that die as it was typed.
    words: tuple[str, ...] = ()

    @property
    def as_typed(self) -> str:
        return "; ".join((self.dice, *self.others))


@dataclass(frozen=True, slots=True)
class SheetRoll:
    """A roll from a sheet, with all that is needed to word it again."""

    ruleset: str
    names: dict[FighterId, str]
    rolls: tuple[Roll, ...]
    events: tuple[Event, ...]
    portrait: str = ""


@dataclass(frozen=True, slots=True)
class StoredRoll:
    """A roll's row. The `label` of a roll from a sheet is its note. A private roll has no `number`."""

    id: int
    number: int | None
    user_id: int
    user_name: str | None
    at: int
    visibility: Visibility
    revealed: bool
    label: str
    content: TypedRoll | SheetRoll

    @property
    def is_open(self) -> bool:
        return self.visibility == "public" or self.revealed


_TYPED, _SHEET = TypeAdapter(TypedRoll), TypeAdapter(SheetRoll)
_OTHER = rolls.alias()
# A roll that was stored with no name takes that of its author's latest roll in the server.
_LATEST_NAME = (
    select(_OTHER.c.user_name)
    .where(_OTHER.c.server_id == rolls.c.server_id, _OTHER.c.user_id == rolls.c.user_id)
    .order_by(_OTHER.c.id.desc())
    .limit(1)
    .scalar_subquery()
)
_COLUMNS = (
    *(column for column in rolls.c if column is not rolls.c.user_name),
    func.coalesce(rolls.c.user_name, _LATEST_NAME).label("user_name"),
)
# Leaves out the blank rows of users who had their data deleted.
_KEPT = select(*_COLUMNS).where(rolls.c.user_id.is_not(None))


async def add(
    connection: AsyncConnection,
    owner: Owner,
    channel_id: int,
    content: TypedRoll | SheetRoll,
    *,
    user_name: str,
    label: str,
    visibility: Visibility,
    interaction_id: int | None,
    at: int,
) -> StoredRoll:
    number = None if visibility == "private" else await last_number(connection, channel_id) + 1
    row = {
        "server_id": owner.server_id,
        "channel_id": channel_id,
        "number": number,
        "user_id": owner.user_id,
        "user_name": user_name,
        "interaction_id": interaction_id,
        "at": at,
        "visibility": visibility,
        "revealed": False,
        "label": label,
        "schema": schema_version(),
    }
    try:
        result = await connection.execute(insert(rolls).returning(rolls.c.id), row | _columns(content))
    except IntegrityError as error:
        if "interaction_id" in str(error.orig):
            raise AlreadyRecordedError from error
        raise
    return StoredRoll(
        result.scalar_one(), number, owner.user_id, user_name, at, visibility, False, label, content
    )


async def by_id(connection: AsyncConnection, channel_id: int, roll_id: int) -> StoredRoll | None:
    """Returns the roll with that id, if it is in that channel: the id comes from a button."""
    row = (await connection.execute(_KEPT.filter_by(channel_id=channel_id, id=roll_id))).first()
    return None if row is None else stored_roll(row)


async def by_number(connection: AsyncConnection, channel_id: int, number: int) -> StoredRoll | None:
    row = (await connection.execute(_KEPT.filter_by(channel_id=channel_id, number=number))).first()
    return None if row is None else stored_roll(row)


async def last_number(connection: AsyncConnection, channel_id: int) -> int:
    return await connection.scalar(select(func.max(rolls.c.number)).filter_by(channel_id=channel_id)) or 0


async def latest(connection: AsyncConnection, channel_id: int, count: int) -> list[StoredRoll]:
    """Returns a channel's last rolls, oldest first, without the private ones."""
    query = _KEPT.where(rolls.c.channel_id == channel_id, rolls.c.number.is_not(None))
    rows = await connection.execute(query.order_by(rolls.c.number.desc()).limit(count))
    return [stored_roll(row) for row in rows][::-1]


async def recent_dice(connection: AsyncConnection, owner: Owner, count: int) -> list[str]:
    """Returns the notation of a user's last rolls, latest first, without the private ones."""
    query = (
        select(rolls.c.dice)
        .filter_by(server_id=owner.server_id, user_id=owner.user_id)
        .where(rolls.c.dice.is_not(None), rolls.c.number.is_not(None))
    )
    return list(await connection.scalars(query.order_by(rolls.c.id.desc()).limit(count)))


async def reveal(connection: AsyncConnection, roll_id: int) -> None:
    await connection.execute(update(rolls).filter_by(id=roll_id).values(revealed=True))


def _columns(content: TypedRoll | SheetRoll) -> dict[str, Any]:
    if isinstance(content, TypedRoll):
        return {"dice": content.as_typed, "data": _TYPED.dump_json(content).decode()}
    return {"ruleset": content.ruleset, "data": _SHEET.dump_json(content).decode()}


def stored_roll(row: Row[Any]) -> StoredRoll:
    data = upgraded(row.data, row.schema, row.ruleset or "", "roll")
    content = _SHEET.validate_json(data) if row.ruleset else _TYPED.validate_json(data)
    return StoredRoll(
        row.id,
        row.number,
        row.user_id,
        row.user_name,
        row.at,
        row.visibility,
        row.revealed,
        row.label,
        content,
    )
