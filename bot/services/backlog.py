"""What was committed and has yet to be posted."""

from collections.abc import Collection

from bot.services.app import App
from bot.services.copy_buttons import COPY_TURN, copy_control
from bot.services.encounter import Encounter, by_id
from bot.services.posts import Control, Report
from bot.services.reports import exchange_of, public_report
from bot.store import journal
from bot.store.journal import Posted


async def channels_behind(app: App) -> set[int]:
    async with app.database.reading() as connection:
        return await journal.channels_with_unposted(connection, app.shards)


async def owed_to(app: App, channel_id: int) -> list[Report]:
    """Of an exchange, only its latest entry is posted, since that tells the others again."""
    unsaved = app.database.marks.copy()
    known: dict[int, Encounter] = {}
    reports = []
    async with app.database.reading() as connection:
        unposted = await journal.unposted(connection, channel_id)
        owed = [(key, entry) for key, entry in unposted if (key, entry.number) not in unsaved]
        retold = {(encounter_id, earlier) for encounter_id, entry in owed for earlier in entry.continues}
        for encounter_id, entry in owed:
            if encounter_id not in known:
                known[encounter_id] = await by_id(app, connection, encounter_id)
            if (encounter_id, entry.number) not in retold:
                encounter = known[encounter_id]
                reports.append(public_report(encounter, await exchange_of(connection, encounter, entry)))
    return reports


def mark_posted(app: App, report: Report, message_id: int | None) -> None:
    if report.encounter_id is None:
        return
    for entry in (*report.replaces, report.entry):
        app.database.mark_posted(report.encounter_id, entry, message_id)
    if report.public is not None and message_id is not None:
        if report.undoes or report.replaces:
            # What was undone no longer ends a turn, and what was replaced has another message.
            app.recent_posts.forget(report.encounter_id, None if report.undoes else report.replaces)
        ends_turn = any(control.kind == COPY_TURN for control in report.public.controls)
        app.recent_posts.add(report.encounter_id, report.entry, Posted(message_id, ends_turn))


async def superseded(app: App, report: Report) -> set[int]:
    """The messages that the report's post tells again."""
    return {posted.message_id for posted in (await _posts_of(app, report, report.replaces)).values()}


async def new_controls(app: App, report: Report) -> dict[int, tuple[Control, ...]]:
    """What earlier messages should now bear, by their id."""
    voice, controls = app.rulesets.voice(report.language), {}
    for entry, posted in (await _posts_of(app, report, report.refreshed)).items():
        kept = (copy_control(COPY_TURN, report.encounter_id or 0, entry, voice),) if posted.ends_turn else ()
        controls[posted.message_id] = (*report.refreshed[entry], *kept)
    return controls


async def _posts_of(app: App, report: Report, entries: Collection[int]) -> dict[int, Posted]:
    if report.encounter_id is None or not entries:
        return {}
    if len(recent := app.recent_posts.among(report.encounter_id, entries)) == len(entries):
        return recent
    # Taken first: a mark that is saved meanwhile could be in neither place.
    unsaved = app.database.marks.copy()
    async with app.database.reading() as connection:
        return await journal.posts_of(connection, report.encounter_id, entries, unsaved)
