"""Finds the sheet that a request means, and stores changes to it."""

from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.names import fold, pick, unknown
from bot.core.base.phrases import Phrase, Refusal, phrase
from bot.core.sheets.sheet import Sheet
from bot.rulesets.contract import Ruleset
from bot.services.shared import gms
from bot.services.shared.app import App, Request
from bot.services.shared.library import followed
from bot.services.shared.posts import Choice, Control, GuidedRefusal
from bot.services.shared.sheet_fights import require_no_duel_with
from bot.store.admin import config as config_store
from bot.store.sheets import history, sheets
from bot.store.sheets.history import ChangeKind, SheetChange
from bot.store.sheets.sheets import SheetListing, StoredSheet
from bot.text.catalogue import LANGUAGES, Language
from bot.values.writing import differences

NEW_SHEET, SAMPLE_SHEET = "sheet_new", "sheet_sample"
_MOST_CHANGES_LISTED = 15


@dataclass(frozen=True, slots=True)
class Character:
    stored: StoredSheet
    ruleset: Ruleset
    sheet: Sheet


async def character_of(app: App, connection: AsyncConnection, stored: StoredSheet) -> Character:
    ruleset = app.rulesets[stored.ruleset]
    return Character(stored, ruleset, await read(connection, stored, ruleset, stored.data))


async def read(connection: AsyncConnection, stored: StoredSheet, ruleset: Ruleset, data: str) -> Sheet:
    """Returns a version of a stored sheet from its JSON, with the library's current values."""
    return await followed(connection, stored.owner.server_id, ruleset.rules.sheet.model_validate_json(data))


async def by_id(app: App, connection: AsyncConnection, sheet_id: int) -> Character | None:
    stored = await sheets.by_id(connection, sheet_id)
    return None if stored is None else await character_of(app, connection, stored)


async def behind_fighter(
    connection: AsyncConnection, sheet_id: int | None, ruleset: Ruleset
) -> Character | None:
    """Returns a fighter's stored sheet as its fight's rules read it, unless it is gone or of other rules."""
    stored = None if sheet_id is None else await sheets.by_id(connection, sheet_id)
    if stored is None or stored.ruleset != ruleset.id:
        return None
    return Character(stored, ruleset, await read(connection, stored, ruleset, stored.data))


async def needs_approval(connection: AsyncConnection, server_id: int) -> bool:
    return (await config_store.config_of(connection, server_id)).sheet_approval


async def to_play(
    app: App, connection: AsyncConnection, request: Request, name: str | None, ruleset_id: str | None = None
) -> Character:
    """Returns what `choose` does, for a fight or a roll. Refuses a sheet that staff have yet to approve."""
    character = await choose(app, connection, request, name, ruleset_id)
    await require_approved(connection, character)
    return character


async def require_approved(connection: AsyncConnection, character: Character) -> None:
    if character.stored.unapproved and await needs_approval(connection, character.stored.owner.server_id):
        raise Refusal("sheet-not-approved", name=character.sheet.name)


async def choose(
    app: App, connection: AsyncConnection, request: Request, name: str | None, ruleset_id: str | None = None
) -> Character:
    """Returns the caller's sheet of that name; else the one in use here, or the latest, of the ruleset."""
    listings = await sheets.listings(connection, request.owner)
    fitting = [listing for listing in listings if ruleset_id in (None, listing.ruleset)]
    wanted = ruleset_id and Phrase(f"{ruleset_id}-name")
    if name is not None:
        listing = pick(name, listings, "players-sheet" if request.player else "sheet")
        if listing not in fitting:
            raise Refusal("sheet-of-other-ruleset", name=listing.name, ruleset=wanted)
    elif not fitting and request.player:
        raise Refusal("player-has-no-sheet")
    elif not fitting:
        raise _no_sheet(app, request, ruleset_id) if ruleset_id else Refusal("no-sheet")
    else:
        listing = await in_use(connection, request, fitting) or fitting[0]
    stored = await sheets.by_id(connection, listing.id)
    assert stored is not None
    return await character_of(app, connection, stored)


