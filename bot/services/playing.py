"""The path of every command that changes a fight: load, advance, commit, report."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.acting import Act
from bot.core.checks import Check
from bot.core.codec import dump_state
from bot.core.commands import Action, Command
from bot.core.engine import advance, new_state
from bot.core.lifecycle import Close, Open
from bot.core.names import clean_name
from bot.core.phrases import Phrase, Refusal
from bot.services import characters, config, solo
from bot.services.app import App, Request
from bot.services.encounter import Encounter, open_in, required
from bot.services.posts import Report
from bot.services.reports import is_public, noted_entries, report_on
from bot.store import encounters, journal, servers
from bot.store.encounters import Seat
from bot.store.journal import AlreadyRecordedError as AlreadyRecordedError
from bot.store.journal import Entry

_HAS_NO_FIGHTER = ("not-in-fight", "actor-needed-by-gm")


@dataclass(frozen=True, slots=True)
class Visit:
    """A request at an encounter, inside its transaction."""

    app: App
    connection: AsyncConnection
    request: Request
    encounter: Encounter

    def require_gm(self) -> None:
        if not self.encounter.caller(self.request.user_id).is_gm:
            raise Refusal("gm-only")


# A command, or a function that makes one from typed text once the encounter is known.
Order: TypeAlias = Command | Callable[[Visit], Awaitable[Command]]


async def open_encounter(app: App, request: Request, ruleset_id: str, title: str | None) -> Report:
    ruleset, title = app.rulesets[ruleset_id], clean_name(title) if title else ""
    async with app.database.writing() as connection:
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
        await encounters.add_seat(connection, encounter_id, gm)
        encounter = Encounter(
            encounter_id, request.channel_id, ruleset, app.rulesets.catalogue, title, language, (gm,), state
        )
        opening = Open(house=house.model_dump(mode="json", by_alias=True))
        return await _commit(Visit(app, connection, request, encounter), opening)


async def play(app: App, request: Request, order: Order, *, encounter_id: int | None = None) -> Report:
    async with app.database.writing() as connection:
        encounter = required(await open_in(app, connection, request.channel_id), encounter_id)
        visit = Visit(app, connection, request, encounter)
        return await _commit(visit, order if isinstance(order, Command) else await order(visit))


async def act(
    app: App, request: Request, ruleset_id: str, action: Action, actor: str | None, note: str | None
) -> Report:
    """Play an action in the channel's encounter; with none, roll it from a sheet."""
    note = note.strip() if note else None
    is_check = isinstance(action, Check)
    async with app.database.writing() as connection:
        encounter = await open_in(app, connection, request.channel_id)
        if encounter is not None and (encounter.ruleset.id == ruleset_id or not is_check):
            require_ruleset(encounter, ruleset_id)
            command = Act(action=action, actor=actor, noted=bool(note))
            try:
                return await _commit(Visit(app, connection, request, encounter), command, note)
            except Refusal as refusal:
                # An onlooker may still roll a check.
                if not (is_check and refusal.reason.key in _HAS_NO_FIGHTER):
                    raise
        return await solo.roll(app, connection, request, app.rulesets[ruleset_id], action, actor, note)


def require_ruleset(encounter: Encounter, ruleset_id: str) -> None:
    if encounter.ruleset.id != ruleset_id:
        raise Refusal("other-ruleset", name=Phrase(f"{encounter.ruleset.id}-name"), id=encounter.ruleset.id)


async def _commit(visit: Visit, command: Command, note: str | None = None) -> Report:
    """The report is made before the transaction ends: what cannot be told is not kept."""
    connection, request, before = visit.connection, visit.request, visit.encounter
    caller, seat = before.caller(request.user_id), before.seat_of(request.user_id)
    outcome = advance(before.rules, before.state, command, caller, visit.app.dice)
    after = replace(before, state=outcome.state)
    entry = Entry(outcome.state.entry, caller, command, outcome.rolls, outcome.events)
    await journal.append(
        connection,
        after.id,
        entry,
        interaction_id=request.interaction_id,
        at=request.at,
        rules_version=after.rules.version,
        posted=not is_public(entry),
    )
    closed_at = request.at if after.state.closed else None
    await encounters.save(connection, after.id, dump_state(after.rules, after.state), closed_at=closed_at)
    if seat not in before.seats:
        await encounters.add_seat(connection, after.id, seat)
        after = replace(after, seats=(*after.seats, seat))
    if note:
        await journal.add_note(connection, after.id, entry.number, seat.number, note)
    if isinstance(command, Close):
        await characters.write_back(connection, after, keep=command.keep)
    notes = await journal.notes_of(connection, after.id, noted_entries(entry.events))
    return report_on(before, after, entry, request, notes)
