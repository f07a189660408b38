"""Counts a character's consumables across its sheet and all of its open fights."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.names import fold, lookup
from bot.core.base.phrases import Refusal
from bot.core.engine.consumables import claimed
from bot.core.engine.lasting import count_key
from bot.core.model.state import AnyState
from bot.services.shared import characters
from bot.services.shared.app import App
from bot.services.shared.characters import Character
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.shared.sheet_fights import fighters_of


async def require_in_stock(
    app: App, connection: AsyncConnection, before: LoadedFight, after: AnyState
) -> None:
    """Refuses a command that uses, queues or declares a consumable that was used up elsewhere."""
    for fighter in after.fighters.values():
        if (
            fighter.sheet_id is None
            or not fighter.base.consumables
            or fighter.id not in before.state.fighters
        ):
            continue
        earlier, now = claimed(before.state, fighter.id), claimed(after, fighter.id)
        for item in (
            i for i in fighter.base.consumables if now.get(fold(i.name), 0) > earlier.get(fold(i.name), 0)
        ):
            character = await characters.behind_fighter(connection, fighter.sheet_id, before.ruleset)
            name = fold(item.name)
            if character is None:
                continue
            stored = lookup(item.name, character.sheet.consumables)
            gone = max(0, fighter.joined_with.get(count_key(name), 0) - (stored.count if stored else 0))
            gone += await used_in_fights(app, connection, character, item.name, besides=before.id)
            if gone and item.count - (now[name] - fighter.used.get(name, 0)) < gone:
                raise Refusal("use-none-left-elsewhere", name=fighter.name, item=item.name)


async def used_in_fights(
    app: App, connection: AsyncConnection, character: Character, item: str, *, besides: int = 0
) -> int:
    """Returns how many of a consumable the character's open fights will take off its sheet."""
    fighters = await fighters_of(app, connection, character.stored)
    return sum(
        claimed(loaded.state, fighter.id).get(fold(item), 0)
        for loaded, fighter in fighters
        if loaded.id != besides and (loaded.state.duel is None or loaded.state.duel.keep)
    )
