"""One turn, cut out of the log to go into its player's forum post."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import TypeAlias

from bot.core import events
from bot.core.authority import plays
from bot.core.commands import Caller
from bot.core.events import Event
from bot.core.phrases import FighterId, Refusal
from bot.services.log.reading import Log, Passage

# A passage's index, then an event's.
_Place: TypeAlias = tuple[int, int]

_OPENS = (events.TurnStarted, events.TurnGoesBy, events.TurnSkipped)
# These address the table, and have no place in someone's post.
_TABLE_TALK = (
    *_OPENS,
    *(events.TurnResumed, events.TurnRestored, events.Undone, events.Asked, events.Offered, events.Piloted),
    *(events.Sealed, events.Unsealed, events.DeadlineSet, events.TimedOut, events.WentAway, events.CameBack),
    *(events.Appointed, events.Vacated, events.Closed, events.SummedUp),
)


def last_turn(log: Log, caller: Caller) -> list[Passage]:
    """The one under way, if something was played or written in it; else the last that ended."""
    state, story = log.encounter.state, _Story(log)
    own = {key for key, fighter in state.fighters.items() if plays(caller, fighter)}
    end = story.last_before(story.end, lambda event: _ends(event, own))
    under_way = story.turns(dict.fromkeys(own & state.turns.under_way(), story.end))
    is_played = any(
        isinstance(e, events.Heading | events.Noted) for passage in under_way for e in passage.events
    )
    if under_way and (is_played or end is None):
        return under_way
    if end is None:
        raise Refusal("log-no-turn")
    return story.turns(story.endings(end[0], own))


def turn_ended_by(log: Log, entry: int, caller: Caller) -> list[Passage]:
    """Of the turns that one post ends, the caller's; else the first."""
    story, fighters = _Story(log), log.encounter.state.fighters
    index = next((index for index, passage in enumerate(story.passages) if entry in passage.entries), None)
    if index is None or not (ended := story.endings(index, fighters)):
        raise Refusal("log-turn-undone")
    own = {key: place for key, place in ended.items() if plays(caller, fighters[key])}
    return story.turns(own or dict([next(iter(ended.items()))]))


class _Story:
    """What stands of a log, event by event."""

    def __init__(self, log: Log) -> None:
        self._state = log.encounter.state
        self._authors = {row.entry.number: row.entry.caller for row in log.rows}
        self.passages = [passage for passage in log.passages if not passage.undone]
        self.end = len(self.passages), 0

    def endings(self, index: int, among: Collection[FighterId]) -> dict[FighterId, _Place]:
        happened = enumerate(self.passages[index].events)
        return {vars(event)["fighter"]: (index, at) for at, event in happened if _ends(event, among)}

    def last_before(self, place: _Place, is_wanted: Callable[[Event], bool]) -> _Place | None:
        for index in reversed(range(min(place[0] + 1, len(self.passages)))):
            happened = self.passages[index].events[: place[1] if index == place[0] else None]
            for at in reversed(range(len(happened))):
                if is_wanted(happened[at]):
                    return index, at
        return None

    def turns(self, ends: dict[FighterId, _Place]) -> list[Passage]:
        places = sorted({place for fighter, end in ends.items() for place in self._turn(fighter, end)})
        told = []
        for index, run in groupby(places, lambda place: place[0]):
            happened = (self.passages[index].events[at] for _, at in run)
            kept = (event for event in happened if not (event.private or isinstance(event, _TABLE_TALK)))
            told.append(replace(self.passages[index], events=tuple(kept)))
        return told

    def _turn(self, fighter: FighterId, end: _Place) -> Iterator[_Place]:
        start = self.last_before(end, lambda event: isinstance(event, _OPENS) and fighter in _named(event))
        # One who joins a shared turn has no opening of its own.
        start = start or self.last_before(end, lambda event: fighter in vars(event).get("fighters", ()))
        if start is None:
            return
        # Nobody writes of a choice that is still secret: what comes meanwhile is about the turn before.
        is_sealed = vars(self.passages[start[0]].events[start[1]]).get("sealed", False)
        tells_the_last = is_sealed and self.last_before(start, lambda event: _ends(event, {fighter}))
        is_delayed = False
        for place, event in self._events(start):
            if place > end:
                break
            if isinstance(event, events.Narrated):
                if not tells_the_last and self._is_by_player(event.entry, fighter):
                    yield place
            elif not is_delayed and self._concerns(
                place, event, fighter, is_opening=place[0] == start[0] != end[0]
            ):
                yield place
            if isinstance(event, events.Delayed | events.TurnResumed) and event.fighter == fighter:
                is_delayed = isinstance(event, events.Delayed)
        yield from self._written_after(fighter, (end[0], end[1] + 1))

    def _written_after(self, fighter: FighterId, start: _Place) -> Iterator[_Place]:
        """Players often roll first and write afterwards, up to their next turn."""
        fighters = self._state.fighters
        kin = {key for key, other in fighters.items() if other.owner == fighters[fighter].owner}
        for place, event in self._events(start):
            opens = (
                isinstance(event, _OPENS)
                and not vars(event).get("sealed")
                and kin.intersection(_named(event))
            )
            if opens or (place[0] > start[0] and _ends(event, kin)):
                return
            if isinstance(event, events.Narrated) and self._is_by_player(event.entry, fighter):
                yield place

    def _concerns(self, place: _Place, event: Event, fighter: FighterId, *, is_opening: bool) -> bool:
        passage = self.passages[place[0]]
        about: FighterId = vars(event).get("fighter", fighter)
        if is_opening:
            # A shared turn opens with everybody's allowances and effects.
            return about == fighter
        is_theirs = self._is_by_player(passage.entries[0], fighter) or any(
            isinstance(other, events.PlayedByGm) and other.fighter == fighter for other in passage.events
        )
        if isinstance(event, events.Noted):
            return self._is_by_player(event.entry, fighter) or (is_theirs and event.entry in passage.entries)
        return is_theirs or not self._state.by_sides or any(_ends(e, {fighter}) for e in passage.events)

    def _is_by_player(self, entry: int, fighter: FighterId) -> bool:
        return plays(self._authors[entry], self._state.fighters[fighter])

    def _events(self, start: _Place) -> Iterator[tuple[_Place, Event]]:
        for index in range(start[0], len(self.passages)):
            for at, event in enumerate(self.passages[index].events):
                if (index, at) >= start:
                    yield (index, at), event


def _named(event: Event) -> Iterable[FighterId]:
    named: Iterable[FighterId] = vars(event).get("fighters") or (vars(event)["fighter"],)
    return named


def _ends(event: Event, fighters: Collection[FighterId]) -> bool:
    return type(event) is events.TurnEnded and event.fighter in fighters
