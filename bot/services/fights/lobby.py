"""Keeps the fighters of a fight that has not begun in step with their sheets."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.commands.lobby import FollowSheet, sheet_to_follow
from bot.core.sheets.sheet import items_on
from bot.services.shared import characters, library
from bot.services.shared.loaded_fight import LoadedFight
from bot.store.sheets import sheets
from bot.values.writing import differences


async def updates_for(
    connection: AsyncConnection, loaded: LoadedFight, *, owner_id: int | None = None
) -> tuple[FollowSheet, ...]:
    """Returns a command for each fighter whose sheet or items' effects changed since it joined."""
    updates = []
    for fighter in () if loaded.state.begun else loaded.state.fighters.values():
        sheet_id = fighter.sheet_id if fighter.follows_sheet else None
        if (character := await characters.behind_fighter(connection, sheet_id, loaded.ruleset)) is None:
            continue
        sheet, stored = character.sheet, character.stored
        if owner_id not in (None, stored.owner.user_id):
            continue
        items = items_on(sheet)
        effects = await library.item_effects(
            connection, loaded.server_id, loaded.ruleset, items, loaded.voice()
        )
        changes = differences(fighter.base, sheet_to_follow(loaded.state, fighter, sheet), loaded.catalogue)
        if changes or fighter.item_effects | effects != fighter.item_effects:
            # The post tells these changes, so the sheet's next fight must not.
            await sheets.save(connection, stored, sheet, fought=sheet)
            data = sheet.model_dump(mode="json", by_alias=True)
            updates.append(
                FollowSheet(
                    fighter=fighter.id, sheet=data, changes=characters.abridged(changes), item_effects=effects
                )
            )
    return tuple(updates)
