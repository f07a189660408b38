## What a notification says after the mentions. With $own, one player is called, for their only fighter.

call-turn = { $own ->
    [yes] your turn!
   *[no] { $name }’s turn!
}
call-resumed-turn = { $own ->
    [yes] your turn goes on!
   *[no] { $name }’s turn goes on!
}
call-sealed-turn = { $own ->
    [yes] your turn: declare in secret!
   *[no] { $name }’s turn to declare in secret!
}
call-shared-turn = your turn to { $sealed ->
    [yes] declare in secret
   *[no] play
}: { $names }
call-attacked = { $own ->
    [yes] { $attacker } attacks you!
   *[no] { $attacker } attacks { $name }!
}
call-question = { $own ->
    [yes] your answer is awaited!
   *[no] { $name } must answer!
}
call-gm = your ruling is awaited for { $name }
approval-gist = { $name } asks for your approval
approval-sealed-gist = { approval-gist }
escape-gist = { $name } tries to flee, and awaits your ruling
call-reminder = the fight is waiting for you!
call-dropped = an action was dropped for { $names }
call-timed-out = time is up for { $names }
call-decided = the fight is decided, and the GM can close it
call-won = { call-decided }
call-paused = nobody can act until the GM moves on
call-offered = a decision awaits the GM in “My panel”
approval-join-gist = { $name } asks to join the fight
approval-leave-gist = { $name } asks to leave the fight
call-vacated = someone left the table and erased their data
call-stopped = the fight has stopped, and awaits the GM
call-rejected = there is news in the fight

## The card of a call

card-resumed = { $names }, your turn goes on!
recap = { $own ->
    [yes] Since your last turn
   *[no] Since their last turn
}: { $changes }
recap-recent = Lately: { $changes }
recap-missed = { $count ->
    [one] 1 turn missed
   *[other] { $count } turns missed
}
recap-effects-added = { $count ->
    [one] new effect
   *[other] new effects
} ({ $names })
recap-effects-ended = { $count ->
    [one] effect over
   *[other] effects over
} ({ $names })

## One's own panel

panel-open = My panel
panel-open-gm = GM’s panel
panel-refresh = Refresh
panel-back = Back
panel-withdraw = Take back
panel-stranger = You have no fighter here. Press Join to take part.
panel-not-begun = The fight has not begun yet.
panel-awaited = ⏳ Waiting for { $names ->
    [none] the GM
   *[other] { $names }
}.
