## /odds

cmd-odds = chances
    .about = Voir en privé les chances d’un jet, ou de tes attaques sur un combattant
opt-odds-dice = dés
    .about = Un jet ou un test, comme 4d6kh3 ou 2d6>=7
opt-odds-target = cible
    .about = Un combattant, pour comparer tes attaques contre lui
odds-dice-or-target = Remplis une seule des deux options : « dés », comme 2d6>=7, ou « cible », pour un combattant de ce salon.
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
odds-one-roll = Les chances se calculent pour un jet à la fois. Demande-les séparément.
odds-sampled = Trop lourd pour un calcul exact : c’est une estimation sur { $count } jets, avec des marges d’erreur à 95 %.
odds-chart = { $width ->
    [1] Chances de chaque résultat
   *[other] Chances par tranche de { $width }
}{ $test ->
    [yes] , réussites en orange
   *[no] { "" }
}
odds-target-hidden = Les chiffres de { $name } sont cachés : te donner tes chances les révélerait.
odds-target-ally = { $name } et { $actor } sont du même camp. Choisis un adversaire.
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
odds-row-without-damage = { $defense }{ $sampled ->
    [yes] { " " }≈
   *[no] { " " }:
} fait effet { $hit } · hors de combat { $out }
odds-margins = ≈ signale une estimation sur { $count } essais, à ± { $chance } et ± { $damage } dégât près, 19 fois sur 20.
odds-left-out = Faute de temps, { $count ->
    [one] une autre attaque n’a pas été calculée.
   *[other] { $count } autres attaques n’ont pas été calculées.
}
workers-yours-first = Ton dernier calcul ou import est encore en cours. Attends sa réponse.
workers-busy = J’ai trop de calculs et d’imports en cours. Réessaie dans quelques secondes.
workers-lost = J’ai été interrompu avant d’avoir fini. Réessaie.
workers-overrun = Ce calcul dépasse ma limite de { $seconds } secondes ou de { $mib } Mio de mémoire. Essaie avec moins de dés ou de combattants.
workers-file-overrun = Ce fichier est trop lourd à lire : ma limite est de { $seconds } secondes et { $mib } Mio de mémoire. Rien n’a été importé. Copie seulement ses valeurs dans un nouveau fichier, ou découpe-le.

## /gm auto

cmd-gm-auto = auto
    .about = Laisser le pilote automatique jouer un tour
opt-gm-auto-actor = acteur
    .about = Le combattant à jouer ; par défaut, les PNJ dont c’est le tour
opt-gm-auto-all = tous
    .about = Tous les tours de PNJ, jusqu’à celui d’un joueur
button-auto = MJ : pilote auto
piloted-briefly = 🤖 Pilote auto
piloted = { $fighters_count ->
    [0] 🤖 Le pilote automatique joue les PNJ.
   *[other] 🤖 Le pilote automatique joue { $fighters }.
}
auto-under-way = Le pilote automatique est déjà à l’œuvre, et continuera dès que la question en cours aura sa réponse.
auto-not-its-turn = Ce n’est pas à { $name } de jouer. /combat état montre qui on attend.
auto-no-npc = Ce n’est le tour d’aucun PNJ. Pour jouer le personnage d’un joueur, indique-le dans l’option « acteur ».
auto-no-foe = Un seul camp reste debout : le pilote automatique n’a personne à combattre.

## Long commands

tracker-busy = Estoc joue une longue série d’actions.
fight-busy = Pas tout de suite : Estoc joue encore une longue série d’actions, et n’a pas gardé ta demande. Réessaie quand ses messages s’arrêtent. Le MJ peut annuler la série avec /mj annuler.
nothing-to-resume = Il n’y a aucune commande à reprendre.
budget-work = Cette commande déclenche trop de choses à la fois (plus de { $limit }). Le MJ peut lever des effets ou retirer des combattants.
budget-dice = Cette commande lance trop de dés à la fois (plus de { $limit }). Le MJ peut réduire les dés des armes ou des effets en jeu.
budget-slices = La dernière commande n’est toujours pas finie après { $limit } messages. Fais jouer moins de combattants à la fois.
budget-stopped = { $undo ->
    [yes] Le combat est à l’arrêt jusqu’à ce que le MJ annule la dernière commande avec /mj annuler.
   *[no] Le délai est écoulé, mais le combat n’a pas pu avancer.
} { $reason }

## /gm simulate

cmd-gm-simulate = simuler
    .about = Estimer en privé la suite de ce combat
opt-gm-runs = essais
    .about = Le nombre de combats à simuler ; 1 000 par défaut
simulation-needs-sides = Il faut deux camps debout pour simuler un combat. Ajoute des combattants avec /mj ajouter.
simulation-progress = Simulation en cours… { $bar } { $done }/{ $runs }
simulation-heading = Ce combat, joué { $runs } fois à partir d’ici
simulation-cut-short = Arrêt au bout de { $seconds } secondes, avant les { $wanted } essais demandés.
simulation-too-long = Aucun essai de ce combat n’a abouti en { $seconds } secondes. Réessaie avec moins de combattants, ou moins d’actions par tour.
simulation-wins = Victoire ({ $side }) : { $share } (intervalle à 95 % : de { $low } à { $high })
simulation-wipeouts = Matchs nuls, ou plus personne debout : { $share }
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
simulation-caveat = Tes joueurs feront sans doute autrement : le pilote automatique attaque et se défend sans ruser, ne fuit jamais, et ignore ce que tu aurais à trancher. Le vrai combat n’a pas bougé.
