"""Openings for the tests of these rules. The GM plays everyone, and Ana faces Bob.

All have 60 in both aptitudes, so 13 PA, and 100 HP and mana. The sword (4 PA) and Bolt deal 10.
"""

import re

_VALUES = {
    "physical": "60",
    "magical": "60",
    "hp": "100",
    "mana": "100",
    "weapon": "Sword, damage=10",
}
_SPELLS = (
    "spell=Bolt, mana=10, damage=10; spell=Ward, kind=defensive; "
    "spell=Mend, kind=healing, damage=2d6+1; spell=Glow, kind=utility"
)
BOW = "weapon=Bow, reach=ranged, damage=10"
END = "gm: /combat end-turn\n"


def add(name, side, values="", *, hidden=False):
    """A key given in `values` replaces the usual one."""
    usual = [f"{key}={value}" for key, value in _VALUES.items() if not re.search(rf"(^|; ){key}=", values)]
    entries = "; ".join(filter(None, (*usual, values, _SPELLS)))
    return f'gm: /gm add name:"{name}" side:{side} hidden:{"yes" if hidden else "no"} values:"{entries}"\n'


def opened(house=""):
    rules = f'gm: /config rules ruleset:pa values:"{house}"\n' if house else ""
    return rules + "gm: /combat open ruleset:pa\n"


def first_turn(ana="", bob="", *, house=""):
    """Ana opens the fight, and Bob has not played yet."""
    return opened(house) + add("Ana", "a", ana) + add("Bob", "b", bob) + "gm: /combat begin\n"


def duel(ana="", bob="", *, bob_does=(), house=""):
    """Bob has had his turn, in which he used those `/pa` commands. It is now Ana's."""
    opening = opened(house) + add("Bob", "b", bob) + add("Ana", "a", ana) + "gm: /combat begin\n"
    return opening + _turn(bob_does)


def trio(ana="", bob="", *, bob_does=(), cid_does=()):
    """As `duel`, with Bob's ally Cid playing between the two."""
    fighters = add("Bob", "b", bob) + add("Cid", "b") + add("Ana", "a", ana)
    return opened() + fighters + "gm: /combat begin\n" + _turn(bob_does) + _turn(cid_does)


def _turn(commands):
    return "".join(f"gm: /pa {command}\n" for command in commands) + END
