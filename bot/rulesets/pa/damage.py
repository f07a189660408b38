"""From the dice to what a target loses or regains."""

from dataclasses import replace

from bot.core.totals import Term, Total, total
from bot.rulesets.pa.blows import Blow
from bot.rulesets.pa.events import Band
from bot.rulesets.pa.status import PaFight, PaFighter


def is_maximized(blow: Blow) -> bool:
    return blow.attempt.style == "counter" or (blow.attempt.is_spell and blow.critical)


def with_damage_rolled(fight: PaFight, blow: Blow) -> Blow:
    """One roll serves every target of an area spell."""
    if blow.damage_roll:
        return blow
    roll = fight.roll_sum(fight[blow.attacker], "damage", blow.attempt.damage, maximized=is_maximized(blow))
    return replace(blow, damage_roll=roll)


def before_armor(blow: Blow, band: Band) -> Total:
    """A weapon's critical doubles its dice, not its flat bonus. The result is rounded down once."""
    *dice, flat = blow.damage_roll
    damage = total(*dice)
    if dice and blow.critical and not blow.attempt.is_spell:
        damage = damage.times(2)
    damage = damage.plus(flat, blow.attempt.focus.damage)
    if blow.attempt.style == "power":
        damage = damage.times(3, 2)
    return in_band(damage, band)


def after_armor(damage: Total, blow: Blow, target: PaFighter) -> Total:
    """Armor stops weapons alone."""
    if not blow.attempt.is_spell:
        damage = damage.plus(target.term(-max(0, target.sheet.armor), "term-armor"))
    return damage.as_damage()


def healing(roll: tuple[Term, ...], band: Band = "full") -> Total:
    return in_band(total(*roll), band).as_damage()


def in_band(amount: Total, band: Band) -> Total:
    return amount.times(1, 2) if band == "half" else amount
