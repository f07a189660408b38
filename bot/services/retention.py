"""A server's data goes 30 days after the bot is removed from it."""

from collections.abc import Collection

from bot.services.app import App
from bot.store import departures
from bot.store.backend import OWN_RECORDS

KEPT_SECONDS = 30 * 24 * 3600


async def take_stock(app: App, present: Collection[int], now: int) -> None:
    """A removal while the bot was offline sends no event, so it counts from now."""
    async with app.database.writing(OWN_RECORDS) as connection:
        departed = await departures.since(connection)
        await departures.cancel(connection, [key for key in departed if key in present])
        absent = (key for key in await departures.known_servers(connection) if key not in present)
        await departures.add(
            connection, [key for key in absent if app.shards.serve(key) and key not in departed], now
        )


async def note_arrival(app: App, server_id: int) -> None:
    async with app.database.writing(OWN_RECORDS) as connection:
        await departures.cancel(connection, [server_id])


async def note_departure(app: App, server_id: int, now: int) -> None:
    async with app.database.writing(OWN_RECORDS) as connection:
        await departures.cancel(connection, [server_id])
        await departures.add(connection, [server_id], now)


async def overdue(app: App, now: int) -> list[int]:
    return [key for key, due in (await _due_times(app)).items() if due <= now]


async def next_due(app: App) -> int | None:
    return min((await _due_times(app)).values(), default=None)


async def erase(app: App, server_id: int, now: int) -> None:
    async with app.database.writing(server_id) as connection:
        # The bot may have been invited back meanwhile.
        if (await departures.since(connection)).get(server_id, now) + KEPT_SECONDS <= now:
            await departures.erase(connection, server_id)
    await app.database.scrub()


async def _due_times(app: App) -> dict[int, int]:
    async with app.database.reading() as connection:
        return {
            key: at + KEPT_SECONDS
            for key, at in (await departures.since(connection)).items()
            if app.shards.serve(key)
        }
