"""Erases a server's data 30 days after the bot is removed from it, or after its last command if later."""

from collections.abc import Collection

from bot.services.shared.app import App
from bot.store.admin import retention as retention_store
from bot.store.backends.backend import OWN_RECORDS

KEPT_SECONDS = 30 * 24 * 3600


async def compare_servers(app: App, present: Collection[int], now: int) -> None:
    """Records the arrivals and removals that happened while the bot was offline, as of `now`."""
    async with app.database.writing(OWN_RECORDS) as connection:
        departed = await retention_store.since(connection)
        await retention_store.cancel(connection, [key for key in departed if key in present])
        absent = (key for key in await retention_store.known_servers(connection) if key not in present)
        removed = [key for key in absent if app.shards.serve(key) and key not in departed]
        await retention_store.add(connection, removed, now)


async def note_arrival(app: App, server_id: int) -> None:
    async with app.database.writing(OWN_RECORDS) as connection:
        await retention_store.cancel(connection, [server_id])


async def note_departure(app: App, server_id: int, now: int) -> None:
    async with app.database.writing(OWN_RECORDS) as connection:
        await retention_store.cancel(connection, [server_id])
        await retention_store.add(connection, [server_id], now)


async def note_use(app: App, server_id: int, now: int) -> None:
    """Starts the 30 days again, for a server that still sends commands though the bot is not in it."""
    async with app.database.writing(OWN_RECORDS) as connection:
        await retention_store.put_off(connection, server_id, now)


async def overdue(app: App, now: int) -> list[int]:
    return [key for key, due in (await _due_times(app)).items() if due <= now]


async def next_due(app: App, after: int) -> int | None:
    return min((due for due in (await _due_times(app)).values() if due > after), default=None)


async def erase(app: App, server_id: int, now: int) -> None:
    async with app.database.writing(server_id) as connection:
        # Earlier versions played on in a server without the bot, and did not note it.
        await retention_store.put_off(
            connection, server_id, await retention_store.last_use(connection, server_id)
        )
        # The bot may have been invited back meanwhile.
        if (await retention_store.since(connection)).get(server_id, now) + KEPT_SECONDS <= now:
            await retention_store.erase(connection, server_id)
    app.server_rulesets.forget(server_id)
    await app.database.scrub()


async def _due_times(app: App) -> dict[int, int]:
    async with app.database.reading() as connection:
        departed = await retention_store.since(connection)
    return {key: at + KEPT_SECONDS for key, at in departed.items() if app.shards.serve(key)}
