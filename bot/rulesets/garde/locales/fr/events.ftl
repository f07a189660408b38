garde-attack = Attaque
garde-attack-with = Attaque ({ $weapon })
garde-attack-unarmed = Attaque à mains nues
garde-move = Déplacement
garde-pick-up = Ramasser son arme
garde-check = Test
garde-check-of = Test · { $stat }
garde-stabilize = Stabilisation { $grade }
garde-of-wound = blessure { $wound }
garde-favor-skill = compétence
garde-acted = { $fighter } · { $action } (1 action, reste { $left })
garde-announced = { $fighter } · { $action }
garde-attacked-alone = { $fighter } · { $action } (1 action, { $energy } d’Énergie)

garde-term-complications = { $value } de Complications
garde-term-cover = { $value } de couvert
garde-term-confusion = { $value } de confusion
garde-term-lasting = { $value } de séquelle
garde-term-group = { $value } de groupe
garde-term-chapter = { $value } de chapitre
garde-term-margin = { $value } pour { $margin } d’écart ÷ { $divisor }
garde-term-recoil = { $value } de recul
garde-term-constitution = { $value } de Constitution

garde-attack-rolled = Attaque { $score } contre Garde { $guard } : { $passes ->
    [yes] la Garde est passée
   *[no] la Garde tient
}
garde-scored = { $roll ->
    [attack] Attaque
   *[check] Score
} { $score }
garde-tested = { $roll ->
    [medicine] Médecine
    [endurance] Endurance
   *[check] Score
} { $score } contre { $threshold } : { $passes ->
    [yes] réussite
   *[no] échec
}
garde-defense = { $name }, { $attacker } t’attaque avec un score de { $score }. Tu te défends ? Actions restantes : { $left }.
garde-cost-actions = { $amount ->
    [one] { $amount } action
   *[other] { $amount } actions
}
garde-cost-energy = { $amount } d’Énergie
garde-cost-action = 1 action
garde-cost-parry = { $risk ->
    [0] 1 action
   *[other] 1 action, casse { $risk } %
}
garde-defended = { $kind ->
    [parry] Parade
   *[dodge] Esquive
} { $score } contre attaque { $attack } : { $holds ->
    [yes] le coup ne porte pas
   *[no] le coup porte
} (1 action, reste { $left })
garde-break-rolled = Casse 🎲{ $face } contre { $chance } % : { $breaks ->
    [yes] 💥 l’arme qui a paré se brise
   *[no] l’arme résiste
}
garde-recoil = { $name }, { $attacker } te touche avec un recul de { $push } contre { $stand }. Tu recules, ou tu encaisses l’excédent ?
garde-choice-step_back = Reculer
garde-choice-absorb = Encaisser
    .aliases = subir
garde-cost-meters = { $meters } m
garde-cost-absorb = blessure +{ $points }
garde-stepped-back = { $fighter } recule de { $meters } m.
garde-struck = Blessure brute { $gross }, soit { $loss } d’Énergie
garde-struck-alone = Blessure brute si le coup porte : { $gross }, { $with_margin ->
    [yes] avant le recul
   *[no] avant le recul et le quart de l’écart avec la Garde
}. La cible en perd le double en Énergie.
garde-unwounded = Blessure nette { $net } : aucune trace
garde-wounded = 🩸 Blessure nette { $net } : { $location }{ $face ->
    [none] { "" }
   *[other] { " " }(🎲{ $face })
}, { $kind }. Pour { $fighter }, c’est la blessure { $wound }.
garde-wound-dropped = Une fiche garde { $limit } blessures. Celle-ci, sans effet critique, n’est plus suivie : { $wound }.

garde-wound = Blessure { $wound } ({ $details })
garde-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
garde-flow = { $stopped ->
    [yes] { $effect } { $amount } sous contrôle
   *[no] { $effect } { $amount }
}
garde-cared-for = stabilisation { $grade }
garde-lasting = séquelle +{ $penalty }
garde-trait-speed = Vitesse { $speed }
garde-trait-broken = arme brisée ({ $weapon })
garde-trait-care = soigne { $name } pendant encore { $turns ->
    [one] 1 tour
   *[other] { $turns } tours
}
garde-trait-more-wounds = { $count ->
    [one] 1 autre blessure
   *[other] { $count } autres blessures
} sans effet

garde-offer-critical = un effet critique pour { $name }, blessure { $wound } ?
garde-choice-bleeding = Saignement
garde-choice-hemorrhage = Hémorragie
garde-choice-cracked_bone = Os fêlé
garde-choice-broken_bone = Os brisé
garde-choice-shattered_bone = Os éclaté
garde-choice-severed_muscle = Muscle sectionné
garde-choice-confused = Confus
garde-choice-knocked_out = Assommé
garde-choice-fatigue = Fatigue
garde-effect-confused = Confus
garde-effect-knocked_out = Assommé
garde-afflicted = { $fighter } · { $removed ->
    [yes] Le MJ retire
   *[no] Effet critique
} : { $effect }
garde-wound-shown = { $wound }
garde-flow-explained = −{ $amount } d’Énergie à la fin de chaque round, jusqu’à une stabilisation { $grade }.
garde-injury-explained = Cette partie du corps est inutilisable pendant { $days } jours.
garde-penalty-looms = Sans stabilisation { $grade } dans la première semaine, une séquelle de +{ $penalty } en Complications pourra rester.
garde-fatigue-changed = Fatigue { $before } ⇒ { $after }, à compter du prochain combat.
garde-bled = 🩸 { $fighter } perd du sang ({ $losses })
garde-strained = { $fighter } · L’effort rouvre une blessure

garde-care-goes-on = { $fighter } consacre ce tour aux soins : encore { $turns ->
    [one] 1 tour
   *[other] { $turns } tours
} avant le résultat.
garde-care-ended = { $fighter } : { $succeeded ->
    [yes] la stabilisation réussit
   *[no] la stabilisation échoue
}.
garde-care-interrupted = { $fighter } ne peut plus poursuivre les soins : la stabilisation est à refaire.

garde-rested = { $fighter } · { $days ->
    [0] État des blessures
    [one] 1 jour de repos
   *[other] { $days } jours de repos
}
garde-healed = Blessure { $wound }, fin de l’effet : { $effect }.
garde-wound-closed = La blessure { $wound } est guérie.
garde-too-late = ⚠️ Blessure { $wound } : la première semaine est passée sans la stabilisation requise.
garde-recovering = { $wound }{ $outlook ->
    [bleeds] { "\u00A0" }: elle saigne toujours, il faut /garde stabiliser
    [mends] { "\u00A0" }: encore { $days ->
        [one] 1 jour
       *[other] { $days } jours
    }
    [fragile] { "\u00A0" }: un effort la rouvrirait pendant encore { $days ->
        [one] 1 jour
       *[other] { $days } jours
    }
    [stays] { "\u00A0" }: elle reste jusqu’à ce que le MJ la retire avec /garde critique
   *[healed] { "" }
}.
garde-unscathed = Il ne reste aucune blessure.
garde-ask-penalty = la blessure { $wound } ({ $location }) n’a pas été soignée à temps. Laisse-t-elle une séquelle permanente de +{ $penalty } en Complications ?
garde-make-permanent = Blessure { $wound } : séquelle +{ $penalty }
garde-spare = Blessure { $wound } : aucune séquelle
garde-penalty-ruled = { $fighter } · { $permanent ->
    [yes] Séquelle permanente de +{ $penalty } en Complications
   *[no] Aucune séquelle
} ({ $location })
garde-summary-damage = { $dealt } d’Énergie ôtée aux autres, { $taken } perdue en blessures
