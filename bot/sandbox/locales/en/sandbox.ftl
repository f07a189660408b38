## Reading a scenario

file-missing = There is no file at { $path }. Check its name and folder.
file-unreadable = { $path } cannot be read: { $reason }.
folder-unwritable = Nothing can be saved in { $path }: { $reason }. Give --out another folder.
scenario-not-text = This is not a text file. Save the scenario as plain text.
scenario-empty = This scenario has no line to play.
line-open-quote = A quote is never closed. Put any text that holds an apostrophe or a space between double quotes.
line-unknown = A line cannot start with “{ $word }”. Start it with a user and a colon (p1:), or with dice, language, restart, wait or expect.
line-bad-action = After “{ $user }:”, write a /command, click and one option, or say and a text.
line-bad-option = “{ $word }” is not an option. Write name:value, with double quotes around a value that holds spaces.
line-repeated-option = The option “{ $option }” is given twice. Keep one.
line-bad-dice = Write faces like this: dice Lyra.attack=80 Orc.damage=4,3 roll=6
line-bad-language = Write “language en” or “language fr”.
line-bad-restart = Write “restart” alone on its line.
line-bad-wait = Write a number and s, m, h or d, like this: wait 25h
line-bad-expect = After “expect”, write Name.key=value, turn NAME…, round N, prompt NAME OPTION…, no prompt, winner SIDE, draw, no winner, refused, text "…", no text "…" or total N.

## Playing it

no-such-command = There is no command { $name }.
no-such-option = This command has no option “{ $name }”.
no-such-value = This command does not offer “{ $name }”.
no-such-button =
    { $count ->
        [0] No message offers “{ $key }”: there is nothing to click.
       *[other] No message offers “{ $key }”. Choose from: { $offered }.
    }
no-open-form = { $user } has no form open.
option-missing = This command needs the option “{ $option }”.
option-type =
    { $kind ->
        [boolean] The option “{ $option }” takes yes or no, not “{ $value }”.
        [integer] The option “{ $option }” takes a whole number, not “{ $value }”.
       *[number] The option “{ $option }” takes a number, not “{ $value }”.
    }
discord-forbids = Discord would not allow this: { $reason }
bot-logged-error = The bot logged an error: { $error }
bot-silent = The bot left this step without an answer.
bot-hangs = The bot was still busy after { $seconds } seconds.
dice-left-over = These faces were never rolled: { $dice }. Check the fighter’s name and the roll’s label.
dice-misfit = A queued face cannot be rolled: { $misfit }.
refusal-without-step = “expect refused” must come after the step that is refused.

mismatch = expected: { $expected }; actual: { $actual }
seen-text = “{ $text }”
seen-nothing = nothing was shown
seen-no-value = no such value ({ $reason })
seen-no-fight = no fight is open
seen-no-turn = nobody may act
seen-no-total = no /roll has shown a total
seen-no-refusal = no refusal
seen-changed-data = a refusal that changed the stored data

play-author =
    { $private ->
        [yes] { $author }, for { $user } only
       *[no] { $author }
    }{ $edited ->
        [yes] { " " }(edited)
       *[no] { "" }
    }
play-attachment = Attached: { $name }
play-summary =
    { $total ->
        [one] The scenario passed.
       *[other] { $passed } of { $total } scenarios passed.
    }

## The demo

demo-channel = arena
demo-gm = GM
demo-title = Ambush at the ford
demo-welcome = Welcome to the Estoc demo
demo-you-are = You are { $viewer }, and it is your turn. Press Write my turn, just above, and write for instance:
demo-post = I step in and __attack { $foe }__.
demo-sample =
    .player = Iris
    .foe = Bandit
demo-post-custom = { $action ->
    [none] I step in, and try my luck: [[1d20]].
   *[other] I step in: __{ $action } on { $foe }__.
}
demo-custom-tips =
    The rules, as players read them: /help topic:{ $ruleset }
    Your sheet: /sheet show
    As { $gm }, change the rules: /ruleset edit ruleset:{ $ruleset }
demo-more = The menu works too. For more, type / or copy a command:
demo-switch-viewer = To play someone else, use “Viewing as” at the top of the page. { $gm } plays the foes and answers for them.
demo-pick-command = In the demo, this command has to be picked from the list that opens when you type /.
demo-unknown-name = Nobody and nothing here is called “{ $name }”. Choose from: { $names }.
demo-ready =
    The demo is at { $url }
    Nothing in it is saved. Press Ctrl-C to stop it.
demo-port-taken = Port { $port } cannot be used. Choose another with --port, or leave that option out.
demo-unknown-ruleset = There is no ruleset called “{ $name }”. Choose from: { $names }.
demo-refused = The demo could not be set up, because /{ $command } was refused: { $reason }
