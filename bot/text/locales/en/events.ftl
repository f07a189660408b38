## Pieces

verbatim = { $text }
with-details = { $name } ({ $details })
side-players = players
    .aliases = player
side-foes = foes
    .aliases = foe
side = { $side ->
    [players] { side-players }
    [foes] { side-foes }
   *[other] { $side }
}
health-unhurt = unhurt
health-hurt = hurt
health-standing = in the fight
health-badly-hurt = badly hurt
health-out = out of the fight
effect-disarmed = Disarmed
    .aliases = disarm
effect-stunned = Stunned
    .aliases = stun, knocked out
effect-held = Held
    .aliases = hold, immobilized, immobilised
effect-weakened = Weakened
    .aliases = weaken
effect-fled = Fled
    .aliases = flee, fleeing
effect-modifier = { $label } { $amount }
effect-each-turn = { $label } { $amount } each turn
effect-turns = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
choice-dodge = Dodge
choice-parry = Parry
choice-none = No defense
choice-pass = Let it go
favor = { $option } { $value }
favor-modifier = modifier
favor-stat = value
term-armor = { $value } armor
term-modifier = { $value } modifier
aimed = { $action } → { $target }
bare-hands = Bare hands
damage-dealt = Damage { $damage }
    .outcome = { $damage ->
        [0] Absorbed
       *[other] { "" }
    }
damage-if-it-lands = Damage { $damage }
    .outcome = Successful attack
    .consequence = { $damage } damage if it lands, before armor.
finish = End turn
pick-up = Pick up the weapon

## The encounter

opened = ⚔️ A fight is brewing
opened-titled = ⚔️ { $title }
opened-ruleset = Rules: { $ruleset }.
opened-next = Players: press Join (no sheet yet? /sheet create). GM: add foes from your panel, then press Begin.
joined = { $again ->
    [yes] { $fighters } is back in the fight (side: { $side })
   *[no] { $fighters_count ->
        [one] { $fighters } joins the fight (side: { $side })
       *[other] { $fighters } join the fight (side: { $side })
    }
}
sheet-changed = Changed since the last fight: { $changes }.
side-made = New side: { $side }. It is opposed to all the others.
acts-next-round = { $moved ->
    [yes] That counts from the next round.
   *[no] { $fighters_count ->
        [one] { $fighters } first acts next round.
       *[other] { $fighters } first act next round.
    }
}
left = { $removed ->
    [yes] The GM takes { $fighter } out of the fight
   *[no] { $fighter } leaves the fight
}
began = The fight begins!
order-set = Order: { $fighters }
decided = { $side ->
    [none] Nobody is left standing.
   *[other] 🏆 One side alone is left standing: { $side }.
}
won = { $side ->
    [none] { $by_round_limit ->
        [yes] 🤝 The last round is over: it is a draw.
       *[no] 🤝 It is a draw.
    }
   *[other] { $by_round_limit ->
        [yes] 🏆 The last round is over. Winner: { $side }.
       *[no] 🏆 Winner: { $side }.
    }
}
auto-decided = This fight is already decided. Close it, or undo the last action.
paused = Nobody can act. The GM moves on to the next round with /combat end-turn.
closed = { $rounds ->
    [0] The fight is closed.
    [one] The fight is closed, after 1 round.
   *[other] The fight is closed, after { $rounds } rounds.
}
closed-sheets = { $kept ->
    [yes] What the characters lost or gained is now on their sheets.
   *[no] { $rewards ->
        [yes] The sheets take nothing from it but the experience.
       *[no] The sheets stay as they were.
    }
}

## Turns

