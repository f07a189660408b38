"""Narration taken from the channel's own messages."""

from dataclasses import dataclass, replace

from bot.core.narrating import Capture, takes_part
from bot.core.phrases import Refusal
from bot.services.app import App, Request
from bot.services.encounter import Encounter, current, open_in, required
from bot.services.posts import Report
from bot.services.recording import Visit, record
from bot.store import notes
from bot.store.notes import Note
from bot.text.document import Tone, document
from bot.text.in_character import in_character


@dataclass(frozen=True, slots=True)
class Said:
    """A message. One from a webhook has a `speaker`, and its `user_id` is whoever stands behind it."""

    message_id: int
    channel_id: int
    user_id: int
    user_name: str
    at: int
    text: str
    speaker: str | None = None

    @property
    def note(self) -> Note:
        return Note(in_character(self.text), self.message_id, self.speaker)


@dataclass(frozen=True, slots=True)
class Logged:
    encounter_id: int
    entry: int


async def overhear(app: App, said: Said) -> Logged | None:
    """Only in a fight whose opening post gave notice, and from those who take part in it."""
    # Most messages are in channels with no fight, and must not wait for the writer.
    seen = await current(app, said.channel_id) if said.note.text else None
    if seen is None or not _listens(seen, said):
        return None
    async with app.database.writing(seen.server_id) as connection:
        encounter = await open_in(app, connection, said.channel_id)
        if encounter is None or not _listens(encounter, said):
            return None
        if await notes.taken_from(connection, said.channel_id, said.message_id):
            return None
        report = await record(
            Visit(app, connection, _request(encounter, said), encounter), Capture(), said.note
        )
    return Logged(encounter.id, report.entry)


async def follow_edit(app: App, channel_id: int, message_id: int, text: str) -> list[Logged]:
    """A deletion is an edit to nothing. It is followed even once the fight is closed."""
    async with app.database.reading() as connection:
        found = await notes.taken_from(connection, channel_id, message_id)
    if found:
        async with app.database.writing() as connection:
            for encounter_id, entry in found:
                await notes.reword(connection, encounter_id, entry, in_character(text))
    return [Logged(*place) for place in found]


async def follow_proxy(app: App, original: Logged, said: Said) -> None:
    async with app.database.writing() as connection:
        await notes.move(connection, original.encounter_id, original.entry, said.note)


async def add_by_hand(app: App, request: Request, said: Said) -> tuple[Report, Logged]:
    """The message menu. Used again on the same message, it takes its text as it now reads."""
    async with app.database.writing(request.server_id) as connection:
        encounter = required(await open_in(app, connection, request.channel_id))
        encounter.require_present(request.user_id)
        caller = encounter.caller(request.user_id)
        if not takes_part(encounter.state, caller):
            raise Refusal("narration-onlooker")
        if said.user_id != request.user_id and not caller.is_gm:
            raise Refusal("narration-not-yours")
        taken = dict(await notes.taken_from(connection, said.channel_id, said.message_id))
        if entry := taken.get(encounter.id):
            await notes.reword(connection, encounter.id, entry, said.note.text)
        elif not said.note.text:
            raise Refusal("narration-out-of-character")
        else:
            author = replace(_request(encounter, said), interaction_id=request.interaction_id)
            entry = (await record(Visit(app, connection, author, encounter), Capture(), said.note)).entry
    done = encounter.voice(request).say("narration-added", again=encounter.id in taken)
    return Report(private=document(done, tone=Tone.SUCCESS)), Logged(encounter.id, entry)


def _listens(encounter: Encounter, said: Said) -> bool:
    if not encounter.state.captures or said.at < encounter.opened_at:
        return False
    caller = encounter.caller(said.user_id)
    return caller.is_gm or any(
        f.present and f.owner == caller.seat for f in encounter.state.fighters.values()
    )


def _request(encounter: Encounter, said: Said) -> Request:
    """Dated when the message was written."""
    return Request(
        encounter.server_id, said.channel_id, said.user_id, said.user_name, encounter.language, said.at
    )
