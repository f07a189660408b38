"""Advances a fight by one command, and stores all that follows from it, in the caller's transaction."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.commands.duels import AcceptChallenge
from bot.core.commands.lifecycle import Begin, Close
from bot.core.commands.prose import sealed_posts
from bot.core.commands.turn import Withdraw
from bot.core.commands.undo import Undo
from bot.core.exchanges import advance_and_group, has_post
from bot.core.model.codec import load_state, schema_version
from bot.core.model.commands import Caller, Command
from bot.services.fights import lobby
from bot.services.fights.deadline_times import deadline_after
from bot.services.fights.duel_requests import within_terms
from bot.services.fights.stock import require_in_stock
from bot.services.fights.write_back import with_sheets_written
from bot.services.shared.app import App, Request
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.shared.posts import Report
from bot.services.views import reports
from bot.store.fights import fights, journal, notes
from bot.store.fights import undo as undo_store
from bot.store.fights.journal import Entry
from bot.store.fights.notes import Note
from bot.store.prose import drafts


async def commit(
    app: App,
    connection: AsyncConnection,
    request: Request,
    before: LoadedFight,
    command: Command,
    note: Note | None,
) -> Report:
    """Returns the command's report. It is made in the transaction, so what cannot be shown is not kept."""
    caller = before.caller(request.user_id) if request.user_id else Caller(0)
    command, earlier = within_terms(before.state, command, caller, request.at), None
    if isinstance(command, Undo):
        snapshot = await undo_store.state_before(connection, before.id, command.back_to)
        earlier = load_state(before.rules, *snapshot)
    elif isinstance(command, Close):
        command = await with_sheets_written(app, connection, request, before, command)
    elif isinstance(command, Begin | AcceptChallenge):
        command = replace(command, updates=await lobby.updates_for(connection, before))
    outcome = advance_and_group(before.rules, before.state, command, caller, app.dice, earlier)
    if earlier is None:
        await require_in_stock(app, connection, before, outcome.state)
    entry = Entry(outcome.state.entry, caller, command, outcome.rolls, outcome.events, outcome.continues)
    entries = await reports.with_earlier_parts(connection, before, entry, outcome.gathers)
    await journal.append(
        connection,
        before.id,
        entry,
        interaction_id=request.interaction_id,
        at=request.at,
        rules_version=before.rules.version,
        posted=not has_post(command, entry.events),
        ends_turn=reports.ends_a_turn(entries),
        message_id=note.message_id if note else None,
    )
    state_json = app.states.dump(before.id, before.rules, outcome.state)
    after = replace(before, state=outcome.state, stored=(state_json, schema_version()))
    seat = replace(before.seat_of(request.user_id), user_name=request.user_name)
    if request.user_id and seat not in before.seats:
        await fights.save_seat(connection, after.id, seat)
        seats = {known.number: known for known in (*after.seats, seat)}
        after = replace(after, seats=tuple(seats.values()))
    after = replace(after, deadline=deadline_after(before, after, request.at))
    await fights.save(
        connection,
        after.id,
        state_json,
        after.deadline,
        at=request.at,
        closed=after.state.closed,
        duel_due_at=after.state.duel_due_at(),
    )
    if note:
        await notes.add(connection, after.id, entry.number, caller.seat, note)
    if isinstance(command, Withdraw):
        await drafts.give_back(connection, after.id, sealed_posts(before.state) - sealed_posts(after.state))
    exchange = await reports.exchange_of(connection, after, entries)
    report = reports.report_on(before, after, exchange, request)
    if isinstance(command, Close):
        await undo_store.drop(connection, after.id)
    elif isinstance(command, Undo):
        await undo_store.drop(connection, after.id, since=command.back_to)
        await journal.mark_undone(connection, after.id, after.rules.id, command.back_to, by=entry.number)
        app.outbox.note_undo(after.id)
        report = replace(report, undoes=True)
    elif outcome.is_undo_point:
        state, schema = before.stored
        await undo_store.add(connection, after.id, entry.number, schema, state)
    await undo_store.prune(connection, after.id, entry.number)
    return report
