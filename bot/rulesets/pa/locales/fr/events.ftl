## Actions

pa-attack = { $style ->
    [power] Attaque puissante
    [targeted] Attaque ciblée
    [counter] Contre-attaque
   *[quick] Attaque rapide
}
pa-cast = { $spell }
pa-defend = { $kind ->
    [dodge] Esquive
   *[parry] Parade
}
pa-move = { $distance ->
    [free] Déplacement gratuit, 2-3 m
    [short] Déplacement court, 5 m
    [medium] Déplacement moyen, 10 m
   *[long] Déplacement long, 20-25 m
}
pa-focus = { $goal ->
    [precision] Concentration sur la précision
   *[damage] Concentration sur les dégâts
}
pa-reload = Recharger
pa-switch = Changer d’arme
pa-pick-up = Ramasser son arme
pa-stand = Se relever
pa-cover = Se mettre à couvert
pa-flee = Tenter de fuir
pa-interpose = S’interposer
pa-potion = Potion
pa-item = Objet magique
pa-first-aid = Soin d’urgence
pa-command-pet = Ordre à son animal
pa-command-bonded-pet = Ordre à son animal lié
pa-check = Test

pa-cost-mana = { $amount } de mana
pa-some-spell = Sort
pa-points = { $points } PA
pa-acted = { $targets_count ->
    [0] { $fighter } · { $action }
   *[other] { $fighter } · { $action } → { $targets }
} ({ $cost } PA, reste { $left })
pa-acted-alone = { $fighter } · { $action } ({ $mana ->
    [0] { $cost } PA
   *[other] { $cost } PA, { $mana } de mana
})
pa-check-announced = { $fighter } · { $action }

## Les termes d’un total

pa-defense = { $kind ->
    [dodge] esquive
    [parry] parade
   *[barrier] protection magique
}
pa-term-effects = { $value } d’effets
pa-term-early-stance = { $value } de défense anticipée
pa-term-focus = { $value } de concentration
pa-term-fumble = { $value } d’échec critique
pa-term-counter = { $value } de contre-attaque
pa-term-cover = { $value } de couvert
pa-term-targeted-shot = { $value } de tir ciblé
pa-term-wear = { $value } d’usure
pa-term-defense = { $value } de { pa-defense }

## Un tour

pa-points-refilled = { $fighter }, PA du tour : { $points }
pa-openings-ready = ⚡ Contre-attaque possible sur : { $foes }
pa-accounts = Fin du tour · { $fighter }
    .expense = { $action } : { $cost } PA
    .points = { $spent ->
        [one] { $spent } PA dépensé
       *[other] { $spent } PA dépensés
    }, { $unspent ->
        [one] { $unspent } non utilisé
       *[other] { $unspent } non utilisés
    }
    .gauge = { $label } { $change }
pa-overcast = ⚠️ Il manque { $missing } de mana à { $fighter }.
pa-focused = { $goal ->
    [precision] Prochain coup du tour : +{ $attack } en attaque, +{ $aim } en visée.
   *[damage] Prochain coup du tour : +{ $damage } aux dégâts.
}
pa-drew = En main : { $weapon }
pa-stance-taken = { $by_reaction ->
    [yes] Réaction automatique, valable jusqu’à son prochain tour.
   *[no] Valable jusqu’à son prochain tour. Le dé sera lancé à la première attaque.
}
pa-barrier-raised = 🛡️ Une protection magique couvre { $fighter } jusqu’au prochain tour de son lanceur.

## Un coup

pa-interposed = { $fighter } s’interpose, et prend le coup destiné à { $ally }.
pa-aim-rolled = Visée { $aim } contre { $threshold } : { $hits ->
    [yes] réussie
   *[no] ratée
}{ $perfect ->
    [yes] . 20 naturel, à l’appréciation du MJ !
   *[no] { "" }
}
pa-fumbled = Efficacité { $efficiency } : 💥 échec critique, aucun effet{ $penalty ->
    [0] { "" }
   *[other] , et −{ $penalty } au prochain jet d’attaque ou de défense
}
pa-efficiency = Efficacité { $efficiency }{ $critical ->
    [yes] , ✨ réussite critique,
   *[no] { "" }
}
pa-attack-rolled = Attaque { $attack }
pa-efficiency-rolled = { pa-efficiency } pour une difficulté de { $difficulty }
pa-area-reached = ▸ { $fighter }
pa-target-gone = { $fighter } n’est plus là pour recevoir le coup.
pa-early-stance = { $name }, quelle défense face à { $attacker } ? Son coût sera pris sur ton premier tour ; le pourcentage est sa chance de tenir.
    .expense = { pa-defend } anticipée
