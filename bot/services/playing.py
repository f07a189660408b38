"""The path of every command that changes a fight: load, advance, commit, report."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeAlias

from bot.core.absence import ComeBack
from bot.core.acting import Act
from bot.core.checks import Check
from bot.core.codec import dump_state
from bot.core.commands import Action, Command
from bot.core.engine import new_state
from bot.core.lifecycle import Open
from bot.core.names import clean_name
from bot.core.phrases import Phrase, Refusal
from bot.services import config, solo
from bot.services.app import App, Request
from bot.services.encounter import Encounter, by_id, open_in, required
from bot.services.posts import Report
from bot.services.recording import Visit as Visit
from bot.services.recording import record
from bot.store import encounters, servers
from bot.store.encounters import Seat
from bot.store.journal import AlreadyRecordedError as AlreadyRecordedError
from bot.store.notes import Note

_HAS_NO_FIGHTER = ("not-in-fight", "actor-needed-by-gm")


# A command, or a function that makes one from typed text once the encounter is known.
Order: TypeAlias = Command | Callable[[Visit], Awaitable[Command]]


async def open_encounter(
    app: App, request: Request, ruleset_id: str, title: str | None, captures: bool = False
) -> Report:
    ruleset, title = app.rulesets[ruleset_id], clean_name(title) if title else ""
    async with app.database.writing(request.server_id) as connection:
        await config.require_gm_role(connection, request)
        if await encounters.open_in(connection, request.channel_id):
            raise Refusal("encounter-already-open")
        house = await servers.house_of(connection, request.server_id, ruleset.rules.house)
        language = await config.public_language(connection, request)
        state, gm = new_state(ruleset.rules, house), Seat(1, request.user_id, is_gm=True)
        encounter_id = await encounters.create(
            connection,
            server_id=request.server_id,
            channel_id=request.channel_id,
            ruleset=ruleset.id,
            title=title,
            language=language,
            state=dump_state(ruleset.rules, state),
            at=request.at,
        )
        await encounters.save_seat(connection, encounter_id, gm)
        encounter = await by_id(app, connection, encounter_id)
        opening = Open(house=house.model_dump(mode="json", by_alias=True), captures=captures)
        return await record(Visit(app, connection, request, encounter), opening)


async def play(app: App, request: Request, order: Order, *, encounter_id: int | None = None) -> Report:
    async with app.database.writing(request.server_id) as connection:
        encounter = required(await open_in(app, connection, request.channel_id), encounter_id)
        encounter.require_present(request.user_id)
        visit = Visit(app, connection, request, encounter)
        return await record(visit, order if isinstance(order, Command) else await order(visit))


async def act(
    app: App, request: Request, ruleset_id: str, action: Action, actor: str | None, note: str | None
) -> Report:
    """Play an action in the channel's encounter; with none, roll it from a sheet."""
    note = note.strip() if note else None
    is_check = isinstance(action, Check)
    async with app.database.writing(request.server_id) as connection:
        encounter = await open_in(app, connection, request.channel_id)
        if encounter is not None and (encounter.ruleset.id == ruleset_id or not is_check):
            require_ruleset(encounter, ruleset_id)
            encounter.require_present(request.user_id)
            command = Act(action=action, actor=actor, noted=bool(note))
            try:
                return await record(
                    Visit(app, connection, request, encounter), command, Note(note) if note else None
                )
            except Refusal as refusal:
                # An onlooker may still roll a check.
                if not (is_check and refusal.reason.key in _HAS_NO_FIGHTER):
                    raise
        return await solo.roll(app, connection, request, app.rulesets[ruleset_id], action, actor, note)


async def come_back(app: App, request: Request) -> Report:
    async with app.database.writing(request.server_id) as connection:
        encounter = required(await open_in(app, connection, request.channel_id))
        # The interaction's id is kept for the command that it brings.
        return await record(
            Visit(app, connection, replace(request, interaction_id=None), encounter), ComeBack()
        )


def require_ruleset(encounter: Encounter, ruleset_id: str) -> None:
    if encounter.ruleset.id != ruleset_id:
        raise Refusal("other-ruleset", name=Phrase(f"{encounter.ruleset.id}-name"), id=encounter.ruleset.id)
