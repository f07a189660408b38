"""The autopilot under a rules file. It ranks the actions by their mean result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.core.base.phrases import FighterId
from bot.core.engine.actions import is_legal
from bot.core.engine.movement import closing_in
from bot.core.kit.targets import likeliest_foes, most_hurt_first
from bot.core.model.commands import Action
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import Effect
from bot.core.sheets.sheet import Gauge, Item, Sheet
from bot.custom.model.definition import ActionDefinition, RulesDefinition
from bot.custom.play.action import CustomAction
from bot.custom.play.estimates import as_seen, worth, worth_of_change
from bot.custom.play.evaluation import Evaluator, Subject
from bot.custom.play.repertoire import with_items
from bot.custom.play.status import ActionProgress, CustomFighter
from bot.custom.play.targets import candidates, targets_of
from bot.custom.play.trials import MOST_WORK_PER_CHOICE, WORK_PER_UNIT, MeanResult, mean_result

# One choice weighs that many allies for an action.
_MOST_ALLIES = 3
_CACHED_RESULTS = 128


@dataclass(frozen=True, slots=True)
class _Readable:
    """All that an action's steps can read of a fighter."""

    sheet: Sheet
    gauges: tuple[tuple[str, Gauge], ...]
    effects: tuple[Effect, ...]


@dataclass(slots=True)
class _Weighed:
    """A legal action, with what it `takes` of the turn, its worth, and the work of finding that."""

    action: CustomAction
    takes: int
    is_attack: bool
    worth: float
    harms: bool = False
    work: int = 0


class CustomAutopilot:
    def __init__(self, definition: RulesDefinition, blank: CustomFighter) -> None:
        self._definition, self._blank = definition, blank
        self._result = lru_cache(maxsize=_CACHED_RESULTS)(self._tried)

    def choices(self, fight: AnyFight, fighter: CustomFighter, foe: CustomFighter) -> Iterator[Action]:
        """Yields the actions that are worth playing: free ones first, since the others may end the turn."""
        ranked, work = list[_Weighed](), 0
        for action, item in with_items(fight, fighter):
            if work >= MOST_WORK_PER_CHOICE:
                break
            for each in self._aimed(fight, fighter, foe, action, item):
                work += 2 * sum(formula.parts for formula in action.conditions())
                if is_legal(fight, fighter, each):
                    ranked.append(self._weighed(fight, fighter, each, action, item))
                    work += ranked[-1].work
        fight.budget.spend(work // WORK_PER_UNIT)
        ranked.sort(key=lambda each: (each.takes <= 0, each.worth / max(1, each.takes)), reverse=True)
        yield from (each.action for each in ranked if each.worth > 0)
        yield from closing_in(fight, fighter, foe)
        # An even gamble, or under rules that count nothing any attack, is better than a fight with no end.
        yield from (each.action for each in ranked if each.is_attack and each.harms)
        yield from (each.action for each in ranked if each.is_attack and each.worth == 0)

    def _aimed(
        self,
        fight: AnyFight,
        fighter: CustomFighter,
        foe: CustomFighter,
        action: ActionDefinition,
        item: Item | None,
    ) -> list[CustomAction]:
        bare = CustomAction(action=action.name, item=item.name if item else None)
        if not action.names_targets:
            return [bare]
        most = Evaluator(self._definition, Subject.of(fighter, item), None, fight.round).whole_or_zero(
            action.targets
        )
        groups = []
        if action.target != "ally":
            others = likeliest_foes(fight, fighter) if most > 1 or action.requires else []
            groups.append([foe, *(other for other in others if other is not foe)])
        if action.target != "foe":
            groups.append(
                most_hurt_first(f for f in candidates(fight, action, fighter) if f.side == fighter.side)
            )
        found = []
        for group in groups:
            names = [
                f.name
                for f in group
                if len(group) == 1 or is_legal(fight, fighter, replace(bare, target=f.name))
            ]
            found += [replace(bare, target=", ".join(names[:most]))] if most > 1 and len(names) > 1 else []
            found += (replace(bare, target=name) for name in names[: 1 if group[0] is foe else _MOST_ALLIES])
        return found

    def _weighed(
        self,
        fight: AnyFight,
        fighter: CustomFighter,
        aimed: CustomAction,
        action: ActionDefinition,
        item: Item | None,
    ) -> _Weighed:
        evaluator = Evaluator(self._definition, Subject.of(fighter, item), None, fight.round)
        costs = aimed.reserves(fight, fighter).items()
        paid = sum(worth_of_change(fight, fighter, gauge, -amount) for gauge, amount in costs)
        weighed = _Weighed(aimed, evaluator.whole(action.takes), action.target == "foe", paid)
        number = fight.round if self._definition.outline(action).reads_round else 0
        own = self._readable(fighter, action)
        for target in targets_of(fight, action, evaluator, aimed.target):
            seen = as_seen(fight, target, fighter)
            other = None if target is fighter else self._readable(seen, action)
            if (result := self._result(action.key, aimed.item, own, other, number)) is None:
                return replace(weighed, worth=-1, harms=False, work=MOST_WORK_PER_CHOICE // 2)
            weighed.worth += worth(fight, result, fighter.side, fighter, seen, item)
            weighed.harms |= result.changes.get((True, fighter.vital), 0) < 0
            weighed.work += result.work
            if weighed.work > MOST_WORK_PER_CHOICE:
                break
        return weighed

    def _readable(self, fighter: CustomFighter, action: ActionDefinition) -> _Readable:
        read = self._definition.outline(action).gauges_read
        effects = tuple(replace(effect, turns=None, counting=False) for effect in fighter.effects)
        return _Readable(
            fighter.base, tuple(pair for pair in fighter.gauges.items() if pair[0] in read), effects
        )

    def _tried(
        self, action: str, item: str | None, own: _Readable, other: _Readable | None, round_number: int
    ) -> MeanResult | None:
        """Returns an action's mean result. It follows from the arguments alone, so that it can be kept."""
        actor = self._fighter(own, 1)
        target = actor if other is None else self._fighter(other, 2)
        return mean_result(
            self._definition,
            lambda: ActionProgress(action, item, actor.id, (target.id,)),
            actor,
            target,
            round_number,
        )

    def _fighter(self, readable: _Readable, number: int) -> CustomFighter:
        gauges = self._blank.gauges | dict(readable.gauges)
        return replace(
            self._blank, id=FighterId(number), base=readable.sheet, gauges=gauges, effects=readable.effects
        )
