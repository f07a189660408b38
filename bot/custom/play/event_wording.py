"""The wording of the events that hold a formula's working or an author's text."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bot.core.base.totals import Term
from bot.custom.play import events
from bot.custom.play.events import FormulaWorking
from bot.text.document import Text, join, strong, text
from bot.text.event_wording import EventWriter, event_lines
from bot.text.voice import DIE, Voice, signed

_DECIMAL_POINT = re.compile(r"(?<=[0-9])\.(?=[0-9])")


def with_decimal_mark(digits: str, voice: Voice) -> str:
    return _DECIMAL_POINT.sub(voice.plain("decimal-mark"), digits) if "." in digits else digits


def worded_working(working: FormulaWorking, voice: Voice) -> Text:
    """Returns `7 (🎲5 + 2 Force)`, or what the audience may know of it, which may be nothing."""
    total = working.total
    if voice.hides(working.reads) or voice.hides(total.of):
        has_die = any(not voice.hides(die.of) for die in total.parts)
        if voice.hides(total.of) and not has_die:
            return Text()
        return voice.total(replace(total, parts=(*total.parts, Term(0, (*working.reads, *total.of)))))
    result = with_decimal_mark(working.exact or signed(total.value), voice)
    shown = with_decimal_mark(working.text, voice)
    if shown == DIE + result:
        return text(DIE) + strong(result)
    if shown.startswith(f"{result}\u00a0") and not re.search(" [-+−×÷=≠<>≤≥&|] ", shown):
        shown = shown.removeprefix(f"{result}\u00a0")
    return strong(result) if shown == result else strong(result) + f" ({shown})"


@event_lines.register
def _acted(event: events.CustomActed, writer: EventWriter) -> Iterable[Text]:
    yield writer.say(event, is_aimed=event.target not in (None, event.fighter) and not writer.brief)


@event_lines.register(events.Computed)
@event_lines.register(events.OrderRolled)
def _computed(event: events.Computed | events.OrderRolled, writer: EventWriter) -> Iterable[Text]:
    if result := worded_working(event.result, writer.voice):
        yield writer.say(event, result=result)


@event_lines.register
def _compared(event: events.Compared, writer: EventWriter) -> Iterable[Text]:
    yield writer.say(
        event, result=worded_working(event.result, writer.voice) or None, kind=event.kind.replace(" ", "_")
    )


@event_lines.register
def _text_shown(event: events.TextShown, writer: EventWriter) -> Iterable[Text]:
    yield join(map(writer.voice.word, event.parts), "")


@event_lines.register
def _foreseen(event: events.ChangeForeseen, writer: EventWriter) -> Iterable[Text]:
    yield writer.say(event, amount=signed(event.amount, plus=True))
