"""Tells events as a document, in one language and for one audience."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, singledispatch
from typing import get_type_hints

from bot.core import events
from bot.core.events import Event
from bot.core.phrases import FighterId, Phrase
from bot.core.sheet import Gauge
from bot.text.document import Document, Line, Section, Span, Style, Text, Tone, strong, styled, text
from bot.text.summary import summary_lines
from bot.text.voice import UNKNOWN, Sayable, Voice, signed

BAR_LENGTH = 10
_TONES = {"turn": Tone.TURN, "question": Tone.QUESTION, "summary": Tone.SUCCESS}


@dataclass(frozen=True, slots=True)
class Narrator:
    """`notes` holds narration by journal entry; `vital` is the gauge that gets a bar."""

    voice: Voice
    ruleset: str
    vital: str
    names: Mapping[FighterId, str]
    title: str = ""
    notes: Mapping[int, str] = field(default_factory=dict)
    # By seat.
    users: Mapping[int, Text] = field(default_factory=dict)
    # Actions are underlined, as forums ask, and nobody is told to press a button.
    for_forum: bool = False

    def say(self, event: Event, key: str = "", /, **more: Sayable) -> Text:
        """The event's own message, or another, given the event's fields and `more`."""
        args: dict[str, Sayable] = dict(event.__dict__)
        kind: type = type(event)
        for name in _fighter_fields(kind):
            named = event.__dict__[name]
            if isinstance(named, tuple):
                args[name], args[f"{name}_count"] = tuple(self.names[f] for f in named), len(named)
            elif named is not None:
                args[name] = self.names[named]
        return self.voice.say(key or event.tag, **(args | more))

    def label(self, key: str) -> Text:
        return self.voice.say(f"{self.ruleset}:key-{key}")

    def health(self, fighter: FighterId, gauge: Gauge) -> Text:
        if fighter in self.voice.veiled:
            return health_word(self.voice, gauge)
        label = self.label(self.vital)
        return self.voice.say("summary-health", current=gauge.current, maximum=gauge.maximum, label=label)

    def tell(self, happened: Iterable[Event]) -> Document:
        sections: list[tuple[list[Line], Tone]] = []
        for event in happened:
            if event.layout == "silent":
                continue
            if event.confidential and event.__dict__["fighter"] in self.voice.veiled:
                continue
            lines = [line if isinstance(line, Line) else Line(line) for line in narrate(event, self)]
            if not lines:
                continue
            if event.layout not in ("line", "question"):
                lines[0] = _heading(lines[0].text)
            if self.for_forum and event.layout == "heading" and not isinstance(event, events.Notice):
                lines[0] = Line(styled(lines[0].text, Style.UNDERLINE), "heading")
            tone = _TONES.get(event.layout, Tone.ACTION)
            stays = event.layout == "line" or (sections and tone == sections[-1][1] == Tone.ACTION)
            if sections and stays:
                sections[-1][0].extend(lines)
            else:
                sections.append((lines, tone))
        return tuple(Section(tuple(lines), tone) for lines, tone in sections)


def _heading(content: Text) -> Line:
    """Strong, but for what closes it in parentheses: a cost, a side."""
    *first, last = content.inlines
    if isinstance(last, Span) and last.text.endswith(")") and " (" in last.text:
        cut = last.text.rindex(" (")
        content = strong(Text((*first, Span(last.text[:cut], last.style)))) + last.text[cut:]
    return Line(content, "heading")


def as_one_exchange(parts: Sequence[Sequence[Event]]) -> list[Event]:
    """The events of an action and of its answers, without what only bridged two posts."""
    told: list[Event] = []
    action_told = False
    for index, part in enumerate(parts):
        for position, event in enumerate(part):
            # A standing reaction answers within the same part.
            if (index and not position) or event.recalls or isinstance(event, events.Answered):
                told = [earlier for earlier in told if not earlier.leads_up]
            action_told |= isinstance(event, events.Heading) and not isinstance(event, events.Answered)
            if not (event.recalls and (index or action_told)):
                told.append(event)
    return told


@cache
def _fighter_fields(kind: type) -> tuple[str, ...]:
    shapes = (FighterId, FighterId | None, tuple[FighterId, ...])
    return tuple(name for name, hint in get_type_hints(kind).items() if hint in shapes)


@singledispatch
def narrate(event: Event, narrator: Narrator) -> Iterable[Line | Text]:
    """Register a function here for an event that one message cannot tell."""
    return (narrator.say(event),)


def bar(gauge: Gauge) -> str:
    """Looks full or empty only when it is."""
    filled = round(BAR_LENGTH * gauge.current / gauge.maximum) if gauge.maximum else 0
    if 0 < gauge.current < gauge.maximum:
        filled = min(BAR_LENGTH - 1, max(1, filled))
    return "▰" * filled + "▱" * (BAR_LENGTH - filled)


def health_word(voice: Voice, gauge: Gauge) -> Text:
    """All that players learn of a hidden fighter's health."""
    return voice.say(("health-out", "health-badly-hurt", "health-hurt", "health-unhurt")[gauge.condition])


