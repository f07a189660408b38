"""The odds of an attack, found by playing it through the engine on a copy of the fight."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from typing import TypeAlias

from bot.core import deeds, engine, events, prompts, turns
from bot.core.commands import Action, Caller
from bot.core.dice.source import Dice, SeededDice
from bot.core.fight import AnyFight, Fight
from bot.core.phrases import FighterId
from bot.core.rules import AnyRules
from bot.core.state import AnyState, Deed
from bot.odds.budget import Budget, TooCostlyError
from bot.odds.enumeration import each_way

MOST_WAYS = 10_000
MOST_RUNS = 15_000
_DECLINING = ("none", "pass")
_ANYONE = Caller(0, is_gm=True)

# Whether it hit, the damage, whether the target is out, and whether the defense came into play.
_Toll: TypeAlias = tuple[bool, int, bool, bool]


@dataclass(frozen=True, slots=True)
class Duel:
    """A fight cut down to two fighters, with nothing pending.

    It may look ahead, past a `prelude` such as a reload."""

    rules: AnyRules
    state: AnyState
    attacker: FighterId
    target: FighterId
    is_next_turn: bool = False
    prelude: Action | None = None

    def fight(self) -> AnyFight:
        return engine.look_at(self.rules, self.state)

    def attacks(self) -> list[Action]:
        fight = self.fight()
        legal = deeds.legal_actions(fight, fight[self.attacker])
        return [action for action in legal if action.aims_at() == fight[self.target].name]


@dataclass(frozen=True, slots=True)
class AttackOdds:
    """`samples` is 0 when they are exact."""

    hit: float
    damage: float
    deviation: float
    out: float
    samples: int


def duel_of(rules: AnyRules, state: AnyState, attacker: FighterId, target: FighterId, *, is_gm: bool) -> Duel:
    """Sealed declarations and other fighters are left out, so that neither can tell through the odds."""
    state = state.copy()
    state.steps = state.queue = state.declarations = ()
    state.prompt, state.pilot, state.turns.sealing = None, None, False
    for fighter in state.fighters.values():
        fighter.present &= fighter.id in (attacker, target)
        fighter.hidden &= not is_gm
        fighter.away, fighter.reactions = False, ()
    fight: AnyFight = Fight(rules, state, _ANYONE, SeededDice(0))
    if attacker in state.turns.under_way():
        if (duel := _readied(Duel(rules, state, attacker, target))).attacks():
            return duel
        turns.end_turn(fight, fight[attacker])
    if not state.begun or attacker in state.turns.passed:
        state.turns.round += 1
        rules.start_round(fight)
    turns.start_turn(fight, fight[attacker])
    return _readied(Duel(rules, state, attacker, target, is_next_turn=True))


def _readied(duel: Duel) -> Duel:
    """With no attack to make, the attacker first does what the autopilot would."""
    fight: AnyFight = Fight(duel.rules, duel.state.copy(), _ANYONE, SeededDice(0))
    actor = fight[duel.attacker]
    wishes = () if duel.attacks() else duel.rules.autopilot(fight, actor, fight[duel.target])
    prelude = next(
        (wish for wish in wishes if wish.aims_at() is None and deeds.is_legal(fight, actor, wish)), None
    )
    if prelude is None or prelude.ends_turn():
        return duel
    prelude.perform(fight, actor)
    return replace(duel, state=fight.state, prelude=prelude)


def attack_odds(
    duel: Duel, action: Action, defense: str | None, samples: int, seed: int
) -> AttackOdds | None:
    """`None` if that defense cannot be opposed to it."""
    braced = engine.look_at(duel.rules, duel.state.copy(), _ANYONE)
    is_set_up = duel.rules.brace(braced, braced[duel.target], defense)
    deed = Deed(duel.attacker, action.pinned(braced, braced[duel.attacker]), _ANYONE)
    braced.state.declarations += (deed,)
    try:
        tolls, samples = _enumerated(duel, braced.state, defense), 0
    except TooCostlyError:
        counted = Counter(_sampled(duel, braced.state, defense, samples, SeededDice(seed)))
        samples = counted.total()
        tolls = {toll: count / samples for toll, count in counted.items()}
    if defense is not None and not (is_set_up or any(toll[3] for toll in tolls)):
        return None
    hit, damage, out = (sum(toll[part] * chance for toll, chance in tolls.items()) for part in range(3))
    deviation = sqrt(sum((toll[1] - damage) ** 2 * chance for toll, chance in tolls.items()))
    return AttackOdds(hit, damage, deviation, out, samples)


def _enumerated(duel: Duel, start: AnyState, defense: str | None) -> dict[_Toll, float]:
    """Stage by stage, from one prompt to the next. Ways that leave the same fight are followed once."""
    tolls: dict[_Toll, float] = {}
    budget, waiting = Budget(MOST_RUNS), [(start, (False, 0, False, False), 1.0)]
    while waiting:
        following: dict[str, tuple[AnyState, _Toll, float]] = {}
        for state, toll, weight in waiting:
            for (after, new_toll), chance in each_way(partial(_stage, duel, state, toll, defense), MOST_WAYS):
                budget.spend(1)
                if after.prompt is None:
                    tolls[new_toll] = tolls.get(new_toll, 0) + weight * chance
                    continue
                pair = after.fighters[duel.attacker], after.fighters[duel.target]
                key = repr((after.steps, new_toll, [(f.gauges, f.status, f.effects, f.base) for f in pair]))
                following[key] = (
                    after,
                    new_toll,
                    weight * chance + (following[key][2] if key in following else 0),
                )
        waiting = list(following.values())
    return tolls


def _sampled(duel: Duel, start: AnyState, defense: str | None, samples: int, dice: Dice) -> Iterator[_Toll]:
    counting = _CountingDice(dice)
    for _ in range(samples):
        state, toll = _stage(duel, start, (False, 0, False, False), defense, counting)
        while state.prompt is not None:
            state, toll = _stage(duel, state, toll, defense, counting)
        yield toll
        # A sheet may roll hundreds of dice for its damage.
        if counting.rolled > 20 * samples:
            return


def _stage(
    duel: Duel, state: AnyState, toll: _Toll, defense: str | None, dice: Dice
) -> tuple[AnyState, _Toll]:
    """Launch the attack or answer its prompt, then go on to the next prompt."""
    fight: AnyFight = Fight(duel.rules, state.copy(), _ANYONE, dice)
    hit, damage, _, defended = toll
    if (prompt := state.prompt) is None:
        duel.rules.resolve_declarations(fight)
    else:
        keys = [option.key for option in prompt.options]
        choice = next(
            (key for key in (defense, *_DECLINING) if key in keys and key), prompt.default or keys[0]
        )
        defended |= choice == defense
        prompts.take(fight, choice, "default")
    engine.resolve(fight)
    for event in fight.events:
        hit |= event.lands
        if type(event) is events.GaugeChanged and (event.fighter, event.gauge) == (
            duel.target,
            duel.rules.vital,
        ):
            damage -= event.amount
    return fight.state, (hit, damage, fight[duel.target].out, defended)


class _CountingDice:
    def __init__(self, dice: Dice) -> None:
        self._dice, self.rolled = dice, 0

    def roll(self, count: int, sides: int, *, who: str, label: str) -> list[int]:
        self.rolled += count
        return self._dice.roll(count, sides, who=who, label=label)
