"""Openings for the tests of these rules. The GM plays everyone; all have 50 HP and a sword that deals 4."""

BOW = "weapon=Bow, damage=5, range=long_bow"
END = "gm: /combat end-turn\n"
PLAYER = 'p1: /sheet create ruleset:astrale name:Ana values:"{}"\np1: /combat join\n'


def opened(house=""):
    rules = f'gm: /config rules ruleset:astrale values:"{house}"\n' if house else ""
    return rules + "gm: /combat open ruleset:astrale\n"


def add(name, side, values="", *, hidden=False):
    """A weapon given in `values` is the one in hand."""
    entries = "; ".join(filter(None, ("hp=50", values, "weapon=Sword, damage=4")))
    return f'gm: /gm add name:{name} side:{side} hidden:{"yes" if hidden else "no"} values:"{entries}"\n'


def begin(*names):
    """They act in this order, unless their Speeds differ by more than 3."""
    faces = (f"{name}.initiative={10 - 2 * place},{10 - 2 * place}" for place, name in enumerate(names))
    return f"dice {' '.join(faces)}\ngm: /combat begin\n"


def fight(*, house="", **values):
    """They act in the order given. Bob is alone on his side."""
    added = (add(name, "b" if name == "Bob" else "a", own) for name, own in values.items())
    return opened(house) + "".join(added) + begin(*values)


def attack(name, roll, options="target:Bob"):
    """`roll` is the sum of the two dice."""
    return f"dice {name}.attack={roll // 2},{roll - roll // 2}\ngm: /astrale attack {options}\n"
