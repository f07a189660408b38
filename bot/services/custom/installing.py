"""Checks a rules file, and installs it or says what to correct."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base import limits
from bot.core.base.phrases import Refusal
from bot.custom.checking import CheckedFile, problem_lines, require_small, understood_lines
from bot.custom.ruleset import CustomRuleset
from bot.custom.starters import Starter, starter_source
from bot.services.custom.trial import trial_lines
from bot.services.shared import gms
from bot.services.shared.app import App, Request
from bot.services.shared.posts import Choice, Control, File, Post
from bot.services.shared.server_rulesets import compiled_off_loop
from bot.services.sheets.files import Upload
from bot.store.custom import rules_files
from bot.store.library import entries
from bot.store.sheets import forms
from bot.text.document import Document, Line, Text, Tone, document
from bot.text.markdown import discord_length
from bot.text.voice import Voice
from bot.values.entries import entry_models
from bot.worker.rules_files import check_rules

CORRECT = "ruleset_correct"
FORM_LENGTH = 4_000
_MOST_PROBLEMS_SHOWN = 12


async def install(app: App, request: Request, upload: Upload | None, starter: Starter | None) -> Post:
    async with app.database.reading() as connection:
        await gms.require_staff(connection, request)
    if upload is not None and starter is None:
        require_small(upload.size)
        return await check_and_install(app, request, await upload.read())
    if upload is None and starter is not None:
        return await check_and_install(
            app, request, starter_source(starter, request.language), is_starter=True
        )
    raise Refusal("rules-file-or-starter")


async def check_and_install(
    app: App, request: Request, file: bytes | str, *, is_starter: bool = False, edited: str | None = None
) -> Post:
    """Returns the reply to a file, or to a form's text for the `edited` ruleset. The caller must be staff."""
    voice = app.rulesets.voice(request.language)
    checked = await app.workers.read_file(request.user_id, check_rules, file)
    problems, files = _problems(checked, voice)
    if checked.errors:
        heading = Line(voice.say("rules-refused", count=checked.errors), "heading")
        shown = document(heading, *problems, tone=Tone.REFUSAL)
        return Post(shown, await keep_to_correct(app, request, checked.source), files=files)
    ruleset = await compiled_off_loop(checked.source)
    try:
        async with app.database.writing(request.server_id) as connection:
            heading, remarks = await _store(connection, request, ruleset, voice, is_starter=is_starter)
    finally:
        app.server_rulesets.forget(request.server_id)
    if edited not in (None, ruleset.id):
        earlier = voice.plain(f"{edited}-name")
        remarks.append(voice.say("rules-renamed", earlier=earlier, name=ruleset.definition.name))
    lines: tuple[Line | Text, ...] = (
        *understood_lines(ruleset.definition, voice),
        *remarks,
        *await trial_lines(app, request, ruleset),
    )
    shown = document(
        heading, *lines, voice.say("rules-next", name=ruleset.definition.name), tone=Tone.SUCCESS
    )
    warnings: Document = document(*problems, tone=Tone.QUESTION) if problems else ()
    return Post(shown + warnings, files=files)


async def keep_to_correct(app: App, request: Request, source: str) -> tuple[Control, ...]:
    """Keeps a refused text, if it fits a form, and returns the button that opens it in one."""
    if not 0 < discord_length(source) <= FORM_LENGTH:
        return ()
    async with app.database.writing(request.server_id) as connection:
        draft = await forms.create(connection, request.owner, forms.RULES_FILE, None, (source,))
    button = Choice("correct", app.rulesets.voice(request.language).plain("rules-button-correct"), "main")
    return (Control(CORRECT, draft.id, 0, (button,)),)


def _problems(checked: CheckedFile, voice: Voice) -> tuple[list[Line], tuple[File, ...]]:
    """Returns the first problems and, if there are more, a file that lists them all."""
    lines = list(problem_lines(checked, voice.language))
    if len(lines) <= _MOST_PROBLEMS_SHOWN:
        return lines, ()
    whole = "\n\n".join(str(line.text) for line in lines)
    more = Line(voice.say("rules-problems-attached", count=len(checked.problems) - _MOST_PROBLEMS_SHOWN))
    return [*lines[:_MOST_PROBLEMS_SHOWN], more], (File(voice.plain("rules-problems-file"), whole.encode()),)


async def _store(
    connection: AsyncConnection, request: Request, ruleset: CustomRuleset, voice: Voice, *, is_starter: bool
) -> tuple[Line, list[Text]]:
    """Stores the ruleset's next revision. Returns the reply's heading, and what else the change does."""
    server_id, name = request.server_id, ruleset.definition.name
    await rules_files.delete_unused(connection, server_id)
    latest = {each.ruleset: each for each in await rules_files.latest_of_server(connection, server_id)}
    earlier = latest.pop(ruleset.id, None)
    if earlier and earlier.status == "current":
        if earlier.source == ruleset.source:
            return Line(voice.say("rules-unchanged", name=name, number=earlier.number), "heading"), []
        if is_starter:
            raise Refusal("rules-starter-would-replace", name=name)
    if sum(each.status == "current" for each in latest.values()) >= limits.RULESETS_PER_SERVER:
        raise Refusal("rules-too-many", limit=limits.RULESETS_PER_SERVER)
    if len(latest) >= limits.RULESETS_KEPT_PER_SERVER:
        raise Refusal("rules-too-many-kept", limit=limits.RULESETS_KEPT_PER_SERVER)
    number = await rules_files.add(connection, server_id, ruleset.id, ruleset.source, at=request.at)
    await rules_files.delete_unused(connection, server_id)
    remarks = [voice.say("rules-revised")] if earlier else []
    if aside := await entries.keep_only_kinds(
        connection, server_id, ruleset.id, entry_models(ruleset.rules.sheet)
    ):
        remarks.append(voice.say("rules-entries-set-aside", count=aside))
    return Line(voice.say("rules-installed", name=name, number=number), "heading"), remarks
