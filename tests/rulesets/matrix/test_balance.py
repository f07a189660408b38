"""The first characters against the first foes, each attacking at random."""

import random
from statistics import median

import pytest

from bot.core.acting import Act
from bot.core.commands import Caller
from bot.core.deeds import legal_actions
from bot.core.dice.source import SeededDice
from bot.core.engine import advance, look_at, new_state
from bot.core.lifecycle import Begin
from bot.core.roster import AddNpcs
from bot.rulesets.matrix import RULESET
from bot.rulesets.matrix.actions.offense import Offense

GM = Caller(1, is_gm=True)


def sample_fight(size, seed):
    """The sides left standing, and how many rounds it took."""
    rules, samples = RULESET.rules, RULESET.samples("en")
    choice, dice, state = random.Random(seed), SeededDice(seed), new_state(rules)
    sides = {"players": samples.characters[:size], "foes": samples.foes[:size]}
    commands = [AddNpcs(sheet=sheet.model_dump(), side=side) for side in sides for sheet in sides[side]]
    for command in (*commands, Begin()):
        state = advance(rules, state, command, GM, dice).state
    while state.decided is None:
        fight, actor, last_round = look_at(rules, state), state.turns.active[0], state.turns.round
        offenses = (action for action in legal_actions(fight, fight[actor]) if isinstance(action, Offense))
        attacks = [action for action in offenses if getattr(action, "maneuver", "strike") == "strike"]
        state = advance(rules, state, Act(action=choice.choice(attacks), actor=actor), GM, dice).state
    return {fighter.side for fighter in look_at(rules, state).standing()}, last_round


@pytest.mark.parametrize("size", [2, 4])
def test_either_side_can_win_in_a_few_rounds(size):
    winners, rounds = zip(*(sample_fight(size, seed) for seed in range(60)), strict=True)
    assert min(winners.count({"players"}), winners.count({"foes"})) >= 15
    assert 3 <= median(rounds) <= 8
