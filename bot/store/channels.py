"""What a channel's encounters, past and present, say about who may reach what."""

import json

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.codec import upgraded
from bot.store.sheets import Listing
from bot.store.tables import encounters, seats, sheets


async def last_gms(connection: AsyncConnection, channel_id: int) -> set[int]:
    """The GMs of the channel's latest encounter."""
    latest = select(func.max(encounters.c.id)).where(encounters.c.channel_id == channel_id).scalar_subquery()
    query = select(seats.c.user_id).where(seats.c.encounter_id == latest, seats.c.is_gm)
    return {user_id for user_id in await connection.scalars(query) if user_id is not None}


async def sheets_that_fought(
    connection: AsyncConnection, channel_id: int, ruleset: str, *, gm_id: int
) -> list[Listing]:
    """Those that joined an encounter run by that GM and still exist; those of the latest one first."""
    ran = select(seats.c.encounter_id).where(seats.c.user_id == gm_id, seats.c.is_gm)
    query = select(encounters.c.state, encounters.c.schema).where(
        encounters.c.channel_id == channel_id, encounters.c.ruleset == ruleset, encounters.c.id.in_(ran)
    )
    ids = dict.fromkeys(
        fighter["sheet_id"]
        for state, schema in await connection.execute(query.order_by(encounters.c.id.desc()))
        for fighter in json.loads(upgraded(state, schema, ruleset, "state"))["fighters"].values()
        if fighter["sheet_id"] is not None
    )
    rows = await connection.execute(
        select(sheets.c.id, sheets.c.name).where(sheets.c.id.in_(ids), sheets.c.ruleset == ruleset)
    )
    names = {row.id: row.name for row in rows}
    return [Listing(sheet_id, names[sheet_id], ruleset) for sheet_id in ids if sheet_id in names]