pa-early-stance-bought = { $cost } PA, pris sur son premier tour.
pa-blow-resumed = ▸ { $attacker } · { $action } → { $target }
pa-defense-ignored = { $kind ->
    [dodge] Une contre-attaque ne s’esquive pas.
   *[parry] Cette parade ne peut rien contre un projectile.
}
pa-unopposed = Attaque { $attack } : rien ne l’arrête
pa-opposed = Attaque { $attack } contre { $kind ->
    [barrier] { $spell }
   *[other] { pa-defense }
} { $defense } : { $kind ->
    [dodge] { $holds ->
        [yes] l’esquive réussit
       *[no] l’esquive échoue
    }
   *[other] { $holds ->
        [yes] la { pa-defense } tient
       *[no] la { pa-defense } cède
    }
}
pa-worn = La défense s’use, { $change }, de la moitié d’une efficacité de { $efficiency }
pa-opening-earned = ⚡ { $margin } d’écart : { $fighter } pourra contre-attaquer { $foe } à son prochain tour.
pa-weighed = { pa-efficiency } contre { $difficulty } : { $parried ->
    [yes] moitié des dégâts, car une parade ne fait qu’affaiblir un sort
   *[no] { $band ->
        [full] dégâts complets
        [half] moitié des dégâts
       *[none] aucun dégât
    }
}
pa-spell-weighed = { pa-efficiency } contre { $difficulty } : { $band ->
    [full] plein effet
    [half] effet réduit de moitié
   *[none] aucun effet
}
pa-damaged = Dégâts { $damage }{ $maximized ->
    [yes] , dés au maximum
   *[no] { "" }
}
pa-healed = Soins { $healing }
pa-opportunity = { $mover } quitte le corps à corps. Tu frappes, { $name } ?
pa-opportunity-taken = Attaque rapide sur { $target }, pour 0 PA
pa-backfired = { $fighter } · Le sort se retourne
pa-armor-ignored = { $fighter } · Armure ignorée : ce qu’elle avait absorbé passe
pa-escape = { $name } tente de fuir. Au MJ de trancher.

## Hors combat

pa-checked = Jet { $result }{ $critical ->
    [yes] , ✨ critique,
   *[no] { "" }
} contre { $threshold } : { $verdict ->
    [full] réussite
    [half] réussite partielle
    [fumble] 💥 échec critique
   *[none] échec
}
pa-attack-compared = Attaque { $attack } contre { $against } : la défense { $passes ->
    [yes] cède
   *[no] tient
}
pa-defense-rolled = { $kind ->
    [barrier] Protection magique
   *[other] { pa-defend }
} { $defense }{ $holds ->
    [yes] { " " }contre { $against } : la défense tient
    [no] { " " }contre { $against } : la défense cède
   *[none] { "" }
}
pa-spell-parry = Contre un sort : { $defense }
pa-opening-possible = ⚡ { $margin } d’écart : de quoi contre-attaquer.
pa-target-unknown = { $armored ->
    [yes] Sous réserve de la défense, de la difficulté et de l’armure de la cible.
   *[no] Sous réserve de la défense et de la difficulté de la cible.
}

## Pour le MJ

pa-unbeatable = ⚠️ { $fighter } a une difficulté de { $difficulty }, et l’efficacité des joueurs ne dépassera jamais { $best } : personne ne peut lui infliger de dégâts complets. Baisse-la avec /mj ajuster si ce n’est pas voulu.
pa-offer-backfire = le sort peut se retourner contre { $name }, ou rester sans effet.
pa-offer-consequence = { $name } peut subir un effet supplémentaire.
pa-offer-perfect-aim = le 20 naturel en visée peut valoir des dégâts supplémentaires à { $name }.
pa-offer-remedy = à toi de dire l’effet sur { $name }.
pa-offer-utility = { $critical ->
    [yes] réussite critique, le sort est plus puissant ou plus long. À toi d’en dire l’effet.
   *[no] à toi de dire l’effet du sort.
}
pa-offer-ground = la contre-attaque offre { $points } PA de ce déplacement. À toi de dire combien de terrain { $name } gagne en plus.

## Boutons

pa-choice-dodge_and_end = Esquiver et finir
pa-choice-parry_and_end = Parer et finir
pa-choice-strike = Attaque d’opportunité
    .aliases = frapper, attaquer, opportunité
pa-choice-fled = Fuite réussie
pa-choice-caught = Fuite manquée
pa-choice-backfire = Retourner le sort
pa-choice-disarm = Désarmer
pa-choice-stun = Étourdir un tour
pa-choice-slow = Retirer des PA un tour
pa-choice-ignore_armor = Ignorer l’armure
pa-choice-harm = Infliger des dégâts
pa-choice-heal = Soigner

pa-effect-slowed = Ralenti
pa-favor-aim_threshold = palier de visée
pa-favor-difficulty = difficulté
pa-favor-threshold = seuil
pa-favor-heal = soins

## L’état

pa-trait-defense = { $kind ->
    [barrier] { $spell }
   *[other] { pa-defense }
}{ $value ->
    [none] { "" }
   *[other] { " " }{ $value }
}
pa-trait-cover = à couvert
pa-trait-shielding = protège { $name }
pa-trait-engaged = au corps à corps ({ $names })
pa-trait-in-hand = { $weapon } en main
pa-trait-unloaded = doit recharger
pa-trait-opening = peut contre-attaquer ({ $names })
pa-trait-focus = { $points } PA de concentration
pa-trait-fumble = −{ $penalty } au prochain jet
pa-choice-barrier = Barrière seule
