## The check of a rules file

rules-place = { $is_warning ->
    [yes] ⚠️
   *[no] ❌
} { $line ->
    [0] The whole file
   *[other] Line { $line }
}
rules-more-problems = The check stops there. Correct these, and it will show any others.
rules-keyword = { $key }
advice-nearest = Did you mean “{ $suggestion }”?
advice-among = { $names ->
    [none] The file defines none.
   *[other] Choose from: { $names }.
}
advice-place = { $place ->
    [file] It goes at the very start of a line, with no space before it.
    [action] It goes right under the name of an action, two spaces further in.
   *[step] It is a step: it goes under an action, a line of “results”, an option or “then”, two spaces further in.
}
rules-example =
    .file = name: My rules
    .stat = Might: 2
    .derived = Guard: 10 + Might
    .gauge = HP: 20
    .item = Weapon:
    .property = Power: 1d6
    .table = 1-5: 2
    .die = Coin: [heads, tails]
    .effect = turns: 2
    .action = Strike:
    .routine = Wound:
    .steps = damage: 1d6
    .results = 1-3: A miss.
    .amounts = Mana: 2
    .shifts = Might: -1
    .turns = Poison: 1d4
    .let = Bonus: 2
    .options = Dodge:
    .samples = characters:
    .sample = Iris: Might=3

## Errors

