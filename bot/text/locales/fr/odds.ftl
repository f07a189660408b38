## /odds

cmd-odds = chances
    .about = Voir en privé les chances d’un jet, ou de tes attaques sur un combattant
opt-odds-dice = dés
    .about = Un jet ou un test, comme 4d6kh3 ou 2d6>=7
opt-odds-target = cible
    .about = Un combattant, pour comparer tes attaques contre lui
odds-dice-or-target = Donne soit des « dés », comme 2d6>=7, soit une « cible » dans le combat de ce salon.
odds-chance = Chances de réussite : { $chance }
odds-repeats = Sur { $count } jets : au moins une réussite { $some }, toutes { $every }
odds-mean = { $difference ->
    [yes] Écart moyen avec le seuil
   *[no] Moyenne
}{ $each ->
    [yes] { " " }de chaque jet
   *[no] { "" }
} : { $mean } · écart type { $deviation }
odds-bounds = De { $low } à { $high }
odds-percentiles = Médiane { $p50 } · une fois sur deux, de { $p25 } à { $p75 } · 9 fois sur 10, de { $p5 } à { $p95 }
odds-sampled = Trop lourd pour un calcul exact : estimé sur { $count } jets. Les marges tiennent 19 fois sur 20.
odds-chart = { $width ->
    [1] Chances de chaque résultat
   *[other] Chances par tranche de { $width }
}{ $test ->
    [yes] , réussites en orange
   *[no] { "" }
}
odds-target-hidden = Les chiffres de { $name } sont cachés, et les chances les trahiraient.
odds-target-ally = { $name } et { $actor } sont du même camp. Nomme un adversaire.
odds-no-attack = { $name } n’a aucune attaque à porter à ce combattant, ni maintenant ni au début de son prochain tour.
odds-heading = { $actor } contre { $target }{ $later ->
    [yes] , au prochain tour
   *[no] { "" }
}
odds-prelude = D’abord : { $action }{ $cost }. Ensuite :
odds-no-use = { $defense } : ne change rien
odds-undefended = Sans défense
odds-row = { $defense }{ $sampled ->
    [yes] { " " }≈
   *[no] { "\u00A0" }:
} touche { $hit } · { $damage } { $label } en moyenne · hors de combat { $out }
odds-margins = ≈ signale une estimation sur { $count } essais, à ± { $chance } et ± { $damage } dégât près, 19 fois sur 20.
odds-left-out = Faute de temps, { $count ->
    [one] une autre attaque n’a pas été calculée.
   *[other] { $count } autres attaques n’ont pas été calculées.
}
workers-yours-first = Ton dernier calcul est encore en cours. Attends sa réponse.
workers-busy = Je fais déjà autant de calculs que je peux. Réessaie dans quelques secondes.
workers-lost = Ce calcul a été interrompu. Réessaie.

## /gm auto

cmd-gm-auto = auto
    .about = Laisser le pilote automatique jouer un tour
opt-gm-auto-actor = acteur
    .about = Pour qui ; par défaut, les PNJ qu’on attend
opt-gm-auto-all = tous
    .about = Tous les tours de PNJ, jusqu’à celui d’un joueur
button-auto = MJ : pilote auto
piloted = { $fighters_count ->
    [0] 🤖 Le pilote automatique joue les PNJ.
   *[other] 🤖 Le pilote automatique joue { $fighters }.
}
auto-under-way = Le pilote automatique est déjà à l’œuvre, et continuera dès que la question en cours aura sa réponse.
auto-not-its-turn = Ce n’est pas à { $name } de jouer. /combat état montre qui on attend.
auto-no-npc = On n’attend aucun PNJ. Pour jouer le personnage d’un joueur, nomme-le avec l’option « acteur ».
auto-no-foe = Un seul camp reste debout : le pilote automatique n’a personne à combattre.

## /gm simulate

cmd-gm-simulate = simuler
    .about = Estimer en privé la suite de ce combat
opt-gm-runs = essais
    .about = Combien de fois le jouer ; 1 000 par défaut
simulation-needs-sides = Il faut deux camps debout pour simuler un combat. Ajoute des combattants avec /mj ajouter.
simulation-progress = Simulation en cours… { $bar } { $done }/{ $runs }
simulation-heading = Ce combat, joué { $runs } fois à partir d’ici
simulation-cut-short = Arrêt au bout de { $seconds } secondes, avant les { $wanted } essais demandés.
simulation-wins = Victoire ({ $side }) : { $share } (intervalle à 95 % : de { $low } à { $high })
simulation-wipeouts = Plus personne debout : { $share }
simulation-stalemates = Sans issue après { $rounds } rounds : { $count } ({ $share })
simulation-length = { $partial ->
    [yes] Durée habituelle des combats qui se terminent
   *[no] Durée habituelle
}{ "\u00A0" }: { $usual ->
    [one] 1 round
   *[other] { $usual } rounds
} (8 fois sur 10, de { $short } à { $long })
simulation-risks = Risque de tomber
simulation-some-risks = Risque de tomber ({ $shown } sur { $total })
simulation-risk = { $name } ({ $side }) : { $risk }
simulation-chart-wins = Victoires
simulation-caveat = Le pilote automatique n’est pas tes joueurs : il attaque et se défend sans ruse, ne fuit jamais, et ignore ce qui relève de ton jugement. Rien n’a changé dans le combat.
