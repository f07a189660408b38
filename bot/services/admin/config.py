"""A server's settings."""

from dataclasses import replace
from itertools import chain
from typing import Any

from bot.core.base.phrases import Argument, Phrase, Refusal
from bot.core.sheets.edits import apply_edits
from bot.services.fights import approvals
from bot.services.shared.app import App, Request
from bot.services.shared.house_rules import in_force
from bot.services.shared.words import permission_names
from bot.store.admin import config as config_store
from bot.store.sheets import proposals
from bot.text.catalogue import Language
from bot.text.document import Document, Line, Style, Tone, document, styled
from bot.values.display import house_lines
from bot.values.reading import read_edits
from bot.values.vocabulary import vocabulary_of
from bot.values.writing import write_values


async def house_rules(app: App, request: Request, ruleset_id: str, values: str | None) -> Document:
    """Lists a ruleset's house rules, after changing them if `values` is given."""
    _require_manager(request)
    model, voice = app.rulesets[ruleset_id].rules.house, app.rulesets.voice(request.language)
    async with app.database.writing(request.server_id) as connection:
        house = await config_store.house_of(connection, request.server_id, model)
        if values is not None:
            house = apply_edits(house, read_edits(values, model, voice.catalogue))
            await config_store.save_house(connection, request.server_id, house)
        here = await in_force(app, connection, request, app.rulesets[ruleset_id].rules)
    heading = Line(voice.say("house-heading", ruleset=Phrase(f"{ruleset_id}-name")), "heading")
    if not (lines := house_lines(house, voice)):
        return document(heading, voice.say("house-has-none"))
    # If no rule has a value yet, the example is the first one that takes a number.
    numbered = (
        f"{key}=5"
        for key, spec in vocabulary_of(type(house), voice.catalogue).specs.items()
        if spec.kind == "number"
    )
    example = styled(next(chain(write_values(house, voice).splitlines(), numbered)), Style.CODE)
    closing = [voice.say("house-how", example=example) if values is None else voice.say("house-saved")]
    if here != house:
        closing.append(voice.say("house-not-of-fight"))
    return document(heading, *lines, *closing, tone=Tone.NEUTRAL if values is None else Tone.SUCCESS)


async def set_language(app: App, request: Request, language: Language | None) -> Document:
    await _change(app, request, language=language)
    return _confirmed(app, request, "language-set", language=language)


async def set_gm_role(app: App, request: Request, role_id: int | None) -> Document:
    await _change(app, request, gm_role_id=role_id)
    return _confirmed(app, request, "gm-role-set", set=role_id is not None)


async def set_approvals(app: App, request: Request, on: bool) -> Document:
    await _change(app, request, approvals=on)
    if not on and (waiting := await approvals.waiting_in_server(app, request.server_id)):
        return _confirmed(app, request, "approvals-still-waiting", count=sum(waiting), fights=len(waiting))
    return _confirmed(app, request, "approvals-set", on=on)


async def set_sheet_approval(app: App, request: Request, on: bool) -> Document:
    _require_manager(request)
    async with app.database.writing(request.server_id) as connection:
        config = await config_store.config_of(connection, request.server_id)
        if on and not config.sheet_approval:
            await proposals.approve_new_sheets(connection, request.server_id)
        await config_store.save_config(connection, request.server_id, replace(config, sheet_approval=on))
        waiting = await proposals.count(connection, request.server_id)
    said = _confirmed(app, request, "sheet-approval-set", on=on)
    return said + _confirmed(app, request, "sheet-approval-waiting", count=waiting) if waiting else said


async def set_log_channel(app: App, request: Request, channel_id: int | None, missing: list[str]) -> Document:
    """Sets or clears the log channel. Refuses if the bot is `missing` permissions there."""
    _require_manager(request)
    if missing:
        raise Refusal("log-channel-lacks", permissions=permission_names(missing))
    await _change(app, request, log_channel_id=channel_id)
    return _confirmed(app, request, "log-channel-set", set=channel_id is not None)


async def server_config(app: App, request: Request) -> config_store.ServerConfig:
    _require_manager(request)
    async with app.database.reading() as connection:
        return await config_store.config_of(connection, request.server_id)


async def _change(app: App, request: Request, **settings: Any) -> None:
    _require_manager(request)
    async with app.database.writing(request.server_id) as connection:
        config = await config_store.config_of(connection, request.server_id)
        await config_store.save_config(connection, request.server_id, replace(config, **settings))


def _confirmed(app: App, request: Request, key: str, **args: Argument) -> Document:
    return document(app.rulesets.voice(request.language).say(key, **args), tone=Tone.SUCCESS)


def _require_manager(request: Request) -> None:
    if not request.manages_server:
        raise Refusal("managers-only")
