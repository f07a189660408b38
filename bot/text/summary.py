"""The summary of a closed fight. Whatever the fight's size, it fits one message."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, get_args

from bot.core import limits
from bot.core.names import shorten
from bot.core.phrases import phrase
from bot.core.sheet import Gauge
from bot.core.tally import Fate, Showing
from bot.text.document import Line, Text, strong
from bot.text.voice import DIE, signed

if TYPE_CHECKING:
    from bot.text.narration import Narrator

# Past that many fighters, names are cut and health is left out.
_CROWD, _NAME_IN_A_CROWD = 20, 24


def summary_lines(showings: Sequence[Showing], narrator: Narrator) -> Iterator[Line | Text]:
    # Only those who left can outnumber the limit.
    listed = sorted(showings, key=lambda showing: showing.fate == "gone")[: limits.FIGHTERS]
    for fate in get_args(Fate):
        if group := [showing for showing in listed if showing.fate == fate]:
            yield Line(narrator.voice.say(f"summary-{fate}"), "heading")
            for showing in sorted(group, key=lambda showing: -showing.tally.dealt):
                yield Line(_fighter_line(showing, narrator, in_crowd=len(listed) > _CROWD), "bullet")
    if unlisted := len(showings) - len(listed):
        yield Line(narrator.voice.say("summary-more", count=unlisted), "bullet")
    yield from _rolls([s for s in showings if s.fighter not in narrator.voice.veiled], narrator)


def _fighter_line(showing: Showing, narrator: Narrator, *, in_crowd: bool) -> Text:
    voice, name = narrator.voice, narrator.names[showing.fighter]
    damage = phrase(
        f"{narrator.ruleset}:summary-damage", dealt=showing.tally.dealt, taken=showing.tally.taken
    )
    if in_crowd:
        return voice.say("summary-fighter", name=shorten(name, _NAME_IN_A_CROWD), damage=damage)
    if showing.fate != "standing":
        return voice.say("summary-fighter", name=strong(name), damage=damage)
    health = narrator.health(showing.fighter, Gauge(showing.health.value, showing.maximum.value))
    return voice.say("summary-survivor", name=strong(name), health=health, damage=damage)


def _rolls(showings: Sequence[Showing], narrator: Narrator) -> Iterator[Line]:
    bests = [(s.tally.best, s.fighter) for s in showings if s.tally.best]
    worsts = [(s.tally.worst, s.fighter) for s in showings if s.tally.worst]
    if not bests:
        return
    best, worst = max(bests, key=lambda pair: pair[0].luck), min(worsts, key=lambda pair: pair[0].luck)
    ranked = {"summary-best": best, "summary-worst": worst} if best != worst else {"summary-only": best}
    yield Line(narrator.voice.say("summary-rolls"), "heading")
    for key, (feat, fighter) in ranked.items():
        purpose = phrase("summary-purpose", label=feat.label)
        shown = strong(DIE + signed(feat.shown))
        yield Line(
            narrator.voice.say(key, shown=shown, name=narrator.names[fighter], purpose=purpose), "bullet"
        )
