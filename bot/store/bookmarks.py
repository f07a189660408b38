"""How far each user has exported a fight."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.tables import bookmarks
from bot.store.upsert import upsert


async def of_user(connection: AsyncConnection, encounter_id: int, user_id: int) -> int:
    query = select(bookmarks.c.entry).filter_by(encounter_id=encounter_id, user_id=user_id)
    return await connection.scalar(query) or 0


async def advance(connection: AsyncConnection, encounter_id: int, user_id: int, entry: int) -> None:
    if entry > await of_user(connection, encounter_id, user_id):
        await upsert(
            connection, bookmarks, {"encounter_id": encounter_id, "user_id": user_id}, {"entry": entry}
        )
