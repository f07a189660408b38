"""Finding the sheet that a request means, and bringing a fight's results home to it."""

from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.names import fold, pick, unknown
from bot.core.phrases import Phrase, Refusal
from bot.core.sheet import Sheet
from bot.rulesets.contract import Ruleset
from bot.services.app import App, Request
from bot.services.encounter import Encounter
from bot.store import sheets
from bot.store.sheets import StoredSheet
from bot.text.catalogue import LANGUAGES, Language


@dataclass(frozen=True, slots=True)
class Character:
    stored: StoredSheet
    ruleset: Ruleset
    sheet: Sheet


def character_of(app: App, stored: StoredSheet) -> Character:
    ruleset = app.rulesets[stored.ruleset]
    return Character(stored, ruleset, ruleset.rules.sheet.model_validate_json(stored.data))


async def choose(
    app: App, connection: AsyncConnection, request: Request, name: str | None, ruleset_id: str | None = None
) -> Character:
    """The caller's sheet of that name; else their latest that fits the ruleset."""
    owned = await sheets.listings(connection, request.owner)
    fitting = [listing for listing in owned if ruleset_id in (None, listing.ruleset)]
    wanted = ruleset_id and Phrase(f"{ruleset_id}-name")
    if name is not None:
        listing = pick(name, owned, "sheet")
        if listing not in fitting:
            raise Refusal("sheet-of-other-ruleset", name=listing.name, ruleset=wanted)
    elif not fitting:
        raise Refusal("no-sheet-for-ruleset" if ruleset_id else "no-sheet", ruleset=wanted)
    else:
        listing = fitting[0]
    stored = await sheets.by_id(connection, listing.id)
    assert stored is not None
    return character_of(app, stored)


def find_sample(ruleset: Ruleset, language: Language, name: str) -> Sheet | None:
    """A sample named in any language, worded in the given one."""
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


async def write_back(connection: AsyncConnection, encounter: Encounter, *, keep: bool) -> None:
    rules = encounter.rules
    for fighter in encounter.state.fighters.values():
        stored = None if fighter.sheet_id is None else await sheets.by_id(connection, fighter.sheet_id)
        if stored is None or stored.ruleset != rules.id:
            continue
        sheet = rules.sheet.model_validate_json(stored.data)
        fought = rules.sheet.model_validate_json(stored.last_fought or stored.data)
        if keep:
            sheet, fought = rules.write_back(sheet, fighter), rules.write_back(fought, fighter)
        await sheets.save(connection, stored, sheet, fought=fought)
