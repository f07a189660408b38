"""What happened to a fighter since its last turn, read from the end of the journal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.names import shorten_list
from bot.core.base.phrases import FighterId, Phrase
from bot.core.commands.undo import Undo
from bot.core.model import events
from bot.core.model.events import Event
from bot.core.model.rules import AnyRules
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.views.fighter_lines import SEPARATOR
from bot.store.fights import recent_entries
from bot.store.fights.journal import Entry
from bot.text.document import Text, join, text
from bot.text.event_wording import EventWriter
from bot.text.gauges import before_and_after
from bot.text.voice import signed

MOST_ENTRIES = 100
_MOST_SOURCES, _MOST_EFFECTS = 4, 3


@dataclass(frozen=True, slots=True)
class Recap:
    """The events about one fighter, oldest first. `is_whole` says that they go back to its last turn."""

    happened: Sequence[Event]
    is_whole: bool


async def recaps_before(
    connection: AsyncConnection, loaded: LoadedFight, entry: Entry, fighters: Sequence[FighterId]
) -> dict[FighterId, Recap]:
    """Returns the fighters' recaps up to an entry, from `MOST_ENTRIES` entries at most, in one query."""
    if not fighters:
        return {}
    # What an undo takes back is not marked yet.
    before = entry.command.back_to if isinstance(entry.command, Undo) else entry.number
    recent = await recent_entries.before(connection, loaded.id, loaded.rules.id, before, MOST_ENTRIES)
    return {fighter: _recap(fighter, chain([entry], recent.about(fighter))) for fighter in fighters}


def _recap(fighter: FighterId, latest_first: Iterable[Entry]) -> Recap:
    later: list[Event] = []
    for entry in latest_first:
        own = [event for event in entry.events if event.__dict__.get("fighter") == fighter]
        if (start := _last_start(own)) is not None:
            return Recap([*own[start + 1 :], *later], isinstance(own[start], events.TurnEnded))
        later = own + later
    return Recap(later, is_whole=False)


def _last_start(own: Sequence[Event]) -> int | None:
    """Returns where the fighter last ended a turn that it played, or stopped being hidden."""
    start, was_missed = None, False
    for index, event in enumerate(own):
        if isinstance(event, events.Revealed) or (isinstance(event, events.TurnEnded) and not was_missed):
            start = index
        was_missed = _misses_turn(event) or (was_missed and not isinstance(event, events.TurnEnded))
    return start


def _misses_turn(event: Event) -> bool:
    is_lost = isinstance(event, events.TurnLost) and not event.cut_short
    return is_lost or isinstance(event, events.TurnSkipped | events.TurnPassed)


def recap_line(recap: Recap, rules: AnyRules, writer: EventWriter, *, own: bool) -> Text:
    """Returns `Since your last turn: HP 33 ⇒ 10 (Wolf −12, Orc −11)`, or nothing if nothing happened."""
    parts = [*_gauges(recap, rules, writer), *_effects(recap, writer)]
    if missed := sum(map(_misses_turn, recap.happened)):
        parts.append(writer.voice.say("recap-missed", count=missed))
    key = "recap" if recap.is_whole else "recap-recent"
    return writer.voice.say(key, own=own, changes=join(parts, SEPARATOR)) if parts else Text()


def _gauges(recap: Recap, rules: AnyRules, writer: EventWriter) -> Iterator[Text]:
    changes = [e for e in recap.happened if isinstance(e, events.GaugeChanged) and e.before != e.after]
    for gauge in dict.fromkeys(change.gauge for change in changes if change.gauge not in rules.refilled):
        moves = [change for change in changes if change.gauge == gauge]
        if gauge != rules.vital and moves[0].before == moves[-1].after:
            continue
        line = writer.label(gauge) + " " + before_and_after(writer.voice, moves[0].before, moves[-1].after)
        yield line + _sources(moves, writer) if gauge == rules.vital else line


def _sources(moves: Sequence[events.GaugeChanged], writer: EventWriter) -> Text:
    """Returns who dealt or healed how much, largest first, if any fighter did."""
    totals: Counter[FighterId] = Counter()
    for move in moves:
        if move.by is not None and move.by != move.fighter:
            totals[move.by] += move.amount
    ranked = sorted(totals, key=lambda source: -abs(totals[source]))
    named = [f"{writer.names[key]}\u00a0{signed(totals[key], plus=True)}" for key in ranked[:_MOST_SOURCES]]
    listed = (*named, "…") if len(ranked) > _MOST_SOURCES else named
    return text(" (") + join(listed) + ")" if listed else Text()


def _effects(recap: Recap, writer: EventWriter) -> Iterator[Text]:
    """Yields the effects that came and those that went, by name: the card has their details."""
    is_on: dict[str, bool] = {}
    for event in recap.happened:
        if isinstance(event, events.EffectAdded | events.EffectEnded):
            is_on[str(writer.voice.word(_bare(event.effect)))] = isinstance(event, events.EffectAdded)
    for key, wanted in (("recap-effects-added", True), ("recap-effects-ended", False)):
        if names := [name for name in is_on if is_on[name] is wanted]:
            yield writer.voice.say(key, names=shorten_list(names, _MOST_EFFECTS), count=len(names))


def _bare(effect: Phrase) -> Phrase:
    name = effect.args.get("name") if effect.key == "with-details" else None
    return name if isinstance(name, Phrase) else effect
