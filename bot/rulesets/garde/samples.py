"""Ready-made fighters and weapons. None is from the rulebook."""

from typing import Any

from bot.rulesets.contract import Samples
from bot.rulesets.garde.sheet import GardeSheet, Group, Weapon
from bot.text.voice import Voice

_WEAPON_KEYS = ("damage", "speed", "weight", "recoil", "resistance", "group", "type", "stat", "reach")
_WEAPONS = {
    "dagger": ("4", 4, 0, 0, 1, "blades", "piercing", "dexterity", "melee"),
    "sword": ("6", 2, 1, 1, 3, "blades", "slashing", "dexterity", "melee"),
    "axe": ("7", 1, 2, 3, 2, "hafts", "slashing", "strength", "melee"),
    "mace": ("6", 1, 2, 3, 4, "hafts", "blunt", "strength", "melee"),
    "maul": ("9", 0, 3, 5, 4, "hafts", "blunt", "strength", "melee"),
    "spear": ("6", 2, 1, 2, 2, "polearms", "piercing", "dexterity", "melee"),
    "staff": ("4", 3, 1, 2, 2, "polearms", "blunt", "agility", "melee"),
    "bow": ("6", 2, 1, 0, 0, "bows", "piercing", "dexterity", "ranged"),
    "crossbow": ("8", 0, 2, 2, 0, "bows", "piercing", "dexterity", "ranged"),
}
_NATURAL_WEAPONS = {
    "fangs": ("5", 3, 0, 0, 5, None, "piercing", "agility", "melee"),
    "claws": ("9", 0, 1, 3, 5, None, "slashing", "strength", "melee"),
}

# The five characteristics, then the other values; skill by weapon; rank by group.
_Fighter = tuple[tuple[int, ...], dict[str, int], dict[str, int], dict[str, int]]
_CHARACTERISTICS = ("strength", "agility", "dexterity", "constitution", "willpower")
_LEATHER = {"armor": 1}
_MAIL = {"armor": 3, "armor_weight": 1}
_CHARACTERS: dict[str, _Fighter] = {
    "fencer": (
        (3, 3, 4, 2, 3),
        _LEATHER | {"fatigue": 2, "acrobatics": 3},
        {"sword": 4},
        {"blades": 2, "hafts": 1},
    ),
    "veteran": (
        (4, 3, 2, 4, 3),
        _MAIL | {"fatigue": 5, "acrobatics": 1},
        {"mace": 5},
        {"hafts": 2, "polearms": 1},
    ),
    "hunter": (
        (2, 3, 3, 2, 2),
        _LEATHER | {"fatigue": 2, "acrobatics": 4},
        {"bow": 4, "dagger": 2},
        {"bows": 2},
    ),
    "surgeon": (
        (2, 3, 4, 2, 4),
        {"fatigue": 2, "acrobatics": 2, "medicine": 6},
        {"staff": 3},
        {"polearms": 2},
    ),
}
_FOES: dict[str, _Fighter] = {
    "raider": (
        (4, 3, 3, 3, 2),
        _LEATHER | {"fatigue": 2, "acrobatics": 1},
        {"axe": 3},
        {"hafts": 2, "blades": 1},
    ),
    "deserter": (
        (4, 3, 3, 2, 2),
        _LEATHER | {"fatigue": 0, "acrobatics": 1},
        {"spear": 2},
        {"polearms": 2},
    ),
    "poacher": ((3, 3, 3, 2, 2), _LEATHER | {"fatigue": 1, "acrobatics": 3}, {"crossbow": 4}, {"bows": 1}),
    "mastiff": ((2, 3, 1, 2, 2), {"fatigue": 1, "acrobatics": 3}, {"fangs": 4}, {}),
    "warlord": (
        (6, 3, 3, 4, 4),
        _MAIL | {"fatigue": 8, "chapter": 3},
        {"maul": 5},
        {"hafts": 2, "blades": 2},
    ),
    "bear": ((6, 2, 2, 6, 3), {"armor": 2, "fatigue": 12, "chapter": 1}, {"claws": 3}, {}),
}
_USUAL_CHAPTER, _USUAL_SKILL = 2, 3


def make_samples(voice: Voice) -> Samples:
    def name(key: str) -> str:
        return voice.plain(f"garde-sample-{key}")

    def weapon(key: str, skill: int) -> Weapon:
        values: dict[str, Any] = dict(zip(_WEAPON_KEYS, (_WEAPONS | _NATURAL_WEAPONS)[key], strict=True))
        values["group"] = values["group"] and name(values["group"])
        return Weapon(name=name(key), skill=skill, **values)

    def sheet(key: str, fighter: _Fighter) -> GardeSheet:
        characteristics, others, skills, ranks = fighter
        values: dict[str, Any] = dict(zip(_CHARACTERISTICS, characteristics, strict=True))
        values |= {"chapter": _USUAL_CHAPTER} | others
        return GardeSheet(
            name=name(key),
            weapons=tuple(weapon(*pair) for pair in skills.items()),
            groups=tuple(Group(name=name(group), rank=rank) for group, rank in ranks.items()),
            **values,
        )

    return Samples(
        characters=tuple(sheet(*pair) for pair in _CHARACTERS.items()),
        foes=tuple(sheet(*pair) for pair in _FOES.items()),
        items=tuple(weapon(key, _USUAL_SKILL) for key in _WEAPONS),
    )
