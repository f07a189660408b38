"""Openings for the tests of these rules. Ana, played by p1, faces the GM's Bob and Cid.

All have 100 HP and 80 in each talent and in dodge. The sword deals 10 and the gun 7.
"""

import re

_USUAL = {"unarmed": "80", "blades": "80", "firearms": "80", "dodge": "80", "hp": "100"}
SWORD, GUN = "weapon=Sword, damage=10", "weapon=Gun, talent=firearms, damage=7"
OPEN = "gm: /combat open ruleset:matrix\n"
BEGIN = "gm: /combat begin\n"
OTHERS_PASS = "gm: /combat end-turn all:yes\n"


def values(given=""):
    """A key that is given replaces the usual one; a weapon replaces both."""
    usual = [f"{key}={value}" for key, value in _USUAL.items() if not re.search(rf"(^|; ){key}=", given)]
    return "; ".join(filter(None, (*usual, given, *(() if "weapon=" in given else (SWORD, GUN)))))


def sheet(given="", *, name="Ana", user="p1"):
    return f'{user}: /sheet create ruleset:matrix name:{name} values:"{values(given)}"\n'


def player(given="", *, name="Ana", user="p1"):
    return sheet(given, name=name, user=user) + f"{user}: /combat join\n"


def npc(name, given="", *, hidden="no"):
    return f'gm: /gm add name:{name} hidden:{hidden} values:"{values(given)}"\n'


def duel(ana="", bob=""):
    return OPEN + player(ana) + npc("Bob", bob) + BEGIN


def trio(ana="", bob="", cid=""):
    return OPEN + player(ana) + npc("Bob", bob) + npc("Cid", cid) + BEGIN
