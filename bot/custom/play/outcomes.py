"""What an action came to for one target, which gives its post a headline."""

from bot.core.base.phrases import Figure
from bot.core.model.events import Outcome
from bot.core.model.fighter import NO_VITAL
from bot.custom.play.events import ActionEnded, ActionLanded
from bot.custom.play.interpreter import Interpreter


def ending_of(run: Interpreter) -> ActionEnded | None:
    """Returns the event that tells the outcome, or `None` if the action's own lines say it all."""
    current = run.current
    is_on_foe = run.aimed_at is not None and run.target.side != run.actor.side
    outcome = current.outcome or (_on_foe(run) if is_on_foe else _on_anyone(run))
    if is_on_foe and run.actor.out and "harmed" not in current.happened and not run.progress.has_several:
        return ActionEnded(verdict="fall", fallen=run.actor.id)
    if outcome is None:
        return None
    is_even = current.margin is not None and not current.margin.numerator and not current.succeeded
    if is_even and outcome == "failure" and current.outcome is None:
        return ActionEnded(verdict="roll", is_tie=True)
    if is_on_foe and "harmed" in current.happened:
        return ActionLanded(verdict=outcome)
    if outcome != "roll" or current.roll is None:
        return ActionEnded(verdict=outcome)
    face = current.face and run.definition.faces[current.face]
    return ActionEnded(verdict=outcome, roll=face or Figure(current.roll.numerator, current.roll.of))


def _on_foe(run: Interpreter) -> Outcome | None:
    current, outline = run.current, run.definition.outline(run.action)
    if "harmed" in current.happened:
        return "hit"
    if "gained" in current.happened:
        return None if run.progress.has_several else "success"
    if not (outline.changes_anything and (current.roll or current.happened)):
        return _on_anyone(run)
    if not outline.harms and "helped" in current.happened:
        return None
    if run.definition.vital == NO_VITAL or not outline.harms or "hurt" in current.happened:
        return "failure"
    was_stopped = current.rolled_by_target or {"absorbed", "resisted"}.intersection(current.happened)
    return "defense" if was_stopped else "miss"


def _on_anyone(run: Interpreter) -> Outcome | None:
    current = run.current
    if current.roll is None or run.progress.has_several:
        return None
    if not run.actor.reachable:
        return "success"
    if current.succeeded is None or current.rolled_by_target:
        return "roll"
    return "success" if current.succeeded else "failure"
