"""The odds of an attack, found by playing it through the engine on a copy of the fight."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from typing import TypeAlias

from bot.core.base.phrases import FighterId
from bot.core.dice.source import Dice, SeededDice
from bot.core.engine import actions, advance, questions, turns
from bot.core.engine.movement import Movement
from bot.core.model import events
from bot.core.model.commands import Action, Caller
from bot.core.model.fight import AnyFight, Fight
from bot.core.model.rules import AnyRules
from bot.core.model.state import AnyState, SubmittedAction
from bot.odds.budget import Budget, TooCostlyError
from bot.odds.enumeration import each_way

MOST_WAYS = 10_000
MOST_RUNS = 15_000
_DECLINING = ("none", "pass")
_GM = Caller(0, is_gm=True)

# Whether it hit, the damage, whether the target is out, whether the defense came into play, and whether
# an effect took hold.
_Result: TypeAlias = tuple[bool, int, bool, bool, bool]
_NOTHING_YET: _Result = (False, 0, False, False, False)


@dataclass(frozen=True, slots=True)
class Matchup:
    """A fight cut down to two fighters, with nothing pending, after any `prelude` such as a reload."""

    rules: AnyRules
    state: AnyState
    attacker: FighterId
    target: FighterId
    is_next_turn: bool = False
    prelude: Action | None = None

    def fight(self) -> AnyFight:
        return advance.look_at(self.rules, self.state)

    def attacks(self) -> list[Action]:
        fight = self.fight()
        legal = actions.legal_actions(fight, fight[self.attacker])
        name = fight[self.target].name
        return [action for action in legal if action.aims_at() == name or action.hits_every_foe(fight)]


@dataclass(frozen=True, slots=True)
class AttackOdds:
    """An attack's chances to hit and to put its target out, and its damage. `samples` is 0 if exact."""

    hit: float
    damage: float
    deviation: float
    out: float
    samples: int
    # The chance that it puts an effect on its target.
    effect: float = 0


def matchup_of(
    rules: AnyRules, state: AnyState, attacker: FighterId, target: FighterId, *, is_gm: bool
) -> Matchup:
    """Returns the matchup, without sealed declarations or other fighters, which the odds could give away."""
    state = state.copy()
    state.steps = state.queue = state.declarations = ()
    state.prompt, state.pilot, state.turns.sealing = None, None, False
    for fighter in state.fighters.values():
        fighter.present &= fighter.id in (attacker, target)
        fighter.hidden &= not is_gm
        fighter.away, fighter.reactions = False, ()
    fight: AnyFight = Fight(rules, state, _GM, SeededDice(0))
    if attacker in state.turns.under_way():
        if (matchup := _with_prelude(Matchup(rules, state, attacker, target))).attacks():
            return matchup
        turns.end_turn(fight, fight[attacker])
    if not state.begun or attacker in state.turns.passed:
        state.turns.round += 1
        rules.start_round(fight)
    turns.start_turn(fight, fight[attacker])
    return _with_prelude(Matchup(rules, state, attacker, target, is_next_turn=True))


def _with_prelude(matchup: Matchup) -> Matchup:
    """Returns the matchup after the autopilot's preparing action, if the attacker cannot attack yet."""
    fight: AnyFight = Fight(matchup.rules, matchup.state.copy(), _GM, SeededDice(0))
    actor = fight[matchup.attacker]
    candidates = () if matchup.attacks() else matchup.rules.autopilot(fight, actor, fight[matchup.target])
    untargeted = (
        action for action in candidates if action.aims_at() is None and not isinstance(action, Movement)
    )
    prelude = next((action for action in untargeted if actions.is_legal(fight, actor, action)), None)
    if prelude is None or prelude.ends_turn:
        return matchup
    prelude.perform(fight, actor)
    return replace(matchup, state=fight.state, prelude=prelude)


