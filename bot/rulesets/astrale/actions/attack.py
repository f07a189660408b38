"""An attack: in melee, or a shot or throw from a distance."""

from bot.core.commands import Action
from bot.core.events import DamageDealt, DamageIfItLands
from bot.core.names import shorten
from bot.core.options import aimed, if_positive, refuse_against
from bot.core.phrases import Phrase, Refusal, phrase
from bot.core.sheet import BARE_HANDS_DAMAGE
from bot.core.totals import Term, Total, total
from bot.core.weapons import check_weapon, weapon_name, wielded
from bot.rulesets.astrale import events, melee, shots
from bot.rulesets.astrale.defense import meet
from bot.rulesets.astrale.ranges import Band
from bot.rulesets.astrale.rolls import roll_test
from bot.rulesets.astrale.sheet import Weapon
from bot.rulesets.astrale.shots import Shot
from bot.rulesets.astrale.status import AstraleFight, AstraleFighter


class Attack(Action, tag="astrale-attack"):
    """A listed shot names its `band` for its label, and has that band's last meter as `distance`."""

    target: str | None = None
    weapon: str | None = None
    distance: int | None = None
    engaged_with: str | None = None
    modifier: int = 0
    against: int | None = None
    band: Band | None = None

    def check(self, fight: AstraleFight, actor: AstraleFighter) -> None:
        refuse_against(self.against)
        target = fight.victim(self.target, actor)
        if attacks_left(actor) <= 0:
            raise Refusal("astrale-no-attack-left", name=actor.name)
        self._means(fight, actor)
        self._named_bystander(fight, actor, target)

    def perform(self, fight: AstraleFight, actor: AstraleFighter) -> None:
        target, (weapon, shot) = fight.victim(self.target, actor), self._means(fight, actor)
        attack = self._launch(fight, actor, weapon, shot, target.name)
        defense = meet(fight, target, actor)
        if shot is None:
            melee.record_exchange(fight, actor, target)
        else:
            shots.remember(actor, target, shot.band)
        if _hits(fight, attack, defense):
            _wound(fight, actor, weapon, target)
        elif shot is not None:
            others = (other for other in melee.engaged_with(fight, target) if other is not actor)
            bystander = self._named_bystander(fight, actor, target) or next(others, None)
            if bystander is not None and melee.strays(fight, actor, attack, defense, bystander.name):
                _wound(fight, actor, weapon, bystander)
        # This attack is not among those played yet.
        if (left := attacks_left(actor) - 1) > 0:
            fight.tell(events.AttacksLeft(fighter=actor.id, count=actor.figure(left)))

    def roll_alone(self, fight: AstraleFight, actor: AstraleFighter) -> None:
        weapon, shot = self._means(fight, actor)
        if self.engaged_with is not None and self.against is None:
            raise Refusal("astrale-engaged-needs-against")
        attack = self._launch(fight, actor, weapon, shot, self.target and shorten(self.target))
        if self.against is None:
            fight.tell(events.AttackRolled(attack=attack))
        elif not _hits(fight, attack, defense := total(Term(self.against))):
            bystander = self.engaged_with
            if bystander is None or not melee.strays(fight, actor, attack, defense, shorten(bystander)):
                return
        fight.tell(DamageIfItLands(damage=total(*_roll_damage(fight, actor, weapon)).as_damage()))

    def favors(self, fight: AstraleFight, actor: AstraleFighter) -> dict[str, int | str]:
        return if_positive("modifier", self.modifier)

    def label(self) -> Phrase:
        name = shorten(self.weapon) if self.weapon else phrase("astrale-attack")
        if self.distance is None:
            return aimed(name, self.target)
        key = "astrale-attack.band" if self.band else "astrale-attack.distance"
        return aimed(phrase(key, weapon=name, band=self.band, distance=self.distance), self.target)

    def _means(self, fight: AstraleFight, actor: AstraleFighter) -> tuple[Weapon | None, Shot | None]:
        check_weapon(actor, actor.base.weapons, self.weapon)
        weapon = wielded(actor, actor.base.weapons, self.weapon)
        shot = shots.line_up(fight, actor, weapon, self.distance)
        if shot is None and (self.distance is not None or self.engaged_with is not None):
            if actor.has("disarmed"):
                raise Refusal("actor-disarmed", name=actor.name)
            option = "engaged_with" if self.distance is None else "distance"
            raise Refusal("astrale-not-a-shot", weapon=weapon_name(weapon), option=option)
        return weapon, shot

    def _named_bystander(
        self, fight: AstraleFight, actor: AstraleFighter, target: AstraleFighter
    ) -> AstraleFighter | None:
        if self.engaged_with is None:
            return None
        bystander = fight.find(self.engaged_with)
        if bystander is actor or bystander is target:
            raise Refusal("astrale-engaged-not-third", name=bystander.name)
        if not bystander.standing:
            raise Refusal("astrale-engaged-not-standing", name=bystander.name)
        return bystander

    def _launch(
        self,
        fight: AstraleFight,
        actor: AstraleFighter,
        weapon: Weapon | None,
        shot: Shot | None,
        target: str | None,
    ) -> Total:
        """Tell the heading, and roll the attack."""
        fight.tell(
            events.Attacked(
                fighter=actor.id,
                weapon=weapon_name(weapon),
                target=target,
                band=shot.band if shot else None,
                distance=self.distance,
                up_to=self.band is not None,
            )
        )
        bonus = actor.term(weapon.attack if weapon else 0)
        modifier = Term(self.modifier, label=Phrase("term-modifier"))
        return roll_test(fight, actor, "attack", bonus, *(shot.modifiers if shot else ()), modifier)


def attacks_made(fighter: AstraleFighter) -> int:
    return sum(isinstance(action, Attack) for action in fighter.played)


def attacks_left(fighter: AstraleFighter) -> int:
    return fighter.sheet.attacks - attacks_made(fighter)


def _hits(fight: AstraleFight, attack: Total, defense: Total) -> bool:
    hits = attack.value >= defense.value if fight.house.ties_hit else attack.value > defense.value
    fight.tell(events.AttackCompared(attack=attack, defense=defense, hits=hits))
    return hits


def _roll_damage(fight: AstraleFight, attacker: AstraleFighter, weapon: Weapon | None) -> tuple[Term, ...]:
    return fight.roll_sum(attacker, "damage", weapon.damage if weapon else BARE_HANDS_DAMAGE)


def _wound(
    fight: AstraleFight, attacker: AstraleFighter, weapon: Weapon | None, victim: AstraleFighter
) -> None:
    armor = victim.term(-max(0, victim.sheet.armor), "term-armor")
    damage = total(*_roll_damage(fight, attacker, weapon), armor).as_damage()
    fight.tell(DamageDealt(damage=damage))
    fight.shift(victim, "hp", -damage.value, by=attacker)
