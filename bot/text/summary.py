"""The summary of a closed fight. Whatever the fight's size, it fits one message."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, get_args

from bot.core.base import limits
from bot.core.base.names import shorten
from bot.core.base.phrases import Figure, phrase
from bot.core.model.fighter import NO_VITAL
from bot.core.model.tally import Ending, FighterSummary
from bot.core.sheets.sheet import Gauge
from bot.text.document import Line, Text, strong, text
from bot.text.voice import DIE, signed

if TYPE_CHECKING:
    from bot.text.event_wording import EventWriter

# Past that many fighters, names are cut and health is left out.
_MANY_FIGHTERS, _SHORT_NAME = 20, 24


def summary_lines(summaries: Sequence[FighterSummary], writer: EventWriter) -> Iterator[Line | Text]:
    # Only fighters who left can take the count past the limit, so they are cut first.
    listed = sorted(summaries, key=lambda summary: summary.fate == "gone")[: limits.FIGHTERS]
    for fate in get_args(Ending):
        if group := [summary for summary in listed if summary.fate == fate]:
            yield Line(writer.voice.say(f"summary-{fate}"), "heading")
            for summary in sorted(group, key=lambda summary: -summary.tally.dealt):
                yield Line(_fighter_line(summary, writer, brief=len(listed) > _MANY_FIGHTERS), "bullet")
    if unlisted := len(summaries) - len(listed):
        yield Line(writer.voice.say("summary-more", count=unlisted), "bullet")
    yield from _rolls([s for s in summaries if s.fighter not in writer.voice.hidden], writer)


def _fighter_line(summary: FighterSummary, writer: EventWriter, *, brief: bool) -> Text:
    voice, name = writer.voice, writer.names[summary.fighter]
    if writer.vital == NO_VITAL:
        return text(shorten(name, _SHORT_NAME)) if brief else strong(name)
    taken = Figure(summary.tally.taken, (summary.fighter,) if summary.tally.taken_is_secret else ())
    damage = phrase(f"{writer.ruleset}:summary-damage", dealt=summary.tally.dealt, taken=taken)
    if brief:
        return voice.say("summary-fighter", name=shorten(name, _SHORT_NAME), damage=damage)
    if summary.fate != "standing":
        return voice.say("summary-fighter", name=strong(name), damage=damage)
    health = writer.health(summary.fighter, Gauge(summary.health.value, summary.maximum.value))
    return voice.say("summary-survivor", name=strong(name), health=health, damage=damage)


def _rolls(summaries: Sequence[FighterSummary], writer: EventWriter) -> Iterator[Line]:
    bests = [(s.tally.best, s.fighter) for s in summaries if s.tally.best]
    worsts = [(s.tally.worst, s.fighter) for s in summaries if s.tally.worst]
    if not bests:
        return
    best, worst = max(bests, key=lambda pair: pair[0].luck), min(worsts, key=lambda pair: pair[0].luck)
    ranked = {"summary-best": best, "summary-worst": worst} if best != worst else {"summary-only": best}
    yield Line(writer.voice.say("summary-rolls"), "heading")
    for key, (roll, fighter) in ranked.items():
        purpose = phrase("summary-purpose", label=roll.label)
        shown = strong(DIE + signed(roll.shown))
        yield Line(writer.voice.say(key, shown=shown, name=writer.names[fighter], purpose=purpose), "bullet")
