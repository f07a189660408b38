"""The first samples against each other: always the first legal attack, and every default."""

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
from bot.rulesets.garde import RULESET
from bot.rulesets.garde.attack import Attack

GM = Caller(1, is_gm=True)


def fight_of(size, seed):
    rules, samples, dice = RULESET.rules, RULESET.samples("en"), SeededDice(seed)
    pending = [AddNpcs(sheet=sheet.model_dump(), side="players") for sheet in samples.characters[:size]]
    pending += [*(AddNpcs(sheet=sheet.model_dump()) for sheet in samples.foes[:size]), Begin()]
    state = new_state(rules)
    while state.decided is None and state.turns.round < 30:
        command = pending.pop(0) if pending else _plain_move(look_at(rules, state), seed)
        state = advance(rules, state, command, GM, dice).state
    return {fighter.side for fighter in look_at(rules, state).standing()} == {"players"}, state.turns.round


def _plain_move(fight, seed):
    if fight.state.prompt:
        return Answer(choice=fight.state.prompt.default)
    actor = fight[fight.state.turns.active[0]]
    attacks = [action for action in legal_actions(fight, actor) if isinstance(action, Attack)]
    if not attacks:
        return EndTurn(actor=actor.id)
    return Act(action=attacks[(seed + fight.state.entry) % len(attacks)], actor=actor.id)


@pytest.mark.parametrize("size", [2, 4])
def test_either_side_can_win_in_a_few_rounds(size):
    won, rounds = zip(*(fight_of(size, seed) for seed in range(40)), strict=True)
    assert 12 <= sum(won) <= 32
    assert 3 <= median(rounds) <= 9
