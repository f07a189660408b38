"""How the autopilot spends a turn: one blow at least, more while a stance stays affordable, then that."""

from collections.abc import Iterator

from bot.core.commands import Action
from bot.core.dice.sums import parse_sum
from bot.rulesets.pa import costs, counters, points, weapons
from bot.rulesets.pa.actions.attack import Attack
from bot.rulesets.pa.actions.cast import Cast
from bot.rulesets.pa.actions.defend import Defend
from bot.rulesets.pa.actions.gear import PickUpWeapon, Reload
from bot.rulesets.pa.costs import Stance
from bot.rulesets.pa.sheet import Spell
from bot.rulesets.pa.status import PaFight, PaFighter

_BADLY_HURT = 1


def wishes(fight: PaFight, fighter: PaFighter, foe: PaFighter) -> Iterator[Action]:
    sheet = fighter.sheet
    stance: Stance = "parry" if sheet.shield or sheet.str_bonus > sheet.dex_bonus else "dodge"
    guard = 0 if fighter.status.stance else costs.stance(sheet, stance)
    spare = points.left(fighter) - guard
    has_struck = any(isinstance(action, Attack | Cast) for action in fighter.played)
    for action in _offense(fight, fighter, foe, spare):
        if not has_struck or action.reserves(fight, fighter)["pa"] <= spare:
            yield action
    yield from (Defend(kind=stance), Reload())


def _offense(fight: PaFight, fighter: PaFighter, foe: PaFighter, spare: int) -> Iterator[Action]:
    sheet, weapon = fighter.sheet, weapons.in_hand(fighter)
    # It never casts beyond its mana, even where a house rule would let it.
    known = sorted(
        (s for s in sheet.spells if s.mana <= fighter.gauges["mana"].current), key=_might, reverse=True
    )
    for spell in (spell for spell in known if spell.kind == "healing"):
        for ally in fight.standing():
            if ally.side == fighter.side and ally.gauges["hp"].condition == _BADLY_HURT:
                yield Cast(spell=spell.name, target=ally.name)
    for opening in counters.ready(fight, fighter):
        yield Attack(target=fight[opening.foe].name, style="counter")
    for spell in known:
        if spell.kind == "offensive" and _might(spell) > parse_sum(weapon.damage).mean:
            yield Cast(spell=spell.name, target=foe.name)
    if fighter.has("disarmed"):
        yield PickUpWeapon()
    if weapons.needs_reload(fighter):
        yield Reload()
    # Two quick blows beat a powerful one.
    if costs.attack(sheet, weapon, "power") <= spare < 2 * costs.attack(sheet, weapon, "quick"):
        yield Attack(target=foe.name, style="power")
    yield Attack(target=foe.name)


def _might(spell: Spell) -> float:
    return parse_sum(spell.damage).mean