def before_and_after(voice: Voice, before: Sayable, after: Sayable) -> Text:
    return strong(voice.word(before) + " ⇒ " + voice.word(after))


@narrate.register
def _gauge_changed(event: events.GaugeChanged, narrator: Narrator) -> Iterable[Text]:
    voice, label = narrator.voice, narrator.label(event.gauge)
    gauge = Gauge(event.after.value, event.maximum.value)
    if event.fighter not in voice.veiled:
        line = narrator.say(event, label=label, change=before_and_after(voice, event.before, event.after))
        yield line + f" {bar(gauge)}" if event.gauge == narrator.vital else line
    elif event.gauge == narrator.vital:
        key = "gauge-changed-veiled" if event.amount else "gauge-set-veiled"
        amount = strong(signed(event.amount, plus=True))
        yield narrator.say(event, key, label=label, amount=amount, health=health_word(voice, gauge))


@narrate.register
def _value_changed(event: events.ValueChanged, narrator: Narrator) -> Iterable[Text]:
    def shown(value: bool | int | str | None) -> Sayable:
        scope = f"{narrator.ruleset}:value"
        if isinstance(value, str) and value.isidentifier():
            key = narrator.voice.catalogue.find(f"{scope}-{event.key}-{value}", f"{scope}-{value}")
            return Phrase(key) if key else value
        return "—" if value in (None, "") else value

    change = before_and_after(narrator.voice, shown(event.before), shown(event.after))
    yield narrator.say(event, label=narrator.label(event.key), change=change)


@narrate.register
def _noted(event: events.Noted, narrator: Narrator) -> Iterable[Line]:
    if note := narrator.notes.get(event.entry):
        yield Line(text(note), "quote")


@narrate.register
def _opened(event: events.Opened, narrator: Narrator) -> Iterable[Text]:
    ruleset = Phrase(f"{event.ruleset}-name")
    yield narrator.say(event, "opened-titled" if narrator.title else "opened", title=narrator.title)
    yield narrator.say(event, "opened-ruleset", ruleset=ruleset)
    if not narrator.for_forum:
        yield narrator.say(event, "opened-next")


@narrate.register(events.TurnStarted)
@narrate.register(events.TurnRestored)
def _turn_started(event: Event, narrator: Narrator) -> Iterable[Text]:
    yield narrator.say(event, "log-turn" if narrator.for_forum else "")


@narrate.register
def _turn_resumed(event: events.TurnResumed, narrator: Narrator) -> Iterable[Text]:
    yield narrator.say(event, "log-turn-resumed" if narrator.for_forum else "")


@narrate.register
def _declared(event: events.Declared, narrator: Narrator) -> Iterable[Text]:
    yield narrator.say(event, final=event.final or narrator.for_forum)


@narrate.register
def _vacated(event: events.Vacated, narrator: Narrator) -> Iterable[Text]:
    if event.fighters:
        yield narrator.say(event)
    if event.needs_gm:
        yield narrator.say(event, "vacated-needs-gm")


@narrate.register
def _favored(event: events.Favored, narrator: Narrator) -> Iterable[Text]:
    yield strong(narrator.say(event))


@narrate.register(events.Piloted)
@narrate.register(events.PlayedByGm)
@narrate.register(events.RolledAlone)
def _aside(event: Event, narrator: Narrator) -> Iterable[Text]:
    yield styled(narrator.say(event), Style.EMPHASIS)


@narrate.register
def _closed(event: events.Closed, narrator: Narrator) -> Iterable[Text]:
    yield narrator.say(event)
    yield narrator.say(event, "closed-sheets")


@narrate.register
def _summed_up(event: events.SummedUp, narrator: Narrator) -> Iterable[Line | Text]:
    return summary_lines(event.showings, narrator)


@narrate.register
def _reactions_set(event: events.ReactionsSet, narrator: Narrator) -> Iterable[Text]:
    yield narrator.say(event, "reactions-set" if event.choices else "reactions-cleared")


@narrate.register
def _appointed(event: events.Appointed, narrator: Narrator) -> Iterable[Text]:
    yield narrator.say(event, user=narrator.users.get(event.seat, text(UNKNOWN)))


@narrate.register
def _asked(event: events.Asked, narrator: Narrator) -> Iterable[Text]:
    yield strong(narrator.voice.word(event.question))
