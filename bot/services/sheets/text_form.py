"""The form that holds a whole sheet as text, in the `values` syntax."""

import asyncio
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.names import clean_name, fold
from bot.core.base.phrases import Phrase, Refusal
from bot.core.sheets.edits import PutItem
from bot.core.sheets.sheet import Sheet, item_types, items_on
from bot.rulesets.contract import Ruleset
from bot.services.shared import characters
from bot.services.shared.app import App, Request
from bot.services.shared.characters import Character
from bot.services.shared.posts import Field, Post
from bot.services.sheets import edit as sheet_edit
from bot.services.sheets import proposals
from bot.services.sheets.drafts import SheetForm, reopening
from bot.services.sheets.linking import Linker
from bot.services.sheets.reading_report import what_is_doubtful, what_was_not_used, what_was_read
from bot.store.sheets import forms as forms_store
from bot.store.sheets.forms import FormDraft
from bot.text.voice import Voice
from bot.values.form import ITEM_BOXES, Filled, read_form, write_form
from bot.values.merging import merged
from bot.values.vocabulary import vocabulary_of
from bot.values.writing import differences


async def blank(app: App, request: Request, ruleset_id: str, name: str | None) -> SheetForm:
    """Returns a form with the defaults, and the first sample character's first weapon to overwrite."""
    if ruleset_id not in app.rulesets.ids:
        raise Refusal("button-unknown")
    ruleset, name = app.rulesets[ruleset_id], clean_name(name) if name else ""
    sheet = ruleset.rules.sheet(name="?")
    for sample in ruleset.samples(request.language).characters[:1]:
        if example := sample.items("weapon")[:1]:
            sheet = sheet.with_values({"weapon": example})
    texts = (name, *_written(app, request, ruleset, sheet)[1:])
    async with app.database.writing(request.server_id) as connection:
        await sheet_edit.require_room(connection, request, name)
        draft = await forms_store.create(connection, request.owner, ruleset_id, None, texts)
    return form_of_draft(app, request, draft)


async def filled(app: App, request: Request, name: str | None) -> SheetForm:
    async with app.database.reading() as connection:
        character = await proposals.choose(app, connection, request, name)
    return await of_character(app, request, character)


async def of_character(app: App, request: Request, character: Character) -> SheetForm:
    texts = _written(app, request, character.ruleset, character.sheet)
    async with app.database.writing(request.server_id) as connection:
        stored = (await characters.owned(app, connection, request, character.stored.id)).stored
        draft = await forms_store.create(connection, request.owner, stored.ruleset, stored.id, texts)
    return form_of_draft(app, request, draft)


async def apply(app: App, request: Request, draft: FormDraft) -> Post:
    voice, model = app.rulesets.voice(request.language), app.rulesets[draft.ruleset].rules.sheet
    async with app.copies.running_for(request.user_id):
        shown, typed, saved = await asyncio.to_thread(_read, draft, model, voice)
    async with app.database.writing(request.server_id) as connection:
        return await _save(app, connection, request, replace(draft, shown=saved), shown, typed)


def _read(draft: FormDraft, model: type[Sheet], voice: Voice) -> tuple[Filled, Filled, tuple[str, ...]]:
    """Returns the form as it was shown and as it was typed, and boxes that hold just what was read."""
    # A new sheet's name box may have been empty.
    shown = read_form((draft.shown[0] or "?", *draft.shown[1:]), model, voice.catalogue)
    defaults = read_form(write_form(model(name="?"), voice, ()), model, voice.catalogue)
    typed = read_form(draft.typed, model, voice.catalogue, (*defaults.edits, *shown.edits))
    return shown, typed, (*write_form(typed.sheet, voice, ()), *[""] * ITEM_BOXES)[: len(draft.typed)]


