"""Importing and exporting sheets."""

import asyncio
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base import limits
from bot.core.base.names import fold, lookup, shorten, shorten_list
from bot.core.base.phrases import Phrase, Refusal
from bot.core.sheets.edits import Edit
from bot.core.sheets.sheet import LastingEffect, Sheet
from bot.services.shared.app import App, Request
from bot.services.shared.pacing import paced
from bot.services.shared.posts import Choice, Control, File, Post
from bot.services.sheets import proposals, saving
from bot.services.sheets.card import sheet_card
from bot.services.sheets.linking import Linker
from bot.services.sheets.mending_form import with_doubts
from bot.services.sheets.reading_report import MOST_LISTED, what_is_doubtful, what_was_not_used, what_was_read
from bot.store.fights import fights
from bot.store.sheets import files as files_store
from bot.store.sheets import proposals as proposals_store
from bot.store.sheets import sheets
from bot.store.sheets.files import PendingImport
from bot.store.sheets.sheets import SheetListing
from bot.text.document import Tone, document
from bot.text.voice import Voice
from bot.transfer.drafts import Imported, NoSheetFound
from bot.transfer.files import AmbiguousRulesetError, Format, check_size, write_file
from bot.values.vocabulary import vocabulary_of
from bot.worker.sheets import read_sheets

RULESET_BUTTON, OVERWRITE_BUTTON = "import_ruleset", "import_overwrite"
_QUOTED_LENGTH = 150
_KEPT_UNLESS_GIVEN = ("xp", "notes", "trait", "consumable")


class Upload(Protocol):
    @property
    def size(self) -> int: ...

    async def read(self) -> bytes: ...


async def import_file(app: App, request: Request, upload: Upload, ruleset: str | None) -> Post:
    check_size(upload.size)
    return await _import(app, request, PendingImport(request.owner, await upload.read(), ruleset))


async def import_message(app: App, request: Request, content: str, uploads: Sequence[Upload]) -> Post:
    """Imports a message's attachment, or else its text."""
    if len(uploads) > 1:
        raise Refusal("import-several-files")
    if uploads:
        try:
            return await import_file(app, request, uploads[0], None)
        except NoSheetFound:
            if not content:
                raise
    return await _import(app, request, PendingImport(request.owner, content.encode(errors="ignore"), None))


async def choose_ruleset(app: App, request: Request, pending_id: int, ruleset: str) -> Post:
    pending = await _pending(app, request, pending_id)
    if ruleset not in app.rulesets.ids:
        raise Refusal("import-stale")
    return await _import(app, request, replace(pending, ruleset=ruleset), pending_id)


async def confirm(app: App, request: Request, pending_id: int, agreed: int, key: str) -> Post:
    """Overwrites the sheets, or cancels. `agreed` is the fingerprint of those that the question named."""
    pending = await _pending(app, request, pending_id)
    if key == "overwrite":
        return await _import(app, request, pending, pending_id, agreed)
    async with app.database.writing(request.server_id) as connection:
        await _remove_pending(connection, pending_id)
    return Post(document(app.rulesets.voice(request.language).say("import-canceled")))


async def export(app: App, request: Request, name: str | None, file_format: Format) -> Post:
    voice = app.rulesets.voice(request.language)
    async with app.database.reading() as connection:
        sheet = (await proposals.choose(app, connection, request, name)).sheet
    async with app.copies.running_for(request.user_id):
        file = File(*await asyncio.to_thread(write_file, sheet, file_format, voice))
    return Post(document(voice.say("export-done", name=sheet.name), tone=Tone.SUCCESS), files=(file,))


async def _pending(app: App, request: Request, pending_id: int) -> PendingImport:
    async with app.database.reading() as connection:
        pending = await files_store.by_id(connection, pending_id, at=request.at)
    if pending is None:
        raise Refusal("import-stale")
    if pending.owner != request.owner:
        raise Refusal("import-not-yours")
    return pending


async def _remove_pending(connection: AsyncConnection, pending_id: int | None) -> None:
    if pending_id is not None and not await files_store.remove(connection, pending_id):
        raise Refusal("import-stale")


