"""The first characters against as many of the first foes, with random attacks and default answers."""

import random
from statistics import median

import pytest

from bot.core.acting import Act, EndTurn
from bot.core.commands import Caller
from bot.core.deeds import legal_actions
from bot.core.dice.source import SeededDice
from bot.core.engine import advance, look_at, new_state
from bot.core.lifecycle import Begin
from bot.core.prompts import Answer
from bot.core.roster import AddNpcs
from bot.rulesets.basic import RULESET

GM = Caller(1, is_gm=True)


def sample_fight(size, seed):
    """Whether the characters win, and in which round."""
    rules, samples = RULESET.rules, RULESET.samples("en")
    choice, dice, state = random.Random(seed), SeededDice(seed), new_state(rules)
    sides = {"players": samples.characters[:size], "foes": samples.foes[:size]}
    commands = [AddNpcs(sheet=sheet.model_dump(), side=side) for side in sides for sheet in sides[side]]
    for command in (*commands, Begin()):
        state = advance(rules, state, command, GM, dice).state
    while state.decided is None:
        state = advance(rules, state, _next_command(look_at(rules, state), choice), GM, dice).state
    return any(f.side == "players" for f in look_at(rules, state).standing()), state.turns.round


def _next_command(fight, choice):
    if prompt := fight.state.prompt:
        return Answer(choice=prompt.default)
    actor = fight[fight.state.turns.active[0]]
    attacks = [a for a in legal_actions(fight, actor) if a.weapon == actor.base.weapons[0].name]
    return Act(action=choice.choice(attacks), actor=actor.id) if attacks else EndTurn(actor=actor.id)


@pytest.mark.parametrize("size", [2, 4])
def test_either_side_can_win_in_a_few_rounds(size):
    wins, rounds = zip(*(sample_fight(size, seed) for seed in range(100)), strict=True)
    assert 40 <= sum(wins) <= 75
    assert 3 <= median(rounds) <= 8


def test_the_first_character_opens_the_demo():
    samples = RULESET.samples("en")
    assert samples.characters[0].dex > max(foe.dex for foe in samples.foes[:2])
