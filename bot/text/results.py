"""Lays out one action: its outcome, who did what, the gauges, and last the working."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from bot.core.base.phrases import FighterId
from bot.core.model import events
from bot.core.model.events import Event, Outcome
from bot.core.sheets.sheet import Gauge
from bot.text.document import Inline, Line, Span, Style, Text, strong, styled
from bot.text.gauges import before_and_after, health_word
from bot.text.outcomes import TargetOutcome, gravest, headline, headline_of_several, moves_health, name_of
from bot.text.shared_rolls import with_shared_rolls_apart

if TYPE_CHECKING:
    from bot.text.event_wording import EventWriter


@dataclass(slots=True)
class ActionLines:
    """An action's lines, with its outcome if it has one."""

    lines: list[Line]
    kind: Outcome | None = None
    headline: Text | None = None
    # What it came to, if it had one target.
    outcome: TargetOutcome | None = None


@dataclass(slots=True)
class _Share:
    """The events of an action that concern one target, and what they come to."""

    outcome: TargetOutcome
    happened: list[Event] = field(default_factory=list)


def actor_of(title: Event | None) -> FighterId | None:
    """Returns the fighter who does the action that has this title."""
    if isinstance(title, events.Notice) and not isinstance(title, events.Answered):
        return None
    return vars(title).get("fighter") if title else None


def result_of(title: Event | None, happened: Sequence[Event], writer: EventWriter) -> ActionLines:
    """Returns the result of the action whose heading is `title`, and whose other events are `happened`."""
    shares = _shares(title, happened, writer.vital)
    if len(shares) > 1:
        return _on_several_targets(title, shares, writer)
    outcome = shares[0].outcome
    if (kind := outcome.kind) is None or _only_prepares(title, happened):
        return ActionLines(working_last([*title_lines(title, writer), *_lines(happened, writer, outcome)]))
    said, brief = strong(headline(outcome, writer)), writer.briefly()
    names_target = kind in ("miss", "defense", "hit") or bool(outcome.changes)
    names_target &= not _went_astray(title, outcome, writer)
    action = title_lines(title, brief if names_target and not writer.for_forum else writer, is_first=False)
    lines = working_last([*_headed(action, said, writer), *_lines(happened, brief, outcome)])
    return ActionLines(lines, kind, said, outcome)


def _headed(action: list[Line], said: Text, writer: EventWriter) -> list[Line]:
    """Returns an action's title under its outcome. A story tells the action first."""
    return [*action, Line(said)] if writer.as_story else [Line(said, "heading"), *action]


def title_lines(title: Event | None, writer: EventWriter, *, is_first: bool = True) -> list[Line]:
    """Returns a heading's lines: plain under a headline, but a forum wants each action underlined."""
    lines = writer.lines(title) if title else []
    if not lines or lines[0].kind == "working":
        return lines
    if writer.for_forum and isinstance(title, events.Heading) and not isinstance(title, events.Notice):
        lines[0] = Line(styled(_in_bold(lines[0].text), Style.UNDERLINE), "heading")
    elif is_first:
        lines[0] = Line(_in_bold(lines[0].text), "heading")
    return lines


def working_last(lines: Sequence[Line], label: Text | None = None) -> list[Line]:
    """Returns the lines with their working moved to the end, as one line that may start with a `label`."""
    others = [line for line in lines if line.kind != "working"]
    inlines: list[Inline] = []
    for line in lines:
        if line.kind == "working":
            if inlines:
                inlines.append(Span(" " if inlines[-1].text.endswith(".") else " · "))
            inlines += line.text.inlines
    return [*others, Line((label or Text()) + Text(tuple(inlines)), "working")] if inlines else others


def _went_astray(title: Event | None, outcome: TargetOutcome, writer: EventWriter) -> bool:
    """Returns whether the outcome befell someone other than the action's target."""
    aimed_at = title.aimed_at() if title else None
    if aimed_at is None or outcome.target is None:
        return False
    return name_of(aimed_at, writer) != name_of(outcome.target, writer)


def _only_prepares(title: Event | None, happened: Sequence[Event]) -> bool:
    is_alone = any(isinstance(event, events.RolledAlone) for event in happened)
    return isinstance(title, events.Heading) and title.prepares() and not is_alone


