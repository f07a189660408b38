## Jouer un fichier de règles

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
    .roll = Jet
    .target-roll = { $name } lance
    .damage = Dégâts
    .heal = Soin
    .gauge = { $name } { $adds ->
        [yes] en plus :
       *[no] en moins :
    }
    .test = Test
    .turns = Tours
    .cooldown = Recharge
custom-face = { $die } : { $face }
custom-natural = naturel{ $natural ->
    [hidden] { "" }
   *[other] { " " }{ $natural }
}
custom-compared = { $result ->
        [none] { "" }
       *[other] { $kind ->
            [against] contre
            [at_least] au moins
           *[at_most] au plus
        } { $result } :{ " " }
    }{ $succeeded ->
        [yes] réussite
       *[no] { $margin ->
            [0] égalité
           *[other] échec
        }
    }{ $margin ->
        [hidden] { "" }
        [0] { "" }
       *[other] , marge { $margin }
    }
custom-ended = { "" }
    .headline = { $verdict ->
        [fall] { $fallen } est hors de combat
       *[other] { $is_tie ->
            [yes] Égalité
           *[no] { $roll ->
                [none] { "" }
                [hidden] { "" }
               *[other] Jet : { $roll }
            }
        }
    }
custom-landed = { "" }
custom-decimal = { $whole },{ $decimals }
custom-stopped = ⚠️ L’action s’arrête là{ $is_after_answer ->
    [yes] , et cette réponse ne change rien.
   *[no] { "." }
} { $reason }
custom-effect-unknown = ⚠️ La bibliothèque n’avait pas d’effet « { $name } » à l’arrivée de ce combattant : aucun n’est appliqué.
custom-order = { $fighter } : initiative { $result }
custom-skipped = ⚠️ Pour { $fighter }, « { $formula } » dépasse une limite du jeu et compte pour 0.
custom-foreseen = { $on_target ->
    [yes] Pour la cible
   *[no] Pour soi
} : { $label } { $amount }
custom-effect-foreseen = { $on_target ->
    [yes] Pour la cible
   *[no] Pour soi
} : { $lifts ->
    [yes] fin de l’effet { $effect }
   *[no] { $effect }
}
custom-needs-fight = La suite de cette action demande un combat.
custom-target-chooses = { $name }, que fais-tu face à { $attacker } ({ $action }) ?
custom-target-chooses-gist = { $own ->
    [yes] { $attacker } joue { $action } sur toi !
   *[no] { $attacker } joue { $action } sur { $name } !
}
custom-actor-chooses = { $name }, que choisis-tu pour { $action } ?
custom-uses-left = encore { $value } fois
custom-actions-left = encore { $count ->
    [one] { $count } action
   *[other] { $count } actions
}
custom-ready-in = { $name } revient dans { $count ->
    [one] 1 tour
   *[other] { $count } tours
}

## Refus

custom-no-actions = { $name } n’a pas d’actions. Lance tes dés avec /jet, puis appuie sur Fin du tour.
custom-once-a-turn = { $action } ne se joue qu’une fois par tour.
custom-no-use-left = { $name } ne peut plus jouer { $action } dans ce combat.
custom-cooling-down = { $action } se recharge encore, et revient { $count ->
    [one] au prochain tour.
   *[other] dans { $count } tours.
}
custom-cannot-pay = { $action } coûte { $amount } { $label }, et il n’en reste que { $left }.
custom-not-enough-actions = Cela prend { $needed ->
    [one] 1 action
   *[other] { $needed } actions
}, et il en reste { $left } à { $name } pour ce tour.
custom-nothing-to-modify = { $action } n’a pas de jet chiffré, et ne prend donc pas de modificateur.
custom-takes-no-item = { $action } se joue sans objet. Laisse cette option vide.
custom-item-needed = { $names ->
    [none] { $action } demande un objet de type { $kind }, et { $name } n’en a pas. Ajoutes-en un avec /fiche objet.
   *[other] Dis avec quoi jouer { $action }, dans l’option « objet » : { $names }.
}
custom-takes-no-target = { $action } { $rule ->
    [self] se joue sur soi
    [all_foes] touche tous les adversaires
   *[all_allies] touche tous les alliés
}. Laisse la cible vide.
custom-no-target = { $action } ne peut se jouer sur personne pour le moment.
custom-target-needed = Nomme la cible de { $action } : { $names }.
custom-target-twice = Une cible est nommée deux fois.
custom-too-many-targets = { $action } prend { $limit ->
    [one] une seule cible.
   *[other] { $limit } cibles au plus.
}
custom-wrong-side = { $action } se joue sur { $rule ->
    [ally] un allié
   *[foe] un adversaire
}, ce que { $name } n’est pas.
custom-too-far = { $target } est hors de portée.
custom-requires = { $action } ne peut pas se jouer pour le moment. { $about ->
    [none] { "" }
   *[other] { $about }{ " " }
}Il faut : { $condition }
custom-limit-steps = Cette action dépasse la limite de { $limit } étapes. Le staff peut la raccourcir dans le fichier de règles.
custom-limit-text = Les textes de cette action dépassent la limite de { $limit } caractères. Le staff peut les raccourcir dans le fichier de règles.
custom-limit-dice = Cette action dépasse la limite de { $limit } dés.
custom-limit-parts = Les formules de cette action sont trop longues à calculer. Le staff peut les raccourcir dans le fichier de règles.
custom-limit-number = Cette action atteint un nombre qui dépasse la limite de { $limit }.
custom-limit-pool = Avec ces valeurs, les dés de cette action exploseraient ou se relanceraient sur toutes leurs faces, ou sur aucune.
custom-unreadable = Le fichier de règles est illisible à la ligne { $line }. { $cause }

