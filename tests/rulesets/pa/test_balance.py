"""The demo's fight, the first two characters against the first two foes, played at random."""

import random
from statistics import median

from bot.core.acting import Act, EndTurn
from bot.core.commands import Caller
from bot.core.deeds import legal_actions
from bot.core.dice.source import SeededDice
from bot.core.engine import advance, look_at, new_state
from bot.core.lifecycle import Begin
from bot.core.prompts import Answer
from bot.core.roster import AddNpcs
from bot.rulesets.pa import RULESET

GM = Caller(1, is_gm=True)
FIGHTING = ("pa-attack", "pa-cast", "pa-defend", "pa-reload")


def first_fight(seed):
    """The side that wins, and in which round."""
    rules, samples = RULESET.rules, RULESET.samples("en")
    choice, dice, state = random.Random(seed), SeededDice(seed), new_state(rules)
    sides = {"players": samples.characters[:2], "foes": samples.foes[:2]}
    commands = [AddNpcs(sheet=sheet.model_dump(), side=side) for side in sides for sheet in sides[side]]
    for command in (*commands, Begin()):
        state = advance(rules, state, command, GM, dice).state
    while state.decided is None:
        state = advance(rules, state, _any_legal(look_at(rules, state), choice), GM, dice).state
    return look_at(rules, state).standing()[0].side, state.turns.round


def _any_legal(fight, choice):
    if prompt := fight.state.prompt:
        return Answer(choice=prompt.default)
    actions = [a for a in legal_actions(fight, fight[fight.state.turns.active[0]]) if a.tag in FIGHTING]
    return Act(action=choice.choice(actions)) if actions else EndTurn()


def test_either_side_can_win_in_a_few_rounds():
    winners, rounds = zip(*(first_fight(seed) for seed in range(100)), strict=True)
    assert 35 <= winners.count("players") <= 75
    assert 3 <= median(rounds) <= 7
