"""The words of a written post."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import ClassVar

from bot.core.prose.phrasing import Intent, Phrasing, Reading
from bot.rulesets.garde.actions import GardeMove
from bot.rulesets.garde.attack import GardeAttack
from bot.rulesets.garde.sheet import GardeWeapon
from bot.rulesets.garde.stabilization import THRESHOLDS, Stabilize, needs_of


class GardePhrasing(Phrasing):
    has_bare_hands = True
    details: ClassVar[Mapping[str, str]] = {
        "simple": "simple",
        "normal": "normal, normale",
        "grave": "grave, serious",
    }
    units = MappingProxyType({"energy": "energie, energy", "actions": "action, actions"})

    def readings(self, intent: Intent) -> Iterable[Reading]:
        if intent.verb in ("first_aid", "heal") and not self.consumables(intent):
            return _stabilizations(intent)
        return super().readings(intent)

    def attacks(self, intent: Intent, weapon: GardeWeapon | None, target: str) -> Iterable[Reading]:
        if weapon is None:
            return [(GardeAttack(target=target, unarmed=intent.has("bare_hands")),)]
        return [(GardeAttack(target=target, weapon=weapon.name),)]

    def shoots(self, weapon: GardeWeapon) -> bool:
        return weapon.reach == "ranged"

    def moves(self, intent: Intent, toward: str | None, away_from: str | None) -> Iterable[Reading]:
        return super().moves(intent, toward, away_from) or [(GardeMove(toward=toward, away_from=away_from),)]


def _stabilizations(intent: Intent) -> Iterator[Reading]:
    """Yields the grade that is written, or else each one that the patient needs."""
    for name in intent.allies():
        written = [grade for grade in THRESHOLDS if intent.has(grade)]
        needed = written or needs_of(intent.fight.find(name))
        # For a named patient who needs nothing, the rules then say so.
        for grade in needed or (["simple"] if intent.named() or intent.has("ally") else []):
            yield (Stabilize(grade=grade, target=name),)
