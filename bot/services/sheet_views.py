"""Showing a sheet to its owner or to a fight's GM, and listing a user's sheets."""

from math import ceil

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.fighter import AnyFighter
from bot.core.names import fold, lookup, unknown
from bot.core.phrases import Phrase
from bot.core.sheet import HouseRules, Sheet
from bot.services import characters
from bot.services.app import App, Request
from bot.services.encounter import Encounter, open_in
from bot.services.posts import Choice, Control, Post
from bot.store import servers, sheets
from bot.store.sheets import Listing
from bot.text.document import Document, Line, Text, Tone, document, strong
from bot.text.voice import Voice
from bot.values.display import sheet_lines

PAGE = "sheet_page"
SHEETS_PER_PAGE = 20


def sheet_document(
    sheet: Sheet, voice: Voice, *remarks: Text, derived: dict[str, int] | None = None
) -> Document:
    heading = voice.say("sheet-heading", name=sheet.name, ruleset=Phrase(f"{sheet.ruleset}-name"))
    shown = document(Line(heading, "heading"), *sheet_lines(sheet, voice, derived), picture=sheet.portrait)
    return (*shown, *document(*remarks, tone=Tone.SUCCESS)) if remarks else shown


async def presented(
    app: App, connection: AsyncConnection, request: Request, sheet: Sheet, *remarks: Text
) -> Document:
    """The sheet under the server's house rules."""
    house = await servers.house_of(connection, request.server_id, app.rulesets[sheet.ruleset].rules.house)
    voice = app.rulesets.voice(request.language)
    return sheet_document(sheet, voice, *remarks, derived=_derived(app, sheet, house))


def readable_fighters(encounter: Encounter | None, request: Request) -> list[AnyFighter]:
    if encounter is None or not encounter.caller(request.user_id).is_gm:
        return []
    return list(encounter.seen_by(request.user_id).present())


async def show(app: App, request: Request, name: str | None) -> Document:
    """A name that a GM's own sheet shares with a fighter shows both."""
    async with app.database.reading() as connection:
        encounter = await open_in(app, connection, request.channel_id) if name else None
        fighters = readable_fighters(encounter, request)
        in_fight: Document = ()
        if name and encounter and fighters:
            owned, fighter = await sheets.listings(connection, request.owner), lookup(name, fighters)
            in_fight = _fighter_sheet(app, request, encounter, fighter) if fighter else ()
            if not lookup(name, owned):
                if fighter is None:
                    raise unknown(
                        name, [*(f.name for f in fighters), *(s.name for s in owned)], "sheet-or-fighter"
                    )
                return in_fight
        character = await characters.choose(app, connection, request, name)
        return await presented(app, connection, request, character.sheet) + in_fight


async def list_owned(app: App, request: Request, page: int = 0) -> Post:
    """The one in use first, then by name."""
    voice = app.rulesets.voice(request.language)
    async with app.database.reading() as connection:
        owned = await sheets.listings(connection, request.owner)
        in_use = await sheets.in_use(connection, request.owner, request.channel_id)
    if not owned:
        return Post(document(voice.say("no-sheet")))
    owned.sort(key=lambda listing: (listing.id != in_use, fold(listing.name)))
    pages = ceil(len(owned) / SHEETS_PER_PAGE)
    page = min(page, pages - 1)
    lines = [Line(voice.say("sheet-list", count=len(owned)), "heading")]
    lines += (_listed(s, in_use, voice) for s in owned[page * SHEETS_PER_PAGE :][:SHEETS_PER_PAGE])
    if pages == 1:
        return Post(document(*lines))
    starts = enumerate(owned[::SHEETS_PER_PAGE])
    choices = (Choice(str(n), voice.plain("sheet-page-from", page=n + 1, name=s.name)) for n, s in starts)
    menu = Control(PAGE, 0, 0, tuple(choices), voice.plain("sheet-page", page=page + 1, pages=pages))
    return Post(document(*lines), (menu,))


def _listed(listing: Listing, in_use: int | None, voice: Voice) -> Line:
    line = voice.say("sheet-heading", name=strong(listing.name), ruleset=Phrase(f"{listing.ruleset}-name"))
    return Line(voice.say("sheet-listed-in-use", sheet=line) if listing.id == in_use else line, "bullet")


def _fighter_sheet(app: App, request: Request, encounter: Encounter, fighter: AnyFighter) -> Document:
    voice = app.rulesets.voice(request.language)
    sheet = fighter.base.with_values({key: fighter.gauges[key] for key in fighter.base.gauges()})
    derived = _derived(app, sheet, encounter.state.house)
    return sheet_document(sheet, voice, voice.say("sheet-of-fighter"), derived=derived)


def _derived(app: App, sheet: Sheet, house: HouseRules) -> dict[str, int]:
    """A figure that is a gauge in a fight is the one that the rules would give on joining."""
    gauges = app.rulesets[sheet.ruleset].rules.gauges(sheet, house)
    return {key: gauges[key].maximum if key in gauges else value for key, value in sheet.derived().items()}
