# The simplest rules: one d6, read on a table.
# A line that starts with # is a comment. Keep the spaces at the start of the other lines.
estoc: 1
name: Dockside scuffle
about: Roll a d6, and read what happens.
credit: A starter written for Estoc.

# What a sheet holds, with its default.
stats:
  Brawn: 2

# Each gauge with its maximum. At 0 in the first one, a fighter is out.
gauges:
  HP: 10 + Brawn

actions:
  Punch:
    roll: 1d6
    # Each face of the die needs a line. A line holds a text, or steps under it.
    results:
      1:
        text: "{self} slips on the wet planks."
        # "loses" is for the one who acts, and "damage" for the target.
        loses:
          HP: 1
      2: It whistles past an ear.
      3-5:
        damage: Brawn
      6:
        outcome: critical
        damage: 2 * Brawn
  Breathe:
    target: self
    # Twice in a fight, and only when hurt.
    uses: 2
    requires: HP < HP.max
    heal: 1d4 + 1

# Ready-made sheets.
samples:
  characters:
    Iris: Brawn=3
    Bran: Brawn=2; HP=18
  foes:
    Docker: Brawn=3
    Smuggler: Brawn=2
