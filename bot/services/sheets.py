"""Creating, changing and showing a user's sheets."""

from bot.core import limits
from bot.core.edits import Assign, Edit, apply_edits
from bot.core.names import clean_name, lookup
from bot.core.phrases import Phrase, Refusal
from bot.core.sheet import Sheet
from bot.rulesets.contract import Ruleset
from bot.services import characters
from bot.services.app import App, Request
from bot.store import sheets
from bot.text.document import Document, Line, Text, Tone, document, strong
from bot.text.voice import Voice
from bot.values.display import sheet_lines
from bot.values.reading import read_edits
from bot.values.writing import differences


def build_sheet(
    app: App, ruleset: Ruleset, base: Sheet | None, name: str | None, values: str | None
) -> Sheet:
    """`values` laid over a sheet, or over the defaults. `name` outranks any other."""
    edits: list[Edit] = list(read_edits(values or "", ruleset.rules.sheet, app.rulesets.catalogue))
    if name is not None:
        edits.append(Assign("name", clean_name(name)))
    if base is None and all(edit.key != "name" for edit in edits):
        raise Refusal("name-needed")
    return apply_edits(base or ruleset.rules.sheet(name="?"), edits)


def sheet_document(sheet: Sheet, voice: Voice, *remarks: Text) -> Document:
    heading = voice.say("sheet-heading", name=sheet.name, ruleset=Phrase(f"{sheet.ruleset}-name"))
    shown = document(Line(heading, "heading"), *sheet_lines(sheet, voice), picture=sheet.portrait)
    return (*shown, *document(*remarks, tone=Tone.SUCCESS)) if remarks else shown


async def create(
    app: App, request: Request, ruleset_id: str, name: str | None, values: str | None, sample: str | None
) -> Document:
    ruleset, voice = app.rulesets[ruleset_id], app.rulesets.voice(request.language)
    base = characters.sample(ruleset, request.language, sample) if sample else None
    sheet = build_sheet(app, ruleset, base, name, values)
    async with app.database.writing() as connection:
        owned = await sheets.listings(connection, request.owner)
        if lookup(sheet.name, owned):
            raise Refusal("sheet-name-taken", name=sheet.name)
        if len(owned) >= limits.SHEETS_PER_USER:
            raise Refusal("too-many-sheets", limit=limits.SHEETS_PER_USER)
        await sheets.create(connection, request.owner, sheet, at=request.at)
    return sheet_document(sheet, voice, voice.say("sheet-created"))


async def change(app: App, request: Request, name: str | None, values: str) -> Document:
    voice = app.rulesets.voice(request.language)
    async with app.database.writing() as connection:
        character = await characters.choose(app, connection, request, name)
        sheet = build_sheet(app, character.ruleset, character.sheet, None, values)
        namesake = lookup(sheet.name, await sheets.listings(connection, request.owner))
        if namesake and namesake.id != character.stored.id:
            raise Refusal("sheet-name-taken", name=sheet.name)
        await sheets.save(connection, character.stored, sheet, at=request.at)
    changes = differences(character.sheet, sheet, voice.catalogue)
    return sheet_document(
        sheet, voice, voice.say("sheet-saved" if changes else "sheet-same", changes=changes)
    )


async def show(app: App, request: Request, name: str | None) -> Document:
    async with app.database.reading() as connection:
        character = await characters.choose(app, connection, request, name)
    return sheet_document(character.sheet, app.rulesets.voice(request.language))


async def list_owned(app: App, request: Request) -> Document:
    voice = app.rulesets.voice(request.language)
    async with app.database.reading() as connection:
        owned = await sheets.listings(connection, request.owner)
    if not owned:
        return document(voice.say("no-sheet"))
    lines = (
        Line(
            voice.say("sheet-heading", name=strong(sheet.name), ruleset=Phrase(f"{sheet.ruleset}-name")),
            "bullet",
        )
        for sheet in owned
    )
    return document(Line(voice.say("sheet-list", count=len(owned)), "heading"), *lines)
