"""Two hidden foes that differ in every value read the same to a player, until their luck differs."""

from dataclasses import replace

import pytest

from bot.core.base.phrases import Refusal
from bot.core.commands.turn import SubmitAction
from bot.core.dice.source import SeededDice
from bot.core.dice.sums import parse_sum
from bot.core.engine.actions import legal_actions
from bot.core.engine.advance import CommandResult, look_at
from bot.core.exchanges import advance_and_group
from bot.core.model import events
from bot.core.model.commands import Caller
from bot.core.sheets.sheet import Gauge, field_names, item_types
from bot.custom.play.events import Computed
from bot.services.fights.parse import answer_keys
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.views.controls import controls_of
from bot.services.views.overview import overview
from bot.services.views.reports import public_events
from bot.store.fights.journal import Entry
from tests.contract.random_play import random_fight
from tests.contract.rulesets import each_ruleset, voice_for

ONLOOKER = 99
# The fields of an event that say how a roll came out, which is public.
VERDICTS = (
    "holds",
    "passes",
    "hits",
    "band",
    "verdict",
    "impact",
    "parried",
    "breaks",
    "succeeded",
    "outcome",
)


def other_values(values, step):
    """Each number moved, each flag flipped and each damage raised, where the sheet allows it."""
    for name in field_names(type(values)).values():
        value = getattr(values, name)
        if isinstance(value, bool):
            candidates = [] if name == "broken" else [not value]
        elif isinstance(value, int):
            candidates = [value + step, value - step]
        elif name == "damage":
            candidates = [f"{value}+1" if parse_sum(value).dice else value]
        else:
            continue
        for candidate in candidates:
            try:
                values = type(values).model_validate(dict(values) | {name: candidate})
                break
            except (ValueError, Refusal):
                pass
    return values


def disguised(fighter, step):
    """As hurt as it was, with other figures, and other names for its weapons and spells."""
    twin, sheet = fighter.copy(), other_values(fighter.base, step)
    kinds = set(item_types(type(sheet)))
    for key in {"weapon", "spell", *(sheet.definition.items if hasattr(sheet, "definition") else ())} & kinds:
        items = (other_values(item, step) for item in sheet.items(key))
        sheet = sheet.with_values({key: tuple(i.model_copy(update={"name": i.name.upper()}) for i in items)})
    twin.base = sheet
    twin.gauges = {key: Gauge(2 * g.current, 2 * g.maximum) for key, g in fighter.gauges.items()}
    twin.effects = tuple(
        replace(e, modifiers=tuple((k, n + 1) for k, n in e.modifiers)) for e in twin.effects
    )
    return twin


def with_hidden_foes(state, step=0):
    state = state.copy()
    for key, fighter in state.fighters.items():
        fighter.hidden = fighter.owner is None
        if step and fighter.hidden:
            state.fighters[key] = disguised(fighter, step)
    return state


def attempt(rules, state, command, caller, seed):
    try:
        return advance_and_group(rules, state, command, caller, SeededDice(seed))
    except Refusal as refusal:
        return refusal


def luck(outcome):
    """What the rules make public: faces, verdicts, damage, health in a word, and whose turn follows."""
    state = outcome.state
    verdicts = [value for event in outcome.events for key, value in vars(event).items() if key in VERDICTS]
    verdicts += [vars(event).get("roll") for event in outcome.events if "talent" in vars(event)]
    verdicts += [event.tag for event in outcome.events if event.tag.endswith("opening-earned")]
    damage = [e.amount for e in outcome.events if isinstance(e, events.GaugeChanged) and e.by]
    gauges = (fighter.gauges[fighter.vital] for fighter in state.fighters.values())
    health = [(g.current == 0, g.current * 2 > g.maximum, g.current == g.maximum) for g in gauges]
    order = (
        state.turns.round,
        state.turns.active,
        state.turns.sealing,
        state.turns.passed,
        [place.fighter for place in state.turns.upcoming],
    )
    verdicts = [getattr(v, "succeeds", getattr(v, "lands", v)) for v in verdicts]
    return outcome.rolls, verdicts, damage, health, order, state.victory


def has_working(result):
    return bool(result.rolls) or any(isinstance(event, Computed) for event in result.events)


def seen(ruleset, state, happened=(), language="fr"):
    """The post (whose first line is an undo's label), the tracker, the status, buttons and suggestions."""
    encounter = LoadedFight(1, 1, ruleset, voice_for(ruleset, language).catalogue, "", language, (), state)
    fight, voice = look_at(ruleset.rules, state, Caller(ONLOOKER)), encounter.voice()
    post = encounter.writer().tell(public_events([Entry(1, Caller(1), None, (), happened)]))
    sections = (*post, *overview(encounter, fight, voice))
    lines = [str(line.text) for section in sections for line in section.lines]
    return [*lines, *controls_of(encounter, voice), answer_keys(encounter, ONLOOKER)]


def refusals(ruleset, state):
    """Of a player who tries a hidden fighter's own actions, and every action on it."""
    fight = look_at(ruleset.rules, state)
    voice = replace(voice_for(ruleset, "fr"), hidden=state.hidden())
    players = [fighter for fighter in fight.present() if fighter.owner is not None][:1]
    for player in players:
        for actor in (player, *(fight[active] for active in state.turns.active[:1])):
            for action in legal_actions(fight, player)[:2]:
                result = attempt(
                    ruleset.rules,
                    state,
                    SubmitAction(action=action, actor=actor.name),
                    Caller(player.owner),
                    0,
                )
                yield isinstance(result, Refusal) and str(voice.word(result.reason))


@each_ruleset
def test_a_player_cannot_tell_two_hidden_foes_apart(ruleset):
    compared, rolled = 0, 0
    for seed in range(4):
        for number, move in enumerate(random_fight(ruleset, seed, length=80)):
            states = with_hidden_foes(move.before), with_hidden_foes(move.before, (-1, 1, 3)[number % 3])
            one, other = (
                attempt(ruleset.rules, state, move.command, move.caller, number) for state in states
            )
            if not (isinstance(one, CommandResult) and isinstance(other, CommandResult)) or luck(one) != luck(
                other
            ):
                continue
            assert seen(ruleset, one.state, one.events) == seen(ruleset, other.state, other.events)
            assert list(refusals(ruleset, one.state)) == list(refusals(ruleset, other.state))
            compared, rolled = compared + 1, rolled + has_working(one)
    assert compared > 100 and rolled > 10


@each_ruleset
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_post_about_hidden_foes_is_written_for_what_is_known(ruleset, language):
    """No sentence has a gap where a figure would be."""
    gaps, told = set(), 0
    for seed in range(4):
        for number, move in enumerate(random_fight(ruleset, seed, length=80)):
            result = attempt(ruleset.rules, with_hidden_foes(move.before), move.command, move.caller, number)
            if isinstance(result, CommandResult):
                lines = [
                    line
                    for line in seen(ruleset, result.state, result.events, language)
                    if isinstance(line, str)
                ]
                gaps |= {line for line in lines if "(secret)" in line}
                told += has_working(result)
    assert told > 15 and not gaps
