"""Adding, changing and removing the entries of a library. Only staff may."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base import limits
from bot.core.base.names import clean_name, fold
from bot.core.base.phrases import Phrase, Refusal
from bot.core.sheets.edits import Assign, Edit, apply_edits
from bot.core.sheets.sheet import Sheet
from bot.services.library import kinds, show
from bot.services.shared import gms, library
from bot.services.shared.app import App, Request
from bot.services.shared.posts import Post
from bot.services.sheets.linking import Linker
from bot.store.library import entries
from bot.store.library.entries import LibraryEntry, LibraryPart
from bot.text.document import Document, Tone, document
from bot.values.entries import EntryValues, entry_models, entry_vocabulary
from bot.values.reading import read_edits_in
from bot.values.writing import differences, item_differences


async def add(
    app: App, request: Request, ruleset_id: str, kind: str, name: str | None, values: str, secret: bool | None
) -> Post:
    """Adds an entry, or changes the values given."""
    async with app.database.writing(request.server_id) as connection:
        await gms.require_staff(connection, request)
        kind = kinds.key_of(app, ruleset_id, kind, request.language)
        vocabulary = entry_vocabulary(app.rulesets[ruleset_id].rules.sheet, kind, app.rulesets.catalogue)
        linker = await Linker.of(app, connection, request, app.rulesets[ruleset_id])
        return await save(linker, kind, name, read_edits_in(values, vocabulary), secret)


async def save(
    linker: Linker, kind: str, name: str | None, edits: Sequence[Edit], secret: bool | None
) -> Post:
    """Stores one entry, and returns its card. With no `name`, the edits must give one."""
    names = [str(edit.value) for edit in edits if isinstance(edit, Assign) and edit.key == "name"]
    if name is None and not names:
        raise Refusal("library-name-needed")
    name = clean_name(names[0] if name is None else name)
    if any(fold(other) != fold(name) for other in names):
        raise Refusal("library-no-renaming")
    old = await linker.entry(kind, name)
    entry = await changed(linker, kind, name, edits, secret)
    await store(linker.connection, linker.server_id, [entry])
    (stored,) = await entries.found_in(linker.connection, linker.part(kind), name=name)
    if old is None:
        said = linker.voice.say("library-added", kind=kind)
    else:
        changes = _differences(linker, old, stored)
        said = linker.voice.say("library-changed" if changes else "library-same", changes=changes, kind=kind)
    return await show.card(linker, stored, said, *linker.remarks)


async def changed(
    linker: Linker,
    kind: str,
    name: str,
    edits: Sequence[Edit],
    secret: bool | None,
    *,
    is_whole: bool = False,
) -> LibraryEntry:
    """Returns the entry of that name, or a new one, with the edits applied. It stores nothing."""
    sheet, row = linker.ruleset.rules.sheet, await linker.stored(kind, name)
    old = None if row is None or row.is_removed else row
    values: EntryValues = entry_models(sheet)[kind](name=name)
    if old is not None and not is_whole:
        values = library.values_of_entry(sheet, old)
    if isinstance(values, Sheet):
        values = apply_edits(values, await linker.linked(values, edits))
    else:
        typed = {edit.key: edit.value for edit in edits if isinstance(edit, Assign)}
        checked = await linker.checked(kind, name, typed, values)
        others = (edit for edit in edits if not isinstance(edit, Assign))
        values = apply_edits(values, [*(Assign(*pair) for pair in checked.items()), *others])
    is_secret = bool(old and old.secret) if secret is None else secret
    data = values.json_to_store(old.data if old else None)
    return LibraryEntry(linker.ruleset.id, kind, values.name, is_secret, data, row.id if row else 0)


async def store(connection: AsyncConnection, server_id: int, changes: Sequence[LibraryEntry]) -> None:
    """Stores entries, or refuses them all if the library would then be too large."""
    await entries.save(connection, server_id, changes)
    total = sum((await entries.counts(connection, LibraryPart(server_id, with_secrets=True))).values())
    if total > limits.LIBRARY_ENTRIES:
        raise Refusal("library-full", total=total, limit=limits.LIBRARY_ENTRIES)


async def set_secret(app: App, request: Request, entry_id: int, secret: bool) -> Post:
    async with app.database.writing(request.server_id) as connection:
        linker, entry = await to_change(app, connection, request, entry_id)
        return await save(linker, entry.kind, entry.name, (), secret)


async def to_change(
    app: App, connection: AsyncConnection, request: Request, entry_id: int
) -> tuple[Linker, LibraryEntry]:
    """Returns the entry that a button names, for staff."""
    await gms.require_staff(connection, request)
    entry = await library.by_id(connection, LibraryPart(request.server_id, with_secrets=True), entry_id)
    return await Linker.of(app, connection, request, app.rulesets[entry.ruleset]), entry


async def remove(app: App, request: Request, name: str, kind: str | None, ruleset_id: str | None) -> Document:
    async with app.database.writing(request.server_id) as connection:
        await gms.require_staff(connection, request)
        of_kinds = kinds.any_of(app, ruleset_id, kind, request.language)
        found = await show.named(connection, LibraryPart(request.server_id, ruleset_id, of_kinds, True), name)
        if len(found) > 1:
            raise Refusal("library-which-entry", name=found[0].name, sorts=tuple(map(show.sort_of, found)))
        await entries.remove(connection, request.server_id, found[0].id, at=request.at)
    said = app.rulesets.voice(request.language).say("library-removed", name=found[0].name, kind=found[0].kind)
    return document(said, tone=Tone.SUCCESS)


def _differences(linker: Linker, old: LibraryEntry, new: LibraryEntry) -> tuple[Phrase, ...]:
    sheet, catalogue = linker.ruleset.rules.sheet, linker.voice.catalogue
    before, after = (library.values_of_entry(sheet, entry) for entry in (old, new))
    secrecy = (Phrase("library-secrecy", {"secret": new.secret}),) if old.secret != new.secret else ()
    if isinstance(before, Sheet) and isinstance(after, Sheet):
        return (*differences(before, after, catalogue), *secrecy)
    return (*item_differences(before, after, entry_vocabulary(sheet, new.kind, catalogue)), *secrecy)
