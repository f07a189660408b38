"""Whom an action may be played on."""

from bot.core.base.names import shorten_list
from bot.core.base.phrases import Refusal
from bot.core.engine import distance
from bot.core.kit.options import split_names
from bot.core.model.fight import AnyFight
from bot.custom.model.definition import ActionDefinition
from bot.custom.play.evaluation import Evaluator, Subject
from bot.custom.play.status import CustomFighter

_MOST_NAMED = 10


def candidates(fight: AnyFight, action: ActionDefinition, actor: CustomFighter) -> list[CustomFighter]:
    """Returns the fighters that an action's `target` allows, in joining order, whatever else it requires."""
    rule = action.target
    if rule == "self":
        return [actor]
    if rule in ("foe", "all foes"):
        return fight.foes_of(actor)
    others = (fighter for fighter in fight.present() if fighter.reachable)
    return [
        f for f in others if rule == "anyone" or (f.side == actor.side and (rule == "ally" or f.standing))
    ]


def targets_of(
    fight: AnyFight, action: ActionDefinition, evaluator: Evaluator, typed: str | None
) -> list[CustomFighter]:
    """Returns the targets that were named, or that go without saying. Refuses if any is not legal."""
    actor = evaluator.actor.fighter
    assert actor is not None
    if typed is not None:
        if not action.names_targets:
            raise Refusal("custom-takes-no-target", action=action.name, rule=action.target.replace(" ", "_"))
        return _named(fight, action, actor, evaluator, typed)
    legal, refusal = [], Refusal("custom-no-target", action=action.name)
    allowed = candidates(fight, action, actor)
    for target in allowed:
        try:
            _require_legal(fight, action, actor, evaluator, target)
            legal.append(target)
        except TargetRefused as refused:
            refusal = refused if len(allowed) == 1 else refusal
    if not legal:
        raise refusal
    if action.names_targets and len(legal) > 1:
        names = shorten_list([fighter.name for fighter in legal], _MOST_NAMED)
        raise Refusal("custom-target-needed", action=action.name, names=names)
    return legal


class TargetRefused(Refusal):
    """An action's range or condition rules out one target."""


def _named(
    fight: AnyFight, action: ActionDefinition, actor: CustomFighter, evaluator: Evaluator, typed: str
) -> list[CustomFighter]:
    names = split_names(fight, typed) if "," in typed else [typed]
    targets, most = [fight.find(name) for name in names], max(1, evaluator.whole(action.targets))
    if len({target.id for target in targets}) < len(targets):
        raise Refusal("custom-target-twice")
    if len(targets) > most:
        raise Refusal("custom-too-many-targets", action=action.name, limit=most)
    for target in targets:
        if target.has("fled"):
            raise Refusal("target-fled", name=target.name)
        if action.target != "anyone" and (target.side == actor.side) != (action.target == "ally"):
            raise Refusal("custom-wrong-side", action=action.name, name=target.name, rule=action.target)
        if action.target == "foe" and target.out:
            raise Refusal("target-out", name=target.name)
        _require_legal(fight, action, actor, evaluator, target)
    return targets


def _require_legal(
    fight: AnyFight,
    action: ActionDefinition,
    actor: CustomFighter,
    evaluator: Evaluator,
    target: CustomFighter,
) -> None:
    evaluator.target = Subject.of(target)
    if fight.state.has_distances and (action.range or action.target == "foe"):
        reach = evaluator.whole(action.range) if action.range else fight.house.melee_reach
        if (meters := distance.between(fight, actor, target)) > max(0, reach):
            advice = fight.rules.way_to_close(fight, actor, target.name, meters - max(0, reach))
            is_secret = action.range is not None and "target" in action.range.needs and target.hidden
            if is_secret:
                raise TargetRefused("custom-too-far", target=target.name)
            raise TargetRefused(
                "out-of-reach", target=target.name, distance=meters, reach=reach, advice=advice
            )
    if action.requires is not None and not evaluator.exact(action.requires):
        about, condition = action.about or None, action.requires.text
        raise TargetRefused("custom-requires", action=action.name, about=about, condition=condition)
