"""One fighter's gauges, situation and effects, as the status and the tracker show them."""

from collections.abc import Iterator
from functools import lru_cache

from bot.core.base.phrases import phrase
from bot.core.engine.effects import outline_of, summary_on
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import NO_VITAL, AnyFighter
from bot.core.sheets.sheet import Gauge
from bot.text.document import Text, join, text
from bot.text.gauges import BAR_LENGTH, bar, health_word
from bot.text.voice import Voice

SEPARATOR = " · "
_NEAREST = 3
_BLANK_BAR = "⬜" * BAR_LENGTH


def mark_of(fight: AnyFight, fighter: AnyFighter) -> str:
    """Returns the emoji of a fighter who is out, may act, is away or has declared; else nothing."""
    turns = fight.state.turns
    if fighter.out:
        return "💀"
    if fighter.id in turns.active:
        return "▶️"
    return "💤" if fighter.away else "🔒" if turns.sealing and fighter.id in turns.slot else ""


def health_bar(fighter: AnyFighter, voice: Voice) -> str:
    """Returns the bar of the vital gauge, if any. That of a hidden fighter is blank until it is out."""
    if fighter.vital == NO_VITAL:
        return ""
    is_blank = fighter.id in voice.hidden and not fighter.out
    return _BLANK_BAR if is_blank else bar(Gauge(0, 0) if fighter.out else fighter.gauges[fighter.vital])


def health_figures(fight: AnyFight, fighter: AnyFighter, voice: Voice) -> Text:
    """Returns `HP 27/38`, or for a hidden fighter a word such as "hurt".

    With no vital gauge, it is the first gauge, or else whether the fighter stands.
    """
    key, is_hidden = fighter.leading_gauge, fighter.id in voice.hidden
    if key != NO_VITAL and not is_hidden:
        return _gauge(fight, fighter, key, voice)
    if fighter.out or fighter.vital == NO_VITAL:
        return voice.say("health-out" if fighter.out else "health-standing")
    return health_word(voice, fighter.gauges[key])


def health(fight: AnyFight, fighter: AnyFighter, voice: Voice) -> Text:
    figures = health_figures(fight, fighter, voice)
    has_bar = fighter.id not in voice.hidden and fighter.vital != NO_VITAL
    return text(f"{health_bar(fighter, voice)} ") + figures if has_bar else figures


def details_of(
    fight: AnyFight,
    fighter: AnyFighter,
    voice: Voice,
    *,
    every_gauge: bool = False,
    every_trait: bool = False,
    outlined: bool = False,
) -> list[Text]:
    """Returns the other gauges, traits and effects. An `outlined` effect has only its name and turns.

    It usually leaves out full gauges, those that are refilled before they matter, and `Rules.routine_traits`.
    """
    rules, details = fight.rules, []
    for key, gauge in () if fighter.id in voice.hidden else fighter.gauges.items():
        is_idle = key in rules.refilled and fighter.id not in fight.state.turns.active
        is_notable = gauge.current < gauge.maximum and not is_idle
        if key != fighter.leading_gauge and gauge.maximum and (every_gauge or is_notable):
            details.append(_gauge(fight, fighter, key, voice))
    traits = rules.traits(fight, fighter)
    details += (voice.word(trait) for trait in traits if every_trait or trait.key not in rules.routine_traits)
    for effect in fighter.effects:
        details.append(
            voice.word(outline_of(fight, effect) if outlined else summary_on(fight, fighter, effect))
        )
    if fighter.away:
        details.append(voice.say("tracker-away"))
    return details


def surroundings(fight: AnyFight, fighter: AnyFighter, voice: Voice) -> Iterator[Text]:
    """Yields a line with a fighter's position and its nearest foes, if the fight has distances."""
    if fight.state.has_distances:
        gaps = sorted((abs(foe.position - fighter.position), foe.id) for foe in fight.foes_of(fighter))
        foes = tuple(phrase("foe-distance", name=fight[foe].name, meters=gap) for gap, foe in gaps[:_NEAREST])
        yield voice.say("surroundings", position=fighter.position, foes=foes, count=len(foes))


def fighter_lines(fight: AnyFight, fighter: AnyFighter, voice: Voice) -> Iterator[Text]:
    yield health(fight, fighter, voice)
    if details := details_of(fight, fighter, voice, every_gauge=True, every_trait=True):
        yield join(details, SEPARATOR)
    yield from surroundings(fight, fighter, voice)


def _gauge(fight: AnyFight, fighter: AnyFighter, key: str, voice: Voice) -> Text:
    gauge = fighter.gauges[key]
    return text(f"{_gauge_label(voice, fight.rules.id, key)}\u00a0{gauge.current}/{gauge.maximum}")


@lru_cache(maxsize=256)
def _gauge_label(voice: Voice, ruleset: str, key: str) -> str:
    return voice.plain(f"{ruleset}:key-{key}")
