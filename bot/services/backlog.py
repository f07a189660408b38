"""What was committed and has yet to be posted."""

from bot.services.app import App
from bot.services.encounter import Encounter, loaded
from bot.services.posts import Report
from bot.services.reports import noted_entries, public_post
from bot.store import encounters, journal
from bot.store.journal import Mark


async def channels_behind(app: App) -> set[int]:
    async with app.database.reading() as connection:
        return await journal.channels_with_unposted(connection)


async def owed_to(app: App, channel_id: int) -> list[Report]:
    await app.database.save_marks()
    known: dict[int, Encounter] = {}
    reports = []
    async with app.database.reading() as connection:
        for encounter_id, entry in await journal.unposted(connection, channel_id):
            if encounter_id not in known:
                stored = await encounters.by_id(connection, encounter_id)
                assert stored is not None
                known[encounter_id] = loaded(app, stored)
            notes = await journal.notes_of(connection, encounter_id, noted_entries(entry.events))
            post = public_post(known[encounter_id], entry, notes)
            reports.append(Report(post, encounter_id=encounter_id, entry=entry.number))
    return reports


def mark_posted(app: App, report: Report, message_id: int | None) -> None:
    if report.encounter_id is not None:
        app.database.mark_posted(Mark(report.encounter_id, report.entry, message_id))


async def messages_to_refresh(app: App, report: Report) -> dict[int, int]:
    """The message of each entry whose controls changed."""
    if report.encounter_id is None or not report.refreshed:
        return {}
    async with app.database.reading() as connection:
        return await journal.message_ids(connection, report.encounter_id, list(report.refreshed))
