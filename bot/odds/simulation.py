"""Plays a fight to its end, on the autopilot, many times."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf

from bot.core.base.phrases import FighterId
from bot.core.commands.lifecycle import Begin
from bot.core.dice.source import Dice, SeededDice
from bot.core.engine import autopilot, questions
from bot.core.engine.advance import advance
from bot.core.engine.slices import Resume
from bot.core.model import events
from bot.core.model.commands import Caller, Command
from bot.core.model.fight import AnyFight
from bot.core.model.rules import AnyRules
from bot.core.model.state import AnyState

MOST_ROUNDS = 30
_GM = Caller(0, is_gm=True)


@dataclass(frozen=True, slots=True)
class SimulatedRun:
    """One simulated fight so far, with who has fallen and the round of the latest fall."""

    state: AnyState
    last_fall: int
    fallen: frozenset[FighterId]


@dataclass(slots=True)
class Simulation:
    """Counts of how simulated fights ended. `rounds` counts finished ones by length, first round included."""

    runs: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    wipeouts: int = 0
    stalemates: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    falls: Counter[FighterId] = field(default_factory=Counter)
    # The run that was under way when the slices ran out. It is not counted.
    unfinished: SimulatedRun | None = None

    def add(self, other: "Simulation") -> None:
        self.unfinished = other.unfinished
        self.runs += other.runs
        self.wipeouts += other.wipeouts
        self.stalemates += other.stalemates
        self.wins += other.wins
        self.rounds += other.rounds
        self.falls += other.falls


class _AllOnAutopilot(Command):
    """A command that gives everybody one more autopilot turn. A question to the GM takes its first option."""

    def apply(self, fight: AnyFight) -> None:
        state = fight.state
        if not state.begun:
            Begin().apply(fight)
        state.turns.paused = False
        for fighter in fight.present():
            # With no sheet behind it, the autopilot drinks its potions.
            fighter.away, fighter.sheet_id = False, None
        autopilot.take_over(fight, fight.present(), next_turn=True)
        if state.prompt and state.prompt.for_gm:
            questions.take(fight, state.prompt.options[0].key, "gm")


_PLAY_ON, _RESUME = _AllOnAutopilot(), Resume()


def simulate(
    rules: AnyRules,
    state: AnyState,
    runs: int,
    seed: int,
    most_slices: float = inf,
    unfinished: SimulatedRun | None = None,
) -> Simulation:
    """Plays `runs` fights, starting with the `unfinished` one. It stops early after `most_slices`."""
    counts, dice, slices = Simulation(), SeededDice(seed), 0
    first_round = max(1, state.turns.round)
    start = SimulatedRun(state, first_round, frozenset())
    run = unfinished or start
    while counts.runs < runs:
        if _is_over(run.state, first_round):
            _count(run, first_round, counts)
            run = start
        elif slices < most_slices:
            run, slices = _after_slice(rules, run, dice), slices + 1
        else:
            counts.unfinished = run
            break
    return counts


def _is_over(state: AnyState, first_round: int) -> bool:
    if state.suspended:
        return False
    return len(state.contending_sides()) < 2 or state.turns.round >= first_round + MOST_ROUNDS


def _after_slice(rules: AnyRules, run: SimulatedRun, dice: Dice) -> SimulatedRun:
    number, last, fallen = run.state.turns.round, run.last_fall, run.fallen
    outcome = advance(rules, run.state, _RESUME if run.state.suspended else _PLAY_ON, _GM, dice)
    for event in outcome.events:
        if type(event) is events.RoundStarted:
            number = event.round
        elif type(event) is events.WentOut:
            fallen, last = fallen | {event.fighter}, max(last, number)
        elif type(event) is events.Won:
            # A round limit is told as the next round opens.
            last = max(last, number - event.by_round_limit)
    return SimulatedRun(outcome.state, last, fallen)


def _count(run: SimulatedRun, first_round: int, counts: Simulation) -> None:
    sides = run.state.contending_sides()
    counts.runs += 1
    counts.falls.update(run.fallen)
    if len(sides) > 1:
        counts.stalemates += 1
        return
    counts.rounds[run.last_fall - first_round + 1] += 1
    counts.wins.update(sides)
    counts.wipeouts += not sides
