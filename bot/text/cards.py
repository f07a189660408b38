"""Sorts a post's events into cards: one for a fighter's actions, one for a turn's opening or a question."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from bot.core.base.phrases import FighterId
from bot.core.model import events
from bot.core.model.events import Event
from bot.text.document import Document, Line, Section, Tone, join, strong, text
from bot.text.outcomes import LOOKS, gravest, headline_of_blows
from bot.text.results import ActionLines, actor_of, result_of, title_lines, working_last

if TYPE_CHECKING:
    from bot.text.event_wording import EventWriter

_TONES = {"turn": Tone.TURN, "question": Tone.QUESTION, "summary": Tone.SUCCESS}


@dataclass(slots=True)
class _Block:
    """An event that has a title's layout, if any, with the lines that follow it."""

    title: Event | None
    happened: list[Event] = field(default_factory=list)
    ends_turn: bool = False
    # The round of a turn that the same post goes on to play, and which so needs no card to open it.
    round: int | None = None


@dataclass(slots=True)
class _Card:
    tone: Tone = Tone.ACTION
    actor: FighterId | None = None
    results: list[ActionLines] = field(default_factory=list)
    is_open: bool = True
    # It is a written post, which stands alone.
    prose: Section | None = None

    @property
    def has_text(self) -> bool:
        return bool(self.prose) or any(
            line.kind != "working" for result in self.results for line in result.lines
        )


def cards_of(happened: Sequence[Event], writer: EventWriter) -> Document:
    cards: list[_Card] = []
    explained: set[str] = set()
    for block in _blocks(list(_without_repeats(happened)), for_forum=writer.for_forum):
        title, last = block.title, cards[-1] if cards else None
        if isinstance(title, events.Spoken):
            cards += (_Card(is_open=False, prose=section) for section in _prose(title, writer))
            continue
        layout = title.layout if title else "line"
        tone, actor = _TONES.get(layout, Tone.ACTION), actor_of(title) if layout == "heading" else None
        # A reaction is part of the turn that it interrupts.
        actor = None if isinstance(title, events.Answered) else actor
        result = _result(block, last, writer)
        for event in (title, *block.happened):
            if event and event.tag in writer.explains and event.tag not in explained:
                explained.add(event.tag)
                result.lines.append(Line(writer.say(event, f"{event.tag}.explanation"), "working"))
        if result.lines:
            if last is None or not _takes(last, tone, actor, opens_turn=block.round is not None):
                cards.append(last := _Card(tone))
            last.results.append(result)
            last.tone, last.actor = tone, last.actor or actor
        if last and block.ends_turn:
            last.is_open = False
    return tuple(card.prose or _section(card, writer) for card in cards)


def _prose(event: events.Spoken, writer: EventWriter) -> Iterator[Section]:
    """Yields the section of a written post, unless its author has had it erased."""
    if lines := writer.lines(event):
        speaker = event.speaker
        name = "" if speaker is None else writer.names[speaker]
        portrait = "" if speaker is None or writer.for_forum else writer.portraits.get(speaker, "")
        yield Section(tuple(lines), picture=portrait, speaker=name)


def _without_repeats(happened: Sequence[Event]) -> Iterator[Event]:
    """Yields the events, saying once a turn that the GM plays for someone, and once who is still awaited."""
    last_sealed = next((event for event in reversed(happened) if isinstance(event, events.Sealed)), None)
    played_for: set[FighterId] = set()
    for event in happened:
        if event.layout == "turn":
            played_for.clear()
        if isinstance(event, events.PlayedByGm):
            if event.fighter in played_for:
                continue
            played_for.add(event.fighter)
        if isinstance(event, events.Sealed) and event is not last_sealed:
            yield replace(event, awaited=())
        else:
            yield event


def _takes(card: _Card, tone: Tone, actor: FighterId | None, *, opens_turn: bool) -> bool:
    """Returns whether a block goes on the card. One that holds nothing but working takes any."""
    if not card.has_text:
        return True
    is_other = actor is not None and card.actor not in (None, actor)
    return card.is_open and card.tone is tone is Tone.ACTION and not (is_other or opens_turn)


