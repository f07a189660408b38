## Pieces

verbatim = { $text }
with-details = { $name } ({ $details })
side = { $side ->
    [players] joueurs
    [foes] adversaires
   *[other] { $side }
}
health-unhurt = indemne
health-hurt = blessures légères
health-badly-hurt = blessures graves
health-out = hors de combat
effect-disarmed = Désarmé
effect-stunned = Étourdi
effect-held = Immobilisé
effect-weakened = Affaibli
effect-fled = En fuite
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
damage-if-it-lands = Dégâts si le coup porte, avant l’armure : { $damage }
finish = Fin de tour
pick-up = Ramasser son arme

## The encounter

opened = ⚔️ Un combat se prépare
opened-titled = ⚔️ { $title }
opened-ruleset = Règles : { $ruleset }.
opened-next = Joueurs : appuyez sur Rejoindre (pas encore de fiche ? /fiche créer). MJ : ajoute des adversaires avec /mj ajouter, puis appuie sur Commencer.
joined = { $again ->
    [yes] { $fighters } revient au combat (camp : { $side })
   *[no] { $fighters_count ->
        [one] { $fighters } rejoint le combat (camp : { $side })
       *[other] { $fighters } rejoignent le combat (camp : { $side })
    }
}
sheet-changed = Changements depuis son dernier combat : { $changes }.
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
paused = Personne ne peut agir. Le MJ passe au round suivant avec /combat fin-de-tour.
closed = { $rounds ->
    [0] Le combat est clos.
    [one] Le combat est clos, après 1 round.
   *[other] Le combat est clos, après { $rounds } rounds.
}
closed-sheets = { $kept ->
    [yes] Ce que les personnages ont perdu ou gagné est reporté sur leurs fiches.
   *[no] Les fiches restent telles quelles.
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
turn-resumed = { round-name } · { $fighter }, ton tour reprend !
turn-skipped = { round-name } · { $fighter } perd son tour (étourdissement)
delayed = { $fighter } attend, et agira après { $after }
answered = { $fighter } · { $choice }{ $by ->
    [gm] { " " }(choix du MJ)
    [reaction] { " " }(réaction automatique)
    [autopilot] { " " }(pilote automatique)
    [default] { " " }(par défaut)
   *[player] { "" }
}
offered = 🎭 Pour le MJ : { $wording }
played-by-gm = Le MJ joue pour { $fighter }.
favored = ⚠️ Saisi par le joueur : { $options }
queued = En attente pour { $fighter } : { $action }. Ce sera joué quand { $awaited ->
    [none] le MJ
   *[other] { $awaited }
} aura répondu ; /combat retirer l’annule.
dropped = ⚠️ { $fighter } n’a pas pu enchaîner : { $actions }.
drop-explained = { $reason }
turn-is-over = Son tour était déjà fini.
declared = Annoncé en secret pour { $fighter } : { $action }.{ $final ->
    [yes] { "" }
   *[no] { " " }/combat retirer l’annule.
}
sealed = 🔒 { $fighter } a fait son choix. On attend : { $awaited }.
unsealed = 🔓 { $fighter } se ravise.
withdrew = Annulé pour { $fighter } : { $actions }.
reactions-set = { $fighter } répondra aussitôt par le premier choix possible parmi : { $choices }.
reactions-cleared = { $fighter } choisira à chaque fois.
picked-up = { $fighter } · Ramasse son arme
rolled-alone = Jet hors combat : aucune jauge ne bouge.

## Figures

gauge-changed = { $fighter } : { $label } { $change }
gauge-changed-veiled = { $fighter } : { $label } { $amount }, { $health }
gauge-set-veiled = { $fighter } : { $health }
went-out = 💀 { $fighter } est hors de combat.
recovered = { $fighter } reprend le combat.
adjusted = Le MJ ajuste { $fighter }
amount-rolled = Jet : { $amount }
value-changed = { $label } { $change }
item-changed = { $label }, modification : { $name }
effect-added = { $fighter }, nouvel effet : { $effect }
effect-ticked = { $effect } agit sur { $fighter }.
effect-ended = { $fighter }, fin de l’effet : { $effect }
maximum-changed = { $label }, maximum : { $before } ⇒ { $after }
refills-anyway = Les règles remettent à niveau la jauge « { $label } » : ce changement ne durera pas. Pour peser sur un prochain tour, utilise /mj effet avec un modificateur comme { $key }-2.
joined-out = 💀 { $fighter } arrive à 0, donc hors de combat jusqu’à des soins. Le MJ peut utiliser /mj ajuster.
abandoned = L’action en cours est interrompue, et { $fighter } n’a plus à répondre.
