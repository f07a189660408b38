"""How rounds and turns go, and what a fighter may try."""

from collections.abc import Iterable, Iterator

from bot.core.commands import Action
from bot.core.effects import PickUp
from bot.core.phrases import Phrase
from bot.core.rules import Rules
from bot.rulesets.astrale import initiative, shots
from bot.rulesets.astrale.actions.attack import Attack, attacks_left, attacks_made
from bot.rulesets.astrale.actions.tactics import Cover, Fortress
from bot.rulesets.astrale.defense import defense_of
from bot.rulesets.astrale.house import AstraleHouse
from bot.rulesets.astrale.sheet import AstraleSheet
from bot.rulesets.astrale.status import SURPRISE_ROUND, AstraleFight, AstraleFighter, Scene, Status
from bot.rulesets.astrale.traits import scene_traits_of, traits_of


class AstraleRules(Rules[AstraleSheet, Status, AstraleHouse, Scene]):
    """Fighters act by initiative, and a turn ends with its last attack."""

    id = "astrale"
    sheet = AstraleSheet
    status = Status
    house = AstraleHouse
    scene = Scene
    defenses = ("cover",)
    good_rolls = dict.fromkeys(("initiative", "attack", "stealth", "perception", "check"), "high")

    def entered(self, fight: AstraleFight, fighter: AstraleFighter) -> None:
        # Whoever comes sooner rolls with everyone else, as round 1 starts.
        if fight.round > SURPRISE_ROUND:
            initiative.roll(fight, fighter)

    def begin(self, fight: AstraleFight) -> int:
        ambushed = any(fighter.side == fight.scene.ambushers for fighter in fight.standing())
        return SURPRISE_ROUND if ambushed else 1

    def start_round(self, fight: AstraleFight) -> None:
        for fighter in fight.state.fighters.values():
            fighter.status.attackers, fighter.status.fortress_paid = (), False
        if fight.round > SURPRISE_ROUND:
            initiative.roll_missing(fight)

    def precedence(self, fight: AstraleFight, fighter: AstraleFighter) -> int | None:
        return initiative.precedence(fight, fighter)

    def turn_is_spent(self, fight: AstraleFight, fighter: AstraleFighter) -> bool:
        # A fighter left with no attack at all keeps its turn, to take cover or recover a weapon.
        return attacks_made(fighter) > 0 and attacks_left(fighter) <= 0

    def actions(self, fight: AstraleFight, fighter: AstraleFighter) -> Iterator[Action]:
        weapons = () if fighter.has("disarmed") else fighter.base.weapons
        for foe in fight.foes_of(fighter):
            if not weapons:
                yield Attack(target=foe.name)
            for weapon in weapons:
                if weapon.profile is None:
                    yield Attack(target=foe.name, weapon=weapon.name)
                    continue
                for band, bound in shots.likeliest_first(fighter, foe, weapon).items():
                    yield Attack(target=foe.name, weapon=weapon.name, distance=bound, band=band)
        yield from (PickUp(), Cover(on=not fighter.status.in_cover))
        yield Fortress(on=not fighter.status.uses_fortress)

    def autopilot(
        self, fight: AstraleFight, fighter: AstraleFighter, foe: AstraleFighter
    ) -> Iterator[Action]:
        """With its first weapon that can be used. A shot keeps its last range, or takes the short one."""
        if fighter.has("disarmed"):
            yield PickUp()
        for weapon in fighter.base.weapons:
            if weapon.profile is None:
                yield Attack(target=foe.name, weapon=weapon.name)
            for band, bound in shots.likeliest_first(fighter, foe, weapon).items():
                yield Attack(target=foe.name, weapon=weapon.name, distance=bound, band=band)
        yield Attack(target=foe.name)

    def brace(self, fight: AstraleFight, target: AstraleFighter, defense: str | None) -> bool:
        target.status.in_cover = defense is not None
        return target.status.in_cover

    def traits(self, fight: AstraleFight, fighter: AstraleFighter) -> Iterable[Phrase]:
        return traits_of(fight, fighter)

    def scene_traits(self, fight: AstraleFight) -> Iterable[Phrase]:
        return scene_traits_of(fight)

    def value(self, fight: AstraleFight, fighter: AstraleFighter, key: str) -> object:
        match key:
            case "defense":
                return defense_of(fighter).value
            case "cover":
                return fighter.status.in_cover
            case "initiative":
                return fighter.status.initiative
            case _:
                return super().value(fight, fighter, key)
