"""Plays a fight to its end, on the autopilot, many times."""

from collections import Counter
from dataclasses import dataclass, field

from bot.core import autopilot, events, prompts
from bot.core.commands import Caller, Command
from bot.core.dice.source import Dice, SeededDice
from bot.core.engine import advance
from bot.core.fight import AnyFight
from bot.core.lifecycle import Begin
from bot.core.phrases import FighterId
from bot.core.rules import AnyRules
from bot.core.state import AnyState

MOST_ROUNDS = 30
_GM = Caller(0, is_gm=True)


@dataclass(slots=True)
class Forecast:
    """Counts of runs. `rounds` is for those that ended, and counts the round that they start in."""

    runs: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    wipeouts: int = 0
    stalemates: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    falls: Counter[FighterId] = field(default_factory=Counter)

    def add(self, other: "Forecast") -> None:
        self.runs += other.runs
        self.wipeouts += other.wipeouts
        self.stalemates += other.stalemates
        self.wins += other.wins
        self.rounds += other.rounds
        self.falls += other.falls


class _AllOnAutopilot(Command):
    """One more turn for everybody. A ruling that the GM owes takes its first option."""

    def apply(self, fight: AnyFight) -> None:
        state = fight.state
        if not state.begun:
            Begin().apply(fight)
        state.turns.paused = False
        for fighter in fight.present():
            fighter.away = False
        autopilot.engage(fight, fight.present(), next_turn=True)
        if state.prompt and state.prompt.for_gm:
            prompts.take(fight, state.prompt.options[0].key, "gm")


_PLAY_ON = _AllOnAutopilot()


def simulate(rules: AnyRules, state: AnyState, runs: int, seed: int) -> Forecast:
    forecast, dice = Forecast(), SeededDice(seed)
    for _ in range(runs):
        _run(rules, state, dice, forecast)
    return forecast


def _run(rules: AnyRules, state: AnyState, dice: Dice, forecast: Forecast) -> None:
    first = last = max(1, state.turns.round)
    fallen: set[FighterId] = set()
    sides = state.standing_sides()
    while len(sides) > 1 and state.turns.round < first + MOST_ROUNDS:
        number = state.turns.round
        outcome = advance(rules, state, _PLAY_ON, _GM, dice)
        for event in outcome.events:
            if type(event) is events.RoundStarted:
                number = event.round
            elif type(event) is events.WentOut:
                fallen.add(event.fighter)
                last = max(first, number)
        state, sides = outcome.state, outcome.state.standing_sides()
    forecast.runs += 1
    forecast.falls.update(fallen)
    if len(sides) > 1:
        forecast.stalemates += 1
        return
    forecast.rounds[last - first + 1] += 1
    forecast.wins.update(sides)
    forecast.wipeouts += not sides
