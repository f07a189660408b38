"""Importing and exporting a library."""

from collections import Counter
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base import limits
from bot.core.base.names import fold, shorten_list
from bot.core.base.phrases import Phrase, Refusal, phrase
from bot.services.library import edit, kinds
from bot.services.shared import gms
from bot.services.shared.app import App, Request
from bot.services.shared.attachments import uploadable
from bot.services.shared.pacing import paced
from bot.services.shared.posts import File, Post
from bot.services.sheets.files import Upload
from bot.services.sheets.linking import Linker, names_in
from bot.services.sheets.reading_report import what_was_not_used
from bot.store.fights import fights
from bot.store.library import entries
from bot.store.library.entries import LibraryEntry, LibraryPart
from bot.text.document import Document, Line, Tone, document
from bot.text.voice import Voice
from bot.transfer.drafts import located, quoted
from bot.transfer.files import Format, check_size
from bot.transfer.library_reading import ReadEntry
from bot.values.entries import entry_vocabulary, import_rank
from bot.worker.library import read_entries, write_entries

MOST_FILES = 10
_MOST_NAMED = 20


async def import_file(
    app: App, request: Request, upload: Upload, ruleset_id: str | None, kind: str | None
) -> Post:
    """Adds a file's entries and changes those that exist, or refuses the whole file."""
    async with app.database.reading() as connection:
        await gms.require_staff(connection, request)
        likely = await _likely_ruleset(connection, request)
    kind = kind and kinds.key_of(app, ruleset_id, kind, request.language)
    check_size(upload.size)
    read = await app.workers.read_file(
        request.user_id, read_entries, app.rulesets, await upload.read(), ruleset_id, kind, likely
    )
    # A large file takes seconds to check, so that is done before the database is locked.
    async with app.copies.running_for(request.user_id), app.database.reading() as connection:
        changes, unused = await _checked(app, connection, request, read.entries)
    async with app.database.writing(request.server_id) as connection:
        now = await entries.named(connection, request.server_id, [entry.name for entry in changes])
        rows = {_key(entry): entry for entry in now}
        await edit.store(
            connection, request.server_id, [replace(e, id=rows.get(_key(e), e).id) for e in changes]
        )
    voice = app.rulesets.voice(request.language)
    told = _report(changes, {key: row for key, row in rows.items() if not row.is_removed}, voice)
    return Post(
        told
        + _what_was_read(app, read.entries, voice)
        + what_was_not_used((*read.unused, *quoted(unused)), voice)
        + (document(voice.say("library-effects-first")) if unused else ())
    )


async def export(
    app: App, request: Request, file_format: Format, ruleset_id: str | None, kind: str | None
) -> Post:
    async with app.exports.running_for(request.user_id):
        async with app.database.reading() as connection:
            await gms.require_staff(connection, request)
            of_kinds = kinds.any_of(app, ruleset_id, kind, request.language)
            part = LibraryPart(request.server_id, ruleset_id, of_kinds, with_secrets=True)
            found = await entries.page(connection, part, 0, limits.LIBRARY_ENTRIES)
        if not found:
            raise Refusal("library-empty", filtered=bool(ruleset_id or kind))
        if file_format != "json" and len({(entry.ruleset, entry.kind) for entry in found}) > MOST_FILES:
            raise Refusal("library-too-many-files", limit=MOST_FILES)
        written = [(e.ruleset, e.kind, e.secret, e.data) for e in found]
        with app.workers.limit.job_for(request.user_id):
            made = await app.workers.call(write_entries, app.rulesets, written, file_format, request.language)
        files = tuple([await uploadable(File(*each)) for each in made])
    secrets = sum(entry.secret for entry in found)
    voice = app.rulesets.voice(request.language)
    said = [voice.say("library-exported", count=len(found), secrets=secrets)]
    said += [voice.say("library-export-order")] if len(files) > 1 else []
    return Post(document(*said, tone=Tone.SUCCESS), files=files)


async def _likely_ruleset(connection: AsyncConnection, request: Request) -> str | None:
    """Returns the ruleset of the channel's fight, or else the only one that the library has."""
    fight = await fights.open_in(connection, request.channel_id)
    known = {
        ruleset
        for ruleset, _ in await entries.counts(connection, LibraryPart(request.server_id, with_secrets=True))
    }
    return fight.ruleset if fight else known.pop() if len(known) == 1 else None


async def _checked(
    app: App, connection: AsyncConnection, request: Request, read: tuple[ReadEntry, ...]
) -> tuple[list[LibraryEntry], list[str]]:
    """Returns the entries to store, and the values that were left out."""
    changes, unused = [], []
    for ruleset_id in dict.fromkeys(entry.ruleset for entry in read):
        linker = await Linker.of(app, connection, request, app.rulesets[ruleset_id], is_lenient=True)
        own = sorted((e for e in read if e.ruleset == ruleset_id), key=lambda e: import_rank(e.kind))
        await linker.load(
            [name async for entry in paced(own) for name in (entry.name, *names_in(entry.edits))]
        )
        async for entry in paced(own):
            with located(entry.place):
                made = await edit.changed(
                    linker, entry.kind, entry.name, entry.edits, entry.secret, is_whole=entry.is_whole
                )
            linker.assume(made)
            changes.append(made)
        unused += linker.unused
    return changes, unused


def _key(entry: LibraryEntry) -> tuple[str, str, str]:
    return entry.ruleset, entry.kind, fold(entry.name)


def _report(
    changes: list[LibraryEntry], earlier: dict[tuple[str, str, str], LibraryEntry], voice: Voice
) -> Document:
    """Returns which entries are new, which changed, and how many are as they were."""
    added = [entry for entry in changes if _key(entry) not in earlier]
    known = [(entry, earlier[_key(entry)]) for entry in changes if _key(entry) in earlier]
    changed = [new for new, old in known if (new.data, new.secret) != (old.data, old.secret)]
    lines = [
        voice.say(key, count=len(listed), names=shorten_list([entry.name for entry in listed], _MOST_NAMED))
        for key, listed in (("library-imported.added", added), ("library-imported.changed", changed))
        if listed
    ]
    if same := len(known) - len(changed):
        lines.append(voice.say("library-imported.same", count=same))
    return document(Line(voice.say("library-imported"), "heading"), *lines, tone=Tone.SUCCESS)


def _what_was_read(app: App, read: tuple[ReadEntry, ...], voice: Voice) -> Document:
    """Returns, for each ruleset and kind, how many entries were read and under which labels."""
    lines = []
    for (ruleset, kind), count in Counter((entry.ruleset, entry.kind) for entry in read).items():
        vocabulary = entry_vocabulary(app.rulesets[ruleset].rules.sheet, kind, voice.catalogue)
        given = {
            e.key for entry in read if (entry.ruleset, entry.kind) == (ruleset, kind) for e in entry.edits
        }
        labels = tuple(
            vocabulary.label(key) for key in ("name", *(k for k in vocabulary.specs if k in given))
        )
        sort = phrase("library-sort", kind=vocabulary.sheet_label(kind), ruleset=Phrase(f"{ruleset}-name"))
        lines.append(
            Line(voice.say("library-imported.read", sort=sort, count=count, labels=labels), "bullet")
        )
    return document(Line(voice.say("import-read"), "heading"), *lines)
