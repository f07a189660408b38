## What a notification says after the mentions. With $own, one player is called, for their only fighter.

call-turn = { $own ->
    [yes] à toi !
   *[no] à { $name } de jouer !
}
call-resumed-turn = { $own ->
    [yes] à toi de continuer !
   *[no] à { $name } de continuer !
}
call-sealed-turn = { $own ->
    [yes] à toi : annonce ton action en secret !
   *[no] à { $name } d’annoncer son action en secret !
}
call-shared-turn = { $count ->
    [one] à toi
   *[other] à vous
} { $sealed ->
    [yes] d’annoncer en secret
   *[no] de jouer
} : { $names }
call-attacked = { $own ->
    [yes] { $attacker } t’attaque !
   *[no] { $attacker } attaque { $name } !
}
call-question = { $own ->
    [yes] on attend ta réponse !
   *[no] on attend la réponse de { $name } !
}
call-gm = à toi de trancher pour { $name }
approval-gist = { $name } demande ton accord
approval-sealed-gist = { approval-gist }
escape-gist = { $name } tente de fuir : à toi de trancher
call-reminder = { $count ->
    [one] le combat t’attend !
   *[other] le combat vous attend !
}
call-dropped = action abandonnée pour { $names }
call-timed-out = délai dépassé pour { $names }
call-decided = le combat est joué : le MJ peut le clore
call-won = { call-decided }
call-paused = plus personne ne peut agir : au MJ de relancer
call-offered = une décision attend le MJ dans « Mon panneau »
approval-join-gist = { $name } demande à rejoindre le combat
approval-leave-gist = { $name } demande à quitter le combat
call-vacated = quelqu’un a quitté la table et effacé ses données
call-stopped = le combat s’est arrêté et attend le MJ
call-rejected = il y a du nouveau dans le combat

## The card of a call

card-resumed = { $names }, à toi de continuer !
recap = { $own ->
    [yes] Depuis ton dernier tour
   *[no] Depuis son dernier tour
} : { $changes }
recap-recent = Récemment : { $changes }
recap-missed = { $count ->
    [one] 1 tour perdu
   *[other] { $count } tours perdus
}
recap-effects-added = { $count ->
    [one] nouvel effet
   *[other] nouveaux effets
} ({ $names })
recap-effects-ended = { $count ->
    [one] effet terminé
   *[other] effets terminés
} ({ $names })

## One's own panel

panel-open = Mon panneau
panel-open-gm = Panneau du MJ
panel-refresh = Actualiser
panel-back = Retour
panel-withdraw = Annuler mon choix
panel-stranger = Tu n’as pas de personnage dans ce combat. Appuie sur Rejoindre pour y entrer.
panel-not-begun = Le combat n’a pas encore commencé.
panel-awaited = ⏳ On attend { $names ->
    [none] le MJ
   *[other] { $names }
}.
