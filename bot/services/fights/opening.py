"""`/combat open`."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.custom_keys import is_custom
from bot.core.base.names import clean_name
from bot.core.base.phrases import Refusal
from bot.core.commands.lifecycle import Open
from bot.core.engine.advance import new_state
from bot.core.model.codec import dump_state
from bot.rulesets.contract import Ruleset
from bot.services.fights.play import FightTransaction
from bot.services.shared import gms
from bot.services.shared.app import App, Request
from bot.services.shared.loaded_fight import by_id
from bot.services.shared.posts import Report
from bot.services.shared.words import public_language
from bot.store.admin import config as config_store
from bot.store.custom import rules_files
from bot.store.fights import fights
from bot.store.fights.fights import Seat


async def open_fight(
    app: App, request: Request, ruleset_id: str, title: str | None, captures: bool = False
) -> Report:
    ruleset, title = app.rulesets[ruleset_id], clean_name(title) if title else ""
    async with app.database.writing(request.server_id) as connection:
        await gms.require_role(connection, request)
        transaction = await new_fight(
            app, connection, request, ruleset, title, Seat(1, request.user_id, is_gm=True)
        )
        house = transaction.loaded.state.house.model_dump(mode="json", by_alias=True)
        return await transaction.play(Open(house=house, captures=captures))


async def new_fight(
    app: App, connection: AsyncConnection, request: Request, ruleset: Ruleset, title: str, *seats: Seat
) -> FightTransaction:
    """Stores a fight with the server's house rules and those seats. Its first command is still to play."""
    if await fights.open_in(connection, request.channel_id):
        raise Refusal("encounter-already-open")
    revision = None
    if is_custom(ruleset.id):
        revision = await rules_files.current(connection, request.server_id, ruleset.id)
        if revision is None:
            raise Refusal("ruleset-gone")
    house = await config_store.house_of(connection, request.server_id, ruleset.rules.house)
    fight_id = await fights.create(
        connection,
        server_id=request.server_id,
        channel_id=request.channel_id,
        ruleset=ruleset.id,
        title=title,
        language=await public_language(connection, request),
        state=dump_state(ruleset.rules, new_state(ruleset.rules, house)),
        at=request.at,
        rules_file_id=revision.id if revision else None,
    )
    for seat in seats:
        await fights.save_seat(connection, fight_id, seat)
    return FightTransaction(app, connection, request, await by_id(app, connection, fight_id))