async def in_use(
    connection: AsyncConnection, request: Request, among: list[SheetListing]
) -> SheetListing | None:
    """Returns the one of those sheets that is in use here or else, for a thread, in its channel."""
    for channel_id in filter(None, (request.channel_id, request.parent_channel_id)):
        sheet_id = await sheets.in_use(connection, request.owner, channel_id)
        if found := next((listing for listing in among if listing.id == sheet_id), None):
            return found
    return None


async def owned(app: App, connection: AsyncConnection, request: Request, sheet_id: int) -> Character:
    """Returns the sheet that a button or a form names, if it is still the caller's or the caller is staff."""
    stored = await sheets.by_id(connection, sheet_id)
    is_here = stored is not None and stored.owner.server_id == request.server_id
    if not (
        stored and is_here and (stored.owner == request.owner or await gms.is_staff(connection, request))
    ):
        raise Refusal("sheet-gone")
    if stored.owner.user_id != request.user_id:
        await require_no_duel_with(app, connection, request, stored.owner.user_id)
    return await character_of(app, connection, stored)


def offered_samples(ruleset: Ruleset, language: Language) -> dict[str, Sheet]:
    """Returns the sample characters, by their key in a menu."""
    return {f"{ruleset.id}_{n}": sheet for n, sheet in enumerate(ruleset.samples(language).characters)}


def _no_sheet(app: App, request: Request, ruleset_id: str) -> Refusal:
    voice = app.rulesets.voice(request.language)
    samples = offered_samples(app.rulesets[ruleset_id], request.language)
    refusal = GuidedRefusal("no-sheet-for-ruleset", ruleset=Phrase(f"{ruleset_id}-name"))
    picks = tuple(Choice(key, sheet.name) for key, sheet in samples.items())
    refusal.controls = (
        Control(NEW_SHEET, 0, 0, (Choice(ruleset_id, voice.plain("sheet-button-create"), "main"),)),
        Control(SAMPLE_SHEET, 0, 0, picks, voice.plain("sheet-menu-samples")),
    )
    return refusal


def find_sample(ruleset: Ruleset, language: Language, name: str) -> Sheet | None:
    """Returns the sample that has this name in any language, worded in the given one."""
    for named_in in (language, *LANGUAGES):
        for index, sheet in enumerate(ruleset.samples(named_in).sheets):
            if fold(sheet.name) == fold(name):
                return ruleset.samples(language).sheets[index].with_values({"name": sheet.name})
    return None


def sample(ruleset: Ruleset, language: Language, name: str) -> Sheet:
    found = find_sample(ruleset, language, name)
    if found is None:
        raise unknown(name, [sheet.name for sheet in ruleset.samples(language).sheets], "sample")
    return found


async def store(
    app: App,
    connection: AsyncConnection,
    request: Request,
    character: Character,
    sheet: Sheet,
    kind: ChangeKind,
    *,
    remark: str = "",
    fought: Sheet | None = None,
) -> tuple[Phrase, ...]:
    """Saves any change to a sheet, adds it to its history, and returns what changed."""
    stored = character.stored
    is_owners = kind in ("edited", "imported") and stored.owner.user_id == request.user_id
    await sheets.save(connection, stored, sheet, at=request.at if is_owners else None, fought=fought)
    is_alike = type(sheet) is type(character.sheet)
    changes = differences(character.sheet, sheet, app.rulesets.catalogue) if is_alike else ()
    if changes or kind == "approved" or not is_alike:
        await add_to_history(connection, request, stored.id, kind, changes, remark)
        for listener in app.sheet_listeners:
            listener(stored.owner)
    return changes


async def add_to_history(
    connection: AsyncConnection,
    request: Request,
    sheet_id: int,
    kind: ChangeKind,
    changes: tuple[Phrase, ...] = (),
    remark: str = "",
) -> None:
    author, name = (request.user_id, request.user_name) if request.user_id else (None, None)
    await history.add(
        connection, sheet_id, SheetChange(kind, request.at, author, name, abridged(changes), remark)
    )


def abridged(changes: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """Returns the first changes, and a count of the others."""
    more = len(changes) - _MOST_CHANGES_LISTED
    return (
        (*changes[:_MOST_CHANGES_LISTED], phrase("sheet-more-changes", count=more)) if more > 0 else changes
    )
