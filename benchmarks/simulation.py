"""A thousand sample fights on the autopilot, on one core: their speed, and how fair the samples are."""

import gc
import time

from bot.core.commands import Caller
from bot.core.dice.source import SeededDice
from bot.core.engine import advance, new_state
from bot.core.fighter import FOES, PLAYERS
from bot.core.roster import AddNpcs
from bot.core.state import AnyState
from bot.odds.simulation import simulate
from bot.rulesets.contract import Ruleset
from bot.rulesets.registry import installed

RUNS = 1_000


def sample_fight(ruleset: Ruleset, size: int) -> AnyState:
    """The first characters against the first foes."""
    samples, state = ruleset.samples("en"), new_state(ruleset.rules)
    for side, sheets in ((PLAYERS, samples.characters), (FOES, samples.foes)):
        for sheet in sheets[:size]:
            command = AddNpcs(sheet=sheet.model_dump(mode="json", by_alias=True), side=side)
            state = advance(ruleset.rules, state, command, Caller(1, is_gm=True), SeededDice(0)).state
    return state


def main() -> None:
    rulesets = installed()
    gc.freeze()
    for ruleset in rulesets:
        for size in (2, 4):
            state, start = sample_fight(ruleset, size), time.process_time()
            result = simulate(ruleset.rules, state, RUNS, seed=0)
            seconds, lengths = time.process_time() - start, sorted(result.rounds.elements())
            print(
                f"{ruleset.id:8} {size} against {size}: {seconds:5.1f} s, players win"
                f" {result.wins[PLAYERS] / RUNS:.0%}, foes {result.wins[FOES] / RUNS:.0%},"
                f" {result.stalemates} stalemates, {lengths[len(lengths) // 2]} rounds"
            )


if __name__ == "__main__":
    main()
