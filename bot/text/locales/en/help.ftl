help-start = Getting started
    .body =
        Make a character with /sheet create: it opens a filled-in form, and its “sample” option gives you one that is ready to play. /sheet import reads a file.
        /sheet edit reopens the form. With several characters, /sheet use picks this channel’s.
        When the GM has opened a fight, press Join. The pinned message shows where it stands.
        You are mentioned when it is your turn. Pick your actions in the menu, or type your ruleset’s commands, then press End turn.
        If your target has yet to answer, keep playing: your actions are queued. /combat withdraw takes them back.
        If an attack gives you a choice, press one of its buttons. /combat reactions answers for you in advance.
        If you miss the GM’s deadline, your turns pass until you use a command or button of the fight.
        Lost? /combat status shows you the fight and its buttons.
        With no fight in the channel, your ruleset’s commands just roll from your sheet, and /roll rolls any dice.
        Under the post that ends your turn, Copy for the forum gives it in BBCode. /combat log exports the whole fight, and /combat post adds your narration to it.
        /help also has a topic for GMs, one for dice, and one for each ruleset: { $rulesets }.
help-gm = Running a fight
    .body =
        /combat open makes you the GM of this channel’s fight. Each thread or forum post can hold its own.
        /gm add brings in NPCs from a sample, one of your sheets, or values. Its “hidden” option keeps their figures secret until /gm reveal.
        Press Begin, or use /combat begin to play by sides. /gm reorder moves a fighter, and /gm remove takes one out.
        You play the NPCs with the same menus and commands as the players. The “actor” option lets you play anyone.
        /gm adjust corrects a figure: hp-5, hp+2d6, hp=10/50. /gm effect sets or lifts a condition or a timed effect.
        /gm auto plays an NPC’s turn for you, and /gm simulate tells you whether the fight is fair.
        /gm undo takes back the last command, and its menu goes further back.
        /gm deadline limits the time that players have, and /gm away stops waiting for one.
        What a rulebook leaves to you comes as a button or menu marked “GM”. The fight does not wait for it.
        /gm assistant adds a co-GM. House rules, the GM role, approvals and the log channel are under /config, which needs Manage Server.
        /combat close ends the fight and updates the sheets.
help-dice = Dice
    .body =
        d20, 2d6+3, d%, 4dF: the usual dice, with + - * / and parentheses.
        4d6kh3, 2d20kl1, 4d6dl1: keep the highest or the lowest, or drop some.
        3d6!, 3d6!>=5, 3d6!!: explode, or compound.
        1d6ro1, 1d6rr<3, 2d6min2: reroll once, reroll until, or clamp each die.
        1d100<=45, 1d20+5>=15: test the total, with its margin. 5d10cs>=7 counts successes.
        6#4d6kh3 repeats a roll. 1d100+@hp reads a value from your sheet.
        1d20+5 # sneak attack: what follows # is a label.
        The visibility option hides a roll until you reveal it, shows it to the GM, or keeps it private.
        /odds gives the chances of a roll, or of your attacks on a fighter.
        /macro save names a roll, and /roll takes that name. /rolls lists the channel’s rolls, even those whose message was deleted.
        /roll also works in direct messages, and anywhere once you add Estoc to your apps, without sheets or macros.
