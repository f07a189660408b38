"""Openings that tests of the shared commands start from."""

LOBBY = """
gm: /combat open ruleset:pa
p1: /sheet create ruleset:pa name:Lyra values:"physical=60; hp=40; weapon=Dague, damage=3"
p1: /combat join
gm: /gm add name:Loup values:"physical=60; hp=30; weapon=Crocs, damage=4"
"""

# Lyra has 13 PA, and an attack costs 4.
DUEL = LOBBY + "gm: /combat begin\n"

# Unless Loup defends, this attack takes 3 HP.
PROMPTED = (
    DUEL
    + """
dice Lyra.efficiency=40
p1: /pa attack target:Loup
expect prompt Loup dodge parry none
"""
)
