"""`/gm undo`, and the posts that it crosses out."""

from dataclasses import replace
from itertools import groupby

from bot.core import events
from bot.core.phrases import Refusal
from bot.core.undo import Undo
from bot.services.app import App, Request
from bot.services.encounter import Encounter, by_id, open_in, required
from bot.services.posts import Choice, Control, Post, Report
from bot.services.recording import Visit, record
from bot.services.reports import notes_for, public_events
from bot.store import journal, snapshots
from bot.text.document import Line, Text, document, struck, text

MOST_LISTED = 25


async def undo(
    app: App,
    request: Request,
    steps: int | None,
    *,
    encounter_id: int | None = None,
    back_to: str | None = None,
) -> Report:
    """Go back that many commands; or, from the menu, to just before the entry `back_to`."""
    async with app.database.writing(request.server_id) as connection:
        encounter = required(await open_in(app, connection, request.channel_id), encounter_id)
        visit = Visit(app, connection, request, encounter)
        encounter.require_present(request.user_id)
        visit.require_gm()
        points = await snapshots.points(connection, encounter.id)
        count = _count(points, steps, back_to)
        entry = points[count - 1].entry
        since = list(await journal.rows_from(connection, encounter.id, encounter.rules.id, entry))
        heard_from = tuple(sorted({row.entry.caller.seat for row in since}))
        report = await record(visit, Undo(back_to=entry, steps=count, heard_from=heard_from))
    voice = encounter.voice(request)
    listed = (Line(label, "bullet") for label in _taken_back(encounter, points[:count], since)[:MOST_LISTED])
    earlier = tuple(
        Choice(str(point.entry), f"{number}. {point.label}")
        for number, point in enumerate(points[count : count + MOST_LISTED], start=1)
    )
    menu = Control("undo", encounter.id, 0, earlier, voice.plain("undo-menu"))
    return replace(
        report,
        private=document(Line(voice.say("undo-list"), "heading"), *listed),
        private_controls=(menu,) if earlier and steps is None else (),
    )


def _taken_back(
    encounter: Encounter, points: list[snapshots.UndoPoint], since: list[journal.Row]
) -> list[Text]:
    """The commands, and the answers given after them, the latest first."""
    narrator, labels = encounter.narrator(), {point.entry: text(point.label) for point in points}
    for row in since:
        answer = next((event for event in row.entry.events if isinstance(event, events.Answered)), None)
        if answer is not None and row.undone_by is None and not isinstance(row.entry.command, Undo):
            labels.setdefault(row.entry.number, narrator.say(answer))
    return [labels[entry] for entry in sorted(labels, reverse=True)]


def _count(points: list[snapshots.UndoPoint], steps: int | None, back_to: str | None) -> int:
    entries = [str(point.entry) for point in points]
    if back_to is not None:
        if back_to not in entries:
            raise Refusal("undo-stale")
        return entries.index(back_to) + 1
    if not points:
        raise Refusal("undo-nothing")
    if (steps or 1) > len(points):
        raise Refusal("undo-too-far", count=len(points))
    return steps or 1


async def crossed_out(app: App, encounter_id: int, undo_entry: int) -> dict[int, Post]:
    """What the messages that an undo took back should now show, by message id, the latest first."""
    await app.database.save_marks()
    async with app.database.reading() as connection:
        encounter = await by_id(app, connection, encounter_id)
        rows = await journal.sharing_posts_undone_by(connection, encounter_id, encounter.rules.id, undo_entry)
        notes = await notes_for(connection, encounter_id, [row.entry for row in rows])
    narrator, posts = encounter.narrator(notes=notes), {}
    for message_id, shared in groupby(rows, lambda row: row.message_id):
        parts = list(shared)
        kept = narrator.tell(public_events([row.entry for row in parts if row.undone_by is None]))
        undone = narrator.tell(public_events([row.entry for row in parts if row.undone_by is not None]))
        if message_id is not None:
            posts[message_id] = Post((*kept, *struck(undone), *document(narrator.voice.say("undone-mark"))))
    return dict(reversed(posts.items()))
