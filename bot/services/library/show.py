"""Showing and listing a library's entries. A secret one is for staff alone."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.custom_keys import is_custom
from bot.core.base.names import unknown
from bot.core.base.phrases import Phrase, phrase
from bot.core.engine.advance import look_at, new_state
from bot.core.engine.effects import effect_summary
from bot.core.sheets.sheet import EffectCarrier, Item, Sheet
from bot.services.library import kinds, secrets
from bot.services.shared import library
from bot.services.shared.app import App, Request
from bot.services.shared.posts import Choice, Control, Post, number_in
from bot.services.sheets.card_controls import MENU_ENTRIES
from bot.services.sheets.linking import Linker
from bot.store.library import entries
from bot.store.library.entries import LibraryEntry, LibraryPart
from bot.text.document import Line, Text, Tone, document, strong, text
from bot.text.voice import Voice
from bot.values.display import item_lines, sheet_lines, summary_of
from bot.values.entries import EntryValues, entry_vocabulary
from bot.values.pages import pages_in_order, sheet_pages
from bot.values.wording import mid_sentence

LIST, OPEN, FORM_MENU, SECRECY = "library_list", "library_open", "library_page", "library_secret"
ENTRIES_PER_PAGE = 15
_ANY = "any"


async def show(app: App, request: Request, name: str, kind: str | None, ruleset_id: str | None) -> Post:
    """Returns the card of the entry of that name, or a list of them if several have it."""
    async with app.database.reading() as connection:
        of_kinds = kinds.any_of(app, ruleset_id, kind, request.language)
        part = await library.visible_part(connection, request, ruleset_id, of_kinds)
        found = await named(connection, part, name)
        if len(found) == 1:
            return await card(
                await Linker.of(app, connection, request, app.rulesets[found[0].ruleset]), found[0]
            )
        voice = app.rulesets.voice(request.language)
        lines = [await _line(app, connection, part, entry, voice) for entry in found]
    return Post(document(*lines), (_opening_menu(found, voice),))


async def open_entry(app: App, request: Request, entry_id: int) -> Post:
    async with app.database.reading() as connection:
        entry = await library.by_id(connection, await library.visible_part(connection, request), entry_id)
        return await card(await Linker.of(app, connection, request, app.rulesets[entry.ruleset]), entry)


async def named(connection: AsyncConnection, part: LibraryPart, name: str) -> list[LibraryEntry]:
    """Returns the entries of that name, or refuses with the nearest."""
    if found := await entries.found_in(connection, part, name=name):
        return found
    close = await library.nearest_name(connection, part, name)
    raise unknown(name, [close] if close else [], "library-entry")


async def card(linker: Linker, entry: LibraryEntry, *remarks: Text) -> Post:
    """Returns all of an entry's values and, for staff, the controls that change it."""
    voice, sheet = linker.voice, linker.ruleset.rules.sheet
    values = library.values_of_entry(sheet, entry)
    vocabulary = entry_vocabulary(sheet, entry.kind, voice.catalogue)
    heading = Line(voice.say("library-heading", name=_name(entry), sort=sort_of(entry)), "heading")
    if isinstance(values, Sheet):
        values = await library.followed(linker.connection, linker.server_id, values)
    used = await secrets.used_by(linker.connection, linker.server_id, entry.ruleset, values)
    values = values if linker.is_staff else secrets.without(values, used)
    if isinstance(values, Sheet):
        shown = document(heading, *sheet_lines(values, voice), picture=values.portrait)
    else:
        shown = document(
            heading, *item_lines(values, vocabulary, voice), *await _effect_lines(linker, values)
        )
    said = [*remarks, *([voice.say("library-is-secret")] if entry.secret else [])]
    if used and linker.is_staff and not entry.secret:
        said.append(voice.say("library-gives-out-secrets", names=tuple(each.name for each in used)))
    shown += document(*said, tone=Tone.SUCCESS) if said else ()
    if not linker.is_staff:
        return Post(shown)
    pages = tuple(
        Choice(str(number), ", ".join(mid_sentence(vocabulary.label(key), voice) for key in keys))
        for number, keys in enumerate(pages_of(type(values)))
    )
    secrecy = Choice(
        "public" if entry.secret else "secret", voice.plain("library-button-secret", secret=entry.secret)
    )
    menu = Control(FORM_MENU, entry.id, 0, pages, voice.plain("library-menu-edit"))
    return Post(shown, (menu, Control(SECRECY, entry.id, 0, (secrecy,))))