def _result(block: _Block, card: _Card | None, writer: EventWriter) -> ActionLines:
    title = block.title
    if title is None or title.layout == "heading":
        result = result_of(title, block.happened, writer)
    elif title.layout == "reaction":
        result = result_of(None, [title, *block.happened], writer)
    elif title.layout == "closing" and writer.as_story:
        first, *others = (line for event in (title, *block.happened) for line in writer.lines(event))
        result = ActionLines(working_last([replace(first, kind="heading"), *others]))
    elif title.layout == "closing" and not writer.for_forum:
        is_named = card is not None and card.is_open and card.actor == vars(title).get("fighter")
        own = (writer.briefly() if is_named else writer).lines(title)
        result = ActionLines(
            working_last([*own, *(line for e in block.happened for line in writer.lines(e))])
        )
    else:
        lines = (line for event in block.happened for line in writer.lines(event))
        result = ActionLines(working_last([*title_lines(title, writer), *lines]))
    if block.round is not None:
        opening = Line(writer.voice.say("round-name", round=block.round), "working")
        result.lines = working_last([opening, *result.lines])
    return result


def _section(card: _Card, writer: EventWriter) -> Section:
    lines: list[Line] = []
    for result in card.results:
        first, *others = result.lines
        is_later = card.actor and not writer.for_forum and any(line.kind != "working" for line in lines)
        if is_later and first.kind == "heading" and result.headline is None:
            # Only an outcome stands out from the rest of a turn.
            first = Line(text(str(first.text)))
        if lines and all(line.kind == "working" for line in lines) and first.kind != "working":
            # What led up to the card's first action goes with that action's working.
            lines = working_last([*lines, first, *others])
        else:
            lines += (first, *others)
    if not card.has_text:
        lines = [Line(join((line.text for line in lines), " · "))]
    picture = writer.portraits.get(card.actor, "") if card.actor and not writer.for_forum else ""
    kinds = [result.kind for result in card.results if result.kind]
    if not kinds:
        return Section(tuple(lines), card.tone, picture)
    kind = gravest(kinds)
    headline = next(result.headline for result in card.results if result.kind == kind)
    outcomes = [result.outcome for result in card.results if result.outcome]
    if len(outcomes) == len(kinds) and (together := headline_of_blows(outcomes, kind, writer)):
        headline = strong(together)
    return Section(tuple(lines), LOOKS[kind][1], picture, headline)


def _blocks(happened: Sequence[Event], *, for_forum: bool) -> Iterator[_Block]:
    block = _Block(None)
    last_title = max(
        (at for at, event in enumerate(happened) if event.layout in ("heading", "turn")), default=0
    )
    won_at = next((at for at, event in enumerate(happened) if type(event) is events.Won), len(happened))
    for index, event in enumerate(happened):
        layout = event.layout
        if event.is_passing and index < last_title:
            continue
        # Play may go on until the GM closes the fight, but a post that names its winner calls nobody.
        if index == last_title > won_at and type(event) is events.TurnStarted:
            continue
        if layout == "silent":
            block.ends_turn |= type(event) is events.TurnEnded
        elif layout == "prose":
            yield from (block, _Block(event))
            block = _Block(None)
        elif layout in ("line", "target") or _goes_on(block, happened, index):
            block.happened.append(event)
        else:
            yield block
            is_played = layout == "turn" and not for_forum and _is_played(event, happened[index + 1 :])
            block = _Block(None, round=vars(event)["round"]) if is_played else _Block(event)
    yield block


def _goes_on(block: _Block, happened: Sequence[Event], index: int) -> bool:
    """Returns whether an answer belongs to the action under way, or a reaction to the answer before it."""
    event = happened[index]
    if event.layout == "reaction":
        return isinstance(block.title, events.Answered) and not block.happened
    if not isinstance(event, events.Answered) or block.title is None or block.title.layout != "heading":
        return False
    return not any(following.layout == "reaction" for following in happened[index + 1 : index + 2])


def _is_played(opening: Event, following: Sequence[Event]) -> bool:
    """Returns whether the same post plays the turn that opens, to its end or to a question."""
    if not isinstance(opening, events.TurnStarted):
        return False
    playing, has_acted = set(opening.fighters), False
    for event in following:
        if event.layout == "turn":
            break
        if event.layout == "heading":
            has_acted |= actor_of(event) in opening.fighters
        elif type(event) is events.TurnEnded:
            playing.discard(event.fighter)
        elif type(event) is events.Asked and len(playing) == 1:
            return has_acted
    return has_acted and not playing
