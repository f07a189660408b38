"""The house rules that apply in a channel. A fight keeps those that it opened with."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.model.rules import AnyRules
from bot.core.sheets.sheet import HouseRules
from bot.services.shared.app import App, Request
from bot.services.shared.loaded_fight import open_in
from bot.store.admin import config as config_store


async def in_force(app: App, connection: AsyncConnection, request: Request, rules: AnyRules) -> HouseRules:
    """Returns the house rules of the channel's fight if it plays that ruleset, else the server's."""
    loaded = await open_in(app, connection, request.channel_id)
    if loaded is None or loaded.rules.id != rules.id:
        return await config_store.house_of(connection, request.server_id, rules.house)
    house: HouseRules = loaded.state.house
    # Each revision of a custom ruleset has a class of its own.
    return house if type(house) is rules.house else rules.house(**dict(house))
