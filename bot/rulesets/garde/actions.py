"""The other uses of an action: a move, picking up a weapon, a check."""

from bot.core.authority import out_of_turn
from bot.core.checks import Check, read_stat, typed_number
from bot.core.commands import Action
from bot.core.effects import PickUp, lift_effect
from bot.core.options import if_positive, refuse_if_held
from bot.core.phrases import phrase
from bot.core.totals import Term
from bot.rulesets.garde import events, scores
from bot.rulesets.garde.status import GardeFight, GardeFighter


class Move(Action, tag="garde-move"):
    def check(self, fight: GardeFight, actor: GardeFighter) -> None:
        refuse_if_held(actor)
        scores.require_action(fight, actor)

    def reserves(self, fight: GardeFight, actor: GardeFighter) -> dict[str, int]:
        return {"actions": 1}

    def perform(self, fight: GardeFight, actor: GardeFighter) -> None:
        scores.pay_action(fight, actor, self.label())


class PickUpWeapon(Action, tag="garde-pick-up"):
    def check(self, fight: GardeFight, actor: GardeFighter) -> None:
        PickUp().check(fight, actor)
        scores.require_action(fight, actor)

    def reserves(self, fight: GardeFight, actor: GardeFighter) -> dict[str, int]:
        return {"actions": 1}

    def perform(self, fight: GardeFight, actor: GardeFighter) -> None:
        scores.pay_action(fight, actor, self.label())
        lift_effect(fight, actor, "disarmed")


class GardeCheck(Check, tag="garde-check"):
    """Once the fight has begun it costs an action, on one's turn or not, as a defense does."""

    skill: int = 0
    threshold: int | None = None
    complications: int = 0

    def check(self, fight: GardeFight, actor: GardeFighter) -> None:
        read_stat(fight, actor, self.stat)
        if fight.state.begun:
            if not actor.able:
                raise out_of_turn(fight, actor)
            scores.require_action(fight, actor)

    def perform(self, fight: GardeFight, actor: GardeFighter) -> None:
        characteristic, stat = read_stat(fight, actor, self.stat)
        title = phrase("garde-check-of", stat=stat) if stat else self.label()
        if fight.state.begun:
            scores.pay_action(fight, actor, title)
        else:
            fight.tell(events.Announced(fighter=actor.id, action=title))
        terms = (characteristic, Term(self.skill), scores.complication(self.complications))
        score = scores.roll_score(fight, actor, "check", *terms)
        if self.threshold is None:
            fight.tell(events.Scored(roll="check", score=score))
        else:
            passes = fight.house.passes(score.value, self.threshold)
            fight.tell(events.Tested(roll="check", score=score, threshold=self.threshold, passes=passes))

    def favors(self, fight: GardeFight, actor: GardeFighter) -> dict[str, int | str]:
        favors = if_positive("skill", self.skill)
        if (number := typed_number(self.stat)) is not None:
            favors["stat"] = number
        return favors
