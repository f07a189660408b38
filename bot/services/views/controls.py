"""The buttons and menus on a fight's posts. They follow from the state alone.

A post bears the controls of those whom it calls, and a button that opens anyone's own panel.
"""

from collections.abc import Iterator

from bot.core.base.names import shorten
from bot.core.engine.advance import look_at
from bot.core.engine.authority import plays
from bot.core.engine.questions import choice_label
from bot.core.model.fight import AnyFight
from bot.core.model.state import AnyState, Offer, OpenQuestion
from bot.core.model.steps import Option
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.shared.posts import Choice, Control
from bot.services.views.duel_controls import challenge_control, request_control
from bot.services.views.menus import PANEL, turn_menu
from bot.services.views.panel_buttons import (
    MY_PANEL,
    end_turn_button,
    gm_panel_button,
    my_panel_button,
    turn_endings,
    write_turn_button,
)
from bot.text.voice import Voice

OPENING_ENTRY = 1
_NAME_ON_BUTTON = 12
# Each takes a row. The GM's own panel has the others.
_MOST_OFFERS = 2
AUTO = "auto"
JOIN, BEGIN = "join", "begin"


def entries_with_changed_controls(before: AnyState, after: AnyState) -> set[int]:
    """Returns the entries whose posts need other controls."""
    old, new = _controls_shown(before), _controls_shown(after)
    changed = (shown for shown in (*old, *new) if (shown in old) != (shown in new))
    return {entry for entry, _ in changed if entry}


def _controls_shown(state: AnyState) -> list[tuple[int, object]]:
    if state.closed or not state.entry:
        return []
    shown: list[tuple[int, object]] = [(OPENING_ENTRY, state.begun)]
    if not state.suspended:
        shown.append((state.turns.entry, (state.turns.number, state.turns.active, state.prompt is None)))
    if state.prompt is not None:
        shown.append((state.prompt.entry, state.prompt))
    if state.duel and state.duel.request:
        shown.append((state.duel.request.entry, state.duel.request.number))
    if state.decided is not None:
        shown.append((state.decided, "close"))
    return shown + [(offer.entry, ("offer", offer.number)) for offer in state.offers]


def controls_of(loaded: LoadedFight, voice: Voice, entry: int | None = None) -> tuple[Control, ...]:
    """Returns the controls of one entry's post or, with no entry, all that can still be used."""
    if loaded.state.closed:
        return ()
    return tuple(_usable(loaded, voice) if entry is None else _on_post(loaded, voice, entry))


def with_copy_button(controls: tuple[Control, ...], copy: Control) -> tuple[Control, ...]:
    """Returns one message's controls with Copy for the forum, which is a question's one other button."""
    if any(control.kind == "answer" for control in controls):
        controls = tuple(control for control in controls if control.kind != MY_PANEL)
    return (*controls, copy)


def _usable(loaded: LoadedFight, voice: Voice) -> Iterator[Control]:
    state = loaded.state
    if not state.begun:
        yield lobby_control(loaded, voice)
    if state.duel and state.duel.request:
        yield request_control(loaded.id, state.duel.request, voice)
    if state.prompt is not None:
        yield question_control(loaded, voice, state.prompt)
    if state.turns.active and not state.suspended:
        yield from _turn(loaded, voice)
    yield from gm_controls(loaded, voice)


def _on_post(loaded: LoadedFight, voice: Voice, entry: int) -> Iterator[Control]:
    state = loaded.state
    if state.prompt is not None and state.prompt.entry == entry:
        yield question_control(loaded, voice, state.prompt)
        yield my_panel_button(loaded.id, voice)
        return
    is_latest = state.turns.entry == entry and not state.suspended
    if state.duel and state.duel.request and state.duel.request.entry == entry:
        yield request_control(loaded.id, state.duel.request, voice)
    if (entry == OPENING_ENTRY and not state.duel) or (
        not state.begun and entry in (OPENING_ENTRY, state.turns.entry)
    ):
        yield lobby_control(loaded, voice)
        if not (state.begun or state.duel):
            yield gm_panel_button(loaded.id, voice)
    names_winner = state.victory is not None and state.decided == entry
    has_turn = is_latest and bool(state.turns.active) and state.prompt is None and not names_winner
    calls_player = has_turn and any(state.fighters[key].owner is not None for key in state.turns.active)
    offers = [offer for offer in reversed(state.offers) if offer.entry == entry]
    # A post that tells who won, or that someone asks to come or go, is for the GM whoever's turn it is.
    is_for_gm = state.decided == entry or any(p.key == "allow" for offer in offers for p in offer.proposals)
    if calls_player and not is_for_gm:
        yield from _turn(loaded, voice)
        yield write_turn_button(loaded.id, voice)
    else:
        if has_turn and not calls_player:
            yield from _turn(loaded, voice)
            yield from _autopilot(loaded, voice)
            # Close takes its place: a message has only five rows.
            if state.decided != entry:
                yield write_turn_button(loaded.id, voice)
        if state.decided == entry:
            yield _close(loaded, voice)
        # A post that no longer calls the GM leaves its offers to their panel.
        for offer in offers[:_MOST_OFFERS] if is_latest or is_for_gm else ():
            # A button has no room to say whom it is for: it needs the post above, and no other offer there.
            yield _offer(loaded, voice, offer, alone=len(offers) == 1)
    if is_latest and state.begun:
        yield my_panel_button(loaded.id, voice)


