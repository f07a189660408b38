"""Who acts when, and what a fighter may try."""

from collections.abc import Iterator

from bot.core.commands import Action
from bot.core.dice.sums import parse_sum
from bot.core.effects import PickUp
from bot.core.phrases import Phrase, phrase
from bot.core.rules import Rules
from bot.core.state import Blank
from bot.rulesets.basic.attack import Attack, attacks_left
from bot.rulesets.basic.defenses import DEFENSES, penalty_of
from bot.rulesets.basic.house import BasicHouse
from bot.rulesets.basic.sheet import BasicSheet
from bot.rulesets.basic.status import BasicFight, BasicFighter, Status


class BasicRules(Rules[BasicSheet, Status, BasicHouse, Blank]):
    id = "basic"
    sheet = BasicSheet
    status = Status
    house = BasicHouse
    scene = Blank
    good_rolls = dict.fromkeys(("attack", "defense", "check"), "low")
    ties = "opposed"
    defenses = DEFENSES
    reactions = (*DEFENSES, "none", "riposte", "pass")

    def start_round(self, fight: BasicFight) -> None:
        for fighter in fight.state.fighters.values():
            fighter.status.defenses_rolled = 0

    def precedence(self, fight: BasicFight, fighter: BasicFighter) -> int:
        return fighter.sheet.dex

    def start_turn(self, fight: BasicFight, fighter: BasicFighter) -> None:
        fighter.status.attacks_rolled = 0

    def turn_is_spent(self, fight: BasicFight, fighter: BasicFighter) -> bool:
        # One whom an effect leaves no attack still has its turn, to pick up a weapon or to delay.
        return bool(fighter.played) and not attacks_left(fighter)

    def actions(self, fight: BasicFight, fighter: BasicFighter) -> Iterator[Action]:
        disarmed = fighter.has("disarmed")
        weapons: list[str | None] = [] if disarmed else [weapon.name for weapon in fighter.base.weapons]
        for foe in fight.foes_of(fighter):
            yield from (Attack(target=foe.name, weapon=weapon) for weapon in weapons or [None])
        if disarmed:
            yield PickUp()

    def autopilot(self, fight: BasicFight, fighter: BasicFighter, foe: BasicFighter) -> Iterator[Action]:
        """With the weapon that promises the most."""
        if fighter.has("disarmed"):
            yield PickUp()
        weapons = () if fighter.has("disarmed") else fighter.base.weapons
        best = max(weapons, key=lambda weapon: weapon.skill * parse_sum(weapon.damage).mean, default=None)
        yield Attack(target=foe.name, weapon=best.name if best else None)

    def traits(self, fight: BasicFight, fighter: BasicFighter) -> Iterator[Phrase]:
        if not fighter.standing:
            return
        if fighter.id in fight.state.turns.slot and not fighter.hidden and fighter.sheet.attacks > 1:
            yield phrase(
                "basic-trait-attacks", rolled=fighter.status.attacks_rolled, allowed=fighter.sheet.attacks
            )
        if penalty := penalty_of(fight, fighter):
            yield phrase("basic-trait-penalty", penalty=penalty)
