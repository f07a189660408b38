## Pieces

verbatim = { $text }
with-details = { $name } ({ $details })
side-players = joueurs
    .aliases = joueur, joueuse, joueuses, joueurse, joueurses, PJ, PJs
side-foes = adversaires
    .aliases = adversaire
side = { $side ->
    [players] { side-players }
    [foes] { side-foes }
   *[other] { $side }
}
health-unhurt = indemne
health-hurt = blessures légères
health-standing = en lice
health-badly-hurt = blessures graves
health-out = hors de combat
effect-disarmed = Désarmé
    .aliases = désarmée, désarmés, désarmées, désarmer, désarmement
effect-stunned = Étourdi
    .aliases = étourdie, étourdis, étourdies, étourdir, étourdissement, assommé, assommée, assommés, assommées, assommer
effect-held = Immobilisé
    .aliases = immobilisée, immobilisés, immobilisées, immobiliser, immobilisation
effect-weakened = Affaibli
    .aliases = affaiblie, affaiblis, affaiblies, affaiblir, affaiblissement
effect-fled = En fuite
    .aliases = fuite, fuir, enfui, enfuie, enfuis, enfuies
effect-modifier = { $label } { $amount }
effect-each-turn = { $label } { $amount } par tour
effect-turns = { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
choice-dodge = Esquive
    .aliases = esquiver
choice-parry = Parade
    .aliases = parer
choice-none = Aucune défense
    .aliases = aucune, rien
choice-pass = Laisser passer
    .aliases = passer
favor = { $option } { $value }
favor-modifier = modificateur
favor-stat = valeur
term-armor = { $value } d’armure
term-modifier = { $value } de modificateur
aimed = { $action } → { $target }
bare-hands = Mains nues
damage-dealt = Dégâts { $damage }
    .outcome = { $damage ->
        [0] Encaissé
       *[other] { "" }
    }
damage-if-it-lands = Dégâts { $damage }
    .outcome = Attaque réussie
    .consequence = { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    } si le coup porte, avant l’armure.
finish = Fin de tour
pick-up = Ramasser son arme

## The encounter

opened = ⚔️ Un combat se prépare
opened-titled = ⚔️ { $title }
opened-ruleset = Règles : { $ruleset }.
opened-next = Joueurs : appuyez sur Rejoindre (pas encore de fiche ? /fiche créer). MJ : ajoute des adversaires depuis ton panneau, puis appuie sur Commencer.
joined = { $again ->
    [yes] { $fighters } revient au combat (camp : { $side })
   *[no] { $fighters_count ->
        [one] { $fighters } rejoint le combat (camp : { $side })
       *[other] { $fighters } rejoignent le combat (camp : { $side })
    }
}
sheet-changed = Changements depuis son dernier combat : { $changes }.
side-made = Nouveau camp : { $side }. Il s’oppose à tous les autres.
acts-next-round = { $moved ->
    [yes] Cela vaut à partir du prochain round.
   *[no] { $fighters_count ->
        [one] { $fighters } jouera à partir du prochain round.
       *[other] { $fighters } joueront à partir du prochain round.
    }
}
left = { $removed ->
    [yes] Le MJ retire { $fighter } du combat
   *[no] { $fighter } quitte le combat
}
began = Le combat commence !
order-set = Ordre : { $fighters }
decided = { $side ->
    [none] Plus personne n’est debout.
   *[other] 🏆 Un seul camp reste debout : { $side }.
}
won = { $side ->
    [none] { $by_round_limit ->
        [yes] 🤝 Le dernier round est fini : match nul.
       *[no] 🤝 Match nul.
    }
   *[other] { $by_round_limit ->
        [yes] 🏆 Le dernier round est fini. Victoire : { $side }.
       *[no] 🏆 Victoire : { $side }.
    }
}
auto-decided = Ce combat est déjà joué. Termine-le, ou annule la dernière action.
paused = Personne ne peut agir. Le MJ passe au round suivant avec /combat fin-de-tour.
closed = { $rounds ->
    [0] Le combat est clos.
    [one] Le combat est clos, après 1 round.
   *[other] Le combat est clos, après { $rounds } rounds.
}
closed-sheets = { $kept ->
    [yes] Ce que les personnages ont perdu ou gagné est reporté sur leurs fiches.
   *[no] { $rewards ->
        [yes] Les fiches n’en gardent que l’expérience.
       *[no] Les fiches restent telles quelles.
    }
}

## Turns

round-name = { $round ->
    [0] Tour de surprise
   *[other] Round { $round }
}
turn-started = { $sealed ->
    [yes] { round-name } · Annoncez en secret : { $fighters }
   *[no] { round-name } · { $fighters }, { $fighters_count ->
        [one] à toi !
       *[other] à vous, dans l’ordre que vous voulez !
    }
}
turn-over = { $fighter } a fini son tour.
turn-resumed = { round-name } · { $fighter }, ton tour reprend !
turn-skipped = { round-name } · { $fighter } perd son tour (étourdissement)
turn-lost = { $cut_short ->
    [yes] { $fighter } ne peut plus agir ce tour-ci. Son étourdissement compte à partir du prochain.
   *[no] { $fighter } perd son tour (étourdissement).
}
delayed = { $fighter } attend, et agira après { $after }
answered-by = { $by ->
    [gm] { " " }(choix du MJ)
    [reaction] { " " }(réaction automatique)
    [autopilot] { " " }(pilote automatique)
    [default] { " " }(par défaut)
   *[player] { "" }
}
answered = { $fighter } · { $choice }{ answered-by }
answered-none = { $fighter } ne se défend pas{ answered-by }
answered-pass = { $fighter } laisse passer{ answered-by }
answered-allow = Le MJ dit oui à { $fighter }
answered-refuse = { "" }
offered = 🎭 MJ : { $wording }
played-by-gm = Le MJ joue pour { $fighter }.
favored = ⚠️ Saisi par le joueur : { $options }
queued = En attente pour { $fighter } : { $action }. Ce sera joué quand { $awaited ->
    [none] le MJ
   *[other] { $awaited }
} aura répondu{ $logged ->
    [yes] .
   *[no] . Pour annuler : /combat retirer.
}
dropped = ⚠️ { $fighter } n’a pas pu enchaîner : { $actions }.
drop-explained = { $reason }
turn-is-over = Son tour était déjà fini.
declared = Annoncé en secret pour { $fighter } : { $action }.{ $final ->
    [yes] { "" }
   *[no] { " " }Pour annuler : /combat retirer.
}
sealed = 🔒 { $fighter } a fait son choix.{ $awaited_count ->
    [0] { "" }
   *[other] { " " }On attend : { $awaited }.
}
unsealed = 🔓 { $fighter } se ravise.
withdrew = Annulé pour { $fighter } : { $actions }.
reactions-set = { $fighter } répondra aussitôt par le premier choix possible parmi : { $choices }.
reactions-cleared = { $fighter } choisira à chaque fois.
picked-up = { $fighter } ramasse son arme
cover-left = { $fighter } n’est plus à couvert.
acted = { $fighter } · { $action }
flee = Tenter de fuir
escape = { $name } tente de fuir. La fuite réussit-elle ?
answered-fled = { $fighter } réussit à fuir
answered-caught = { $fighter } ne parvient pas à fuir
choice-fled = Fuite réussie
choice-caught = Fuite manquée
master-named = 🐾 { $fighters } : { $fighters_count ->
    [one] n’agit
   *[other] n’agissent
} que sur ordre. Maître : { $master }.
opposed-check = Test en opposition
opponent-rolls = { $opponent ->
    [none] L’adversaire
   *[other] { $opponent }
} résiste{ $stat ->
    [none] { "" }
   *[other] { " " }({ $stat })
}
total-rolled = Score { $result }
opposition-settled = { $by_tie ->
        [yes] Égalité, qui profite à qui { $verdict ->
            [won] agit
           *[lost] résiste
        }
       *[no] { "" }
    }
    .headline = { $verdict ->
        [won] { $fighter } l’emporte sur { opposition-opponent }
        [lost] { $fighter } échoue face à { opposition-opponent }
       *[tied] { $fighter } et { opposition-opponent } font jeu égal
    }
opposition-opponent = { $opponent ->
    [none] l’adversaire
   *[other] { $opponent }
}
favor-opponent = score adverse
house-bare_hands_damage = Dégâts à mains nues
    .about = Ce qu’inflige un combattant sans arme.
rolled-alone = Jet hors combat : aucune jauge ne bouge.

## Figures

gauge-changed = { $fighter } : { $label } { $change }
gauge-changed-hidden = { $fighter } : { $label } { $amount }, { $health }
gauge-set-hidden = { $fighter } : { $health }
went-out = 💀 { $fighter } est hors de combat.
recovered = { $fighter } reprend le combat.
adjusted = Le MJ ajuste { $fighter }
amount-rolled = Jet : { $amount }
value-changed = { $label } { $change }
item-changed = { $label } : { $name } a changé
effect-added = Nouvel effet sur { $fighter } : { $effect }
effect-is-label = « { $effect } » n’est qu’une étiquette, qui ne change ni chiffre ni règle. Pour que cet effet agisse, ajoute « modificateurs » ou « par_tour », ou choisis un de ces états : { $conditions }.
effect-ticked = { $effect } agit sur { $fighter }.
effect-ended = { $effect } n’agit plus sur { $fighter }.
maximum-changed = { $label } (maximum) : { $before } ⇒ { $after }
refills-anyway = Les règles remettent à niveau la jauge « { $label } » : ce changement ne durera pas. Pour peser sur un prochain tour, utilise /mj effet avec un modificateur comme { $label }-2.
joined-out = 💀 { $fighter } arrive à 0, donc hors de combat jusqu’à des soins. Le MJ peut utiliser /mj ajuster.
abandoned = L’action en cours est interrompue, et { $fighter } n’a plus à répondre.

## Outcomes

outcome-hit = Touché
outcome-miss = Raté
outcome-defense = Bloqué
outcome-critical = { $is_blow ->
    [yes] Coup critique
   *[no] Réussite critique
}
outcome-fumble = Échec critique
outcome-healing = Soins
outcome-success = Réussite
outcome-partial = Réussite partielle
outcome-failure = Échec
outcome-roll = Jet
outcome-with = { $word } : { $detail }
outcome-for = { $word } pour { $actor }
outcome-effect = { $target } reçoit l’effet { $effect }
outcome-unharmed = { $target } ne subit rien
outcome-loss = { $hidden ->
    [yes] { $target } subit { $amount ->
        [one] { $amount } dégât
       *[other] { $amount } dégâts
    }
   *[no] { $amount ->
        [0] { $target } n’a plus rien à perdre
       *[other] { $target } perd { $amount } { $label }
    }
}
outcome-gain = { $hidden ->
    [yes] { $target } reçoit { $amount ->
        [one] { $amount } point de soin
       *[other] { $amount } points de soin
    }
   *[no] { $amount ->
        [0] { $target } est déjà au maximum
       *[other] { $target } regagne { $amount } { $label }
    }
}
outcome-fall = { $target } est hors de combat{ $amount ->
    [0] { "" }
   *[other] { $hidden ->
        [yes] { " " }({ $amount ->
            [one] { $amount } dégât
           *[other] { $amount } dégâts
        })
       *[no] { " " }({ $amount } { $label } en moins)
    }
}
outcome-several-hit = { $count ->
    [0] Aucune cible touchée
    [one] { $count } cible touchée sur { $targets }
   *[other] { $count } cibles touchées sur { $targets }
}{ $falls ->
    [0] { "" }
   *[other] , { $falls } hors de combat
}
outcome-blows = { $count } coups
outcome-several-healed = { $count ->
    [one] { $count } cible soignée
   *[other] { $count } cibles soignées
}
working-for = { $target } :
secret-figure = (secret)
total-hidden = (jet : { $known })
total-partly-hidden = { $result }{ $known ->
    [none] { "" }
   *[other] { " " }(jet : { $known })
}
