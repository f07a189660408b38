"""An attack with the weapon in hand."""

from bot.core.commands import Action
from bot.core.names import shorten
from bot.core.options import aimed, if_lower, if_positive, refuse_against
from bot.core.phrases import Phrase, Refusal, phrase
from bot.core.totals import Term
from bot.rulesets.pa import alone, costs, counters, focus, points, positions, resolution, weapons
from bot.rulesets.pa.blows import Attempt
from bot.rulesets.pa.costs import Style
from bot.rulesets.pa.sheet import USUAL_DIFFICULTY
from bot.rulesets.pa.status import Opening, PaFight, PaFighter


class Attack(Action, tag="pa-attack"):
    target: str | None = None
    style: Style = "quick"
    zone: str | None = None
    aim_threshold: int | None = None
    modifier: int = 0
    against: int | None = None

    def check(self, fight: PaFight, actor: PaFighter) -> None:
        refuse_against(self.against)
        target = fight.victim(self.target, actor)
        if self.style == "counter":
            _opening_on(fight, actor, target)
        self._check_means(actor)

    def perform(self, fight: PaFight, actor: PaFighter) -> None:
        aimed_at, weapon = fight.victim(self.target, actor), weapons.in_hand(actor)
        points.pay(fight, actor, self._cost(actor), self._title(), [aimed_at])
        bonuses = []
        if self.style == "counter":
            bonuses.append(counters.attack_bonus(_opening_on(fight, actor, aimed_at), fight.house))
            counters.close(actor)
        [target] = positions.intercept(fight, actor, [aimed_at])
        if weapon.shoots:
            actor.status.unloaded += (weapon.name,)
        else:
            positions.engage(actor, target)
        resolution.launch(fight, actor, self._attempt(fight, actor, *bonuses), [target])

    def roll_alone(self, fight: PaFight, actor: PaFighter) -> None:
        self._check_means(actor)
        alone.announce(fight, actor, self.label(), self._cost(actor))
        alone.strike(fight, actor, self._attempt(fight, actor), self.against, USUAL_DIFFICULTY)

    def favors(self, fight: PaFight, actor: PaFighter) -> dict[str, int | str]:
        aim = if_lower("aim_threshold", self.aim_threshold, fight.house.aim_threshold)
        return aim | if_positive("modifier", self.modifier)

    def reserves(self, fight: PaFight, actor: PaFighter) -> dict[str, int]:
        return {"pa": self._cost(actor)}

    def label(self) -> Phrase:
        return aimed(self._title(), self.target)

    def _title(self) -> Phrase:
        title = phrase(self.tag, style=self.style)
        return phrase("with-details", name=title, details=shorten(self.zone)) if self.zone else title

    def _cost(self, actor: PaFighter) -> int:
        return costs.attack(actor.sheet, weapons.in_hand(actor), self.style)

    def _check_means(self, actor: PaFighter) -> None:
        weapon = weapons.in_hand(actor)
        if self.zone is not None and self.style != "targeted":
            raise Refusal("pa-zone-needs-targeted")
        if weapon.shoots and self.style == "power":
            raise Refusal("pa-no-power-shot", weapon=weapon.name)
        if weapons.needs_reload(actor):
            cost = actor.figure(costs.reload(actor.sheet, weapon))
            raise Refusal("pa-unloaded", weapon=weapon.name, cost=cost)
        points.require(actor, self._cost(actor), self._title())

    def _attempt(self, fight: PaFight, actor: PaFighter, *bonuses: Term) -> Attempt:
        weapon = weapons.in_hand(actor)
        return Attempt(
            title=self._title(),
            nature="shot" if weapon.shoots else "melee",
            damage=weapon.damage,
            style=self.style,
            aim_threshold=self.aim_threshold,
            bonuses=(*bonuses, Term(self.modifier, label=Phrase("term-modifier"))),
            focus=focus.take(actor, fight.house),
        )


def _opening_on(fight: PaFight, actor: PaFighter, target: PaFighter) -> Opening:
    for opening in counters.ready(fight, actor):
        if opening.foe == target.id:
            return opening
    raise Refusal("pa-no-opening-on", name=actor.name, target=target.name, margin=counters.MARGIN)
