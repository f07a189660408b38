"""What follows from a saved sheet in the fights that have not begun."""

from bot.services.fights import lobby
from bot.services.fights.play import FightTransaction
from bot.services.shared.app import App
from bot.services.shared.loaded_fight import open_in
from bot.services.shared.posts import Report
from bot.services.shared.sheet_fights import open_fights_of
from bot.store.sheets.sheets import Owner


async def lobby_channels(app: App, owner: Owner) -> list[int]:
    """Returns the channels of the owner's fights that have not begun. It waits for the sheet's commit."""
    async with app.database.reading_after_writers() as connection:
        return [
            each.channel_id for each in await open_fights_of(app, connection, owner) if not each.state.begun
        ]


async def follow_one(app: App, owner: Owner, channel_id: int, at: int) -> Report | None:
    """Updates one of the owner's fighters in a channel. Returns `None` if all are up to date."""
    async with app.outbox.writing(owner.server_id) as connection:
        loaded = await open_in(app, connection, channel_id)
        if loaded is None or not (
            updates := await lobby.updates_for(connection, loaded, owner_id=owner.user_id)
        ):
            return None
        return await FightTransaction(app, connection, loaded.own_request(at), loaded).play(updates[0])
