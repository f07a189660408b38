# Both fighters roll a d100, and the defender chooses how to defend.
# A line that starts with # is a comment. Keep the spaces at the start of the other lines.
estoc: 1
name: Crossed blades
about: The higher roll wins, and the gap sets the damage. The defender takes it, parries or dodges.
credit: A starter written for Estoc.

stats:
  Skill: 40
  Speed: 30
  Blade: 1d6

gauges:
  HP: 24
  # Starts each fight at 2, and comes back by 1 as its owner's turn starts.
  Breath:
    max: 4
    start: 2
    each turn: 1

order: Speed

actions:
  Strike:
    roll: 1d100 + Skill
    # The target gets a button for each option that they can afford.
    target chooses:
      # One option must be free. It is taken if they do not answer in time.
      Take it:
        at least: 60
        do: Wound
      Parry:
        cost:
          Breath: 1
        # Even here, a bare name is the attacker's.
        against: 1d100 + target.Skill
        do: Wound
      Dodge:
        cost:
          Breath: 3
        against: 1d100 + 2 * target.Speed
        if: margin <= 0
        then:
          text: "{target} slips away, and nicks {self} in passing."
          loses:
            HP: 2
        else:
          do: Wound

# Steps that the options share.
routines:
  Wound:
    # After a comparison, numbers read the margin: the attack less the defense.
    results:
      <=0: The blade finds no opening.
      1-49:
        damage: Blade + margin / 10
      50+:
        outcome: critical
        damage: Blade + margin / 10 + 2

samples:
  characters:
    Iris: Skill=45; Speed=40
    Bran: Skill=50; Speed=20; Blade=1d8
  foes:
    Guard: Skill=45; Speed=25; Blade=1d8
    Cutpurse: Skill=30; Speed=45; HP=18
