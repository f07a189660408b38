"""Ready-made fighters and weapons. None is from the rulebook, but for an Agent's Faith and attacks."""

from typing import Any

from bot.core.sheet import Gauge
from bot.rulesets.contract import Samples
from bot.rulesets.matrix.sheet import MatrixSheet, Talent, Weapon
from bot.text.voice import Voice

_WEAPONS: dict[str, tuple[Talent, str]] = {
    "fists": ("unarmed", "1d4+1"),
    "knuckles": ("unarmed", "1d6+1"),
    "knife": ("blades", "1d4+2"),
    "baton": ("blades", "1d6+1"),
    "katana": ("blades", "1d8+3"),
    "pistol": ("firearms", "2d6"),
    "submachine-gun": ("firearms", "2d6+2"),
    "shotgun": ("firearms", "3d6"),
    "rifle": ("firearms", "2d8+4"),
}
# Hit points, weapons and the other values.
_Table = dict[str, tuple[int, tuple[str, ...], dict[str, Any]]]
_CHARACTERS: _Table = {
    "swordmaster": (28, ("katana", "pistol"), {"faith": 4, "unarmed": 50, "blades": 75, "firearms": 45}),
    "boxer": (30, ("fists",), {"faith": 3, "unarmed": 80, "dodge": 60, "attacks": 2}),
    "gunner": (26, ("submachine-gun", "knife"), {"faith": 2, "blades": 45, "firearms": 80, "armor": 1}),
    "captain": (32, ("shotgun", "baton"), {"faith": 5, "unarmed": 55, "blades": 60, "firearms": 65}),
}
_FOES: _Table = {
    "exile": (36, ("katana",), {"faith": 5, "unarmed": 50, "blades": 75}),
    "henchman": (38, ("knuckles", "pistol"), {"faith": 5, "unarmed": 70, "firearms": 50}),
    "commando": (30, ("rifle", "knife"), {"blades": 55, "firearms": 85, "armor": 2}),
    "police": (24, ("shotgun", "baton"), {"blades": 45, "firearms": 70, "armor": 1}),
    "guard": (18, ("baton", "pistol"), {"blades": 40, "firearms": 40}),
    "agent": (60, ("fists", "pistol"), {"kind": "agent", "unarmed": 90, "firearms": 85, "dodge": 90}),
}


def make_samples(voice: Voice) -> Samples:
    weapons = {
        key: Weapon(name=voice.plain(f"matrix-sample-{key}"), talent=talent, damage=damage)
        for key, (talent, damage) in _WEAPONS.items()
    }

    def sheets(table: _Table) -> tuple[MatrixSheet, ...]:
        return tuple(
            MatrixSheet(
                name=voice.plain(f"matrix-sample-{key}"),
                hp=Gauge.full(hp),
                weapons=tuple(weapons[weapon] for weapon in carried),
                **values,
            )
            for key, (hp, carried, values) in table.items()
        )

    return Samples(sheets(_CHARACTERS), sheets(_FOES), tuple(weapons.values()))
