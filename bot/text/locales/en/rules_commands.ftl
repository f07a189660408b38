## /ruleset and /act

cmd-ruleset = ruleset
    .about = This server’s own combat rules
cmd-ruleset-install = install
    .about = Staff: install a rules file, or a starter to change as you like
cmd-ruleset-edit = edit
    .about = Staff: change a ruleset’s file in a form
cmd-ruleset-list = list
    .about = See this server’s rulesets
cmd-ruleset-download = download
    .about = Get a ruleset’s file
cmd-ruleset-remove = remove
    .about = Staff: remove a ruleset; sheets and logs are kept
opt-ruleset-install-file = file
    .about = A rules file, in plain text
opt-ruleset-install-starter = starter
    .about = Ready-made rules to start from
    .tracker = Tracker: your own stats, and no actions
    .table = One d6 and a table of results
    .faces = A die with worded faces
    .d20 = A d20 against a defense
    .d100 = Opposed d100, with the defender’s choice
    .techniques = No dice: techniques, costs and cooldowns
cmd-act = act
    .about = Play an action of this server’s own rules
opt-act-action = action
    .about = What you do
opt-act-target = target
    .about = Whom it is aimed at; several names take commas
opt-act-item = item
    .about = What you do it with: a weapon, a spell…
opt-act-modifier = modifier
    .about = A bonus or a penalty on the action’s first roll

unknown-ruleset = This server has no ruleset called “{ $name }”.
unknown-topic = The help has no topic called “{ $name }”.
unknown-action = There is no action called “{ $name }”.
unknown-custom-item = This sheet has nothing called “{ $name }” for that action.
ruleset-gone = This server no longer has that ruleset. /ruleset list shows those that it has.
other-ruleset-custom = This fight is played under { $name }. Use /act, or the turn’s menu.
act-no-ruleset = /act plays a server’s own rules, and this one has none yet. Staff can add some with /ruleset install.

rules-file-or-starter = Attach a rules file, or else pick a starter: one or the other. To begin, take a starter and change it with /ruleset edit.
rules-too-large = This file is too large: a rules file may have { $limit } KB.
rules-not-text = This file is not plain text. Write it in Notepad or the like, or save it as “Plain text (.txt)”.
rules-refused = Nothing was installed: { $count ->
    [one] 1 error
   *[other] { $count } errors
} to correct
rules-errors = { $count ->
    [one] 1 error
   *[other] { $count } errors
} to correct
rules-valid = { $name } is ready to install
rules-installed = 📜 { $name } is installed{ $number ->
    [1] { "" }
   *[other] , revision { $number }
}
rules-unchanged = { $name } is already installed as this file has it (revision { $number })
rules-revised = Fights that are open keep the earlier rules. Sheets keep all their values, even those that this revision does not show.
rules-entries-set-aside = Entries of the library set aside, until their kind of item comes back: { $count }.
rules-next = To play: /sheet create, then /combat open, with the ruleset { $name }. /help explains it to players, and /ruleset edit changes it.
rules-starter-would-replace = This server already has a ruleset called { $name }, which differs from the starter. To start over, remove it with /ruleset remove, which hands you its file and keeps its sheets.
rules-renamed = A new name makes a new ruleset: { $earlier } is still installed, with its sheets and its library. To move a sheet, export it, then import it with the ruleset { $name }.
import-custom-ruleset-absent = This file was made for the ruleset “{ $name }”, which this server does not have. To read it under another of the server’s own, name that one in the “ruleset” option.
rules-too-many = A server may have { $limit } rulesets of its own. Remove one with /ruleset remove.
rules-too-many-kept = This server has { $limit } rulesets, counting the removed ones that sheets still use. Take the name of an earlier one, or have its sheets deleted.
rules-built-in = { $name } is built in, and has no file. /config rules changes its house rules.
rules-button-correct = Correct it in a form
rules-problems-attached = { $count ->
    [one] One more is
   *[other] { $count } more are
} in the attached file.
rules-problems-file = to-correct.txt
rules-form = Rules file
    .box = The rules
    .hint = Keep the spaces at the start of the lines.
rules-too-long-for-form = A form holds { $limit } characters, and this file has more. Get it with /ruleset download, change it, and send it back with /ruleset install.
rules-draft-gone = That text is no longer kept. Start again with /ruleset edit or /ruleset install.
rules-changed-meanwhile = Nothing was installed: this ruleset was changed or removed while your form was open. Your text is kept. Open it and send it again to install it all the same.
rules-downloaded = Here is the file of { $name }, revision { $number }.
rules-list = This server’s rulesets
    .line = { $name } · revision { $number }, { $at }{ $about ->
        [none] { "" }
       *[other] { " " }· { $about }
    }
    .none = It has none of its own yet. Staff can add one with /ruleset install.
    .built-in = Built in: { $names }.
rules-remove = Remove { $name }? No new fight or sheet will use it. Open fights go on, and logs are kept.{ $sheets ->
        [0] { "" }
        [one] { " " }So is its one sheet.
       *[other] { " " }So are its { $sheets } sheets.
    }
    .yes = Remove it
    .no = Keep it
    .kept = Nothing was removed.
    .stale = This ruleset was changed or removed since. Run /ruleset remove again if need be.
    .done = { $name } is removed. Here is its file: installing it again brings it back, with its library.
rules-understood =
    .stats = Stats: { $names }
    .derived = Derived values: { $names }
    .gauges = Gauges: { $names }
    .items = Kinds of item: { $names }
    .effects = Effects: { $names }
    .tables = Tables: { $names }
    .dice = Worded dice: { $names }
    .actions = Actions: { $names }
    .samples = Samples: { $names }
    .tracker = No action: Estoc keeps the sheets and the turns, which end by hand.
    .endless = Nothing in these rules ends a fight: the GM closes it.
rules-trial = 🎲 In { $runs ->
        [one] 1 trial fight
       *[other] { $runs } trial fights
    } on autopilot, { $first } won { $first_wins } and { $second } won { $second_wins }.{ $draws ->
        [0] { "" }
       *[other] { " " }Draws: { $draws }.
    }
    .length = Those that end usually last { $count ->
        [one] 1 round.
       *[other] { $count } rounds.
    }
    .stalemates = ⚠️ Still undecided after { $rounds } rounds: { $count }.
    .too-long = No trial fight ended in time.
    .failed = ⚠️ The trial fights stopped: { $cause }

help-own-rulesets = This server’s rulesets
help-earlier-revision = These are the rules of this channel’s fight. The ruleset has changed since it opened.
help-rules = Your own rules
help-rules-starting = Starting out
    .body =
        A server’s staff can describe its own combat rules in a text file, with no programming.
        /ruleset install offers six starters. Pick the nearest to your rules.
        /ruleset edit opens it in a form. Its comments explain each line. Give it your own name to keep both.
        Estoc checks the file, and says which lines to correct and how.
        Players then use /sheet create, the turn’s menu and /act.
help-rules-writing = What a file holds
    .body =
        stats: the numbers on a sheet, such as “Might: 2”.
        gauges: what goes up and down, such as “HP: 10 + Might”. At 0 in the first, a fighter is out.
        actions: each lists its steps, such as “roll: 1d20 + Might”, “at least: target.Armor”, “results”, “damage: 1d6”.
        A line belongs to the nearest one above it that starts with fewer spaces.
        The authors’ guide, in Estoc’s documentation, has recipes and every key.
