## Playing a rules file

custom-acted = { $fighter } · { $action }{ $is_aimed ->
    [yes] { " " }→ { $target }
   *[no] { "" }
}
custom-with-item = { $action } ({ $item })
custom-move = { move }
custom-target = → { $target }
custom-paid = { $label } { $before } ⇒ { $after }
custom-computed = { $label } { $result }
custom-label =
    .roll = Roll
    .target-roll = { $name } rolls
    .damage = Damage
    .heal = Healing
    .gauge = { $name } { $adds ->
        [yes] gained:
       *[no] lost:
    }
    .test = Test
    .turns = Turns
    .cooldown = Cooldown
custom-face = { $die }: { $face }
custom-natural = natural{ $natural ->
    [hidden] { "" }
   *[other] { " " }{ $natural }
}
custom-compared = { $result ->
        [none] { "" }
       *[other] { $kind ->
            [against] against
            [at_least] at least
           *[at_most] at most
        } { $result }:{ " " }
    }{ $succeeded ->
        [yes] success
       *[no] { $margin ->
            [0] tie
           *[other] failure
        }
    }{ $margin ->
        [hidden] { "" }
        [0] { "" }
       *[other] , margin { $margin }
    }
custom-ended = { "" }
    .headline = { $verdict ->
        [fall] { $fallen } is out of the fight
       *[other] { $is_tie ->
            [yes] Tie
           *[no] { $roll ->
                [none] { "" }
                [hidden] { "" }
               *[other] Roll: { $roll }
            }
        }
    }
custom-landed = { "" }
custom-decimal = { $whole }.{ $decimals }
custom-stopped = ⚠️ The action stops here{ $is_after_answer ->
    [yes] , and this answer changes nothing.
   *[no] { "." }
} { $reason }
custom-effect-unknown = ⚠️ No effect called “{ $name }” was in the library when this fighter joined, so none is applied.
custom-order = { $fighter }: initiative { $result }
custom-skipped = ⚠️ For { $fighter }, “{ $formula }” goes past a limit of play, and counts as 0.
custom-foreseen = { $on_target ->
    [yes] For the target
   *[no] For oneself
}: { $label } { $amount }
custom-effect-foreseen = { $on_target ->
    [yes] For the target
   *[no] For oneself
}: { $lifts ->
    [yes] the end of { $effect }
   *[no] { $effect }
}
custom-needs-fight = The rest of this action needs a fight.
custom-target-chooses = { $name }, how do you answer { $action } from { $attacker }?
custom-target-chooses-gist = { $own ->
    [yes] { $attacker } plays { $action } on you!
   *[no] { $attacker } plays { $action } on { $name }!
}
custom-actor-chooses = { $name }, what do you choose for { $action }?
custom-uses-left = { $value } left
custom-actions-left = { $count ->
    [one] 1 action left
   *[other] { $count } actions left
}
custom-ready-in = { $name } ready in { $count ->
    [one] 1 turn
   *[other] { $count } turns
}

## Refusals

