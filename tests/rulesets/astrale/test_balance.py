"""The first characters against the first foes, each making its first listed attack on any foe."""

import random
from statistics import median

import pytest

from bot.core.acting import Act
from bot.core.dice.source import SeededDice
from bot.core.engine import advance, look_at
from bot.rulesets.astrale import RULESET
from tests.rulesets.astrale.engine import GM, RULES, begun


def sample_fight(size, seed):
    """The side that opens, the side that wins, and in which round."""
    samples, choice, dice = RULESET.samples("en"), random.Random(seed), SeededDice(seed)
    state = begun(samples.characters[:size], samples.foes[:size], dice)
    opener = state.fighters[state.turns.active[0]].side
    while state.decided is None:
        fight = look_at(RULES, state)
        actor = fight[state.turns.active[0]]
        foe = choice.choice(fight.foes_of(actor))
        attack = next(action for action in RULES.actions(fight, actor) if action.target == foe.name)
        state = advance(RULES, state, Act(action=attack), GM, dice).state
    return opener, look_at(RULES, state).standing()[0].side, state.turns.round


@pytest.mark.parametrize("size", [2, 4])
def test_either_side_can_win_in_a_few_rounds(size):
    _, winners, rounds = zip(*(sample_fight(size, seed) for seed in range(100)), strict=True)
    assert 35 <= winners.count("players") <= 75
    assert 3 <= median(rounds) <= 7


def test_a_player_nearly_always_opens_the_demo():
    assert [sample_fight(2, seed)[0] for seed in range(100)].count("players") >= 85
