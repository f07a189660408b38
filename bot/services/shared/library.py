"""Reads a server's library for sheets and fights: the entries that items follow, and their effects."""

from collections.abc import Collection, Iterable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.names import fold, nearest, shorten
from bot.core.base.phrases import Refusal
from bot.core.engine.lasting import effect_of
from bot.core.model.fighter import Effect, ItemEffects
from bot.core.sheets.sheet import EffectCarrier, Item, Sheet, field_names, item_types, items_on
from bot.rulesets.contract import Ruleset
from bot.services.shared import gms
from bot.services.shared.app import Request
from bot.services.shared.known_effects import built_in_effect
from bot.store.library import entries
from bot.store.library.entries import LibraryEntry, LibraryPart
from bot.text.voice import Voice
from bot.values.entries import EFFECT, EffectEntry, EntryValues, entry_models

# A name is compared with at most this many for each of its two ends, however large the library.
_MOST_COMPARED = 60
_LETTERS_OF_AN_END = 3


def values_of_entry(sheet: type[Sheet], entry: LibraryEntry) -> EntryValues:
    return entry_models(sheet)[entry.kind].model_validate_json(entry.data)


def effect_of_entry(entry: LibraryEntry) -> Effect:
    terms = EffectEntry.model_validate_json(entry.data)
    return effect_of(terms, lasting=terms.lasting)


async def visible_part(
    connection: AsyncConnection, request: Request, ruleset: str | None = None, kinds: Collection[str] = ()
) -> LibraryPart:
    """Returns the part of the library that the caller may see: its secret entries too, for staff."""
    return LibraryPart(request.server_id, ruleset, kinds, await gms.is_staff(connection, request))


async def by_id(connection: AsyncConnection, part: LibraryPart, entry_id: int) -> LibraryEntry:
    """Returns the entry that a button or a menu names, or refuses if the part no longer has it."""
    found = await entries.found_in(connection, part, entry_id=entry_id)
    if not found:
        raise Refusal("library-entry-gone")
    return found[0]


async def by_kind_and_name(
    connection: AsyncConnection, server_id: int, ruleset: str, names: Iterable[str]
) -> dict[tuple[str, str], LibraryEntry]:
    """Returns the entries that have those names, secret and removed ones too, by kind and folded name."""
    found = await entries.named(connection, server_id, list(names))
    return {(entry.kind, fold(entry.name)): entry for entry in found if entry.ruleset == ruleset}


async def followed(connection: AsyncConnection, server_id: int, sheet: Sheet) -> Sheet:
    """Returns the sheet with the library's current values in the items that follow it."""
    names = [item.name for item in items_on(sheet) if item.inherited]
    if not names:
        return sheet
    found = await by_kind_and_name(connection, server_id, sheet.ruleset, names)
    return sheet.with_values(
        {
            kind: tuple(_followed(item, found.get((kind, fold(item.name)))) for item in sheet.items(kind))
            for kind in item_types(type(sheet))
        }
    )


async def item_effects(
    connection: AsyncConnection,
    server_id: int,
    ruleset: Ruleset,
    items: Iterable[Item],
    voice: Voice,
    *,
    by_staff: bool = False,
) -> ItemEffects:
    """Returns the effects that the items name, as a fight keeps them. `voice` names the built-in ones."""
    carriers = {item.effect: item for item in items if isinstance(item, EffectCarrier) and item.effect}
    found = await by_kind_and_name(connection, server_id, ruleset.id, (*carriers, *ruleset.library_effects))
    of_rules = filter(None, (found.get((EFFECT, fold(name))) for name in ruleset.library_effects))
    effects = {fold(entry.name): effect_of_entry(entry) for entry in of_rules if not entry.is_removed}
    for name, item in carriers.items():
        entry, built_in = found.get((EFFECT, fold(name))), built_in_effect(ruleset, voice, name)
        # A player who typed a built-in effect's name did not mean a secret one.
        is_meant = (
            entry and not entry.is_removed and (by_staff or "effect" in item.inherited or not entry.secret)
        )
        if effect := effect_of_entry(entry) if entry and (is_meant or not built_in) else built_in:
            effects[fold(name)] = effect
    return effects


async def nearest_name(connection: AsyncConnection, part: LibraryPart, typed: str) -> str | None:
    """Returns the entry that a mistyped name meant, among those that share its first or last letters."""
    name = shorten(typed)
    ends = dict.fromkeys((name[:_LETTERS_OF_AN_END], name[-_LETTERS_OF_AN_END:]))
    close = [n for end in ends for n in await entries.names_holding(connection, part, end, _MOST_COMPARED)]
    return nearest(name, close)


def _followed(item: Item, entry: LibraryEntry | None) -> Item:
    """Returns the item with its entry's values. Once that is gone, the last values are the item's own."""
    if not item.inherited:
        return item
    is_gone = entry is None or (entry.is_removed and not entry.is_set_aside)
    changes: dict[str, object] = {"inherited": ()} if is_gone else {}
    if entry is not None:
        source, names = type(item).model_validate_json(entry.data), field_names(type(item))
        changes |= {names[key]: getattr(source, names[key]) for key in item.inherited}
    updated = item.model_copy(update=changes)
    try:
        type(item).model_validate(dict(updated))
    except Refusal:
        # The entry no longer goes with what was typed on the sheet.
        return item
    return updated
