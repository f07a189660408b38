"""What a turn's menu lists, the most wanted first."""

from collections.abc import Iterator
from typing import get_args

from bot.core.commands import Action
from bot.rulesets.pa import costs, counters, points, weapons
from bot.rulesets.pa.actions.attack import Attack
from bot.rulesets.pa.actions.cast import Cast
from bot.rulesets.pa.actions.defend import Defend
from bot.rulesets.pa.actions.focus import Focus, Goal
from bot.rulesets.pa.actions.footwork import Flee, Interpose, Stand, TakeCover
from bot.rulesets.pa.actions.gear import PickUpWeapon, Reload, Switch
from bot.rulesets.pa.actions.move import Move
from bot.rulesets.pa.actions.pets import CommandBondedPet, CommandPet
from bot.rulesets.pa.actions.remedies import FirstAid, UseItem, UsePotion
from bot.rulesets.pa.status import PaFight, PaFighter


def usual_actions(fight: PaFight, fighter: PaFighter) -> Iterator[Action]:
    yield from _attacks(fight, fighter)
    yield from (Reload(), PickUpWeapon())
    yield from (Defend(kind=kind) for kind in costs.STANCES)
    yield from _help(fight, fighter)
    yield from _focus(fighter)
    if counters.ready(fight, fighter):
        yield from (Move(distance=distance, counter=True) for distance in ("medium", "long"))
    yield from (Move(distance=distance) for distance in get_args(costs.Distance))
    yield from (Switch(weapon=weapon.name) for weapon in fighter.base.weapons)
    yield from (TakeCover(), UsePotion(), UseItem(), Stand(), Flee(), CommandPet(), CommandBondedPet())


def _attacks(fight: PaFight, fighter: PaFighter) -> Iterator[Action]:
    spells = [spell.name for spell in fighter.base.spells if spell.kind == "offensive"]
    openings = {opening.foe for opening in counters.ready(fight, fighter)}
    for foe in fight.foes_of(fighter):
        if foe.id in openings:
            yield Attack(target=foe.name, style="counter")
        yield from (Attack(target=foe.name, style=style) for style in ("quick", "power", "targeted"))
        yield from (Cast(spell=spell, target=foe.name) for spell in spells)


def _help(fight: PaFight, fighter: PaFighter) -> Iterator[Action]:
    allies = [ally for ally in fight.present() if ally.side == fighter.side]
    hurt = [ally for ally in allies if ally.gauges["hp"].current < ally.gauges["hp"].maximum]
    others = [ally for ally in allies if ally is not fighter]
    for spell in fighter.base.spells:
        if spell.kind == "healing":
            yield from (Cast(spell=spell.name, target=ally.name) for ally in hurt)
        elif spell.kind != "offensive":
            yield Cast(spell=spell.name)
        if spell.kind == "defensive":
            yield from (Cast(spell=spell.name, target=ally.name) for ally in others)
    yield from (FirstAid(target=ally.name) for ally in hurt)
    yield from (Interpose(target=ally.name) for ally in others)


def _focus(fighter: PaFighter) -> Iterator[Action]:
    """One point, or all that a quick attack would leave; none when no blow could follow."""
    spare = points.left(fighter) - costs.attack(fighter.sheet, weapons.in_hand(fighter), "quick")
    for goal in get_args(Goal) if spare > 0 else ():
        yield from (Focus(points=amount, goal=goal) for amount in sorted({1, spare}))