round-name = { $round ->
    [0] Surprise round
   *[other] Round { $round }
}
turn-started = { $sealed ->
    [yes] { round-name } · Declare in secret: { $fighters }
   *[no] { round-name } · { $fighters }, your turn!
}
turn-over = { $fighter } has ended their turn.
turn-resumed = { round-name } · { $fighter }, your turn resumes!
turn-skipped = { round-name } · { $fighter } is stunned and loses the turn
turn-lost = { $cut_short ->
    [yes] { $fighter } is stunned and can do no more this turn. The stun counts from the next one.
   *[no] { $fighter } is stunned and loses the turn.
}
delayed = { $fighter } waits, and will act after { $after }
answered-by = { $by ->
    [gm] { " " }(chosen by the GM)
    [reaction] { " " }(standing reaction)
    [autopilot] { " " }(autopilot)
    [default] { " " }(by default)
   *[player] { "" }
}
answered = { $fighter } · { $choice }{ answered-by }
answered-none = { $fighter } does not defend{ answered-by }
answered-pass = { $fighter } lets it go{ answered-by }
answered-allow = The GM says yes to { $fighter }
answered-refuse = { "" }
offered = 🎭 GM: { $wording }
played-by-gm = The GM plays for { $fighter }.
favored = ⚠️ Typed by the player: { $options }
queued = Queued for { $fighter }: { $action }. It plays as soon as { $awaited ->
    [none] the GM
   *[other] { $awaited }
} has answered{ $logged ->
    [yes] .
   *[no] { "; /combat withdraw takes it back." }
}
dropped = ⚠️ { $fighter } could not go on with: { $actions }.
drop-explained = { $reason }
turn-is-over = The turn was over by then.
declared = Declared in secret for { $fighter }: { $action }.{ $final ->
    [yes] { "" }
   *[no] { " " }/combat withdraw takes it back.
}
sealed = 🔒 { $fighter } is ready.{ $awaited_count ->
    [0] { "" }
   *[other] { " " }Waiting for: { $awaited }.
}
unsealed = 🔓 { $fighter } thinks again.
withdrew = Taken back for { $fighter }: { $actions }.
reactions-set = { $fighter } now answers at once with the first that is possible of: { $choices }.
reactions-cleared = { $fighter } will be asked each time.
picked-up = { $fighter } · Picks up the weapon
cover-left = { $fighter } leaves cover.
acted = { $fighter } · { $action }
flee = Try to flee
escape = Does { $name } get away?
answered-fled = { $fighter } gets away
answered-caught = { $fighter } does not get away
choice-fled = Gets away
choice-caught = Does not get away
master-named = 🐾 { $fighters }: { $fighters_count ->
    [one] acts
   *[other] act
} only on an order. Master: { $master }.
opposed-check = Opposed check
opponent-rolls = { $opponent ->
    [none] The opponent
   *[other] { $opponent }
} resists{ $stat ->
    [none] { "" }
   *[other] { " " }({ $stat })
}
total-rolled = Score { $result }
opposition-settled = { $by_tie ->
        [yes] A tie, which goes to { $verdict ->
            [won] the one who acts
           *[lost] the one who resists
        }
       *[no] { "" }
    }
    .headline = { $verdict ->
        [won] { $fighter } beats { opposition-opponent }
        [lost] { $fighter } fails against { opposition-opponent }
       *[tied] { $fighter } and { opposition-opponent } are even
    }
opposition-opponent = { $opponent ->
    [none] the opponent
   *[other] { $opponent }
}
favor-opponent = opponent’s score
house-bare_hands_damage = Damage of bare hands
    .about = What a fighter with no weapon deals.
rolled-alone = Rolled outside a fight: no gauge moves.

## Figures

gauge-changed = { $fighter }: { $label } { $change }
gauge-changed-hidden = { $fighter }: { $label } { $amount }, { $health }
gauge-set-hidden = { $fighter }: { $health }
went-out = 💀 { $fighter } is out of the fight.
recovered = { $fighter } is back in the fight.
adjusted = The GM adjusts { $fighter }
amount-rolled = Roll: { $amount }
value-changed = { $label } { $change }
item-changed = { $label } changed: { $name }
effect-added = { $fighter }, new effect: { $effect }
effect-is-label = “{ $effect }” is only a label: it changes no figure and no rule. To make it do something, add “modifiers” or “each_turn”, or name one of these conditions: { $conditions }.
effect-ticked = { $effect } acts on { $fighter }.
effect-ended = { $fighter }, effect over: { $effect }
maximum-changed = { $label }, maximum: { $before } ⇒ { $after }
refills-anyway = The rules refill { $label }, so this will not last. To weigh on a coming turn, use /gm effect with a modifier such as { $key }-2.
joined-out = 💀 { $fighter } comes in at 0, so is out of the fight until healed. The GM can use /gm adjust.
abandoned = The action under way is called off, and { $fighter } no longer has to answer.

## Outcomes

outcome-hit = Hit
outcome-miss = Miss
outcome-defense = Stopped
outcome-critical = { $is_blow ->
    [yes] Critical hit
   *[no] Critical success
}
outcome-fumble = Fumble
outcome-healing = Healing
outcome-success = Success
outcome-partial = Partial success
outcome-failure = Failure
outcome-roll = Roll
outcome-with = { $word }: { $detail }
outcome-for = { $word } for { $actor }
outcome-effect = { $target } gets the effect { $effect }
outcome-unharmed = { $target } takes no damage
outcome-loss = { $hidden ->
    [yes] { $target } takes { $amount } damage
   *[no] { $amount ->
        [0] { $target } has no { $label } left to lose
       *[other] { $target } loses { $amount } { $label }
    }
}
outcome-gain = { $hidden ->
    [yes] { $target } is healed for { $amount }
   *[no] { $amount ->
        [0] { $target } is already at full { $label }
       *[other] { $target } regains { $amount } { $label }
    }
}
outcome-fall = { $target } is out of the fight{ $amount ->
    [0] { "" }
   *[other] { $hidden ->
        [yes] { " " }({ $amount } damage)
       *[no] { " " }({ $amount } { $label } lost)
    }
}
outcome-several-hit = { $count ->
    [0] No target hit
   *[other] { $count } of { $targets } targets hit
}{ $falls ->
    [0] { "" }
   *[other] , { $falls } out of the fight
}
outcome-blows = { $count } hits
outcome-several-healed = { $count ->
    [one] 1 target healed
   *[other] { $count } targets healed
}
working-for = { $target }:
secret-figure = (secret)
total-hidden = (rolled { $known })
total-partly-hidden = { $result }{ $known ->
    [none] { "" }
   *[other] { " " }(rolled { $known })
}
