"""Making and editing a sheet in a form, without losing what was typed or what changed meanwhile."""

from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.names import clean_name
from bot.core.phrases import Phrase, Refusal
from bot.core.sheet import Sheet, item_types
from bot.rulesets.contract import Ruleset
from bot.services import characters, sheets
from bot.services.app import App, Request
from bot.services.posts import Choice, Control, File, Post
from bot.services.sheet_items import sample_items
from bot.store import sheet_drafts
from bot.store.sheet_drafts import Draft
from bot.text.document import Line, Tone, document, text
from bot.text.voice import Voice
from bot.values.form import ITEM_BOXES, read_form, write_form
from bot.values.merging import merged
from bot.values.writing import differences, label

FORM, REOPEN = "sheet_form", "sheet_reopen"
MOST_UNUSED_SHOWN = 20


@dataclass(frozen=True, slots=True)
class Form:
    """Each box is a label and a text. The first holds the name."""

    draft_id: int
    title: str
    boxes: tuple[tuple[str, str], ...]


async def blank(app: App, request: Request, ruleset_id: str, name: str | None) -> Form:
    """The defaults, with the first sample character's first weapon to overwrite."""
    if ruleset_id not in app.rulesets.ids:
        raise Refusal("button-unknown")
    ruleset, name = app.rulesets[ruleset_id], clean_name(name) if name else ""
    sheet = ruleset.rules.sheet(name="?")
    if example := ruleset.samples(request.language).characters[0].items("weapon")[:1]:
        sheet = sheet.with_values({"weapon": example})
    texts = (name, *_written(app, request, ruleset, sheet)[1:])
    async with app.database.writing(request.server_id) as connection:
        await sheets.require_room(connection, request, name)
        draft = await sheet_drafts.create(connection, request.owner, ruleset_id, None, texts)
    return _form(app, request, draft)


async def filled(app: App, request: Request, name: str | None) -> Form:
    async with app.database.reading() as connection:
        character = await characters.choose(app, connection, request, name)
    texts = _written(app, request, character.ruleset, character.sheet)
    async with app.database.writing(request.server_id) as connection:
        stored = (await characters.owned(app, connection, request, character.stored.id)).stored
        draft = await sheet_drafts.create(connection, request.owner, stored.ruleset, stored.id, texts)
    return _form(app, request, draft)


async def reopened(app: App, request: Request, draft_id: int) -> Form:
    async with app.database.reading() as connection:
        draft = await sheet_drafts.find(connection, request.owner, draft_id)
    if draft is None:
        raise Refusal("sheet-form-over")
    return _form(app, request, draft)


async def submit(app: App, request: Request, draft_id: int, texts: tuple[str, ...]) -> Post:
    voice = app.rulesets.voice(request.language)
    async with app.database.writing(request.server_id) as connection:
        draft = await sheet_drafts.find(connection, request.owner, draft_id)
        if draft is None or len(texts) != len(draft.shown):
            typed = File(voice.plain("sheet-form-file"), "\n".join(texts).encode(errors="replace"))
            return Post(document(voice.say("sheet-form-lost"), tone=Tone.REFUSAL), files=(typed,))
        draft = replace(draft, typed=texts)
        await sheet_drafts.save(connection, draft)
        try:
            return await _apply(app, connection, request, draft)
        except Refusal as refusal:
            # Answered here, so that the transaction keeps the draft. Every refusal precedes the writing.
            told = document(voice.word(refusal.reason), voice.say("sheet-form-kept"), tone=Tone.REFUSAL)
            return Post(told, (_reopening(draft, voice),))


async def _apply(app: App, connection: AsyncConnection, request: Request, draft: Draft) -> Post:
    voice, model = app.rulesets.voice(request.language), app.rulesets[draft.ruleset].rules.sheet
    typed = read_form(draft.typed, model, voice.catalogue)
    if draft.sheet_id is None:
        sheet_id, post = await sheets.add(app, connection, request, typed.sheet)
    else:
        character = await characters.owned(app, connection, request, draft.sheet_id)
        shown = read_form(draft.shown, model, voice.catalogue).sheet
        sheet = merged(shown, typed.sheet, character.sheet, voice.catalogue)
        kept = differences(typed.sheet, sheet, voice.catalogue)
        remarks = [voice.say("sheet-form-merged", changes=kept)] if kept else []
        sheet_id, post = (
            draft.sheet_id,
            Post(await sheets.update(app, connection, request, character, sheet, *remarks)),
        )
    if not typed.unused:
        await sheet_drafts.forget(connection, draft)
        return post
    await sheet_drafts.save(connection, replace(draft, sheet_id=sheet_id, shown=draft.typed))
    unused = document(
        voice.say("sheet-form-unused", count=len(typed.unused)),
        *(Line(text(line), "bullet") for line in typed.unused[:MOST_UNUSED_SHOWN]),
        *([text("…")] if len(typed.unused) > MOST_UNUSED_SHOWN else []),
        tone=Tone.QUESTION,
    )
    return Post(post.document + unused, (_reopening(draft, voice), *post.controls))


def _written(app: App, request: Request, ruleset: Ruleset, sheet: Sheet) -> tuple[str, ...]:
    # A kind that has no sample is written by the rules, as wounds are: its defaults would be clutter.
    kinds = [kind for kind in item_types(type(sheet)) if sample_items(ruleset, request.language, kind)]
    return write_form(sheet, app.rulesets.voice(request.language), kinds)


def _form(app: App, request: Request, draft: Draft) -> Form:
    voice = app.rulesets.voice(request.language)
    model: type[Sheet] = app.rulesets[draft.ruleset].rules.sheet
    kinds = tuple(label(voice.catalogue, model, kind) for kind in item_types(model))
    labels = (
        voice.plain("sheet-box-name"),
        voice.plain("sheet-box-values"),
        voice.plain("sheet-box-items", kinds=kinds),
        *(voice.plain("sheet-box-more") for _ in range(ITEM_BOXES - 2)),
        voice.plain("sheet-box-last"),
    )
    title = voice.plain("sheet-form-title", ruleset=Phrase(f"{draft.ruleset}-name"))
    return Form(draft.id, title, tuple(zip(labels, draft.typed, strict=False)))


def _reopening(draft: Draft, voice: Voice) -> Control:
    return Control(REOPEN, draft.id, 0, (Choice("reopen", voice.plain("sheet-button-reopen"), "main"),))
