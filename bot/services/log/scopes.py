"""The part of a log that an export covers."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from bot.core import events
from bot.core.authority import plays
from bot.core.commands import Caller
from bot.core.events import Event
from bot.core.phrases import FighterId, Refusal
from bot.services.log.reading import Log, Passage
from bot.services.pacing import paced

Scope: TypeAlias = Literal["fight", "round", "turn", "new"]
# A passage's index, then an event's.
_Place: TypeAlias = tuple[int, int]

_OPENS = (events.TurnStarted, events.TurnGoesBy, events.TurnSkipped, events.TurnResumed)
# These address the table, and have no place in someone's post.
_TABLE_TALK = (
    *_OPENS,
    events.TurnRestored,
    events.Undone,
    events.Asked,
    events.Offered,
    events.Sealed,
    events.Unsealed,
)


async def whole(log: Log) -> list[Passage]:
    return [part async for passage in paced(log.passages) for part in passage.by_round() if part.events]


async def of_round(log: Log, number: int | None) -> list[Passage]:
    """By default, the latest."""
    state = log.encounter.state
    wanted = state.turns.round if number is None else number
    if passages := [passage for passage in await whole(log) if passage.round == wanted]:
        return passages
    raise (
        Refusal("log-no-such-round", round=wanted, last=state.turns.round)
        if state.begun
        else Refusal("not-begun")
    )


async def new_since(log: Log, entry: int) -> list[Passage]:
    return [passage for passage in await whole(log) if passage.entries[-1] > entry]


def last_turn(log: Log, caller: Caller) -> list[Passage]:
    """The one under way, if the caller has played or written in it; else the last that ended."""
    state, passages = log.encounter.state, _standing(log)
    own = {key for key, fighter in state.fighters.items() if plays(caller, fighter)}
    end = _last(passages, (len(passages), 0), lambda event: _ends(event, own))
    if acting := own.intersection(state.turns.slot):
        told = _turn(log, passages, acting, None)
        if any(_speaks_for(log, passage, acting) for passage in told[1:]) or (told and end is None):
            return _for_a_post(told)
    if end is None:
        raise Refusal("log-no-turn")
    return _ended_in(log, passages, end[0], own)


def turn_ended_by(log: Log, entry: int, caller: Caller) -> list[Passage]:
    """Of the turns that one post ends, the caller's; else the first."""
    passages = _standing(log)
    index = next((index for index, passage in enumerate(passages) if entry in passage.entries), None)
    ended = (
        [] if index is None else [e.fighter for e in passages[index].events if type(e) is events.TurnEnded]
    )
    if index is None or not ended:
        raise Refusal("log-turn-undone")
    fighters = log.encounter.state.fighters
    return _ended_in(
        log, passages, index, {key for key in ended if plays(caller, fighters[key])} or ended[:1]
    )


def _standing(log: Log) -> list[Passage]:
    return [passage for passage in log.passages if not passage.undone]


def _ended_in(
    log: Log, passages: Sequence[Passage], index: int, among: Collection[FighterId]
) -> list[Passage]:
    ends = {
        at: vars(event)["fighter"] for at, event in enumerate(passages[index].events) if _ends(event, among)
    }
    fighters = set(ends.values())
    told = _turn(log, passages, fighters, (index, max(ends)))
    # Players often roll first, and write afterwards.
    for passage in passages[index + 1 :]:
        if not _is_narration(passage):
            break
        if _speaks_for(log, passage, fighters):
            told.append(passage)
    return _for_a_post(told)


def _turn(
    log: Log, passages: Sequence[Passage], fighters: Collection[FighterId], end: _Place | None
) -> list[Passage]:
    """From the start of those fighters' turn, without what others wrote or, by sides, played meanwhile."""
    last, until = end or (len(passages) - 1, len(passages[-1].events))
    starts = (_last(passages, (last, until), _opens_for(fighter)) for fighter in fighters)
    first, since = min((start for start in starts if start), default=(last, 0))
    told = []
    for index in range(first, last + 1):
        passage = passages[index]
        is_shared = _is_narration(passage) or log.encounter.state.by_sides
        if index in (first, end and last) or not is_shared or _speaks_for(log, passage, fighters):
            cut = slice(since if index == first else 0, until if index == last else None)
            told.append(replace(passage, events=passage.events[cut]))
    if len(told) > 1:
        # A shared turn opens with everybody's allowances and effects.
        own = (e for e in told[0].events if "fighter" not in vars(e) or vars(e)["fighter"] in fighters)
        told[0] = replace(told[0], events=tuple(own))
    return told


def _last(passages: Sequence[Passage], before: _Place, is_wanted: Callable[[Event], bool]) -> _Place | None:
    for index in reversed(range(min(before[0] + 1, len(passages)))):
        happened = passages[index].events[: before[1] if index == before[0] else None]
        for at in reversed(range(len(happened))):
            if is_wanted(happened[at]):
                return index, at
    return None


def _opens_for(fighter: FighterId) -> Callable[[Event], bool]:
    return lambda event: (
        isinstance(event, _OPENS)
        and (fighter in vars(event).get("fighters", ()) or vars(event).get("fighter") == fighter)
    )


def _ends(event: Event, fighters: Collection[FighterId]) -> bool:
    return type(event) is events.TurnEnded and event.fighter in fighters


def _is_narration(passage: Passage) -> bool:
    return all(isinstance(event, events.Narrated) for event in passage.events)


def _speaks_for(log: Log, passage: Passage, fighters: Collection[FighterId]) -> bool:
    caller = passage.rows[0].entry.caller
    if any(isinstance(e, events.PlayedByGm) and e.fighter in fighters for e in passage.events):
        return True
    return any(plays(caller, log.encounter.state.fighters[fighter]) for fighter in fighters)


def _for_a_post(passages: Sequence[Passage]) -> list[Passage]:
    return [
        replace(passage, events=tuple(e for e in passage.events if not isinstance(e, _TABLE_TALK)))
        for passage in passages
    ]
