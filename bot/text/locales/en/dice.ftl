dice-success = Success
dice-failure = Failure
dice-verdict = { $verdict } (target { $comparator } { $target }, margin { $margin })
dice-more-faces = … { $count } more

## $place quotes the notation, with a pointer just before the fault.

dice-empty = There is nothing to roll. Try 1d20+5.
dice-unexpected = This roll cannot be read past the pointer: “{ $place }”. Join terms with + - * or /, and put # before a label.
dice-operand-missing = Dice or a number are expected at the pointer: “{ $place }”. Write, for example, 1d20+5.
dice-word-as-operand = A word stands where dice or a number are expected: “{ $place }”. Put @ before a value of your sheet (1d20+@dex), or # before a label (1d20 # attack).
dice-number-missing = A number is missing at the pointer: “{ $place }”. Write, for example, 4d6d1, 2d6ro1 or 3d6!>=5, with no space.
dice-no-dice = That is zero dice: “{ $place }”. Roll at least one.
dice-no-sides = A die needs its number of sides, 1 or more: “{ $place }”. Write, for example, d20, d% or dF.
dice-unclosed = This parenthesis is never closed: “{ $place }”. Close it or remove it.
dice-unopened = This parenthesis was never opened: “{ $place }”. Open it or remove it.
dice-decimal = Only whole numbers work: “{ $place }”. For one and a half times, write *3/2.
dice-times = The letter x does not multiply: “{ $place }”. Multiply with * (2d6*3), or repeat with # (3#2d6).
dice-misplaced-test = A roll takes one test, after the whole sum and outside parentheses: “{ $place }”. Write, for example, 1d20+5>=15.
dice-bare-reroll = A lone r means different things to different bots: “{ $place }”. Write ro1 to reroll ones once, or rr1 to reroll until they are gone.
dice-bare-explode = A lone e means different things to different bots: “{ $place }”. Write 3d6! to explode on the highest face, or 3d6!>=5 to choose the faces.
dice-label-like-notation = What follows the space looks like notation: “{ $place }”. Add the missing operator or remove the space; if it is a label, put # before it.
dice-label-hides-notation = The roll seems to go on inside its label: “{ $place }”. Move the label to the end, or put # before it.
dice-nothing-to-roll = There are no dice before this label: “{ $place }”. For two six-sided dice, write 2d6.
dice-modifier-twice = These dice already have a modifier of that kind: “{ $place }”. Keep one; a comparison such as ro<3 covers several faces.
dice-success-without-test = Say which faces count as successes: “{ $place }”. Write, for example, 5d10cs>=7.
dice-clamp-crossed = The minimum is above the maximum: “{ $place }”. Swap them or remove one.
dice-never-explodes = No face of this die would explode: “{ $place }”. A comparison right after ! picks the faces; to test the total, write (1d6!)>=9.
dice-never-rerolls = No face of this die would be rerolled: “{ $place }”. Choose a face that it has.
dice-endless = Every face would roll again, without end: “{ $place }”. Leave at least one face that stops.
dice-selects-none = This keeps or drops zero dice: “{ $place }”. Choose at least one.
dice-keeps-too-many = This keeps more dice than there are: “{ $place }”. Keep { $count } at most.
dice-drops-all = This leaves no die: “{ $place }”. Drop fewer than { $count }, or write + to add other dice.
dice-division-by-zero = This roll divides by zero. Use a divisor that cannot come to 0.
dice-no-sheet = “@{ $name }” is read from a sheet, and you have none in use here. Use a sheet, or type the number.
unknown-dice-key = Your sheet has no number called “{ $name }”.
dice-not-a-sum = “{ $text }” is not a sum of dice and numbers. Write something like 2d6+3.
dice-sum-is-range = “{ $text }” looks like a range. Write the dice that give it: 2d6 for 2 to 12.

dice-limit-length = This notation has { $length } characters. Shorten it to { $limit } or fewer.
dice-limit-nesting = Parentheses nest { $limit } deep at most. Remove some.
dice-limit-repeats = A roll repeats from 1 to { $limit } times. Change the number before the #.
dice-limit-dice = A command rolls { $limit } dice at most, repeats, rerolls and explosions included. Roll fewer.
dice-limit-sides = A die has { $limit } sides at most. Choose a smaller one.
dice-limit-magnitude = Every number in a roll, results included, must stay within ±{ $limit }. Use smaller ones.
dice-limit-sum = The numbers on a sheet must stay within ±{ $limit }. Use smaller ones.
