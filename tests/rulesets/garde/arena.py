"""Openings for the tests of these rules. The GM plays everyone, and Ana acts before Bob.

Both have 50 Energy, 2 actions, a Garde of 6, and +2 to attack, parry and dodge. The sword deals 5.
"""

END = "gm: /combat end-turn\n"
ROUND = END * 2
ATTACK = "gm: /garde attack target:Bob"


def add(name, side, values="", *, hidden="no"):
    entries = f"weapon=Sword, damage=5, speed={9 if name == 'Ana' else 0}; {values}"
    return f'gm: /gm add name:{name} side:{side} hidden:{hidden} values:"{entries}"\n'


def duel(ana="", bob="", *, house="", more=""):
    rules = f'gm: /config rules ruleset:garde values:"{house}"\n' if house else ""
    fighters = add("Ana", "a", ana) + add("Bob", "b", bob) + more
    return f"{rules}gm: /combat open ruleset:garde\n{fighters}gm: /combat begin\n"


def after_a_fight(values):
    """Kira, p1's character, has fought in this channel under gm."""
    return f"""
        p1: /sheet create ruleset:garde name:Kira values:"{values}"
        gm: /combat open ruleset:garde
        p1: /combat join
        gm: /combat close
    """
