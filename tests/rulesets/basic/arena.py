"""Openings for the tests of these rules.

Unless told otherwise a fighter has 100 HP, 40 in dodge, and a sword at 60 that deals 10.
"""

import re

_VALUES = {"hp": "100", "dodge": "40", "weapon": "Sword, skill=60, damage=10"}
BOW = "weapon=Bow, skill=70, damage=10, reach=ranged"
SMALL_SHIELD = "shield=small; shield_skill=50"
BEGIN = "gm: /combat begin\n"
END = "gm: /combat end-turn\n"


def _entries(dex, values):
    """A key given in `values` replaces the usual one."""
    usual = [f"{key}={value}" for key, value in _VALUES.items() if not re.search(rf"(^|; ){key}=", values)]
    return "; ".join(filter(None, (f"dex={dex}", *usual, values)))


def add(name, side, dex, values="", *, hidden=False):
    hide = " hidden:yes" if hidden else ""
    return f'gm: /gm add name:{name} side:{side} values:"{_entries(dex, values)}"{hide}\n'


def sheet(user, name, dex=12, values=""):
    return f'{user}: /sheet create ruleset:basic name:{name} values:"{_entries(dex, values)}"\n'


def join(user, name, side, dex, values=""):
    return sheet(user, name, dex, values) + f"{user}: /combat join side:{side}\n"


def opened(house=""):
    rules = f'gm: /config rules ruleset:basic values:"{house}"\n' if house else ""
    return rules + "gm: /combat open ruleset:basic\n"


def duel(ana="", bob="", *, house=""):
    """The GM plays both, and Ana has the turn."""
    return opened(house) + add("Ana", "a", 14, ana) + add("Bob", "b", 10, bob) + BEGIN


def tie(ana="", bob="", *, others=""):
    """p1 plays Ana and p2 plays Bob, both at DEX 12."""
    return opened() + join("p1", "Ana", "a", 12, ana) + join("p2", "Bob", "b", 12, bob) + others + BEGIN


def attack(face, options=""):
    """Ana attacks Bob in a `duel`."""
    return f"dice Ana.attack={face}\ngm: /basic attack target:Bob {options}\n"


def defend(choice, face, name="Bob"):
    return f"dice {name}.defense={face}\ngm: click {choice}\n"


def effect(name, condition, options=""):
    return f"gm: /gm effect target:{name} name:{condition} {options}\n"