async def _save(
    app: App, connection: AsyncConnection, request: Request, draft: FormDraft, shown: Filled, typed: Filled
) -> Post:
    voice = app.rulesets.voice(request.language)
    linker = await Linker.of(app, connection, request, app.rulesets[draft.ruleset], is_lenient=True)
    named = [edit for edit in typed.edits if isinstance(edit, PutItem) and edit not in shown.edits]
    if draft.sheet_id is None:
        sheet = await linker.relinked(typed.sheet, named, None)
        sheet_id, post = await sheet_edit.add(app, connection, request, sheet, *linker.remarks)
        read = [edit for edit in typed.edits if edit not in shown.edits or isinstance(edit, PutItem)]
        post = replace(post, document=post.document + what_was_read([typed.sheet], read, voice))
    else:
        character = await proposals.owned(app, connection, request, draft.sheet_id)
        _require_nothing_lost(shown, typed)
        sheet = merged(shown.sheet, typed.sheet, character.sheet, voice.catalogue)
        kept = differences(_with_links_of(sheet, typed.sheet), sheet, voice.catalogue)
        sheet = await linker.relinked(sheet, named, character.sheet)
        remarks = [voice.say("sheet-form-merged", changes=kept)] if kept else []
        sheet_id = draft.sheet_id
        post = await sheet_edit.update(app, connection, request, character, sheet, *remarks, *linker.remarks)
    typed = replace(typed, unused=(*typed.unused, *linker.unused))
    if not (typed.unused or typed.doubts):
        await forms_store.forget(connection, draft)
        return post
    await forms_store.save(connection, replace(draft, sheet_id=sheet_id))
    left_out = what_is_doubtful(typed.doubts, voice) + what_was_not_used(typed.unused, voice)
    return Post(post.document + left_out, (reopening(draft, voice), *post.controls))


def _with_links_of(saved: Sheet, typed: Sheet) -> Sheet:
    """Returns the typed sheet with the saved one's items that follow the library, whose lines are partial."""
    linked = {(item.key, fold(item.name)): item for item in items_on(saved) if item.inherited}
    kinds = item_types(type(typed))
    return typed.with_values(
        {k: tuple(linked.get((k, fold(i.name)), i) for i in typed.items(k)) for k in kinds}
    )


def _require_nothing_lost(shown: Filled, typed: Filled) -> None:
    """Refuses a doubtful line that took the place of a value or an item, which saving would drop."""
    kept = {(edit.key, edit.name if isinstance(edit, PutItem) else "") for edit in typed.edits}
    for doubt in (doubt for doubt in typed.doubts if not doubt.is_offer):
        for edit in (edit for edit in shown.edits if edit.key == doubt.key and edit not in typed.edits):
            name = edit.name if isinstance(edit, PutItem) else ""
            if (edit.key, name) not in kept or name == doubt.item != "":
                raise doubt.refusal()


def _written(app: App, request: Request, ruleset: Ruleset, sheet: Sheet) -> tuple[str, ...]:
    # A kind that has no sample is written by the rules, as wounds are: its defaults would be clutter.
    kinds = [kind for kind in item_types(type(sheet)) if ruleset.samples(request.language).items_of(kind)]
    return write_form(sheet, app.rulesets.voice(request.language), kinds)


def form_of_draft(app: App, request: Request, draft: FormDraft) -> SheetForm:
    voice = app.rulesets.voice(request.language)
    model: type[Sheet] = app.rulesets[draft.ruleset].rules.sheet
    vocabulary = vocabulary_of(model, voice.catalogue)
    kinds = tuple(map(vocabulary.plural_label, vocabulary.items))
    labels = (
        voice.plain("sheet-box-values"),
        voice.plain("sheet-box-items", kinds=kinds),
        *(voice.plain("sheet-box-more") for _ in range(ITEM_BOXES - 2)),
        voice.plain("sheet-box-last"),
    )
    name, *texts = draft.typed
    hint = voice.plain("sheet-box-hint")
    boxes = (
        Field(*box, is_long=True, is_required=False, hint=hint) for box in zip(labels, texts, strict=False)
    )
    title = voice.plain("sheet-form-title", ruleset=Phrase(f"{draft.ruleset}-name"))
    return SheetForm(draft.id, title, (Field(voice.plain("sheet-box-name"), name), *boxes))
