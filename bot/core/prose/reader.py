"""Reads a post's marks as a plan of actions. It never guesses: a mark with two readings is a question."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.core.base import limits
from bot.core.base.phrases import Refusal
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import AnyFighter
from bot.core.prose.clauses import denies_what_follows, ends_with_another
from bot.core.prose.phrasing import EMPHASIS, Intent, Phrasing, PlannedAction, Reading
from bot.core.prose.statements import METERS, Statement, statements_in
from bot.core.prose.tokens import Tokenizer
from bot.core.prose.word_lists import IF_WORDS, LATE_DENIALS

# A menu holds 25 entries, and the last one leaves the mark as emphasis.
_MOST_READINGS = 24
_WORDS_BEFORE = 4
_SENTENCE_END = re.compile(r"[.!?…\n]")
_LATE_DENIAL = re.compile(rf" +(?:{'|'.join(LATE_DENIALS)})\b")


@dataclass(frozen=True, slots=True)
class Mark:
    """A marked phrase, with the text around it. One that `is_void` is quoted or struck, and never played."""

    text: str
    before: str = ""
    after: str = ""
    is_void: bool = False


@dataclass(frozen=True, slots=True)
class MarkDoubt:
    """A statement of the mark of that index that has several readings. `number` tells it from the others."""

    number: int
    mark: int
    readings: tuple[Reading, ...]


@dataclass(slots=True)
class PostReading:
    """A post's actions, in the order in which they are played, and what is left to ask or to tell."""

    plan: list[PlannedAction] = field(default_factory=list)
    doubts: list[MarkDoubt] = field(default_factory=list)
    # The verbs of each mark that gives no action, by its index.
    unread: dict[int, set[str]] = field(default_factory=dict)


def read_post(
    phrasing: Phrasing,
    fight: AnyFight,
    actor: AnyFighter,
    marks: Sequence[Mark],
    picks: Mapping[int, int] | None = None,
) -> PostReading:
    """Returns what the marks say that the actor does. `picks` holds a `key_of` for each settled doubt."""
    tokenizer = Tokenizer(phrasing.lexicon, phrasing.gauge_words, phrasing.item_kinds, fight, actor)
    read, number, action_count = PostReading(), 0, 0
    for index, mark in enumerate(marks):
        read.unread[index] = set()
        if mark.is_void or len(mark.text) > limits.MARK_LENGTH:
            continue
        is_doubtful = _is_in_doubt(mark, tokenizer, actor)
        for statement in statements_in(tokenizer.tokens(mark.text), actor, is_doubtful=is_doubtful):
            number += 1
            read.unread[index].update(statement.verbs)
            readings = _readings(phrasing, statement, fight, actor)
            action_count += bool(readings)
            if action_count > limits.ACTIONS_PER_POST:
                raise Refusal("post-too-many-actions", limit=limits.ACTIONS_PER_POST)
            # What was picked may be gone since, with a fighter who fell.
            if picks and number in picks:
                readings = tuple(each for each in readings if key_of(each) == picks[number]) or readings
            if len(readings) > 1:
                read.doubts.append(MarkDoubt(number, index, readings))
            elif readings:
                read.plan += _planned(readings[0], index, statement)
    read.plan = phrasing.arranged(fight, actor, read.plan)
    used = {planned.mark for planned in read.plan} | {doubt.mark for doubt in read.doubts}
    read.unread = {index: verbs for index, verbs in read.unread.items() if index not in used}
    return read


def _is_in_doubt(mark: Mark, tokenizer: Tokenizer, actor: AnyFighter) -> bool:
    """Returns whether the words around a mark may deny it, put it off, or give it to someone else."""
    sentence = _SENTENCE_END.split(mark.before)[-1].split()
    if (sentence[:1] and sentence[0].lower() in IF_WORDS) or _LATE_DENIAL.match(mark.after):
        return True
    before = tokenizer.tokens(" ".join(sentence[-_WORDS_BEFORE:]))
    return denies_what_follows(before) or ends_with_another(before, actor)


def key_of(actions: object) -> int:
    """Returns a number that stands for some actions in a button or a menu, across restarts."""
    return zlib.crc32(repr(actions).encode())


def _readings(phrasing: Phrasing, said: Statement, fight: AnyFight, actor: AnyFighter) -> tuple[Reading, ...]:
    """Returns no reading, one sure reading, or several of which the last is mere emphasis."""
    found: list[Reading] = []
    is_doubtful = said.is_doubtful
    for verb in said.verbs:
        for reading in phrasing.readings(Intent(verb, said, fight, actor)):
            is_doubtful |= not reading
            if reading and reading not in found:
                found.append(reading)
            if len(found) == _MOST_READINGS:
                return (*found, EMPHASIS)
    return (*found, EMPHASIS) if len(found) > 1 or (found and is_doubtful) else tuple(found)


def _planned(reading: Reading, mark: int, said: Statement) -> Iterator[PlannedAction]:
    """Yields a reading's actions. The costs go with the last one, as the others only prepare it."""
    costs = {gauge: cost for gauge, cost in said.figures.items() if gauge != METERS}
    for position, action in enumerate(reading, 1):
        is_priced = position == len(reading) and said.times == 1
        yield PlannedAction(action, mark, costs if is_priced else {})