async def _import(
    app: App,
    request: Request,
    pending: PendingImport,
    pending_id: int | None = None,
    agreed: int | None = None,
) -> Post:
    voice = app.rulesets.voice(request.language)
    try:
        imported = await _read(app, request, pending)
    except AmbiguousRulesetError as ambiguous:
        async with app.database.writing(request.server_id) as connection:
            asked = await files_store.put(connection, pending, at=request.at)
        choices = tuple(Choice(ruleset, voice.plain(f"{ruleset}-name")) for ruleset in ambiguous.rulesets)
        question = document(voice.say("import-which-ruleset"), tone=Tone.QUESTION)
        return Post(question, (Control(RULESET_BUTTON, asked, 0, choices),))
    async with app.database.writing(request.server_id) as connection:
        await _remove_pending(connection, pending_id)
        owned = {fold(listing.name): listing for listing in await sheets.listings(connection, request.owner)}
        taken = [owned[name] for sheet in imported.sheets if (name := fold(sheet.name)) in owned]
        total = len(owned) + len(imported.sheets) - len(taken)
        if total > limits.SHEETS_PER_USER:
            raise Refusal("import-too-many-sheets", total=total, limit=limits.SHEETS_PER_USER)
        if taken and agreed != _fingerprint(taken):
            # The channel's fight may have ended by the time the answer comes.
            rulesets = {sheet.ruleset for sheet in imported.sheets}
            pinned = replace(pending, ruleset=rulesets.pop() if len(rulesets) == 1 else None)
            return _question(imported, taken, await files_store.put(connection, pinned, at=request.at), voice)
        linkers = {
            key: await Linker.of(app, connection, request, app.rulesets[key], is_lenient=True)
            for key in {sheet.ruleset for sheet in imported.sheets}
        }
        stored = [
            await _store(app, request, linkers[sheet.ruleset], sheet, edits, owned.get(fold(sheet.name)))
            async for sheet, edits in paced(zip(imported.sheets, imported.edits_by_sheet, strict=True))
        ]
        ids = [sheet_id for sheet_id, _ in stored]
        done = [voice.say("import-done", count=len(ids), names=_listed(imported.sheets))]
        done += (remark for linker in linkers.values() for remark in linker.remarks)
        if len(ids) == 1:
            post = await sheet_card(app, connection, request, *stored[0], *done)
        else:
            done += [voice.say("proposal-sent")] if await saving.must_wait(connection, request) else []
            post = Post(document(*done, tone=Tone.SUCCESS))
        post = replace(post, document=post.document + what_was_read(imported.sheets, imported.edits, voice))
        post = await with_doubts(
            connection, request, post, ids[0], imported.sheets[0], imported.doubts, voice
        )
    unused = (
        *imported.unused,
        *(shorten(text, _QUOTED_LENGTH) for linker in linkers.values() for text in linker.unused),
    )
    return replace(post, document=post.document + what_was_not_used(unused, voice))


async def _read(app: App, request: Request, pending: PendingImport) -> Imported:
    async with app.database.reading() as connection:
        fight = await fights.open_in(connection, request.channel_id)
    likely = fight.ruleset if fight else None
    return await app.workers.read_file(
        request.user_id, read_sheets, app.rulesets, pending.data, pending.ruleset, likely
    )


async def _store(
    app: App, request: Request, linker: Linker, read: Sheet, edits: Sequence[Edit], old: SheetListing | None
) -> tuple[int, Sheet]:
    """Stores one sheet of a file, and returns it with its id. Earlier lasting effects stay on it."""
    connection = linker.connection
    if old is None:
        sheet = await linker.relinked(read, edits, None)
        return await saving.create(connection, request, sheet, "imported"), sheet
    character = await proposals.owned(app, connection, request, old.id)
    if old.ruleset == read.ruleset:
        sheet, kept = await linker.relinked(read, edits, character.sheet), character.approved.lasting_effects
        added = (effect for effect in sheet.lasting_effects if not lookup(effect.name, kept))
        sheet = sheet.with_values({LastingEffect.key: (*kept, *added)[: limits.ITEMS_PER_KIND]})
        sheet = _with_unmentioned(linker, character.sheet, sheet, edits)
    else:
        sheet = await linker.relinked(read, edits, None)
        character = replace(character, stored=replace(character.stored, last_fought=None))
        await proposals_store.remove_all(connection, old.id)
    await saving.save(app, connection, request, character, sheet, "imported")
    return old.id, sheet


def _with_unmentioned(linker: Linker, old: Sheet, new: Sheet, edits: Sequence[Edit]) -> Sheet:
    """Returns `new` with what the character has earned or noted, unless the file speaks of it."""
    vocabulary, given = vocabulary_of(type(old), linker.voice.catalogue), {edit.key for edit in edits}
    values = {
        key: getattr(old, vocabulary.specs[key].attribute) for key in _KEPT_UNLESS_GIVEN if key not in given
    }
    if kept := {key: value for key, value in values.items() if value}:
        labels = (vocabulary.plural_label(k) if k in vocabulary.items else vocabulary.label(k) for k in kept)
        linker.remarks.append(linker.voice.say("import-kept", name=new.name, labels=tuple(labels)))
    return new.with_values(kept)


def _fingerprint(taken: list[SheetListing]) -> int:
    return zlib.crc32(repr([listing.id for listing in taken]).encode())


def _question(imported: Imported, taken: list[SheetListing], pending_id: int, voice: Voice) -> Post:
    question = voice.say("import-overwrite", count=len(taken), names=_listed(taken))
    overwrite = Choice("overwrite", voice.plain("import-button-overwrite"), "risky")
    cancel = Choice("cancel", voice.plain("import-button-cancel"))
    control = Control(OVERWRITE_BUTTON, pending_id, _fingerprint(taken), (overwrite, cancel))
    left_out = what_is_doubtful(imported.doubts, voice) + what_was_not_used(imported.unused, voice)
    return Post(document(question, tone=Tone.QUESTION) + left_out, (control,))


def _listed(named: Sequence[Sheet] | Sequence[SheetListing]) -> tuple[Phrase | str, ...]:
    names = [
        Phrase("import-named", {"name": one.name, "ruleset": Phrase(f"{one.ruleset}-name")}) for one in named
    ]
    return shorten_list(names, MOST_LISTED)
