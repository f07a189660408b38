"""In every ruleset, an undo gives back the fight as it was."""

from dataclasses import replace

from bot.core.commands.undo import Undo
from bot.core.dice.source import SeededDice
from bot.core.engine.advance import CommandResult
from bot.core.exchanges import advance_and_group
from tests.contract.random_play import GM, recorded_fight
from tests.contract.rulesets import each_ruleset_and_seed


def essence(state):
    """Without the counters, and what only tells which message bears which button."""
    prompt = state.prompt and replace(state.prompt, number=0, entry=0)
    turns = replace(state.turns, number=0, entry=0)
    counters = {"entry": 0, "last_number": 0, "last_fighter": 0}
    posts = {"exchange": (), "turn_entries": ()}
    return replace(state, prompt=prompt, turns=turns, erased={}, **posts, **counters)


@each_ruleset_and_seed(6)
def test_undoing_a_command_restores_the_state_before_it(ruleset, seed):
    undone = 0
    for move in recorded_fight(ruleset, seed):
        if isinstance(move.result, CommandResult) and move.result.is_undo_point:
            after = move.result.state
            undo = Undo(back_to=after.entry, steps=1)
            outcome = advance_and_group(ruleset.rules, after, undo, GM, SeededDice(0), move.before)
            assert essence(outcome.state) == essence(move.before), move.command
            assert not outcome.rolls
            assert outcome.state.prompt is None or outcome.state.prompt.number > after.last_number
            undone += 1
    assert undone > 20
