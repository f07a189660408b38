"""Whoever comes, goes or is moved, a round gives each fighter one turn."""

from collections import Counter

from bot.core.engine.actions import Approval
from bot.core.engine.advance import CommandResult
from bot.core.model import events
from tests.contract.random_play import random_fight
from tests.contract.rulesets import each_ruleset


@each_ruleset
def test_nobody_plays_twice_in_a_round_or_loses_its_place(ruleset):
    seen = set()
    for seed in range(12):
        started = Counter()
        for move in random_fight(ruleset, seed, meddling=0.4):
            if not isinstance(move.result, CommandResult):
                continue
            before, state = move.before.turns, move.result.state
            turns = state.turns
            for event in move.result.events:
                seen.add(type(event))
                if isinstance(event, events.TurnStarted | events.TurnGoesBy):
                    started.update((event.round, fighter) for fighter in event.fighters)
            assert set(started.values()) <= {1}, (seed, move.command)
            placed = [*turns.passed, *turns.slot, *(place.fighter for place in turns.upcoming)]
            assert len(placed) == len(set(placed)), (seed, move.command)
            if turns.round == before.round:
                assert turns.passed[: len(before.passed)] == before.passed
                assert {*before.slot, *(place.fighter for place in before.upcoming)} <= set(placed)
            if state.steps and isinstance(state.steps[-1], Approval):
                assert state.prompt.for_gm
                assert state.prompt.default is None
    assert {events.Left, events.WentAway, events.Offered} <= seen