def _lines(happened: Sequence[Event], writer: EventWriter, outcome: TargetOutcome) -> list[Line]:
    """Returns the events' lines. Costs are working, and so are the answers that led to a known outcome."""
    lines: list[Line] = []
    is_settled = outcome.kind is not None
    for event in happened:
        if isinstance(event, events.GaugeChanged) and _is_cost(event, outcome, writer.vital):
            if event.fighter not in writer.voice.hidden:
                change = before_and_after(writer.voice, event.before, event.after)
                lines.append(Line(writer.label(event.gauge) + " " + change, "working"))
        elif is_settled and type(event) is events.Answered:
            # The roll that follows names a player's own choice.
            if event.by != "player" or writer.for_forum or outcome.names_answers:
                lines += (Line(line.text, "working") for line in writer.lines(event))
        elif not (is_settled and outcome.tells(event)):
            lines += writer.lines(event)
    return lines


def _is_cost(change: events.GaugeChanged, outcome: TargetOutcome, vital: str) -> bool:
    """Returns whether the actor pays in health, whose bar would be taken for the target's."""
    return change.fighter == outcome.actor and change.gauge == vital and not change.amount


def _in_bold(content: Text) -> Text:
    """Returns a heading in bold, except for a closing parenthesis such as a cost or a side."""
    *first, last = content.inlines
    if isinstance(last, Span) and last.text.endswith(")") and " (" in last.text:
        cut = last.text.rindex(" (")
        return strong(Text((*first, Span(last.text[:cut], last.style)))) + last.text[cut:]
    return content


def _shares(title: Event | None, happened: Sequence[Event], vital: str) -> list[_Share]:
    """Splits events at each next target: one that an event names, or another fighter whose health moves."""
    actor, has_several = actor_of(title), sum(event.layout == "target" for event in happened) > 1
    heading = title if isinstance(title, events.Heading) else events.Heading
    keeps_target = heading.keeps_its_target
    blank = partial(TargetOutcome, actor, keeps_target=keeps_target, names_answers=heading.names_answers)
    shares = [share := _Share(blank())]
    if title:
        share.outcome.read(title, vital)
    for event in happened:
        before = share.outcome
        if event.layout == "target" and has_several:
            shares.append(share := _Share(blank()))
        elif not keeps_target and _harms_another(event, before, vital):
            shares.append(share := _Share(TargetOutcome(actor, before.declared, before.source)))
        share.happened.append(event)
        share.outcome.read(event, vital)
    return shares


def _harms_another(event: Event, outcome: TargetOutcome, vital: str) -> bool:
    return bool(outcome.changes) and moves_health(event, vital) and vars(event)["fighter"] != outcome.target


def _on_several_targets(title: Event | None, shares: list[_Share], writer: EventWriter) -> ActionLines:
    """Lays out what all the targets share, then a line for each."""
    lines: list[Line] = []
    first = shares[0].outcome
    if first.target is None or first.kind is None:
        lines, shares = _lines(shares[0].happened, writer, first), shares[1:]
    common, apart = with_shared_rolls_apart([share.happened for share in shares], writer)
    lines = working_last([*lines, *common])
    for share, happened in zip(shares, apart, strict=True):
        lines += _target_lines(share.outcome, happened, writer)
    lines.sort(key=lambda line: line.kind == "working")
    kinds = [kind for share in shares if (kind := share.outcome.kind)]
    if title is None or len(kinds) < len(shares):
        return ActionLines([*title_lines(title, writer), *lines], gravest(kinds) if kinds else None)
    kind = gravest(kinds)
    said = strong(headline_of_several([share.outcome for share in shares], kind, writer))
    action = title_lines(title, writer if writer.for_forum else writer.briefly(), is_first=False)
    return ActionLines([*_headed(action, said, writer), *lines], kind, said)


def _target_lines(outcome: TargetOutcome, happened: Sequence[Event], writer: EventWriter) -> list[Line]:
    voice, opens = writer.voice, any(event.layout == "target" for event in happened)
    name = name_of(outcome.target, writer) if outcome.target is not None else ""
    label = voice.say("working-for", target=name) + " " if opens else None
    if outcome.kind is None:
        return working_last(_lines(happened, writer, outcome), label)
    said = strong(headline(outcome, writer, short=True))
    if outcome.changes:
        first, last = outcome.changes[0], outcome.changes[-1]
        gauge = Gauge(last.after.value, last.maximum.value)
        if last.fighter not in voice.hidden:
            said += f" · {first.before.value} ⇒ {last.after.value}"
        elif not outcome.falls:
            said = said + ", " + health_word(voice, gauge)
    others = _lines([event for event in happened if event not in outcome.changes], writer, outcome)
    return working_last([Line(said), *others] if opens else [*others, Line(said)], label)
