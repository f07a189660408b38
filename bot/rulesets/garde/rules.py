"""How rounds and turns go, and what a fight leaves on a sheet."""

from collections.abc import Iterable, Iterator

from bot.core.commands import Action
from bot.core.fighter import CONDITIONS
from bot.core.phrases import Phrase
from bot.core.rules import Rules
from bot.core.sheet import Gauge
from bot.core.state import Blank
from bot.rulesets.garde import criticals, stabilization
from bot.rulesets.garde.actions import Move, PickUpWeapon
from bot.rulesets.garde.attack import Attack
from bot.rulesets.garde.house import GardeHouse
from bot.rulesets.garde.sheet import GardeSheet
from bot.rulesets.garde.stabilization import Stabilize
from bot.rulesets.garde.status import CONFUSED, KNOCKED_OUT, GardeFight, GardeFighter, Status
from bot.rulesets.garde.wording import traits_of
from bot.rulesets.garde.wounds import bounded, merged


class GardeRules(Rules[GardeSheet, Status, GardeHouse, Blank]):
    """The fastest acts first. Players end their turns, since actions that they keep serve to defend."""

    id = "garde"
    sheet = GardeSheet
    status = Status
    house = GardeHouse
    scene = Blank
    good_rolls = dict.fromkeys(("attack", "defense", "medicine", "endurance", "check"), "high")
    ties = "opposed"
    vital = "energy"
    refilled = ("actions",)
    fight_gauges = ("energy", "actions")
    conditions = (*CONDITIONS, CONFUSED, KNOCKED_OUT)
    defenses = ("parry", "dodge")
    reactions = ("parry", "dodge", "none", "step_back", "absorb")

    def gauges(self, sheet: GardeSheet, house: GardeHouse) -> dict[str, Gauge]:
        return {"energy": Gauge.full(sheet.energy), "actions": Gauge.full(sheet.actions(house.clamp))}

    def entered(self, fight: GardeFight, fighter: GardeFighter) -> None:
        fighter.status.brought = fighter.base.wounds

    def start_round(self, fight: GardeFight) -> None:
        for fighter in fight.present():
            actions = fighter.sheet.actions(fight.house.clamp) + fighter.modifier("actions")
            fighter.gauges["actions"] = Gauge.full(bounded(actions))

    def precedence(self, fight: GardeFight, fighter: GardeFighter) -> int:
        return fighter.sheet.speed

    def start_turn(self, fight: GardeFight, fighter: GardeFighter) -> None:
        stabilization.interrupt_if_impossible(fight, fighter)

    def miss_turn(self, fight: GardeFight, fighter: GardeFighter) -> None:
        stabilization.interrupt_if_impossible(fight, fighter)

    def turn_is_spent(self, fight: GardeFight, fighter: GardeFighter) -> bool:
        return self.is_busy(fighter)

    def is_busy(self, fighter: GardeFighter) -> bool:
        return fighter.status.care is not None

    def end_turn(self, fight: GardeFight, fighter: GardeFighter) -> None:
        stabilization.spend_turn(fight, fighter)

    def end_round(self, fight: GardeFight) -> None:
        for fighter in fight.standing():
            criticals.bleed(fight, fighter)

    def actions(self, fight: GardeFight, fighter: GardeFighter) -> Iterator[Action]:
        sheet = fighter.base
        armed = not fighter.has("disarmed") and sheet.can_use(sheet.weapon_arm)
        weapons = [weapon for weapon in sheet.weapons if armed and not weapon.broken]
        can_swing = any(weapon.weight < fighter.gauges["energy"].current for weapon in weapons)
        for foe in fight.foes_of(fighter):
            yield from (Attack(target=foe.name, weapon=weapon.name) for weapon in weapons)
            if not can_swing:
                yield Attack(target=foe.name, unarmed=True)
        for ally in fight.present():
            if ally.side == fighter.side:
                needs = (wound.need for wound in ally.base.wounds if not wound.is_plain)
                yield from (Stabilize(grade=need, target=ally.name) for need in dict.fromkeys(needs) if need)
                if ally.has(KNOCKED_OUT):
                    yield Stabilize(grade="simple", target=ally.name)
        yield from (PickUpWeapon(), Move())

    def autopilot(self, fight: GardeFight, fighter: GardeFighter, foe: GardeFighter) -> Iterator[Action]:
        """It attacks at least once, and otherwise keeps its last action to defend."""
        if fighter.has(KNOCKED_OUT):
            yield Stabilize(grade="simple", target=fighter.name)
        if fighter.played and fight.available(fighter, "actions") <= 1:
            return
        if fighter.has("disarmed"):
            yield PickUpWeapon()
        yield from (Attack(target=foe.name, weapon=weapon.name) for weapon in fighter.base.weapons)
        yield Attack(target=foe.name, unarmed=True)

    def pick_up(self) -> Action:
        return PickUpWeapon()

    def traits(self, fight: GardeFight, fighter: GardeFighter) -> Iterable[Phrase]:
        return traits_of(fight, fighter)

    def write_back(self, sheet: GardeSheet, fighter: GardeFighter) -> GardeSheet:
        """Energy is not kept: each fight draws it anew from Fatigue."""
        wounds = merged(sheet.wounds, fighter.status.brought, fighter.base.wounds)
        return sheet.with_values(
            {"wound": wounds, "fatigue": bounded(sheet.fatigue - fighter.status.fatigue_lost)}
        )
