"""What happens when time runs out."""

from dataclasses import replace

from bot.core.absence import Expire
from bot.services.app import App, Request
from bot.services.encounter import current, open_in
from bot.services.posts import Post, Report
from bot.services.recording import Visit, record
from bot.services.waiting import bound
from bot.store import deadlines
from bot.text.document import Tone, document, moment


async def next_waking(app: App) -> int | None:
    async with app.database.reading() as connection:
        return await deadlines.next_waking(connection, app.shards)


async def channels_due(app: App, now: int) -> list[int]:
    async with app.database.reading() as connection:
        return await deadlines.channels_due(connection, app.shards, now)


async def serve_deadline(app: App, channel_id: int, now: int) -> Report:
    """One step, however late it comes: what follows gets its full time from `now`."""
    if (seen := await current(app, channel_id)) is None:
        return Report()
    async with app.database.writing(seen.server_id) as connection:
        encounter = await open_in(app, connection, channel_id)
        if encounter is None or encounter.deadline is None or now < encounter.deadline.wake_at:
            return Report()
        deadline, late = encounter.deadline, bound(encounter)
        if not late:
            await deadlines.save(connection, encounter.id, None)
            return Report()
        if now >= deadline.due_at:
            request = Request(encounter.server_id, channel_id, 0, "", encounter.language, now)
            expiry = Expire(fighters=tuple(fighter.id for fighter in late))
            return await record(Visit(app, connection, request, encounter), expiry)
        await deadlines.save(connection, encounter.id, replace(deadline, wake_at=deadline.due_at))
    names = tuple(fighter.name for fighter in late)
    reminder = encounter.voice().say("reminder", names=names, count=len(names), due=moment(deadline.due_at))
    users = dict.fromkeys(user for fighter in late for user in encounter.users_of(fighter))
    return Report(Post(document(reminder, tone=Tone.QUESTION), calls=tuple(users)))
