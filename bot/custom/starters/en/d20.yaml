# A d20 against the target's defense, with weapons, spells and criticals.
# A line that starts with # is a comment. Keep the spaces at the start of the other lines.
estoc: 1
name: Steel and sparks
about: Roll a d20, add a stat, and reach the target's Defense.
credit: A starter written for Estoc.

stats:
  Might: 1
  Agility: 1
  Mind: 1
  Armor: 0

derived:
  Defense: 10 + Agility + Armor

# At 0 in the first gauge, a fighter is out.
gauges:
  HP: 14 + 2 * Might
  Mana: 2 + 2 * Mind

# The kinds of item that a sheet may list, each with its properties.
# The server's library can hold them too, and any of them may carry an effect.
items:
  Weapon:
    Damage: 1d6
    Reach: 2
  Spell:
    Power: 2d4
    Price: 2

effects:
  Burning:
    turns: 2
    each turn: HP-2
  On guard:
    turns: 1
    modifiers: Defense+4

order: 1d20 + Agility

actions:
  Attack:
    # Offered once for each weapon on the sheet.
    with: Weapon
    # In meters. It counts only if the GM places the fighters.
    range: Weapon.Reach
    roll: 1d20 + Might
    # A bare name is the attacker's. "target." reads the other's.
    at least: target.Defense
    results:
      # The die alone. These lines come before the others.
      natural 20:
        outcome: critical
        damage: 2 * Weapon.Damage + Might
      natural 1:
        outcome: fumble
      success:
        damage: Weapon.Damage + Might
  Cast:
    with: Spell
    range: 20
    cost:
      Mana: Spell.Price
    roll: 1d20 + Mind
    at least: 10 + target.Mind
    results:
      success:
        damage: Spell.Power
        target gets: Spell.effect
      failure:
        damage: Spell.Power / 2
  Mend:
    target: ally
    range: 2
    cost:
      Mana: 3
    requires: target.HP < target.HP.max
    heal: 1d6 + Mind
  Guard:
    target: self
    gets: On guard

samples:
  characters:
    Iris: Mind=3; Agility=2; Weapon=Staff; Spell=Ember, effect=Burning
    Bran: Might=3; Armor=2; Mind=0; Weapon=Longsword, Damage=1d8
  foes:
    Bandit: Might=2; Armor=1; Mind=0; Weapon=Axe, Damage=1d8
    Archer: Agility=3; Mind=0; Weapon=Bow, Reach=30
