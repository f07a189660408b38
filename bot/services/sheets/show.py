"""Showing a sheet to its owner or to a fight's GM, and listing a user's sheets."""

from dataclasses import replace
from math import ceil

from bot.core.base.names import fold, lookup, unknown
from bot.core.base.phrases import Phrase
from bot.core.engine.advance import look_at
from bot.core.engine.effects import effect_summary
from bot.core.model.fighter import AnyFighter
from bot.core.sheets.sheet import LastingEffect
from bot.services.shared import characters
from bot.services.shared.app import App, Request
from bot.services.shared.loaded_fight import LoadedFight, open_in
from bot.services.shared.posts import Choice, Control, Post
from bot.services.shared.sheet_fights import fighters_of
from bot.services.sheets import card, proposals
from bot.store.sheets import sheets
from bot.store.sheets.sheets import SheetListing
from bot.text.document import Document, Line, Tone, document, strong, text
from bot.text.voice import Voice

PAGE = "sheet_page"
SHEETS_PER_PAGE = 20


def readable_fighters(loaded: LoadedFight | None, request: Request) -> list[AnyFighter]:
    if loaded is None or not loaded.caller(request.user_id).is_gm:
        return []
    return list(loaded.seen_by(request.user_id).present())


async def show(app: App, request: Request, name: str | None) -> Post:
    """Returns the caller's sheet or, for a GM, a fighter's. A name that both have shows both."""
    async with app.database.reading() as connection:
        loaded = await open_in(app, connection, request.channel_id) if name and not request.player else None
        fighters = readable_fighters(loaded, request)
        in_fight: Document = ()
        if name and loaded and fighters:
            owned, fighter = await sheets.listings(connection, request.owner), lookup(name, fighters)
            in_fight = _fighter_sheet(request, loaded, fighter) if fighter else ()
            if not lookup(name, owned):
                if fighter is None:
                    known = [*(f.name for f in fighters), *(s.name for s in owned)]
                    raise unknown(name, known, "sheet-or-fighter")
                return Post(in_fight)
        character = await proposals.choose(app, connection, request, name)
        own = await card.sheet_card(app, connection, request, character.stored.id, character.sheet)
        fighting = [
            (each, fighter)
            for each, fighter in await fighters_of(app, connection, character.stored)
            if each.state.begun and fighter.present and not fighter.hidden
        ]
        if fighting:
            each, fighter = min(fighting, key=lambda pair: pair[0].channel_id != request.channel_id)
            voice = app.rulesets.voice(request.language)
            status = await proposals.status(app, connection, character.as_approved(), voice)
            if (named := lookup(name or "", fighters)) and named.sheet_id == fighter.sheet_id:
                in_fight = ()
            own = replace(own, document=_fighter_sheet(request, each, fighter, "sheet-in-fight") + status)
    return replace(own, document=own.document + in_fight)


async def list_owned(app: App, request: Request, page: int = 0) -> Post:
    """Returns a page of the caller's sheets: the one in use first, then by name."""
    voice = app.rulesets.voice(request.language)
    async with app.database.reading() as connection:
        owned = await sheets.listings(connection, request.owner)
        in_use = await characters.in_use(connection, request, owned)
    if not owned:
        return Post(document(voice.say("player-has-no-sheet" if request.player else "no-sheet")))
    owned.sort(key=lambda listing: (listing != in_use, fold(listing.name)))
    pages = ceil(len(owned) / SHEETS_PER_PAGE)
    page = min(page, pages - 1)
    title = "sheet-list-of-player" if request.player else "sheet-list"
    lines = [Line(voice.say(title, count=len(owned)), "heading")]
    lines += (_listed(s, in_use, voice) for s in owned[page * SHEETS_PER_PAGE :][:SHEETS_PER_PAGE])
    if pages == 1:
        return Post(document(*lines))
    starts = enumerate(owned[::SHEETS_PER_PAGE])
    choices = (Choice(str(n), voice.plain("sheet-page-from", page=n + 1, name=s.name)) for n, s in starts)
    menu = Control(
        PAGE,
        request.player.id if request.player else 0,
        0,
        tuple(choices),
        voice.plain("sheet-page", page=page + 1, pages=pages),
    )
    return Post(document(*lines), (menu,))


def _listed(listing: SheetListing, in_use: SheetListing | None, voice: Voice) -> Line:
    line = voice.say("sheet-heading", name=strong(listing.name), ruleset=Phrase(f"{listing.ruleset}-name"))
    return Line(voice.say("sheet-listed-in-use", sheet=line) if listing == in_use else line, "bullet")


def _fighter_sheet(
    request: Request, loaded: LoadedFight, fighter: AnyFighter, remark: str = "sheet-of-fighter"
) -> Document:
    voice = Voice(loaded.catalogue, request.language)
    sheet = fighter.base.with_values(
        {key: fighter.gauges[key] for key in fighter.base.gauges()} | {LastingEffect.key: ()}
    )
    shown = card.sheet_document(loaded.ruleset, sheet, loaded.state.house, voice)
    fight = look_at(loaded.rules, loaded.state)
    effects = tuple(effect_summary(fight, effect) for effect in fighter.effects)
    lines = [voice.say("sheet-fighter-effects", effects=effects)] if effects else []
    lines.append(voice.say(remark, title=text(loaded.title) if loaded.title else None))
    return shown + document(*lines, tone=Tone.SUCCESS)
