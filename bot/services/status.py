"""Where a fight stands."""

from collections.abc import Iterator

from bot.core.authority import controls
from bot.core.effects import effect_summary
from bot.core.fight import AnyFight
from bot.core.fighter import AnyFighter, side_label
from bot.core.phrases import Phrase
from bot.core.turns import order_of
from bot.services.app import App, Request
from bot.services.controls import controls_of
from bot.services.encounter import Encounter, current, required
from bot.services.posts import Post
from bot.text.document import Document, Line, Text, Tone, document, join, strong, text
from bot.text.narration import bar, health_word
from bot.text.voice import Voice

_SEPARATOR = " · "


async def status(app: App, request: Request) -> Post:
    encounter = required(await current(app, request.channel_id))
    fight, voice = encounter.seen_by(request.user_id), encounter.voice(request)
    shown = overview(encounter, fight, voice)
    if waiting := list(_waiting(fight, voice)):
        shown += document(*waiting, tone=Tone.QUESTION)
    usable = (
        c for c in controls_of(encounter, voice) if fight.caller.is_gm or c.kind not in ("offer", "close")
    )
    return Post(shown, tuple(usable))


def overview(encounter: Encounter, fight: AnyFight, voice: Voice) -> Document:
    stage = voice.say("round-name", round=fight.round) if fight.state.begun else voice.say("status-not-begun")
    title = text(encounter.title) or voice.word(Phrase(f"{encounter.ruleset.id}-name"))
    lines = [Line(text("⚔️ ") + title + _SEPARATOR + stage, "heading")]
    if scene := [voice.word(trait) for trait in fight.rules.scene_traits(fight)]:
        lines.append(Line(join(scene, _SEPARATOR)))
    for fighter in order_of(fight):
        lines += map(Line, _fighter(fight, fighter, voice))
    return document(*lines, *(() if fight.present() else (voice.say("status-empty"),)), tone=Tone.TURN)


def _fighter(fight: AnyFight, fighter: AnyFighter, voice: Voice) -> Iterator[Text]:
    turns = fight.state.turns
    sealed = turns.sealing and fighter.id in turns.slot
    mark = "💀" if fighter.out else "▶️" if fighter.id in turns.active else "🔒" if sealed else "▫️"
    yield text(f"{mark} ") + voice.say(
        "with-details", name=strong(fighter.name), details=side_label(fighter.side)
    )
    vital = fighter.gauges[fighter.vital]
    if fighter.id in voice.veiled:
        figures = [health_word(voice, vital)]
    else:
        figures = [
            voice.say("status-gauge", label=fight.label(key), current=gauge.current, maximum=gauge.maximum)
            for key, gauge in fighter.gauges.items()
            if gauge.maximum
        ]
        figures[:1] = [text(f"{bar(vital)} ") + figure for figure in figures[:1]]
    if figures:
        yield join(figures, _SEPARATOR)
    traits = (*fight.rules.traits(fight, fighter), *(effect_summary(fight, e) for e in fighter.effects))
    if traits:
        yield join(map(voice.word, traits), _SEPARATOR)


def _waiting(fight: AnyFight, voice: Voice) -> Iterator[Text]:
    state = fight.state
    if state.prompt is not None:
        yield strong(voice.word(state.prompt.question))
    elif state.turns.paused:
        yield voice.say("paused")
    for key, deeds in (("status-queued", state.queue), ("status-declared", state.declarations)):
        for deed in deeds:
            if controls(fight.caller, fight[deed.fighter]):
                yield voice.say(key, name=fight[deed.fighter].name, action=deed.action.label())
