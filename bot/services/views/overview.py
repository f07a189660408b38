"""Where a fight stands, as the tracker and `/combat status` show it: who is awaited, then each side."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, TypeAlias

from bot.core.base import limits
from bot.core.base.names import shorten
from bot.core.base.phrases import Phrase
from bot.core.engine.turns import order_of
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import FOES, PLAYERS, AnyFighter, side_label
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.views.fighter_lines import SEPARATOR, details_of, health_bar, health_figures, mark_of
from bot.text.document import (
    Document,
    Line,
    Span,
    Style,
    Text,
    Tone,
    document,
    join,
    moment,
    strong,
    styled,
    text,
)
from bot.text.voice import Voice

# From the most to the least that is said of each fighter.
Detail: TypeAlias = Literal["full", "brief", "health", "bare"]
_SHORT_NAME = 16
_MOST_AWAITED, _MOST_NEXT = 8, 3
_MOST_BARE_SIDES = 4


def overview(loaded: LoadedFight, fight: AnyFight, voice: Voice, detail: Detail = "full") -> Document:
    lines = list(_header(loaded, fight, voice, detail))
    sides: dict[str, list[AnyFighter]] = {PLAYERS: [], FOES: []}
    # Sides keep their place from round to round; their fighters are in the round's order, the fallen last.
    sides |= {fighter.side: [] for fighter in fight.present()}
    for fighter in sorted(order_of(fight), key=lambda fighter: fighter.out):
        sides[fighter.side].append(fighter)
    for side, fighters in sides.items():
        # A duelist's side has the duelist's name, which a heading would only repeat.
        needs_heading = [fighter.name for fighter in fighters] not in ([], [side])
        if needs_heading and (detail != "bare" or len(sides) <= _MOST_BARE_SIDES):
            lines.append(Line(side_name(side, voice), "heading"))
        for fighter in fighters:
            lines += _fighter(fight, fighter, voice, detail)
    if detail in ("health", "bare"):
        lines.append(Line(voice.say("tracker-abridged")))
    if not any(sides.values()):
        lines.append(Line(voice.say("status-empty")))
    return document(*lines, tone=Tone.TURN)


def _header(loaded: LoadedFight, fight: AnyFight, voice: Voice, detail: Detail) -> Iterator[Line]:
    state = fight.state
    stage = "tracker-closed" if state.closed else "round-name" if state.begun else "status-not-begun"
    title = text(loaded.title) or voice.word(Phrase(f"{loaded.ruleset.id}-name"))
    yield Line(text("⚔️ ") + title + SEPARATOR + voice.say(stage, round=fight.round), "heading")
    if state.begun and not state.closed:
        yield awaited_line(loaded, voice)
        upcoming = (fight[turn.fighter] for turn in state.turns.upcoming)
        following = [fighter for fighter in upcoming if fighter.standing]
        if following and detail != "bare":
            names = _names(following, len(following) if detail == "full" else _MOST_NEXT)
            yield Line(voice.say("tracker-next", names=names))
    if scene := [voice.word(trait) for trait in fight.rules.scene_traits(fight)]:
        yield Line(join(scene, SEPARATOR))
    if state.has_distances and detail in ("full", "brief"):
        yield from _positions(fight, voice)


def _positions(fight: AnyFight, voice: Voice) -> Iterator[Line]:
    """Yields a line for each position, from the lowest, with those who stand there."""
    placed = sorted((f for f in fight.present() if f.reachable), key=lambda fighter: fighter.position)
    for position, fighters in groupby(placed, lambda fighter: fighter.position):
        names = _names(list(fighters), limits.FIGHTERS)
        yield Line(voice.say("tracker-position", position=position, names=names))


def awaited_line(loaded: LoadedFight, voice: Voice) -> Line:
    return Line(strong(text("⏳ ") + _awaited(loaded, voice)))


def _awaited(loaded: LoadedFight, voice: Voice) -> Text:
    if loaded.state.suspended:
        return voice.say("tracker-busy")
    names = _names(loaded.state.awaited(), _MOST_AWAITED)
    if loaded.deadline is None:
        return voice.say("tracker-awaited", names=names or Phrase("tracker-gm"))
    return voice.say("tracker-awaited-until", names=names, due=moment(loaded.deadline.due_at))


def _names(fighters: list[AnyFighter], most: int) -> Text:
    names = [short_name(fighter, 2 * _SHORT_NAME) for fighter in fighters[:most]]
    return text(", ".join(names) + ("…" if len(fighters) > most else ""))


def short_name(fighter: AnyFighter, length: int) -> str:
    """Returns the name cut to that length. It keeps its end, which holds its number."""
    name = fighter.name
    return name if len(name) <= length else shorten(name, length - 3) + name[-3:]


def side_name(side: str, voice: Voice) -> Text:
    name = str(voice.word(side_label(side)))
    return text(name.capitalize() if side in (PLAYERS, FOES) else name)


def _fighter(fight: AnyFight, fighter: AnyFighter, voice: Voice, detail: Detail) -> list[Line]:
    """Returns a fighter's line. It starts with the bar, so that all the bars are aligned."""
    start = "" if detail == "bare" else f"{health_bar(fighter, voice)} ".lstrip()
    if mark := mark_of(fight, fighter):
        start += mark + " "
    name = short_name(fighter, _SHORT_NAME) if detail == "bare" else fighter.name
    figures = health_figures(fight, fighter, voice)
    line = Text((Span(start), Span(name, Style.STRONG), Span(" "), *figures.inlines))
    if detail == "full":
        is_plain = fighter.out or fighter.id in voice.hidden
        details = details_of(fight, fighter, voice, every_gauge=not is_plain, every_trait=not is_plain)
        if details:
            return [Line(line), Line(text("└ ") + styled(join(details, SEPARATOR), Style.EMPHASIS))]
    if detail == "health" and fight.state.has_distances:
        line += SEPARATOR + str(voice.say("meters", meters=fighter.position))
    if detail == "brief" and not fighter.out:
        line = join([line, *details_of(fight, fighter, voice, outlined=True)], SEPARATOR)
    return [Line(line)]
