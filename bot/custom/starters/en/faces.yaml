# A die with words on its faces, as many forums have, and a score in place of health.
# A line that starts with # is a comment. Keep the spaces at the start of the other lines.
estoc: 1
name: Fencing bout
about: Nobody is hurt. The first to five touches wins.
credit: A starter written for Estoc.

stats:
  # A choice among words. The first is the default.
  School: [classic, bold]

gauges:
  # A gauge with a "start" lasts for one fight, and puts nobody out.
  Touches:
    max: 9
    start: 0

# Every face is as likely, so write a word twice to double its chances.
# /roll takes these dice too.
dice:
  Blade: [touch, touch, touch, parried, parried, stumble]
  Gamble: [flourish, flourish, parried, stumble, stumble, stumble]

# A table turns a word or a number into another number.
tables:
  Flair:
    bold: 3
    else: 2

wins when: Touches >= 5

actions:
  Lunge:
    roll: Blade
    results:
      touch:
        gains:
          Touches: 1
      parried: "{target} turns the blade aside."
      stumble:
        do: Stumble
  Dare:
    about: Rarely works, but scores 2, or 3 for the bold school.
    roll: Gamble
    results:
      flourish:
        outcome: critical
        gains:
          Touches: Flair(School)
      parried: "{target} saw it coming."
      stumble:
        do: Stumble

# Steps that several actions share.
routines:
  Stumble:
    outcome: fumble
    text: "{self} stumbles onto the point."
    target gains:
      Touches: 1

samples:
  characters:
    Iris: School=bold
    Bran: School=classic
  foes:
    Cadet: School=classic
    Duelist: School=bold
