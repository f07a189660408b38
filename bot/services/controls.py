"""Which buttons and menus a fight's posts bear. They follow from the state alone."""

from collections.abc import Iterator

from bot.core.deeds import legal_closings
from bot.core.engine import look_at
from bot.core.names import shorten
from bot.core.prompts import choice_label
from bot.core.state import AnyState, Offer, Prompt
from bot.core.steps import Option
from bot.services.encounter import Encounter
from bot.services.menus import PANEL, cost_label, turn_menu
from bot.services.posts import Choice, Control
from bot.text.voice import Voice

OPENING_ENTRY = 1
_NAME_ON_BUTTON = 12
END_TURN, AUTO = "end_turn", "auto"
JOIN, BEGIN = "join", "begin"


def changed_bearers(before: AnyState, after: AnyState) -> set[int]:
    """The entries whose posts need other controls."""
    old, new = _bearings(before), _bearings(after)
    return {entry for entry, _ in (*(b for b in old if b not in new), *(b for b in new if b not in old))} - {
        0
    }


def _bearings(state: AnyState) -> list[tuple[int, object]]:
    if state.closed or not state.entry:
        return []
    bearings: list[tuple[int, object]] = [(OPENING_ENTRY, state.begun)]
    if state.turns.active or not state.begun:
        bearings.append((state.turns.entry, (state.turns.number, state.prompt is None)))
    if state.prompt is not None:
        bearings.append((state.prompt.entry, state.prompt))
    if state.decided is not None:
        bearings.append((state.decided, "close"))
    return bearings + [(offer.entry, ("offer", offer.number)) for offer in state.offers]


def controls_of(encounter: Encounter, voice: Voice, entry: int | None = None) -> tuple[Control, ...]:
    """Those of one entry's post; with no entry, all that are live."""
    return () if encounter.state.closed else tuple(_controls(encounter, voice, entry))


def _controls(encounter: Encounter, voice: Voice, entry: int | None) -> Iterator[Control]:
    state = encounter.state

    def here(bearer: int | None) -> bool:
        return bearer is not None and entry in (None, bearer)

    if entry == OPENING_ENTRY or (not state.begun and here(state.turns.entry)):
        join = Choice(JOIN, voice.plain("button-join"), "main")
        begin = () if state.begun else (Choice(BEGIN, voice.plain("button-begin"), "good"),)
        yield Control("lobby", encounter.id, 0, (join, *begin))
    if state.prompt is not None and here(state.prompt.entry):
        yield _prompt(encounter, voice, state.prompt)
    if state.turns.active and here(state.turns.entry):
        yield from _turn(encounter, voice)
        if state.pilot is None and any(state.fighters[key].owner is None for key in state.turns.active):
            auto = Choice(AUTO, voice.plain("button-auto"))
            yield Control(AUTO, encounter.id, state.turns.number, (auto,), joins_row=True)
    if here(state.decided):
        yield Control("close", encounter.id, 0, (Choice("close", voice.plain("button-close"), "risky"),))
    offers = [offer for offer in reversed(state.offers) if here(offer.entry)]
    # A button has no room to say whom it is for: it needs the post above it, and no other offer there.
    alone = entry is not None and len(offers) == 1
    yield from (_offer(encounter, voice, offer, alone=alone) for offer in offers)


def option_label(voice: Voice, ruleset: str, option: Option) -> str:
    """`Parry · 4 PA · 62.0%`."""
    parts = [voice.word(choice_label(ruleset, option.key))]
    if option.cost is not None:
        parts.append(voice.word(option.cost))
    if option.chance is not None and not voice.hides(option.chance.of):
        parts.append(voice.say("percent", value=voice.decimal(option.chance.value / 10, 1)))
    return " · ".join(map(str, parts))


def _prompt(encounter: Encounter, voice: Voice, prompt: Prompt) -> Control:
    options, marked = prompt.options, prompt.default
    if prompt.fighter in voice.veiled:
        # A missing button, a cost or a marked default would each tell what a hidden fighter has.
        options, marked = tuple(map(Option, prompt.public_keys)), None
    choices = (
        Choice(o.key, option_label(voice, encounter.rules.id, o), "main" if o.key == marked else "plain")
        for o in options
    )
    return Control("answer", encounter.id, prompt.number, tuple(choices))


def _turn(encounter: Encounter, voice: Voice) -> Iterator[Control]:
    """The actions are in the post when they are one fighter's and no secret; else a button away."""
    state, fight = encounter.state, look_at(encounter.rules, encounter.state)
    turns, fighter = state.turns, fight[state.turns.active[0]]
    if state.prompt and not state.prompt.for_gm and turns.active == (state.prompt.fighter,):
        return
    # Under someone else's question, they say whose they are.
    whose = f" ({shorten(fighter.name, _NAME_ON_BUTTON)})" if state.prompt and len(turns.active) == 1 else ""
    # End turn stands out only once something was played, so that it invites no slip of the thumb.
    has_played = not (state.prompt or turns.sealing) and fighter.played
    finish = Choice(END_TURN, voice.plain("finish"), "main" if has_played else "plain", whose)
    if state.prompt or turns.sealing or len(turns.active) > 1 or fighter.id in voice.veiled:
        panel = Choice(PANEL, voice.plain("button-actions"), "plain" if state.prompt else "main", whose)
        yield Control("turn", encounter.id, turns.number, (panel, finish))
        return
    if menu := turn_menu(encounter, fight, fighter, voice):
        yield menu
    closings = (
        Choice(
            key,
            str(voice.word(choice_label(fight.rules.id, key))),
            detail=cost_label(fight, fighter, action, voice),
        )
        for key, action in legal_closings(fight, fighter).items()
    )
    yield Control("turn", encounter.id, turns.number, (finish, *closings))


def _offer(encounter: Encounter, voice: Voice, offer: Offer, *, alone: bool) -> Control:
    labels = {p.key: voice.word(choice_label(encounter.rules.id, p.key)) for p in offer.proposals}
    if alone and len(labels) <= 2:
        button = (Choice(key, voice.plain("for-gm", text=label)) for key, label in labels.items())
        return Control("offer", encounter.id, offer.number, tuple(button))
    choices = tuple(Choice(key, str(label)) for key, label in labels.items())
    return Control("offer", encounter.id, offer.number, choices, voice.plain("for-gm", text=offer.wording))
