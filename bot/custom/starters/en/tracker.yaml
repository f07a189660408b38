# Sheets, turns and gauges, with no actions: players roll with /roll, and the GM applies the results.
# A line that starts with # is a comment. Keep the spaces at the start of the other lines.
estoc: 1
name: Free table
about: Estoc keeps the sheets and the turns. Roll with /roll, such as 1d20+@Body, then end your turn.
credit: A starter written for Estoc.

# What a sheet holds, each with its default. Rename them as you like.
stats:
  Body: 2
  Wits: 2
  Nerve: 2
  # A choice among words. The first is the default.
  Rank: [novice, veteran, master]

# Worked out from the stats, and shown on the sheet.
derived:
  Defense: 8 + Wits

# Each gauge with its maximum. At 0 in the first one, a fighter is out.
gauges:
  Health: 10 + 2 * Body
  Focus: 3 + Nerve

# The GM puts these on fighters, with /gm effect.
effects:
  Bleeding:
    turns: 3
    each turn: Health-1
  Shaken:
    turns: 2
    modifiers: Nerve-1, Defense-2

# Rolled once for each fighter. The highest plays first.
order: 1d20 + Wits

# Ready-made sheets.
samples:
  characters:
    Iris: Body=1; Wits=3; Nerve=3
    Bran: Body=4; Wits=1; Rank=veteran
  foes:
    Bandit: Body=2; Nerve=1
    Wolf: Body=1; Wits=3
