"""The panel's pages that are about the whole fight."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.core.base.names import shorten
from bot.core.engine.effects import effect_name
from bot.core.model.fighter import FOES, PLAYERS, AnyFighter, side_label
from bot.services.fights import offers, undo
from bot.services.gm_panel import lists
from bot.services.gm_panel.parts import ASK, HIDDEN_MARK, PAGE_SIZE, PANEL, UNDO, GmView, page_of
from bot.services.shared.posts import Choice, Control, Post
from bot.services.views.fighter_lines import SEPARATOR, health_bar, health_figures, mark_of
from bot.services.views.overview import awaited_line, short_name, side_name
from bot.services.views.panel_buttons import HOME, MY_PANEL
from bot.text.document import Line, Text, Tone, document, join, strong, text

# A full page must fit one message.
_NAME_LENGTH, _EFFECTS_LENGTH = 28, 36


def home(view: GmView, page: int = 0) -> Post:
    """Returns the fighters by side, with a menu to pick one and the buttons for the whole fight."""
    voice, state = view.voice, view.fight.state
    fighters, pager = page_of(view, _by_side(view), page, "home")
    stage = voice.say("round-name" if state.begun else "status-not-begun", round=view.fight.round)
    lines = [Line(voice.say("gm-panel-title", stage=stage), "heading"), *_situation(view)]
    for side, members in groupby(fighters, lambda fighter: fighter.side):
        lines.append(Line(text(shorten(str(side_name(side, voice)), _NAME_LENGTH)), "heading"))
        lines += (Line(_fighter_line(view, fighter)) for fighter in members)
    if any(fighter.hidden for fighter in fighters):
        lines.append(Line(voice.say("gm-hidden-legend", mark=HIDDEN_MARK)))
    entries = tuple(_fighter_entry(view, fighter) for fighter in fighters)
    menu = Control(PANEL, view.loaded.id, 0, entries, voice.plain("gm-menu-fighters"))
    return Post(document(*lines, tone=Tone.TURN), (menu, view.row(*pager), *_fight_buttons(view, page)))


def home_page_of(view: GmView, fighter: AnyFighter) -> int:
    return [other.id for other in _by_side(view)].index(fighter.id) // PAGE_SIZE


def _by_side(view: GmView) -> Sequence[AnyFighter]:
    present = view.fight.present()
    sides = list(dict.fromkeys((PLAYERS, FOES, *(fighter.side for fighter in present))))
    return sorted(present, key=lambda fighter: sides.index(fighter.side))


def _situation(view: GmView) -> Iterator[Line | Text]:
    voice, state = view.voice, view.fight.state
    if not view.fight.present():
        yield voice.say("status-empty")
    elif state.prompt and state.prompt.for_gm:
        yield voice.say("gm-question-waits")
    elif state.turns.paused:
        yield voice.say("gm-paused")
    elif state.begun:
        yield awaited_line(view.loaded, voice)


def _fighter_line(view: GmView, fighter: AnyFighter) -> Text:
    parts = (
        health_bar(fighter, view.voice),
        mark_of(view.fight, fighter),
        HIDDEN_MARK if fighter.hidden else "",
        strong(short_name(fighter, _NAME_LENGTH)),
        health_figures(view.fight, fighter, view.voice),
    )
    line = join(filter(None, parts), " ")
    return line + SEPARATOR + _effects(view, fighter) if fighter.effects else line


def _effects(view: GmView, fighter: AnyFighter) -> str:
    names = tuple(effect_name(view.fight, effect) for effect in fighter.effects)
    return shorten(str(view.voice.word(names)), _EFFECTS_LENGTH)


def _fighter_entry(view: GmView, fighter: AnyFighter) -> Choice:
    voice = view.voice
    details = (
        str(health_figures(view.fight, fighter, voice)),
        voice.plain("gm-hidden") if fighter.hidden else "",
        str(voice.word(side_label(fighter.side))),
        _effects(view, fighter),
    )
    icon = HIDDEN_MARK if fighter.hidden else "💀" if fighter.out else "👹" if fighter.owner is None else "🧑"
    description = SEPARATOR.join(filter(None, details))
    return Choice(f"fighter_{fighter.id}", fighter.name, icon=icon, description=description)


def _fight_buttons(view: GmView, page: int) -> Iterator[Control]:
    state = view.fight.state
    yield view.row(*_next_moves(view))
    if state.begun and (state.prompt or state.turns.active):
        play = Choice(HOME, view.voice.plain("gm-button-play"), icon="⚔️")
        yield view.row(play, kind=MY_PANEL, joins=True)
    close = view.button("closing", "🏁", "plain" if state.decided is None else "main")
    yield view.row(view.button("creatures", "➕"), view.button("undo", "↩️"), close)
    working = (view.button("working", "🔍"),) if state.hidden() else ()
    yield view.row(*working, view.button("refresh", "🔄", argument=page))


def _next_moves(view: GmView) -> Iterator[Choice]:
    """Yields the buttons that move the fight on, of those that would work now."""
    fight, state = view.fight, view.fight.state
    if not state.begun and fight.standing():
        yield view.button("begin", "▶️", "good")
        if fight.rules.ties != "always":
            yield view.button("sides", "👥")
    elif state.turns.paused and fight.standing():
        yield view.button("resume", "▶️", "main")
    elif any(fighter.owner is None for fighter in state.awaited()) and len(state.contending_sides()) > 1:
        yield view.button("auto", "🤖", "main", argument=state.turns.number)


async def creatures(view: GmView, page: int) -> Post:
    offered, pager = page_of(view, await lists.creatures(view), page, "creatures")
    entries = tuple(Choice(f"add_{c.key}", c.name, icon=c.icon, description=c.description) for c in offered)
    menu = Control(ASK, view.loaded.id, 0, entries, view.voice.plain("gm-menu-creatures"))
    shown = document(Line(view.voice.say("gm-add-title"), "heading"), view.voice.say("gm-add-how"))
    return Post(shown, (menu, view.row(view.back(), *pager)))


async def undo_page(view: GmView) -> Post:
    """Returns the latest step with a button that undoes it, and a menu that goes further back."""
    voice, steps = view.voice, await undo.latest_steps(view.app, view.request, view.loaded)
    if not steps:
        return Post(document(voice.say("undo-nothing")), (view.row(view.back()),))
    latest = Choice(f"{steps[0].entry}", voice.plain("undo-confirm", count=1), "risky", icon="↩️")
    menu = undo.menu_of(view.loaded, steps, UNDO, voice.plain("undo-menu"))
    controls = (
        view.row(latest, kind=UNDO, number=menu.number),
        view.row(view.back(), joins=True),
        replace(menu, choices=menu.choices[1:]),
    )
    return Post(document(Line(voice.say("gm-undo-title"), "heading"), steps[0].as_text()), controls)


async def closing(view: GmView) -> Post:
    question = await offers.closing_question(view.app, view.request, view.loaded.id)
    answers = (replace(choice, key=f"close_{choice.key}") for choice in question.controls[0].choices)
    return Post(question.document, (view.row(*answers), view.row(view.back())))
