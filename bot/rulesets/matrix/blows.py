"""An attack that is ready to roll, and what it does to those it lands on."""

from dataclasses import dataclass

from bot.core import effects
from bot.core.fighter import condition
from bot.core.phrases import Figure
from bot.core.sheet import BARE_HANDS_DAMAGE, Gauge
from bot.core.totals import Total, total
from bot.rulesets.matrix import events
from bot.rulesets.matrix.maneuvers import CONDITION_LEFT, DAMAGING, Maneuver
from bot.rulesets.matrix.percentile import modifier_term
from bot.rulesets.matrix.sheet import Talent, Weapon
from bot.rulesets.matrix.status import MatrixFight, MatrixFighter

ONCE = Figure(1, ())


@dataclass(frozen=True, slots=True)
class Blow:
    """A shot is a `strike` with no Faith bonus."""

    weapon: Weapon | None
    threshold: Total
    damage_bonus: int
    maneuver: Maneuver = "strike"
    faith_bonus: int = 0
    attacks: Figure = ONCE


def talent_of(weapon: Weapon | None) -> Talent:
    return "unarmed" if weapon is None else weapon.talent


def roll_damage(fight: MatrixFight, attacker: MatrixFighter, blow: Blow) -> Total | None:
    """One attack's worth, before armor; `None` for a maneuver that deals none."""
    if blow.maneuver not in DAMAGING:
        return None
    dice = fight.roll_sum(attacker, "damage", blow.weapon.damage if blow.weapon else BARE_HANDS_DAMAGE)
    damage = total(*dice, attacker.term(blow.faith_bonus, "matrix-term-faith"))
    if blow.maneuver == "zone":
        damage = damage.times(2)
    if blow.damage_bonus:
        damage = damage.plus(modifier_term(blow.damage_bonus))
    return damage


def for_all_attacks(damage: Total, blow: Blow) -> Total:
    return damage.times(blow.attacks.value, of=blow.attacks.of).as_damage()


def land(
    fight: MatrixFight, attacker: MatrixFighter, target: MatrixFighter, blow: Blow, damage: Total | None
) -> None:
    if damage is not None:
        armor = target.term(-max(0, target.sheet.armor), "term-armor")
        dealt = for_all_attacks(damage.plus(armor), blow)
        fight.tell(events.Damaged(damage=dealt, attacks=blow.attacks))
        if dealt.value and not target.out:
            fight.shift(target, "hp", -dealt.value, by=attacker)
    elif blow.maneuver == "knockout":
        # No amount is told: it would be a hidden target's hit points.
        if not target.out:
            fight.set_gauge(target, "hp", Gauge(0, target.gauges["hp"].maximum), by=attacker)
    else:
        effects.add_effect(fight, target, condition(CONDITION_LEFT[blow.maneuver]))
