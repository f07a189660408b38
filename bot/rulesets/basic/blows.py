"""An attack that succeeded: what a defense leaves of it, and the damage that it deals."""

from dataclasses import dataclass, replace

from bot.core.phrases import FighterId, Phrase
from bot.core.sheet import BARE_HANDS_DAMAGE
from bot.core.totals import Total, total
from bot.rulesets.basic.events import Impact, Verdict
from bot.rulesets.basic.percentile import SUCCESSES, modified
from bot.rulesets.basic.sheet import UNTRAINED, Weapon
from bot.rulesets.basic.status import BasicFight, BasicFighter

_BONUS = Phrase("basic-term-bonus")


@dataclass(frozen=True, slots=True)
class Blow:
    """`ripostes` counts those of its chain so far, itself included."""

    attacker: FighterId
    damage: str
    ranged: bool
    critical: bool
    ripostes: int = 0


def is_ranged(weapon: Weapon | None) -> bool:
    return weapon is not None and weapon.reach == "ranged"


def attack_score(attacker: BasicFighter, weapon: Weapon | None, modifier: int = 0) -> Total:
    return modified(attacker.term(weapon.skill if weapon else UNTRAINED), modifier)


def blow_of(attacker: BasicFighter, weapon: Weapon | None, verdict: Verdict, ripostes: int = 0) -> Blow:
    damage = weapon.damage if weapon else BARE_HANDS_DAMAGE
    return Blow(attacker.id, damage, is_ranged(weapon), verdict == "critical", ripostes)


def impact_of(blow: Blow, defense: Verdict | None) -> Impact:
    if defense not in SUCCESSES:
        return "critical" if blow.critical else "ordinary"
    return "blunted" if blow.critical and defense != "critical" else "stopped"


def roll_damage(fight: BasicFight, blow: Blow, impact: Impact) -> Total:
    """Before armor. A critical doubles all of the weapon's damage, and none of the bonus."""
    attacker = fight[blow.attacker]
    damage = total(*fight.roll_sum(attacker, "damage", blow.damage))
    if impact == "critical":
        damage = damage.times(2)
    if blow.ranged:
        return damage
    # A bonus of 0 is a term too: its absence would tell that a hidden fighter has none.
    bonus = fight.roll_sum(attacker, "bonus", attacker.base.damage_bonus or "0")
    return damage.plus(*(replace(term, label=_BONUS) for term in bonus))
