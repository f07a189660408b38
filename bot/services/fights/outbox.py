"""The reports that wait for their post, and the earlier messages that a new post changes."""

from bot.services.shared.app import App
from bot.services.shared.loaded_fight import by_id
from bot.services.shared.posts import Control, Report
from bot.services.views.controls import with_copy_button
from bot.services.views.copy_buttons import COPY_TURN, copy_control_worded, copy_turn_control
from bot.services.views.reports import exchange_of, public_report, with_earlier_parts
from bot.store.fights import journal
from bot.store.fights.outbox import Posted


async def owed_to(app: App, channel_id: int) -> list[Report]:
    """Returns the reports that a channel has yet to get. An exchange gets one, for its latest entry."""
    reports = []
    async with app.outbox.taking(channel_id) as owed, app.database.reading() as connection:
        replaced = {(fight_id, earlier) for fight_id, entry in owed for earlier in entry.continues}
        loaded = {fight_id: await by_id(app, connection, fight_id) for fight_id in dict(owed)}
        for fight_id, entry in owed:
            if (fight_id, entry.number) not in replaced:
                entries = await with_earlier_parts(connection, loaded[fight_id], entry)
                exchange = await exchange_of(connection, loaded[fight_id], entries)
                reports.append(public_report(loaded[fight_id], exchange))
    return reports


def mark_posted(app: App, report: Report, message_id: int | None, results_id: int | None = None) -> None:
    """Records the message of a fight's report. With no message, it will never be posted."""
    if report.fight_id is not None and report.public is not None:
        copies = (control.choices[0] for control in report.public.controls if control.kind == COPY_TURN)
        words = next(((copy.label, copy.detail) for copy in copies), None)
        posted = None if message_id is None else Posted(message_id, words is not None, results_id, words)
        app.outbox.mark(report.fight_id, report.entry, report.replaces, posted)


async def superseded(app: App, report: Report) -> set[int]:
    """Returns the messages that the report's post replaces."""
    replaced = (await app.outbox.messages(report.fight_id or 0, report.replaces)).values()
    return {message for posted in replaced for message in (posted.message_id, posted.results_id) if message}


async def new_controls(app: App, report: Report) -> dict[int, tuple[Control, ...]]:
    """Returns the controls that earlier messages should now have, by message id."""
    fight_id, controls = report.fight_id or 0, {}
    for entry, posted in (await app.outbox.messages(fight_id, report.refreshed)).items():
        refreshed = report.refreshed[entry]
        if posted.ends_turn and posted.results_id is None:
            refreshed = with_copy_button(refreshed, await _copy_button(app, fight_id, entry, posted))
        controls[posted.message_id] = refreshed
    return controls


async def _copy_button(app: App, fight_id: int, entry: int, posted: Posted) -> Control:
    if posted.copy_words:
        return copy_control_worded(COPY_TURN, fight_id, entry, *posted.copy_words)
    async with app.database.reading() as connection:
        loaded = await by_id(app, connection, fight_id)
        [last] = await journal.numbered(connection, fight_id, loaded.rules.id, [entry])
        return copy_turn_control(loaded, await with_earlier_parts(connection, loaded, last), loaded.voice())