fault-not-rules = This is not a rules file. One starts with the two lines “estoc: 1” and “name: My rules”. /ruleset install offers starters to copy.
fault-no-version = Add the line “estoc: 1” at the top.
fault-version = This Estoc reads version { $known } of the format. Write “estoc: { $known }”.
fault-no-name = The rules need a name. Add a line such as “name: My rules”.
fault-built-in-name = “{ $name }” is a name that Estoc already uses. Choose another.
fault-alias = YAML’s aliases and tags (&, * and !) are not allowed. To share steps, use “routines”. If this is text, put it in quotes.
fault-colon-missing = Other lines go under this one, so it must end with a colon: “{ $name }:”.
fault-colon-and-space = Write a colon, then a space, between the key and its value: “{ $mended }”.
fault-too-indented = Line { $other } already has a value, so nothing can go under it. Start this line with as many spaces as that one.
fault-misaligned = This line is not aligned. Start it with as many spaces as line { $other }.
fault-too-deep = This goes more than { $limit } levels deep. Move a part of it into “routines” or “derived”.
fault-brackets = What is in the brackets cannot be read. Close them, and put commas between the entries, as in [fire, water] or { "{" }HP: 2, Mana: 1{ "}" }.
fault-brackets-too-long = Brackets may hold { $limit } characters. Write each entry on a line of its own.
fault-comma-in-braces = Between braces, a comma separates two entries, so it cannot be a decimal mark. Write 1.5, or put the entry on a line of its own with no braces.
fault-needs-lines = Write nothing after “{ $written }:”. Put each entry on a line under it, two spaces further in, such as “{ $example }”.
fault-needs-key = { $is_item ->
    [yes] No dash goes here.
   *[no] This line has no colon.
} Write it like “{ $example }”. A comment starts with #.
fault-needs-value = “{ $written }” takes one value, on the same line, and no lines under it.
fault-no-value = “{ $written }” is empty. Give it a value, or delete the line.
fault-duplicate = “{ $name }” is already on line { $other }. Keep one, or rename the other.
fault-step-twice = “{ $name }” is already on line { $other }. To use a step twice, write “steps:”, and under it start each group of steps with a dash.
fault-name-twice = The name “{ $name }” is already taken on line { $other }, and a formula could not tell which is meant. Rename one.
fault-name-length = A name has from 1 to { $limit } characters.
fault-name-like-dice = “{ $name }” would be read as dice. Choose another name.
fault-name-characters = “{ $name }” cannot be a name. Start with a letter, and use only letters, digits, spaces, hyphens and apostrophes.
fault-name-taken = Every sheet or item already has “{ $name }”. Delete this line, or choose another name.
fault-too-many = “{ $written }” may hold { $limit } entries at most.
fault-text-length = This text is too long: it may have { $limit } characters.
fault-not-a-keyword = “{ $name }” does not fit here. Choose from: { $names }.
fault-not-a-count = “{ $written }” takes a whole number from 1 to { $limit }.
fault-unknown-key = The key “{ $name }” means nothing here. { $advice }
fault-unknown-name = The file defines nothing called “{ $name }”. { $advice }
fault-unknown-word = “{ $name }” is not one of this choice’s words. { $advice }
fault-unknown-property = This kind of item has no property “{ $name }”. { $advice }
fault-unknown-gauge = “{ $name }” is not under “gauges”. { $advice }
fault-unknown-stat = “{ $name }” is not under “stats” or “derived”. { $advice }
fault-unknown-kind = “{ $name }” is not under “items”. { $advice }
fault-unknown-effect = “{ $name }” is not under “effects”. { $advice }
fault-unknown-routine = “{ $name }” is not under “routines”. { $advice }
fault-unknown-face = “{ $name }” is not a face of the die that was rolled. { $advice }
fault-unknown-table-key = A table’s key is a number or a range such as 2-5, “else”, or a word of a choice or a die, and “{ $name }” is none. { $advice }
fault-stat-as-gauge = “{ $name }” is no gauge, and only gauges are spent, lost or gained. Move it under “gauges”, or change it with an effect’s “modifiers”.
fault-default = The default of “{ $name }” is a whole number up to { $limit }, dice such as 1d6+2, or words in brackets such as [fire, water]. A formula goes under “derived”.
fault-default-decimal = A sheet holds whole numbers, with no % sign. For 1.5 or 150 %, write 150 here, and “{ $name } / 100” in formulas.
fault-no-maximum = The gauge “{ $name }” needs a maximum. Add a line under it, such as “max: 10”.
fault-one-face = The die “{ $name }” needs a list of faces, such as [miss, hit, hit]. Ordinary dice such as 1d6 need no definition.
fault-formula-length = This formula is too long: it may have { $limit } characters. Move a part of it into “derived” or “let”.
fault-formula-parts = With the derived values and tables that it reads, this formula has more than { $limit } parts. Make it simpler.
fault-formula-loop = These are worked out from one another, so none can be: { $names }. Break the loop.
fault-percent = The sign % is not allowed, since 45 % could mean 45 or 0.45. Write one of those two.
fault-unexpected = The formula cannot be read from “{ $rest }”. It may lack a sign such as + or *. It holds only dice, numbers and the file’s names, with no label.
fault-operand-missing = A number, dice or a name is missing { $rest ->
    [none] at the end of the formula.
   *[other] before “{ $rest }”.
}
fault-unclosed = A bracket is not closed. Add “)”.
fault-two-comparisons = Join two comparisons with “and”, as in “roll >= 2 and roll <= 5”.
fault-half-comparison = Write a whole comparison on each side of “and” or “or”, as in “roll = 3 or roll = 5”.
fault-number-size = A number may go up to { $limit }, with 12 decimals at most.
fault-arguments = { $takes_one ->
    [yes] { $name } takes one value, as in { $name }(margin / 2).
   *[no] { $name } takes two values or more, with “;” between them, as in { $name }(1; roll).
}
fault-table-keys = The table “{ $name }” is read with { $count ->
    [one] one key in brackets: { $name }(key).
   *[other] two keys in brackets: { $name }(first; second).
}
fault-count-needs-brackets = A number of dice that comes from a name goes in brackets, as in (Might)d6.
fault-dice-count = The number of dice is a whole number, up to { $limit }.
fault-dice-sides = A die has from 1 to { $limit } sides.
fault-die-in-formula = A worded die is rolled alone: write “roll: { $name }”, then its faces under “results”.
fault-no-prefix = “{ $name }” belongs to no fighter. Write it with nothing before it.
fault-needs-property = “{ $name }” is a kind of item. Name one of its properties, as in { $name }.{ $property }.
fault-word-as-number = “{ $name }” is a word, not a number. Compare a choice with it, using = or !=, or look it up in a table.
fault-choice-as-number = “{ $name }” holds a word, not a number. Compare it, as in “{ $name } = { $word }”, or look it up in a table.
fault-not-here = “{ $written }” cannot { $need ->
    [dice] roll dice, even through a stat or a table. Use a fixed number, or roll in a step with “roll” or “let”.
    [target] read the target. Use the fighter’s own values, or move this into a step.
   *[other] read a roll, a margin or a “let” name, since it is worked out before any step. Move this into a step, such as “if”.
}
fault-band = “{ $name }” is not a band. Write a number, a range such as 2-5, 10+ or <0, “natural 20”, “success”, “failure”, “tie” or “else”.
fault-band-reversed = Write the smaller number first, as in 2-5 or -5 to -1.
fault-band-overlap = “{ $name }” overlaps “{ $other }”, on line { $line }. Each result must have one line only.
fault-band-gap = The dice can also give { $totals }. Add a line for that, or an “else” line.
fault-bands-mixed = “{ $name }” and “{ $other }” cannot be in the same results. Use numbers alone, which read the margin: “<0”, “0”, “1-4”, “5+”. For the dice alone, write “natural 20”.
fault-verdict-without-margin = “{ $name }” needs a comparison. After the roll, add “against”, “at least” or “at most”.
fault-no-roll = No roll is made before this line. Put a “roll” above it, such as “roll: 1d6”.
fault-no-margin = There is no margin yet. Above this line, put a “roll”, then “against”, “at least” or “at most”.
fault-face-compared = A worded die gives a word, which cannot be compared with a number. List its faces under “results”.
fault-no-vital = “{ $written }” moves the first gauge that has no “start”, and this file has none. Add one under “gauges”, such as “HP: 20”, or use “target loses” and “target gains”.
fault-no-if = “{ $written }” must follow an “if”, and start with as many spaces as it.
fault-no-then = Under this line, add “then:”, starting with as many spaces as “if”, and the steps under that.
fault-no-free-option = One option must always be possible. Add one with no “cost”, “uses” or “requires”, such as “Take it”.
fault-routine-loop = These routines run one another without end: { $names }. A routine cannot lead back to itself.
fault-routines-too-deep = Through its routines, this goes more than { $limit } levels deep. Merge some of them.
fault-targets-not-named = “targets” counts those who are named, and this action names nobody. Delete the line, or change “target”.
fault-text-like-step = This would only be shown as text. For a step, write “{ $written }: { $value }” on a line of its own, two spaces further in than the one it belongs to. If it is text, write it after “text:”.
fault-item-effect = For the effect that the item carries, write “{ $name }.effect”.
fault-shift = “{ $name }” needs a sign and a whole number or dice, as in “Might-1” or “HP-1d4”. A formula does not fit here.
fault-modifier-dice = A modifier is a fixed number, with no dice.
fault-modifier-of-choice = “{ $name }” holds a word, so nothing can be added to it.
fault-modifier-of-gauge = “{ $name }” is a gauge. An effect changes it with “each turn”, not with “modifiers”.
fault-sample = The sample “{ $name }” cannot be read. { $cause }

## Warnings

caution-bare-name = “{ $name }” is the acting fighter’s. For the target’s, write “target.{ $name }”. If you do mean the actor’s, write “self.{ $name }”.
caution-unused-routine = No action runs this routine. Add “do: { $name }” to one, or delete it.
caution-unused-effect = No action gives this effect: only a GM or a consumable can. To have an action do it, add “target gets: { $name }”.
caution-library-effect = “{ $name }” is not under “effects”, so it will be looked for in the server’s library. If it is not there, this step does nothing.
caution-endless-stun = This stun has no end. To give it one, end this line at its colon, and write “stunned: 1” under it for one turn.
caution-effect-like-condition = Its name alone does nothing. For it to take turns away or to leave the fight, add “condition: { $name }” under it.
caution-long-action = This action may run more than { $limit } steps, and is refused when it does.
caution-limit-without-gauge = With no gauge to compare, a fight that reaches this round is always a draw.
caution-gauge-capped = A gauge goes up to { $limit } at most, and “{ $name }” stops there.
caution-vital-empty = With the default stats, “{ $name }” is 0, so a new character starts out of the fight. Raise the defaults or this formula.
caution-out-at-once = This holds for a new character, who would start out of the fight.
caution-text-like-step = { fault-text-like-step }
