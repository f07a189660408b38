"""What holds for every ruleset, whatever is played."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from bot.core.base.phrases import Refusal
from bot.core.dice.source import ScriptedDice, SeededDice
from bot.core.engine.advance import CommandResult, look_at
from bot.core.exchanges import advance_and_group
from bot.core.model import events
from bot.core.model.codec import dump_state, load_state, schema_version
from bot.custom.ruleset import CustomRuleset
from bot.services.shared.loaded_fight import LoadedFight, writer_of
from bot.services.shared.posts import Post
from bot.services.views.controls import controls_of
from bot.services.views.overview import overview
from bot.store.fights.journal import Entry
from bot.text.catalogue import LANGUAGES
from bot.ui.render.embeds import messages_of
from tests.contract.random_play import random_fight, recorded_fight
from tests.contract.rulesets import each_ruleset, each_ruleset_and_seed, voice_for

ENTRY = TypeAdapter(Entry)


def played(ruleset, seed, **options):
    return (move for move in random_fight(ruleset, seed, **options) if isinstance(move.result, CommandResult))


@each_ruleset_and_seed(6)
def test_neither_a_command_nor_a_refusal_changes_the_state_it_is_given(ruleset, seed):
    seen, refusals = [], 0
    for move in random_fight(
        ruleset, seed, watch=lambda state: seen.append(dump_state(ruleset.rules, state))
    ):
        assert dump_state(ruleset.rules, move.before) == seen[-1], move.command
        refusals += isinstance(move.result, Refusal)
    assert refusals


@each_ruleset_and_seed(6)
def test_the_stored_state_command_and_dice_give_the_same_outcome(ruleset, seed):
    rules = ruleset.rules
    for move in (move for move in recorded_fight(ruleset, seed) if isinstance(move.result, CommandResult)):
        entry = Entry(1, move.caller, move.command, move.result.rolls, move.result.events)
        stored = ENTRY.validate_json(ENTRY.dump_json(entry))
        assert stored == entry
        reloaded = load_state(rules, dump_state(rules, move.before), schema_version())
        assert reloaded == move.before
        dice = ScriptedDice(SeededDice(-1))
        for roll in stored.rolls:
            dice.queue(move.result.state.fighters[roll.fighter].name, roll.label, roll.faces)
        assert advance_and_group(rules, reloaded, stored.command, stored.caller, dice) == move.result


@each_ruleset_and_seed(30)
def test_a_fight_always_waits_for_someone_who_can_act_and_never_goes_back(ruleset, seed):
    numbers = []
    for move in played(ruleset, seed):
        state = move.result.state
        assert bool(state.steps) == (state.prompt is not None)
        assert not state.begun or state.prompt or state.turns.active or state.turns.paused or state.suspended
        assert (
            state.prompt
            or state.suspended
            or all(state.fighters[fighter].able for fighter in state.turns.active)
        )
        # Rounds also pass by themselves during a task of several turns.
        busy = sum(event.tag == "garde-care-goes-on" for event in move.result.events)
        assert 0 <= state.turns.round - move.before.turns.round <= 2 + busy
        assert all(0 <= g.current <= g.maximum for f in state.fighters.values() for g in f.gauges.values())
        if any(isinstance(event, events.Asked) for event in move.result.events):
            assert len(state.prompt.public_keys) > 1
            numbers.append(state.prompt.number)
    assert numbers == sorted(set(numbers))


@each_ruleset_and_seed(6)
@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_can_be_told_to_any_audience(ruleset, seed, language):
    for move in recorded_fight(ruleset, seed):
        voice = voice_for(ruleset, language)
        if isinstance(move.result, Refusal):
            assert voice.word(move.result.reason)
            continue
        state = move.result.state
        encounter = LoadedFight(1, 1, ruleset, voice.catalogue, "", language, (), state)
        for audience in (voice, replace(voice, hidden=frozenset(state.fighters))):
            told = writer_of(ruleset.rules, state, audience).tell(move.result.events)
            status = overview(encounter, look_at(ruleset.rules, state), audience)
            for message in messages_of(Post((*told, *status), controls_of(encounter, audience))):
                assert all(embed.description and "\0" not in embed.description for embed in message["embeds"])
        fight = look_at(ruleset.rules, state)
        for fighter in state.turns.active[:1]:
            assert all(voice.word(action.label()) for action in ruleset.rules.actions(fight, fight[fighter]))


@each_ruleset
def test_random_play_does_harm_and_goes_through_rounds(ruleset):
    moves = list(played(ruleset, 1, meddling=0, length=200))
    is_tracker = isinstance(ruleset, CustomRuleset) and not ruleset.definition.actions
    endings = (events.WentOut, events.Won)
    assert is_tracker or any(isinstance(event, endings) for move in moves for event in move.result.events)
    assert moves[-1].result.state.turns.round > 2
