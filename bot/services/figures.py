"""One fighter's gauges, situation and effects, as the status and the tracker show them."""

from collections.abc import Iterator

from bot.core.effects import summary_on
from bot.core.fight import AnyFight
from bot.core.fighter import AnyFighter
from bot.text.document import Text, join, text
from bot.text.narration import bar, health_word
from bot.text.voice import Voice

SEPARATOR = " · "


def mark_of(fight: AnyFight, fighter: AnyFighter) -> str:
    turns = fight.state.turns
    if fighter.out:
        return "💀"
    if fighter.id in turns.active:
        return "▶️"
    return "💤" if fighter.away else "🔒" if turns.sealing and fighter.id in turns.slot else "▫️"


def health(fight: AnyFight, fighter: AnyFighter, voice: Voice, *, with_bar: bool = True) -> Text:
    vital = fighter.gauges[fighter.vital]
    if fighter.id in voice.veiled:
        return health_word(voice, vital)
    return text(f"{bar(vital)} " if with_bar else "") + _gauge(fight, fighter, fighter.vital, voice)


def fighter_lines(fight: AnyFight, fighter: AnyFighter, voice: Voice) -> Iterator[Text]:
    others = () if fighter.id in voice.veiled else (k for k in fighter.gauges if k != fighter.vital)
    yield health(fight, fighter, voice)
    details = [_gauge(fight, fighter, key, voice) for key in others if fighter.gauges[key].maximum]
    details += map(voice.word, fight.rules.traits(fight, fighter))
    details += (voice.word(summary_on(fight, fighter, effect)) for effect in fighter.effects)
    if fighter.away:
        details.append(voice.say("tracker-away"))
    if details:
        yield join(details, SEPARATOR)


def _gauge(fight: AnyFight, fighter: AnyFighter, key: str, voice: Voice) -> Text:
    gauge = fighter.gauges[key]
    return voice.say("status-gauge", label=fight.label(key), current=gauge.current, maximum=gauge.maximum)
