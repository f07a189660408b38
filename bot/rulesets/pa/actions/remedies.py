"""Potions, magic items and first aid. Their effect is the dice that were typed, else the GM's word."""

from typing import ClassVar

from bot.core.dice.sums import canonical_sum, parse_sum
from bot.core.phrases import Refusal
from bot.rulesets.pa import damage, events, offers, points
from bot.rulesets.pa.actions import options
from bot.rulesets.pa.actions.maneuver import Maneuver
from bot.rulesets.pa.status import PaFight, PaFighter


class _Remedy(Maneuver):
    may_harm: ClassVar[bool] = True

    target: str | None = None
    heal: str | None = None

    def targets(self, fight: PaFight, actor: PaFighter) -> list[PaFighter]:
        return [] if self.target is None else [options.recipient(fight, self.target, actor)]

    def check_situation(self, fight: PaFight, actor: PaFighter) -> None:
        if self.heal is not None:
            heal = canonical_sum(self.heal)
            if parse_sum(heal).maximum <= 0:
                raise Refusal("pa-heals-nothing", heal=heal)

    def carry_out(self, fight: PaFight, actor: PaFighter) -> None:
        target = options.recipient(fight, self.target, actor)
        if self.heal is None:
            offers.remedy(fight, actor, target, may_harm=self.may_harm)
        else:
            healing = damage.healing(fight.roll_sum(actor, "heal", self.heal))
            fight.tell(events.Healed(healing=healing))
            fight.shift(target, "hp", healing.value, by=actor)

    def favors(self, fight: PaFight, actor: PaFighter) -> dict[str, int | str]:
        return {} if self.heal is None else {"heal": canonical_sum(self.heal)}


class UsePotion(_Remedy, tag="pa-potion"):
    pass


class UseItem(_Remedy, tag="pa-item"):
    pass


class FirstAid(_Remedy, tag="pa-first-aid"):
    """Takes the whole turn: nothing comes before it, and nothing after."""

    may_harm = False

    def cost(self, actor: PaFighter) -> int:
        return points.left(actor)

    def check_situation(self, fight: PaFight, actor: PaFighter) -> None:
        super().check_situation(fight, actor)
        if actor.status.expenses:
            raise Refusal("pa-turn-touched", name=actor.name)

    def carry_out(self, fight: PaFight, actor: PaFighter) -> None:
        actor.status.gave_first_aid = True
        super().carry_out(fight, actor)
