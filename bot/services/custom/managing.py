"""Lists, downloads and removes a server's custom rulesets."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.custom_keys import is_custom, short_name
from bot.core.base.names import shorten
from bot.core.base.phrases import Phrase, Refusal
from bot.services.shared import gms
from bot.services.shared.app import App, Request
from bot.services.shared.posts import Choice, Control, File, Post
from bot.services.views.help import ruleset_menu
from bot.store.custom import rules_files
from bot.store.custom.rules_files import RulesRevision
from bot.store.library import entries
from bot.text.document import Line, Tone, document, moment, strong

REMOVAL, REMOVE = "ruleset_remove", "remove"
_ABOUT_LENGTH = 100


async def installed_revision(connection: AsyncConnection, request: Request, ruleset_id: str) -> RulesRevision:
    if not is_custom(ruleset_id):
        raise Refusal("rules-built-in", name=Phrase(f"{ruleset_id}-name"))
    if (revision := await rules_files.current(connection, request.server_id, ruleset_id)) is None:
        raise Refusal("ruleset-gone")
    return revision


async def listing(app: App, request: Request) -> Post:
    voice = app.rulesets.voice(request.language)
    async with app.database.reading() as connection:
        revisions = {
            each.ruleset: each for each in await rules_files.latest_of_server(connection, request.server_id)
        }
    lines = [Line(voice.say("rules-list"), "heading")]
    for ruleset in (each for each in app.rulesets.own if each.id in revisions):
        definition, revision = ruleset.definition, revisions[ruleset.id]
        about = shorten(definition.about, _ABOUT_LENGTH) or None
        said = voice.say(
            "rules-list.line",
            name=strong(definition.name),
            number=revision.number,
            at=moment(revision.installed_at),
            about=about,
        )
        lines.append(Line(said, "bullet"))
    if not app.rulesets.own:
        lines.append(Line(voice.say("rules-list.none")))
    built_in = tuple(Phrase(f"{key}-name") for key in app.rulesets.ids if not is_custom(key))
    return Post(document(*lines, voice.say("rules-list.built-in", names=built_in)), ruleset_menu(app, voice))


async def download(app: App, request: Request, ruleset_id: str) -> Post:
    async with app.database.reading() as connection:
        revision = await installed_revision(connection, request, ruleset_id)
    said = app.rulesets.voice(request.language).say(
        "rules-downloaded", name=Phrase(f"{ruleset_id}-name"), number=revision.number
    )
    return Post(document(said), files=(_file_of(revision),))


async def removal_question(app: App, request: Request, ruleset_id: str) -> Post:
    voice = app.rulesets.voice(request.language)
    async with app.database.reading() as connection:
        await gms.require_staff(connection, request)
        revision = await installed_revision(connection, request, ruleset_id)
        sheets = await rules_files.count_sheets(connection, request.server_id, ruleset_id)
    question = voice.say("rules-remove", name=Phrase(f"{ruleset_id}-name"), sheets=sheets)
    choices = (
        Choice(REMOVE, voice.plain("rules-remove.yes"), "risky"),
        Choice("keep", voice.plain("rules-remove.no")),
    )
    return Post(document(question, tone=Tone.QUESTION), (Control(REMOVAL, revision.id, 0, choices),))


async def answer_removal(app: App, request: Request, revision_id: int, key: str) -> Post:
    """Removes the ruleset, or keeps it. The reply holds its file, which the server may have nowhere else."""
    voice = app.rulesets.voice(request.language)
    try:
        async with app.database.writing(request.server_id) as connection:
            await gms.require_staff(connection, request)
            revision = await rules_files.by_id(connection, request.server_id, revision_id)
            if revision is None or revision.status != "current":
                raise Refusal("rules-remove.stale")
            if key != REMOVE:
                return Post(document(voice.say("rules-remove.kept")))
            await rules_files.remove(connection, revision.id)
            await entries.keep_only_kinds(connection, request.server_id, revision.ruleset, ())
            await rules_files.delete_unused(connection, request.server_id)
    finally:
        app.server_rulesets.forget(request.server_id)
    said = voice.say("rules-remove.done", name=Phrase(f"{revision.ruleset}-name"))
    return Post(document(said, tone=Tone.SUCCESS), files=(_file_of(revision),))


def _file_of(revision: RulesRevision) -> File:
    stem = short_name(revision.ruleset)
    return File(f"{stem if stem.isascii() and stem else 'rules'}.yaml", revision.source.encode())
