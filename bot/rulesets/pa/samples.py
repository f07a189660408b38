"""Ready-made fighters, weapons and spells. None is from the rulebook."""

from typing import Any

from bot.core.sheet import Gauge
from bot.rulesets.contract import Samples
from bot.rulesets.pa.sheet import PaSheet, Spell, Weapon
from bot.text.voice import Voice

_Table = dict[str, dict[str, Any]]

_WEAPONS: _Table = {
    "dagger": {"damage": "1d6+2"},
    "rapier": {"damage": "1d8+2"},
    "saber": {"class": "medium", "damage": "2d6+3"},
    "mace": {"class": "medium", "damage": "1d10+4"},
    "greataxe": {"class": "heavy", "damage": "2d8+4"},
    "staff": {"damage": "1d6"},
    "bow": {"class": "medium", "reach": "ranged", "damage": "2d8+3"},
    "crossbow": {"class": "heavy", "reach": "ranged", "damage": "3d8+3"},
    "javelin": {"reach": "thrown", "damage": "1d10+2"},
}
_NATURAL_WEAPONS: _Table = {
    "fangs": {"damage": "1d10+4"},
    "fists": {"class": "heavy", "damage": "3d8+2"},
    "claws": {"class": "medium", "damage": "3d10+5"},
}
_SPELLS: _Table = {
    "frost-dart": {"level": 15, "mana": 15, "damage": "2d8+2"},
    "blaze": {"level": 30, "mana": 35, "damage": "4d8", "red": True},
    "hailstorm": {"level": 110, "mana": 60, "damage": "5d8", "combined": True},
    "balm": {"level": 20, "kind": "healing", "mana": 25, "damage": "2d6+2"},
    "second-wind": {"level": 55, "kind": "healing", "mana": 45, "damage": "4d6+4"},
    "aegis": {"level": 10, "kind": "defensive", "mana": 20},
    "wisp": {"level": 5, "kind": "utility", "mana": 5},
    "mist": {"level": 35, "kind": "utility", "mana": 20},
}
_CHARACTERS: _Table = {
    "duelist": {"physical": 65, "hp": 34, "dex_bonus": 5, "weapons": ("saber", "dagger")}
    | {"armor_class": "light", "armor": 1, "armor_mastery": 2},
    "mage": {"physical": 45, "magical": 70, "hp": 28, "mana": 150, "blue_bonus": 10}
    | {"weapons": ("staff",), "spells": ("frost-dart", "blaze", "balm", "aegis")},
    "knight": {"physical": 60, "hp": 40, "str_bonus": 10, "con_bonus": 10, "weapons": ("mace",)}
    | {"armor_class": "heavy", "armor": 3, "armor_mastery": 2, "shield": True},
    "archer": {"physical": 70, "hp": 30, "dex_bonus": 6, "reload_mastery": 1, "weapons": ("bow", "dagger")},
}
_FOES: _Table = {
    "orc": {"physical": 65, "hp": 38, "str_bonus": 10, "weapons": ("greataxe",)}
    | {"armor_class": "medium", "armor": 2},
    "wolf": {"physical": 80, "hp": 34, "dex_bonus": 5, "weapons": ("fangs",)},
    "brigand": {
        "physical": 75,
        "hp": 42,
        "armor_class": "light",
        "armor": 1,
        "weapons": ("crossbow", "dagger"),
    },
    "warlock": {"physical": 40, "magical": 85, "hp": 40, "mana": 180, "blue_bonus": 5}
    | {"weapons": ("dagger",), "spells": ("frost-dart", "blaze", "aegis")},
    "troll": {
        "physical": 85,
        "hp": 110,
        "str_bonus": 20,
        "armor": 3,
        "difficulty": 75,
        "weapons": ("fists",),
    },
    "dragon": {"physical": 120, "magical": 90, "hp": 220, "mana": 200, "armor": 6, "difficulty": 150}
    | {"weapons": ("claws",), "spells": ("blaze",)},
}


def make_samples(voice: Voice) -> Samples:
    def named(key: str, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"name": voice.plain(f"pa-sample-{key}")}

    weapons = {k: Weapon.model_validate(named(k, v)) for k, v in (_WEAPONS | _NATURAL_WEAPONS).items()}
    spells = {key: Spell.model_validate(named(key, values)) for key, values in _SPELLS.items()}

    def sheet(key: str, values: dict[str, Any]) -> PaSheet:
        gauges = {gauge: Gauge.full(values.get(gauge, 0)) for gauge in ("hp", "mana")}
        items = {
            "weapons": tuple(weapons[weapon] for weapon in values["weapons"]),
            "spells": tuple(spells[spell] for spell in values.get("spells", ())),
        }
        return PaSheet.model_validate(named(key, values) | gauges | items)

    return Samples(
        characters=tuple(sheet(key, values) for key, values in _CHARACTERS.items()),
        foes=tuple(sheet(key, values) for key, values in _FOES.items()),
        items=(*(weapons[key] for key in _WEAPONS), *spells.values()),
    )
