"""Which buttons and menus a fight's posts bear. They follow from the state alone."""

from collections.abc import Iterator

from bot.core.deeds import legal_closings
from bot.core.engine import look_at
from bot.core.prompts import choice_label
from bot.core.state import AnyState, Offer, Prompt
from bot.core.steps import Option
from bot.services.encounter import Encounter
from bot.services.posts import Choice, Control
from bot.text.voice import Voice

OPENING_ENTRY = 1
END_TURN = "end_turn"
JOIN, BEGIN = "join", "begin"


def entries_with_controls(state: AnyState) -> set[int]:
    entries = {OPENING_ENTRY, state.turns.entry, *(offer.entry for offer in state.offers)}
    return entries | {entry for entry in (state.decided, state.prompt and state.prompt.entry) if entry}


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
    if state.prompt is not None:
        if here(state.prompt.entry):
            yield _prompt(encounter, voice, state.prompt)
    elif state.turns.active and here(state.turns.entry):
        yield _turn(encounter, voice)
    if here(state.decided):
        yield Control("close", encounter.id, 0, (Choice("close", voice.plain("button-close"), "risky"),))
    yield from (_offer(encounter, voice, offer) for offer in reversed(state.offers) if here(offer.entry))


def option_label(voice: Voice, ruleset: str, option: Option) -> str:
    """`Parry · 4 PA · 62.0%`."""
    parts = [voice.word(choice_label(ruleset, option.key))]
    if option.cost is not None:
        parts.append(voice.word(option.cost))
    if option.chance is not None and not voice.hides(option.chance.of):
        parts.append(voice.say("percent", value=voice.decimal(option.chance.value / 10, 1)))
    return " · ".join(map(str, parts))


def _prompt(encounter: Encounter, voice: Voice, prompt: Prompt) -> Control:
    # Marking the default would tell which of a hidden fighter's defenses is its best.
    marked = None if prompt.fighter in voice.veiled else prompt.default
    choices = (
        Choice(o.key, option_label(voice, encounter.rules.id, o), "main" if o.key == marked else "plain")
        for o in prompt.options
    )
    return Control("answer", encounter.id, prompt.number, tuple(choices))


def _turn(encounter: Encounter, voice: Voice) -> Control:
    turns = encounter.state.turns
    choices = [Choice(END_TURN, voice.plain("finish"), "main")]
    fight = look_at(encounter.rules, encounter.state)
    if len(turns.active) == 1 and turns.active[0] not in voice.veiled:
        closings = legal_closings(fight, fight[turns.active[0]])
        choices += (Choice(key, str(voice.word(choice_label(encounter.rules.id, key)))) for key in closings)
    return Control("turn", encounter.id, turns.number, tuple(choices))


def _offer(encounter: Encounter, voice: Voice, offer: Offer) -> Control:
    labels = {p.key: voice.word(choice_label(encounter.rules.id, p.key)) for p in offer.proposals}
    if len(labels) == 1:
        button = (Choice(key, voice.plain("for-gm", text=label)) for key, label in labels.items())
        return Control("offer", encounter.id, offer.number, tuple(button))
    choices = tuple(Choice(key, str(label)) for key, label in labels.items())
    return Control("offer", encounter.id, offer.number, choices, voice.plain("for-gm", text=offer.wording))
