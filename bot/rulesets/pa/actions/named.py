"""The maneuver that `/pa act` names."""

from dataclasses import fields
from typing import Literal, TypeAlias

from bot.core.phrases import Phrase
from bot.rulesets.pa.actions import footwork, gear, options, pets, remedies
from bot.rulesets.pa.actions.maneuver import Maneuver

ManeuverName: TypeAlias = Literal[
    "reload",
    "switch",
    "stand",
    "cover",
    "flee",
    "interpose",
    "potion",
    "item",
    "first_aid",
    "command_pet",
    "command_bonded_pet",
]

_MANEUVERS: dict[ManeuverName, type[Maneuver]] = {
    "reload": gear.Reload,
    "switch": gear.Switch,
    "stand": footwork.Stand,
    "cover": footwork.TakeCover,
    "flee": footwork.Flee,
    "interpose": footwork.Interpose,
    "potion": remedies.UsePotion,
    "item": remedies.UseItem,
    "first_aid": remedies.FirstAid,
    "command_pet": pets.CommandPet,
    "command_bonded_pet": pets.CommandBondedPet,
}


def maneuver(name: ManeuverName, **typed: str | None) -> Maneuver:
    """Raises `Refusal` for an option that this maneuver does not take."""
    kind = _MANEUVERS[name]
    taken = {field.name for field in fields(kind)}
    options.refuse_given(Phrase(kind.tag), **{key: value for key, value in typed.items() if key not in taken})
    return kind(**{key: value for key, value in typed.items() if key in taken})
