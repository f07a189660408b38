"""A round is one second, for which everybody declares one thing in secret."""

from collections.abc import Iterator

from bot.core.commands import Action
from bot.core.dice.sums import parse_sum
from bot.core.effects import PickUp
from bot.core.phrases import Phrase, phrase
from bot.core.rules import Rules
from bot.core.state import Deed
from bot.rulesets.matrix import exchange, firearms
from bot.rulesets.matrix.actions.attack import Attack
from bot.rulesets.matrix.actions.dodge import Dodge
from bot.rulesets.matrix.actions.shoot import Aim, Shoot
from bot.rulesets.matrix.maneuvers import SHARES
from bot.rulesets.matrix.sheet import MatrixSheet, Weapon
from bot.rulesets.matrix.status import MatrixFight, MatrixFighter, MatrixHouse, Scene, Status


class MatrixRules(Rules[MatrixSheet, Status, MatrixHouse, Scene]):
    id = "matrix"
    sheet = MatrixSheet
    status = Status
    house = MatrixHouse
    scene = Scene
    good_rolls = dict.fromkeys(("roll", "check"), "low")
    ties = "always"
    defenses = ("dodge",)

    def precedence(self, fight: MatrixFight, fighter: MatrixFighter) -> int:
        """Those who cannot act go by first: one who recovers meanwhile must not get a slot to itself."""
        return 0 if fighter.able else 1

    def resolve_declarations(self, fight: MatrixFight) -> None:
        exchange.settle(fight)

    def actions(self, fight: MatrixFight, fighter: MatrixFighter) -> Iterator[Action]:
        weapons = () if fighter.has("disarmed") else fighter.base.weapons
        has_close_weapon = not all(weapon.shoots for weapon in weapons)
        for foe in fight.foes_of(fighter):
            for weapon in weapons:
                yield (Shoot if weapon.shoots else Attack)(target=foe.name, weapon=weapon.name)
            if not has_close_weapon:
                yield Attack(target=foe.name, bare_hands=True)
        yield from (PickUp(), Dodge(), Aim())
        bare_hands, maneuvers = (
            bool(weapons) and not has_close_weapon,
            [name for name in SHARES if name != "strike"],
        )
        for foe in fight.foes_of(fighter):
            yield from (Attack(target=foe.name, maneuver=name, bare_hands=bare_hands) for name in maneuvers)

    def autopilot(self, fight: MatrixFight, fighter: MatrixFighter, foe: MatrixFighter) -> Iterator[Action]:
        """With the weapon that promises the most. Only blows come several to the second."""
        sheet = fighter.sheet

        def promise(weapon: Weapon) -> float:
            attacks = 1 if weapon.shoots else sheet.most_attacks
            return sheet.talent(weapon.talent) * parse_sum(weapon.damage).mean * attacks

        if fighter.has("disarmed"):
            yield PickUp()
        for weapon in sorted(sheet.weapons, key=promise, reverse=True):
            yield (Shoot if weapon.shoots else Attack)(target=foe.name, weapon=weapon.name)
        yield from (Attack(target=foe.name, bare_hands=True), Dodge())

    def brace(self, fight: MatrixFight, target: MatrixFighter, defense: str | None) -> bool:
        if dodges := defense is not None and target.able:
            fight.state.declarations += (Deed(target.id, Dodge(), fight.caller),)
        return dodges

    def traits(self, fight: MatrixFight, fighter: MatrixFighter) -> Iterator[Phrase]:
        if not fighter.hidden and (faith := fighter.sheet.faith_score):
            yield phrase("matrix-trait-faith", faith=faith)
        if fighter.standing and (rounds := firearms.rounds_just_aimed(fight, fighter)):
            yield phrase("matrix-trait-aim", bonus=rounds * firearms.PER_ROUND_AIMED)

    def scene_traits(self, fight: MatrixFight) -> Iterator[Phrase]:
        yield phrase("matrix-world", world=fight.scene.world)

    def value(self, fight: MatrixFight, fighter: MatrixFighter, key: str) -> object:
        return fight.scene.world if key == "world" else super().value(fight, fighter, key)