def attack_odds(
    matchup: Matchup, action: Action, defense: str | None, samples: int, seed: int
) -> AttackOdds | None:
    """Returns the odds of an attack, or `None` if that defense cannot be used against it."""
    braced = advance.look_at(matchup.rules, matchup.state.copy(), _GM)
    is_set_up = matchup.rules.brace(braced, braced[matchup.target], defense)
    submitted = SubmittedAction(matchup.attacker, action.pinned(braced, braced[matchup.attacker]), _GM)
    braced.state.declarations += (submitted,)
    try:
        chances, samples = _enumerated(matchup, braced.state, defense), 0
    except TooCostlyError:
        counted = Counter(_sampled(matchup, braced.state, defense, samples, SeededDice(seed)))
        samples = counted.total()
        chances = {result: count / samples for result, count in counted.items()}
    if defense is not None and not (is_set_up or any(result[3] for result in chances)):
        return None
    hit, damage, out = (sum(result[part] * chance for result, chance in chances.items()) for part in range(3))
    deviation = sqrt(sum((result[1] - damage) ** 2 * chance for result, chance in chances.items()))
    effect = sum(chance for result, chance in chances.items() if result[4])
    return AttackOdds(hit, damage, deviation, out, samples, effect)


def _enumerated(matchup: Matchup, start: AnyState, defense: str | None) -> dict[_Result, float]:
    """Returns each result's exact chance, going from question to question and merging equal states."""
    chances: dict[_Result, float] = {}
    budget, waiting = Budget(MOST_RUNS), [(start, _NOTHING_YET, 1.0)]
    while waiting:
        following: dict[str, tuple[AnyState, _Result, float]] = {}
        for state, result, weight in waiting:
            stage = partial(_stage, matchup, state, result, defense)
            for (after, new_result), chance in each_way(stage, MOST_WAYS):
                budget.spend(1)
                if after.prompt is None:
                    chances[new_result] = chances.get(new_result, 0) + weight * chance
                    continue
                pair = after.fighters[matchup.attacker], after.fighters[matchup.target]
                key = repr((after.steps, new_result, [(f.gauges, f.status, f.effects, f.base) for f in pair]))
                so_far = following[key][2] if key in following else 0
                following[key] = after, new_result, weight * chance + so_far
        waiting = list(following.values())
    return chances


def _sampled(
    matchup: Matchup, start: AnyState, defense: str | None, samples: int, dice: Dice
) -> Iterator[_Result]:
    counting = _CountingDice(dice)
    for _ in range(samples):
        state, result = _stage(matchup, start, _NOTHING_YET, defense, counting)
        while state.prompt is not None:
            state, result = _stage(matchup, state, result, defense, counting)
        yield result
        # A sheet may roll hundreds of dice for its damage.
        if counting.rolled > 20 * samples:
            return


def _stage(
    matchup: Matchup, state: AnyState, result: _Result, defense: str | None, dice: Dice
) -> tuple[AnyState, _Result]:
    """Starts the attack or answers its question, then plays on to the next question."""
    fight: AnyFight = Fight(matchup.rules, state.copy(), _GM, dice)
    hit, damage, _, defended, affected = result
    if (question := state.prompt) is None:
        matchup.rules.resolve_declarations(fight)
    else:
        keys = [option.key for option in question.options]
        preferred = (key for key in (defense, *_DECLINING) if key in keys and key)
        choice = next(preferred, question.default or keys[0])
        defended |= choice == defense
        questions.take(fight, choice, "default")
    advance.resolve(fight)
    for event in fight.events:
        is_effect = type(event) is events.EffectAdded
        is_on_target = vars(event).get("fighter") == matchup.target
        hit |= event.lands and (is_on_target or not is_effect)
        affected |= is_effect and is_on_target
        if type(event) is events.GaugeChanged and event.fighter == matchup.target:
            damage -= event.amount if event.gauge == matchup.rules.vital else 0
    return fight.state, (hit, damage, fight[matchup.target].out, defended, affected)


class _CountingDice:
    def __init__(self, dice: Dice) -> None:
        self._dice, self.rolled = dice, 0

    def roll(self, count: int, sides: int, *, who: str, label: str) -> list[int]:
        self.rolled += count
        return self._dice.roll(count, sides, who=who, label=label)