## /aide

custom-credit = { $credit ->
    [none] Règles propres à ce serveur.
   *[other] { $credit }
}
custom-help =
    .turns = En bref
    .sheet = La fiche
    .actions = Actions
    .tables = Effets et tables
    .cut = La suite est dans le fichier, que donne /système télécharger.
    .order = { $value ->
        [none] On joue dans l’ordre d’arrivée. En duel, un dé décide.
       *[other] Ordre de jeu : { $value }, du plus haut au plus bas.
    }
    .per-turn = Actions par tour : { $value }. Choisis-les dans le menu du tour, utilise /agir, ou souligne-les dans un post rédigé.
    .by-hand = Ces règles n’ont pas d’actions : lance tes dés avec /jet, puis appuie sur Fin du tour.
    .vital = À 0 { $value }, on est hors de combat.
    .out = On est hors de combat si : { $value }
    .wins = Un camp gagne quand l’un des siens remplit cette condition : { $value }
    .limit = À la fin du round { $value }{ $gauge ->
        [none] , c’est un match nul.
       *[other] , le camp qui a le plus de { $gauge } gagne.
    }
    .rounding = Les résultats sont arrondis { $value ->
        [up] au supérieur.
        [nearest] au plus proche.
       *[down] à l’inférieur.
    }
    .stat = { $name } : { $value } par défaut
    .choice = { $name } : au choix, { $words }
    .gauge = { $name } : jusqu’à { $max }{ $start ->
        [none] { "" }
       *[other] , { $start } au début de chaque combat
    }{ $each ->
        [none] { "" }
       *[other] { " " }; { $each } par tour
    }
    .item = { $name }, un type d’objet{ $properties ->
        [none] { "" }
       *[other] . { $properties }
    }
    .effect = { $summary }
    .die = { $name }, un dé : { $faces }
    .routine = { $name }, des étapes communes
    .target = { $value ->
        [ally] sur un allié
        [self] sur soi
        [anyone] sur quiconque
        [all_foes] sur tous les adversaires
        [all_allies] sur tous les alliés
       *[foe] sur un adversaire
    }
    .targets = jusqu’à { $value } cibles
    .with = avec { $value }
    .takes = actions prises : { $value }
    .cooldown = recharge { $value }
    .range = portée { $value } m
    .cost = coûte { $value }
    .uses = { $value } fois par combat
    .requires = exige { $value }
    .roll = { $theirs ->
        [yes] la cible lance
       *[no] jet
    } { $value }
    .against = contre { $value }
    .at-least = au moins { $value }
    .at-most = au plus { $value }
    .damage = dégâts { $value }
    .heal = soigne { $value }
    .gains = { $theirs ->
        [yes] la cible gagne
       *[no] gagne
    } { $value }
    .loses = { $theirs ->
        [yes] la cible perd
       *[no] perd
    } { $value }
    .gets = { $theirs ->
        [yes] la cible reçoit
       *[no] reçoit
    } { $value }
    .sheds = { $theirs ->
        [yes] la cible perd l’effet
       *[no] perd l’effet
    } { $value }
    .chooses = { $theirs ->
        [yes] la cible choisit
       *[no] au choix
    }
    .if = si { $value }
    .else = sinon
    .unless = sauf si { $value }
    .do = voir { $value }
    .text = « { $value } »
    .stop = rien de plus
    .nothing = rien
