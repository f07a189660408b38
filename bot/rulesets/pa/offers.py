"""What the rulebook leaves to the GM: the buttons that offer it, and what they do."""

from bot.core import events as core_events
from bot.core.commands import Command
from bot.core.corrections import Harm
from bot.core.effects import AddEffect
from bot.core.fighter import condition
from bot.core.phrases import FighterId, phrase
from bot.core.state import Proposal
from bot.core.totals import total
from bot.rulesets.pa import events
from bot.rulesets.pa.status import PaFight, PaFighter

SLOWED = "slowed"


class Backfire(Command, tag="pa-backfire"):
    """Deals a fumbled spell's damage to its caster."""

    gm_only = True

    caster: FighterId
    damage: str

    def apply(self, fight: PaFight) -> None:
        caster = fight.find(self.caster)
        damage = total(*fight.roll_sum(caster, "damage", self.damage)).as_damage()
        fight.tell(events.Backfired(fighter=caster.id))
        fight.tell(events.Damaged(damage=damage, maximized=False))
        fight.shift(caster, "hp", -damage.value)


class IgnoreArmor(Command, tag="pa-ignore-armor"):
    """Deals what the armor took off a targeted attack."""

    gm_only = True

    target: FighterId
    by: FighterId
    absorbed: int

    def apply(self, fight: PaFight) -> None:
        target = fight.find(self.target)
        fight.tell(events.ArmorIgnored(fighter=target.id))
        fight.shift(target, "hp", -self.absorbed, by=fight[self.by])


class Slow(Command, tag="pa-slow"):
    """Takes `amount` PA off the target's next turn."""

    gm_only = True

    target: FighterId
    amount: int = 0

    def apply(self, fight: PaFight) -> None:
        AddEffect(target=self.target, effect=condition(SLOWED, turns=1, pa=-abs(self.amount))).apply(fight)


class Heal(Command, tag="pa-heal"):
    gm_only = True

    target: FighterId
    by: FighterId
    amount: int = 0

    def apply(self, fight: PaFight) -> None:
        target = fight.find(self.target)
        fight.tell(core_events.Adjusted(fighter=target.id))
        fight.shift(target, "hp", self.amount, by=fight[self.by])


def backfire(fight: PaFight, caster: PaFighter, damage: str | None = None) -> None:
    """With no damage of its own, a spell does as much harm as the GM says."""
    if damage is None:
        proposal = Proposal("backfire", Harm(target=caster.id), asks_amount=True)
    else:
        proposal = Proposal("backfire", Backfire(caster=caster.id, damage=damage))
    fight.offer(phrase("pa-offer-backfire", name=caster.name), proposal)


def consequence(fight: PaFight, attacker: PaFighter, target: PaFighter, absorbed: int) -> None:
    proposals = [
        Proposal("disarm", AddEffect(target=target.id, effect=condition("disarmed"))),
        Proposal("stun", AddEffect(target=target.id, effect=condition("stunned", turns=1))),
        Proposal("slow", Slow(target=target.id), asks_amount=True),
    ]
    # A missing button would tell that a hidden fighter wears no armor.
    if absorbed or target.hidden:
        piercing = IgnoreArmor(target=target.id, by=attacker.id, absorbed=absorbed)
        proposals.append(Proposal("ignore_armor", piercing))
    fight.offer(phrase("pa-offer-consequence", name=target.name), *proposals)


def perfect_aim(fight: PaFight, attacker: PaFighter, target: PaFighter) -> None:
    fight.offer(phrase("pa-offer-perfect-aim", name=target.name), _harm(attacker, target))


def remedy(fight: PaFight, giver: PaFighter, target: PaFighter, *, may_harm: bool) -> None:
    heal = Proposal("heal", Heal(target=target.id, by=giver.id), asks_amount=True)
    harm = (_harm(giver, target),) if may_harm else ()
    fight.offer(phrase("pa-offer-remedy", name=target.name), heal, *harm)


def _harm(attacker: PaFighter, target: PaFighter) -> Proposal:
    return Proposal("harm", Harm(target=target.id, by=attacker.id), asks_amount=True)