def pages_of(model: type[EntryValues]) -> list[tuple[str, ...]]:
    """Returns the keys of each form that changes an entry. Its name cannot change: sheets know it by that."""
    pages = [page.keys for page in sheet_pages(model)] if issubclass(model, Sheet) else pages_in_order(model)
    return [kept for page in pages if (kept := tuple(key for key in page if key != "name"))]


def sort_of(entry: LibraryEntry) -> Phrase:
    """Returns an entry's kind and ruleset."""
    return phrase(
        "library-sort",
        kind=Phrase(f"{entry.ruleset}:key-{entry.kind}"),
        ruleset=Phrase(f"{entry.ruleset}-name"),
    )


async def first_page(app: App, request: Request, kind: str | None, ruleset_id: str | None) -> Post:
    of_kinds = kinds.any_of(app, ruleset_id, kind, request.language)
    return await _page(app, request, ruleset_id, of_kinds, 0)


async def turn_page(app: App, request: Request, key: str) -> Post:
    """Returns the page that a button names by its start, its ruleset and its kind."""
    start, ruleset_id, kind, *_ = (*key.split("_", 2), _ANY, _ANY)
    of_kinds = () if kind == _ANY else (kind,)
    return await _page(
        app,
        request,
        None if ruleset_id == _ANY else ruleset_id,
        of_kinds,
        number_in(start),
    )


async def _page(
    app: App, request: Request, ruleset_id: str | None, of_kinds: tuple[str, ...], start: int
) -> Post:
    voice = app.rulesets.voice(request.language)
    async with app.database.reading() as connection:
        part = await library.visible_part(connection, request, ruleset_id, of_kinds)
        total = sum((await entries.counts(connection, part)).values())
        start = start if start < total else 0
        found = await entries.page(connection, part, start, ENTRIES_PER_PAGE)
        lines = [await _line(app, connection, part, entry, voice) for entry in found]
    if not found:
        return Post(document(voice.say("library-empty", filtered=bool(ruleset_id or of_kinds))))
    heading = Line(
        voice.say("library-list", first=start + 1, last=start + len(found), total=total), "heading"
    )
    around = {"previous": start - ENTRIES_PER_PAGE, "next": start + ENTRIES_PER_PAGE}
    filters = f"{ruleset_id or _ANY}_{of_kinds[0] if of_kinds else _ANY}"
    pager = tuple(
        Choice(f"{at}_{filters}", voice.plain(f"page-{way}")) for way, at in around.items() if 0 <= at < total
    )
    return Post(document(heading, *lines), (_opening_menu(found, voice), Control(LIST, 0, 0, pager)))


async def _effect_lines(linker: Linker, item: Item) -> list[Line]:
    """Returns what the item's effect does, if it has one."""
    effects = await library.item_effects(
        linker.connection, linker.server_id, linker.ruleset, [item], linker.voice, by_staff=True
    )
    fight = look_at(linker.ruleset.rules, new_state(linker.ruleset.rules))
    return [Line(linker.voice.word(effect_summary(fight, effect)), "working") for effect in effects.values()]


def _name(entry: LibraryEntry) -> Text:
    return text("🔒 " if entry.secret else "") + strong(entry.name)


async def _line(
    app: App, connection: AsyncConnection, part: LibraryPart, entry: LibraryEntry, voice: Voice
) -> Line:
    sheet = app.rulesets[entry.ruleset].rules.sheet
    values = library.values_of_entry(sheet, entry)
    if not part.with_secrets and isinstance(values, EffectCarrier) and values.effect:
        values = secrets.without(
            values, await secrets.used_by(connection, part.server_id, entry.ruleset, values)
        )
    ruleset = voice.plain(f"{entry.ruleset}-name") if is_custom(entry.ruleset) else entry.ruleset
    line = _name(entry) + " · " + voice.word(Phrase(f"{entry.ruleset}:key-{entry.kind}")) + f" ({ruleset})"
    if not isinstance(values, Sheet) and (
        summary := summary_of(values, entry_vocabulary(sheet, entry.kind, voice.catalogue), voice)
    ):
        line += text(" · ") + summary
    return Line(line, "bullet")


def _opening_menu(listed: list[LibraryEntry], voice: Voice) -> Control:
    choices = tuple(
        Choice(str(e.id), e.name, description=str(voice.word(sort_of(e)))) for e in listed[:MENU_ENTRIES]
    )
    return Control(OPEN, 0, 0, choices, voice.plain("library-menu-open"))
