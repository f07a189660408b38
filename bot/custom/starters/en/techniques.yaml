# No dice: each technique has a cost and a cooldown, and elements beat one another.
# A line that starts with # is a comment. Keep the spaces at the start of the other lines.
estoc: 1
name: Three elements
about: Two actions a turn. Fire beats wind, wind beats water, and water beats fire.
credit: A starter written for Estoc.

stats:
  Power: 3
  Toughness: 1
  Element: [fire, water, wind]

gauges:
  HP: 50
  # Starts each fight at 3, and comes back by 1 as its owner's turn starts.
  Energy:
    max: 10
    start: 3
    each turn: 1

# A sheet lists its own techniques, or takes them from the server's library.
items:
  Technique:
    Force: 8
    Price: 3
    Rest: 1

# The attacker's element, then the target's. The damage is multiplied by this.
tables:
  Edge:
    fire: {wind: 1.25, water: 0.75, else: 1}
    water: {fire: 1.25, wind: 0.75, else: 1}
    wind: {water: 1.25, fire: 0.75, else: 1}

effects:
  Slowed:
    turns: 1

# A condition is worth 1 or 0, so a slowed fighter has one action.
actions per turn: 2 - Slowed

actions:
  Jab:
    damage: max(1; Power - target.Toughness)
  Unleash:
    with: Technique
    range: 15
    cost:
      Energy: Technique.Price
    # That technique is barred for this many of its owner's next turns.
    cooldown: Technique.Rest
    damage: (Technique.Force + Power) * Edge(Element; target.Element) - target.Toughness
    target gets: Technique.effect
  Storm:
    target: all foes
    # The whole turn, once in a fight.
    takes: 2
    uses: 1
    cost:
      Energy: 6
    damage: 4 * Power * Edge(Element; target.Element)
  Gather:
    target: self
    requires: Energy < Energy.max
    gains:
      Energy: 2

samples:
  characters:
    Iris: Power=4; Technique=Flame whip
    Bran: Element=water; Toughness=2; Technique=Undertow, Force=5, Rest=2, effect=Slowed
  foes:
    Monk: Power=4; Technique=Cinder palm
    Harpy: Element=wind; HP=35; Technique=Gale, Force=6, Price=2