def lobby_control(loaded: LoadedFight, voice: Voice) -> Control:
    """Returns Join and, until the fight has begun, Begin. A duel has Accept and Decline instead."""
    if loaded.is_duel:
        return challenge_control(loaded.id, voice)
    join = Choice(JOIN, voice.plain("button-join"), "main")
    begin = () if loaded.state.begun else (Choice(BEGIN, voice.plain("button-begin"), "good"),)
    return Control("lobby", loaded.id, 0, (join, *begin))


def gm_controls(loaded: LoadedFight, voice: Voice) -> Iterator[Control]:
    """Yields what only a GM can use now: the autopilot, Close, and the offers, latest first."""
    yield from _autopilot(loaded, voice)
    if loaded.state.decided is not None:
        yield _close(loaded, voice)
    yield from (_offer(loaded, voice, offer, alone=False) for offer in reversed(loaded.state.offers))


def _autopilot(loaded: LoadedFight, voice: Voice) -> Iterator[Control]:
    state = loaded.state
    is_free = state.pilot is None and not state.suspended
    if is_free and any(state.fighters[key].owner is None for key in state.turns.active):
        auto = Choice(AUTO, voice.plain("button-auto"))
        yield Control(AUTO, loaded.id, state.turns.number, (auto,), joins_row=True)


def _close(loaded: LoadedFight, voice: Voice) -> Control:
    close = Choice("close", voice.plain("button-close"), "risky")
    return Control("close", loaded.id, 0, (close,), joins_row=True)


def option_label(voice: Voice, ruleset: str, option: Option) -> str:
    """Returns a button's label, such as `Parry · 4 PA · 62.0%`."""
    parts = [voice.word(choice_label(ruleset, option.key))]
    if option.cost is not None:
        parts.append(voice.word(option.cost))
    if option.chance is not None and not voice.hides(option.chance.of):
        parts.append(voice.say("percent", value=voice.decimal(option.chance.value / 10, 1)))
    return " · ".join(filter(None, map(str, parts)))


def question_control(loaded: LoadedFight, voice: Voice, question: OpenQuestion) -> Control:
    options, marked = question.options, question.default
    if question.fighter in voice.hidden:
        # A missing button, a cost or a marked default would each tell what a hidden fighter has.
        options, marked = tuple(map(Option, question.public_keys)), None
    choices = (
        Choice(o.key, option_label(voice, loaded.rules.id, o), "main" if o.key == marked else "plain")
        for o in options
    )
    return Control("answer", loaded.id, question.number, tuple(choices))


def _turn(loaded: LoadedFight, voice: Voice) -> Iterator[Control]:
    """Yields the turn's controls: the actions of a lone, visible fighter, or else a button to the panel."""
    state, fight = loaded.state, look_at(loaded.rules, loaded.state)
    turns, fighter = state.turns, fight[state.turns.active[0]]
    if state.prompt and not state.prompt.for_gm and turns.active == (state.prompt.fighter,):
        return
    if state.prompt or turns.sealing or len(turns.active) > 1 or fighter.id in voice.hidden:
        yield turn_buttons(loaded, fight, voice)
        return
    if menu := turn_menu(loaded, fight, fighter, voice):
        yield menu
    yield turn_endings(loaded.id, fight, fighter, voice)


def turn_buttons(loaded: LoadedFight, fight: AnyFight, voice: Voice) -> Control:
    """Returns My actions and End turn. They name a lone fighter who is not plainly the reader's to play."""
    state, caller = fight.state, fight.caller
    fighter = fight[state.turns.active[0]]
    is_doubtful = state.prompt is not None or (caller.is_gm and not plays(caller, fighter))
    whose = (
        f" ({shorten(fighter.name, _NAME_ON_BUTTON)})" if is_doubtful and len(state.turns.active) == 1 else ""
    )
    actions = Choice(PANEL, voice.plain("button-actions"), "plain" if is_doubtful else "main", whose)
    return Control(
        "turn", loaded.id, state.turns.number, (actions, end_turn_button(fight, fighter, voice, whose))
    )


def _offer(loaded: LoadedFight, voice: Voice, offer: Offer, *, alone: bool) -> Control:
    labels = {p.key: voice.word(choice_label(loaded.rules.id, p.key)) for p in offer.proposals}
    if alone and len(labels) <= 2:
        button = (Choice(key, voice.plain("for-gm", text=label)) for key, label in labels.items())
        return Control("offer", loaded.id, offer.number, tuple(button))
    choices = tuple(Choice(key, str(label)) for key, label in labels.items())
    return Control("offer", loaded.id, offer.number, choices, voice.plain("for-gm", text=offer.wording))