custom-no-actions = { $name } has no actions. Roll with /roll, then press End turn.
custom-once-a-turn = { $action } is allowed once a turn.
custom-no-use-left = { $name } has no use of { $action } left in this fight.
custom-cooling-down = { $action } is not ready yet: it comes back { $count ->
    [one] next turn.
   *[other] in { $count } turns.
}
custom-cannot-pay = { $action } costs { $amount } { $label }, with only { $left } left.
custom-not-enough-actions = This takes { $needed ->
    [one] 1 action
   *[other] { $needed } actions
}, and { $name } has { $left } left this turn.
custom-nothing-to-modify = { $action } has no roll of numbers, so it takes no modifier.
custom-takes-no-item = { $action } is played with no item. Leave that option out.
custom-item-needed = { $names ->
    [none] { $action } needs an item of the kind { $kind }, and { $name } has none. Add one with /sheet item.
   *[other] Say what { $action } is played with, in the option “item”: { $names }.
}
custom-takes-no-target = { $action } { $rule ->
    [self] is played on oneself
    [all_foes] falls on every foe
   *[all_allies] falls on every ally
}. Leave the target out.
custom-no-target = { $action } cannot be played on anyone right now.
custom-target-needed = Name the target of { $action }: { $names }.
custom-target-twice = A target is named twice.
custom-too-many-targets = { $action } takes { $limit ->
    [one] only one target.
   *[other] { $limit } targets at most.
}
custom-wrong-side = { $action } is played on { $rule ->
    [ally] an ally
   *[foe] a foe
}, which { $name } is not.
custom-too-far = { $target } is out of range.
custom-requires = { $action } cannot be played as things stand. { $about ->
    [none] { "" }
   *[other] { $about }{ " " }
}It requires: { $condition }
custom-limit-steps = This action runs more than { $limit } steps, which is the limit. Staff can shorten it in the rules file.
custom-limit-text = This action’s texts go past the limit of { $limit } characters. Staff can shorten them in the rules file.
custom-limit-dice = This action rolls more than { $limit } dice, which is the limit.
custom-limit-parts = This action’s formulas take too long to work out. Staff can shorten them in the rules file.
custom-limit-number = This action reaches a number beyond { $limit }, which is the limit.
custom-limit-pool = With these figures, this action’s dice would explode or be rerolled on every face, or on none.
custom-unreadable = The rules file cannot be read, at line { $line }. { $cause }

## /help

custom-credit = { $credit ->
    [none] This server’s own rules.
   *[other] { $credit }
}
custom-help =
    .turns = Overview
    .sheet = The sheet
    .actions = Actions
    .tables = Effects and tables
    .cut = The rest is in the file, which /ruleset download gives.
    .order = { $value ->
        [none] Fighters act in the order in which they joined. In a duel, a die decides.
       *[other] Order of play: { $value }, highest first.
    }
    .per-turn = Actions a turn: { $value }. Pick them in the turn’s menu, use /act, or underline them in a written post.
    .by-hand = These rules have no actions: roll with /roll, then press End turn.
    .vital = At 0 { $value }, a fighter is out.
    .out = A fighter is out when: { $value }
    .wins = A fighter wins for its side when: { $value }
    .limit = When round { $value } ends{ $gauge ->
        [none] , it is a draw.
       *[other] , the side with the most { $gauge } wins.
    }
    .rounding = Results are rounded { $value ->
        [up] up.
        [nearest] to the nearest.
       *[down] down.
    }
    .stat = { $name }: { $value } by default
    .choice = { $name }: one of { $words }
    .gauge = { $name }: up to { $max }{ $start ->
        [none] { "" }
       *[other] , from { $start } in each fight
    }{ $each ->
        [none] { "" }
       *[other] ; each turn { $each }
    }
    .item = { $name }, a kind of item{ $properties ->
        [none] { "" }
       *[other] . { $properties }
    }
    .effect = { $summary }
    .die = { $name }, a die: { $faces }
    .routine = { $name }, shared steps
    .target = { $value ->
        [ally] on an ally
        [self] on oneself
        [anyone] on anyone
        [all_foes] on every foe
        [all_allies] on every ally
       *[foe] on a foe
    }
    .targets = up to { $value } targets
    .with = with { $value }
    .takes = actions taken: { $value }
    .cooldown = cooldown { $value }
    .range = range { $value } m
    .cost = costs { $value }
    .uses = uses a fight: { $value }
    .requires = requires { $value }
    .roll = { $theirs ->
        [yes] the target rolls
       *[no] roll
    } { $value }
    .against = against { $value }
    .at-least = at least { $value }
    .at-most = at most { $value }
    .damage = damage { $value }
    .heal = heals { $value }
    .gains = { $theirs ->
        [yes] the target gains
       *[no] gain
    } { $value }
    .loses = { $theirs ->
        [yes] the target loses
       *[no] lose
    } { $value }
    .gets = { $theirs ->
        [yes] the target gets
       *[no] get
    } { $value }
    .sheds = { $theirs ->
        [yes] the target sheds
       *[no] shed
    } { $value }
    .chooses = { $theirs ->
        [yes] the target chooses
       *[no] choose
    }
    .if = if { $value }
    .else = otherwise
    .unless = unless { $value }
    .do = see { $value }
    .text = “{ $value }”
    .stop = it ends there
    .nothing = nothing
