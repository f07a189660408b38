"""A rules file in a form."""

from dataclasses import dataclass, replace

from bot.core.base.phrases import Refusal
from bot.services.custom import installing
from bot.services.custom.installing import FORM_LENGTH
from bot.services.custom.managing import installed_revision
from bot.services.shared import gms
from bot.services.shared.app import App, Request
from bot.services.shared.posts import Field, GuidedRefusal, Post
from bot.store.custom import rules_files
from bot.store.sheets import forms
from bot.text.markdown import discord_length

FORM = "ruleset_form"


@dataclass(frozen=True, slots=True)
class RulesForm:
    """A form to open. It holds the revision of that id or, with 0, a text that was refused."""

    revision_id: int
    title: str
    field: Field


async def form_for(app: App, request: Request, ruleset_id: str) -> RulesForm:
    async with app.database.reading() as connection:
        await gms.require_staff(connection, request)
        revision = await installed_revision(connection, request, ruleset_id)
    if discord_length(revision.source) > FORM_LENGTH:
        raise Refusal("rules-too-long-for-form", limit=FORM_LENGTH)
    return replace(_form(app, request, revision.source), revision_id=revision.id)


async def form_to_correct(app: App, request: Request, draft_id: int) -> RulesForm:
    async with app.database.reading() as connection:
        await gms.require_staff(connection, request)
        draft = await forms.find(connection, request.owner, draft_id)
    if draft is None or draft.ruleset != forms.RULES_FILE:
        raise Refusal("rules-draft-gone")
    return _form(app, request, draft.typed[0])


async def submit(app: App, request: Request, revision_id: int, texts: tuple[str, ...]) -> Post:
    """Installs a form's text. Whatever refuses it, the reply has a button that opens it again."""
    source = "".join(texts[:1])[:FORM_LENGTH].replace("\0", "").encode(errors="ignore").decode()
    async with app.database.reading() as connection:
        await gms.require_staff(connection, request)
        opened = await rules_files.by_id(connection, request.server_id, revision_id) if revision_id else None
    try:
        if revision_id and (opened is None or opened.status != "current"):
            raise Refusal("rules-changed-meanwhile")
        return await installing.check_and_install(
            app, request, source, edited=opened.ruleset if opened else None
        )
    except Refusal as refusal:
        guided = GuidedRefusal(refusal.reason.key, **refusal.reason.args)
        guided.controls = await installing.keep_to_correct(app, request, source)
        raise guided from refusal


def _form(app: App, request: Request, source: str) -> RulesForm:
    voice = app.rulesets.voice(request.language)
    box = Field(voice.plain("rules-form.box"), source, is_long=True, hint=voice.plain("rules-form.hint"))
    return RulesForm(0, voice.plain("rules-form"), box)
