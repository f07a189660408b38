dice-success = Réussite
dice-failure = Échec
dice-verdict = { $verdict } (seuil { $comparator } { $target }, marge { $margin })
dice-more-faces = … { $count } de plus

## $place quotes the notation, with a pointer just before the fault.

dice-empty = Il n’y a rien à lancer. Essaie 1d20+5.
dice-unexpected = Ce jet est illisible à partir de la flèche : « { $place } ». Relie les termes par + - * ou /, et mets # devant un libellé.
dice-operand-missing = Il faut des dés ou un nombre à l’endroit de la flèche : « { $place } ». Écris par exemple 1d20+5.
dice-word-as-operand = Un mot tient la place de dés ou d’un nombre : « { $place } ». Mets @ devant une valeur de ta fiche (1d20+@dex), ou # devant un libellé (1d20 # attaque).
dice-number-missing = Il manque un nombre à l’endroit de la flèche : « { $place } ». Écris par exemple 4d6d1, 2d6ro1 ou 3d6!>=5, sans espace.
dice-no-dice = Cela fait zéro dé : « { $place } ». Lances-en au moins un.
dice-no-sides = Il faut à un dé son nombre de faces, 1 au moins : « { $place } ». Écris par exemple d20, d% ou dF.
dice-unclosed = Cette parenthèse n’est jamais refermée : « { $place } ». Referme-la ou retire-la.
dice-unopened = Cette parenthèse n’a jamais été ouverte : « { $place } ». Ouvre-la ou retire-la.
dice-decimal = Seuls les nombres entiers sont acceptés : « { $place } ». Pour une fois et demie, écris *3/2.
dice-times = La lettre x ne multiplie pas : « { $place } ». Multiplie avec * (2d6*3), ou répète avec # (3#2d6).
dice-misplaced-test = Un jet n’accepte qu’un test, après toute la somme et hors des parenthèses : « { $place } ». Écris par exemple 1d20+5>=15.
dice-bare-reroll = Un r seul change de sens d’un bot à l’autre : « { $place } ». Écris ro1 pour relancer les 1 une fois, ou rr1 pour les relancer tant qu’il en reste.
dice-bare-explode = Un e seul change de sens d’un bot à l’autre : « { $place } ». Écris 3d6! pour exploser sur la plus haute face, ou 3d6!>=5 pour choisir les faces.
dice-label-like-notation = Ce qui suit l’espace ressemble à une formule : « { $place } ». Ajoute l’opérateur manquant ou retire l’espace ; si c’est un libellé, mets # devant.
dice-label-hides-notation = Le jet semble continuer dans son libellé : « { $place } ». Déplace le libellé à la fin, ou mets # devant.
dice-nothing-to-roll = Aucun dé ne précède ce libellé : « { $place } ». Pour deux dés à six faces, écris 2d6.
dice-modifier-twice = Ces dés ont déjà un modificateur de ce genre : « { $place } ». N’en garde qu’un ; une comparaison comme ro<3 couvre plusieurs faces.
dice-success-without-test = Précise quelles faces comptent comme des succès : « { $place } ». Écris par exemple 5d10cs>=7.
dice-clamp-crossed = Le minimum dépasse le maximum : « { $place } ». Inverse-les ou retires-en un.
dice-never-explodes = Aucune face de ce dé n’exploserait : « { $place } ». Une comparaison collée au point d’exclamation choisit les faces ; pour tester le total, écris (1d6!)>=9.
dice-never-rerolls = Aucune face de ce dé ne serait relancée : « { $place } ». Choisis une face qu’il possède.
dice-endless = Chaque face relancerait le dé, sans fin : « { $place } ». Laisse au moins une face qui l’arrête.
dice-selects-none = Cela garde ou écarte zéro dé : « { $place } ». Choisis-en au moins un.
dice-keeps-too-many = Cela garde plus de dés qu’il n’y en a : « { $place } ». Gardes-en { $count } au plus.
dice-drops-all = Il ne resterait aucun dé : « { $place } ». Écartes-en moins de { $count }, ou écris + pour ajouter d’autres dés.
dice-division-by-zero = Ce jet divise par zéro. Choisis un diviseur qui ne peut pas valoir 0.
dice-no-sheet = « @{ $name } » se lit sur une fiche, et tu n’en utilises aucune ici. Choisis une fiche, ou tape le nombre.
unknown-dice-key = Ta fiche n’a aucun nombre nommé « { $name } ».
dice-not-a-sum = « { $text } » n’est pas une somme de dés et de nombres. Écris par exemple 2d6+3.
dice-sum-is-range = « { $text } » ressemble à une fourchette. Écris les dés qui la donnent : 2d6 pour 2 à 12.

dice-limit-length = Cette formule fait { $length } caractères. Raccourcis-la à { $limit } au plus.
dice-limit-nesting = Les parenthèses s’imbriquent sur { $limit } niveaux au plus. Retires-en quelques-unes.
dice-limit-repeats = Un jet se répète de 1 à { $limit } fois. Change le nombre placé devant le #.
dice-limit-dice = Une commande lance { $limit } dés au plus, répétitions, relances et explosions comprises. Lances-en moins.
dice-limit-sides = Un dé a { $limit } faces au plus. Choisis-en un plus petit.
dice-limit-magnitude = Tous les nombres d’un jet, résultats compris, doivent rester entre −{ $limit } et { $limit }. Prends-en de plus petits.
dice-limit-sum = Les nombres d’une fiche doivent rester entre −{ $limit } et { $limit }. Prends-en de plus petits.
