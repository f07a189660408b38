yes = yes
no = no
decimal-mark = .
percent = { $value }%
term-more-dice = { $value } from { $count } more dice

name-empty = A name needs at least one visible character.
name-too-long = That name has { $length } characters. Shorten it to { $limit } or fewer.
unknown-with-suggestion = { $cause } Did you mean “{ $suggestion }”?
unknown-with-list = { $cause } Choose from: { $names }.
unknown-fighter = Nobody in this fight is called “{ $name }”.
unknown-sheet = You have no sheet called “{ $name }”.
unknown-sample = There is no sample called “{ $name }”.
unknown-weapon = This sheet has no weapon called “{ $name }”.
unknown-effect = This fighter has no effect called “{ $name }”.
unknown-choice = “{ $name }” is not one of the possible answers.
unknown-stat = “{ $name }” is neither a number nor a value of this sheet. Pick one of the suggestions as you type, or give a number.
