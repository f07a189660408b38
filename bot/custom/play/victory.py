"""The wins that a file names: by its condition, and at its round limit."""

from collections import Counter

from bot.core.model.fight import AnyFight
from bot.core.model.state import Victory
from bot.custom.model.definition import RulesDefinition
from bot.custom.play.evaluation import Evaluator, Subject


def is_decided(fight: AnyFight) -> bool:
    """Returns whether the fight is decided, by the file's conditions or by one side standing alone."""
    state = fight.state
    return state.victory is not None or len(state.contending_sides()) < 2 <= len(state.sides())


def check_wins(fight: AnyFight, definition: RulesDefinition) -> None:
    """Tests `wins when` as an action ends. A win stands for as long as its condition holds."""
    state, condition = fight.state, definition.wins_when
    if condition is None or (state.victory and state.victory.by_round_limit):
        return
    fighters = (fighter for fighter in fight.present() if fighter.reachable)
    sides = {
        f.side for f in fighters if Evaluator(definition, Subject.of(f), None, fight.round).holds(condition)
    }
    if state.victory and (state.victory.side in sides or (state.victory.side is None and len(sides) > 1)):
        return
    if state.victory is None and state.decided is not None:
        return
    standing = state.standing_sides()
    # A side that is left standing alone wins too.
    if sides and len(standing) == 1:
        sides.update(standing)
    _set(fight, Victory(sides.pop() if len(sides) == 1 and standing else None) if sides else None)


def end_last_round(fight: AnyFight, definition: RulesDefinition) -> None:
    """Gives the fight to the side that has the most of the first gauge, unless it is already decided."""
    if fight.round != definition.round_limit or len(fight.state.contending_sides()) < 2:
        return
    totals: Counter[str] = Counter()
    for fighter in (fighter for fighter in fight.present() if fighter.reachable):
        totals[fighter.side] += next(iter(fighter.gauges.values())).current
    (side, best), (_, second) = totals.most_common(2)
    _set(fight, Victory(side if best > second else None, by_round_limit=True))


def _set(fight: AnyFight, victory: Victory | None) -> None:
    if victory != fight.state.victory:
        fight.state.victory, fight.state.decided = victory, None
