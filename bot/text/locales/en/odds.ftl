## /odds

cmd-odds = odds
    .about = Privately see the chances of a roll, or of your attacks on a fighter
opt-odds-dice = dice
    .about = A roll or a test, such as 4d6kh3 or 2d6>=7
opt-odds-target = target
    .about = A fighter, to compare your attacks on it
odds-dice-or-target = Give either “dice”, such as 2d6>=7, or a “target” in this channel’s fight.
odds-chance = Chance of success: { $chance }
odds-repeats = In { $count } rolls: at least one success { $some }, all of them { $every }
odds-mean = { $difference ->
    [yes] Mean lead over the target
   *[no] Mean
}{ $each ->
    [yes] { " " }of each roll
   *[no] { "" }
}: { $mean } · standard deviation { $deviation }
odds-bounds = From { $low } to { $high }
odds-percentiles = Median { $p50 } · half the time { $p25 } to { $p75 } · 9 times in 10, { $p5 } to { $p95 }
odds-one-roll = Odds are for one roll at a time. Ask for each apart.
odds-sampled = Too heavy to work out exactly: estimated from { $count } rolls. The margins hold 19 times in 20.
odds-chart = { $width ->
    [1] Chance of each result
   *[other] Chance by slices of { $width }
}{ $test ->
    [yes] , successes in orange
   *[no] { "" }
}
odds-target-hidden = { $name }’s figures are hidden, and odds would give them away.
odds-target-ally = { $name } is on { $actor }’s side. Name one of their foes.
odds-no-attack = { $name } has no attack to make on that fighter, now or as their next turn starts.
odds-heading = { $actor } against { $target }{ $later ->
    [yes] , next turn
   *[no] { "" }
}
odds-prelude = First: { $action }{ $cost }. Then:
odds-no-use = { $defense }: changes nothing
odds-undefended = Undefended
odds-row = { $defense }{ $sampled ->
    [yes] { " " }≈
   *[no] :
} hits { $hit } · { $damage } { $label } on average · out { $out }
odds-row-without-damage = { $defense }{ $sampled ->
    [yes] { " " }≈
   *[no] :
} takes effect { $hit } · out { $out }
odds-margins = ≈ is estimated from { $count } tries, within ± { $chance } and ± { $damage } damage, 19 times in 20.
odds-left-out = { $count ->
    [one] One more attack was
   *[other] { $count } more attacks were
} left out, for lack of time.
workers-yours-first = Your last calculation or import is still running. Wait for its answer.
workers-busy = I am running as many calculations and imports as I can. Try again in a few seconds.
workers-lost = That work was interrupted. Try again.
workers-overrun = That calculation takes more than my limit of { $seconds } seconds or { $mib } MiB of memory. Try with fewer dice or fighters.
workers-file-overrun = That file takes too much work to read: my limit is { $seconds } seconds and { $mib } MiB of memory. Nothing was imported. Copy only its values into a new file, or split it.

## /gm auto

cmd-gm-auto = auto
    .about = Let the autopilot play a turn
opt-gm-auto-actor = actor
    .about = For whom; by default, the NPCs who are awaited
opt-gm-auto-all = all
    .about = Every NPC’s turn, up to the next player’s
button-auto = GM: autopilot
piloted-briefly = 🤖 Autopilot
piloted = { $fighters_count ->
    [0] 🤖 The autopilot plays the NPCs.
   *[other] 🤖 The autopilot plays { $fighters }.
}
auto-under-way = The autopilot is already at work, and goes on once the open question is answered.
auto-not-its-turn = It is not { $name }’s turn. /combat status shows who is awaited.
auto-no-npc = No NPC is awaited. To play a player’s fighter, name it with the option “actor”.
auto-no-foe = Only one side stands, so the autopilot has nobody to fight.

## Long commands

tracker-busy = Estoc is playing a long series of actions.
fight-busy = Not now: Estoc is still playing a long series of actions, and has not kept your request. Try again when its posts stop. The GM can cancel the series with /gm undo.
nothing-to-resume = No command is waiting to be carried on.
budget-work = This sets off more than { $limit } things at once. The GM can lift some effects or remove some fighters.
budget-dice = This rolls more than { $limit } dice at once. The GM can lower the dice of the weapons or effects in play.
budget-slices = The last command is still not over after { $limit } posts. Play fewer fighters at a time.
budget-stopped = { $undo ->
    [yes] The fight is stopped until the GM takes the last command back with /gm undo.
   *[no] The deadline has passed, but the fight could not move on.
} { $reason }

## /gm simulate

cmd-gm-simulate = simulate
    .about = Privately estimate how this fight goes from here
opt-gm-runs = runs
    .about = How many times to play it; 1,000 by default
simulation-needs-sides = It takes two sides standing to simulate a fight. Add fighters with /gm add.
simulation-progress = Simulating… { $bar } { $done }/{ $runs }
simulation-heading = { $runs ->
    [one] This fight, played once from here
   *[other] This fight, played { $runs } times from here
}
simulation-cut-short = Stopped after { $seconds } seconds, short of { $wanted } runs.
simulation-too-long = Not one run of this fight ended in { $seconds } seconds. Try with fewer fighters, or fewer actions a turn.
simulation-wins = Win for { $side }: { $share } (95% interval: { $low } to { $high })
simulation-wipeouts = Draws, or nobody left standing: { $share }
simulation-stalemates = Stalemates after { $rounds } rounds: { $count } ({ $share })
simulation-length = Usual length{ $partial ->
    [yes] , stalemates aside
   *[no] { "" }
}: { $usual ->
    [one] 1 round
   *[other] { $usual } rounds
} (8 times in 10, { $short } to { $long })
simulation-risks = Risk of falling
simulation-some-risks = Risk of falling ({ $shown } of { $total })
simulation-risk = { $name } ({ $side }): { $risk }
simulation-chart-wins = Wins
simulation-caveat = The autopilot is not your players: it attacks and defends plainly, never flees, and leaves out what is yours to rule on. Nothing in the fight has changed.
