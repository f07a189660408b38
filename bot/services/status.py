"""Where a fight stands: for one user, and in the pinned tracker."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from bot.core.authority import controls
from bot.core.deeds import Approval, favors_of
from bot.core.engine import look_at
from bot.core.fight import AnyFight
from bot.core.fighter import AnyFighter, side_label
from bot.core.names import shorten
from bot.core.phrases import Phrase
from bot.core.turns import order_of
from bot.services.app import App, Request
from bot.services.controls import AUTO, controls_of
from bot.services.encounter import Encounter, attended, by_id
from bot.services.figures import SEPARATOR, fighter_lines, health, mark_of
from bot.services.posts import Post, Report
from bot.services.waiting import awaited
from bot.store import encounters
from bot.text.document import Document, Line, Text, Tone, document, join, moment, strong, text
from bot.text.voice import Voice

# From the most to the least that is said of each fighter.
Detail = Literal["full", "health", "bare"]
_SHORT_NAME = 16
_MOST_AWAITED = 8


@dataclass(frozen=True, slots=True)
class Tracker:
    """`versions` go from the fullest to the shortest, which always fits one message."""

    channel_id: int
    message_id: int | None
    is_closed: bool
    versions: Iterator[Post]


async def status(app: App, request: Request) -> Report:
    encounter = await attended(app, request)
    fight, voice = encounter.seen_by(request.user_id), encounter.voice(request)
    shown = overview(encounter, fight, voice)
    if pending := list(_pending(fight, voice)):
        shown += document(*pending, tone=Tone.QUESTION)
    usable = (
        c
        for c in controls_of(encounter, voice)
        if fight.caller.is_gm or c.kind not in ("offer", "close", AUTO)
    )
    return Report(private=shown, private_controls=tuple(usable))


async def tracker(app: App, encounter_id: int) -> Tracker:
    async with app.database.reading() as connection:
        encounter = await by_id(app, connection, encounter_id)
    fight, voice = look_at(encounter.rules, encounter.state), encounter.voice()
    versions = (Post(overview(encounter, fight, voice, detail)) for detail in get_args(Detail))
    return Tracker(encounter.channel_id, encounter.tracker_id, encounter.state.closed, versions)


async def move_tracker(app: App, encounter_id: int, message_id: int) -> None:
    async with app.database.writing() as connection:
        await encounters.save_tracker(connection, encounter_id, message_id)


async def lately_changed(app: App, seconds: int) -> list[int]:
    """The encounters whose tracker may have been left behind when the bot last stopped."""
    async with app.database.reading() as connection:
        return await encounters.last_touched(connection, app.shards, seconds)


def overview(encounter: Encounter, fight: AnyFight, voice: Voice, detail: Detail = "full") -> Document:
    state = fight.state
    stage = "tracker-closed" if state.closed else "round-name" if state.begun else "status-not-begun"
    title = text(encounter.title) or voice.word(Phrase(f"{encounter.ruleset.id}-name"))
    lines = [Line(text("⚔️ ") + title + SEPARATOR + voice.say(stage, round=fight.round), "heading")]
    if state.begun and not state.closed:
        lines.append(Line(strong(text("⏳ ") + _awaited(encounter, voice))))
    if scene := [voice.word(trait) for trait in fight.rules.scene_traits(fight)]:
        lines.append(Line(join(scene, SEPARATOR)))
    for fighter in order_of(fight):
        lines += _fighter(fight, fighter, voice, detail)
    if detail != "full":
        lines.append(Line(voice.say("tracker-abridged")))
    return document(*lines, *(() if fight.present() else (voice.say("status-empty"),)), tone=Tone.TURN)


def _awaited(encounter: Encounter, voice: Voice) -> Text:
    names = [shorten(fighter.name, 2 * _SHORT_NAME) for fighter in awaited(encounter)]
    listed = (*names[:_MOST_AWAITED], "…") if len(names) > _MOST_AWAITED else tuple(names)
    if encounter.deadline is None:
        return voice.say("tracker-awaited", names=listed or Phrase("tracker-gm"))
    return voice.say("tracker-awaited-until", names=listed, due=moment(encounter.deadline.due_at))


def _fighter(fight: AnyFight, fighter: AnyFighter, voice: Voice, detail: Detail) -> list[Line]:
    mark = text(f"{mark_of(fight, fighter)} ")
    if detail == "full":
        name = strong(mark + fighter.name) + " (" + voice.word(side_label(fighter.side)) + ")"
        return [Line(name, "heading"), *map(Line, fighter_lines(fight, fighter, voice))]
    shown = fighter.name
    if detail == "bare" and len(shown) > _SHORT_NAME:
        # The end of a name holds its number.
        shown = shorten(shown, _SHORT_NAME - 3) + shown[-3:]
    return [Line(mark + strong(shown) + " " + health(fight, fighter, voice, with_bar=detail == "health"))]


def _pending(fight: AnyFight, voice: Voice) -> Iterator[Text]:
    state = fight.state
    if state.prompt is not None:
        yield strong(voice.word(state.prompt.question))
        if isinstance(step := state.steps[-1], Approval) and state.turns.sealing and fight.caller.is_gm:
            name, action = fight[step.fighter].name, step.deed.action.label()
            yield voice.say("approval-detail", name=name, action=action, favors=favors_of(fight, step.deed))
    elif state.turns.paused:
        yield voice.say("paused")
    for key, deeds in (("status-queued", state.queue), ("status-declared", state.declarations)):
        for deed in deeds:
            if controls(fight.caller, fight[deed.fighter]):
                yield voice.say(key, name=fight[deed.fighter].name, action=deed.action.label())
