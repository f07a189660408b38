## Libellés communs aux systèmes. `.aliases` donne les autres graphies comprises.

key-name = Nom
    .aliases = Nom du personnage
key-portrait = Portrait
    .aliases = Illustration
key-hp = PV
    .aliases = Points de vie, Point de vie, Pts de vie, PdV
key-weapon = Arme
key-damage = Dégâts
    .aliases = Dégât, Dommages
key-reach = Portée
key-armor = Armure
    .aliases = Points d’armure
value-melee = mêlée
    .aliases = corps à corps, CàC, contact
value-ranged = distance
    .aliases = à distance, tir
value-none = aucun
    .aliases = aucune, rien, néant, sans

## Mots de la syntaxe

values-yes = oui
    .aliases = vrai
values-no = non
    .aliases = faux
values-auto = auto
    .aliases = automatique
values-entry = { $label } : { $value }
values-verbatim = { $text }

## Affichage des valeurs

values-shown = { $label } { $value }
values-item-shown = { $item } : { $properties }
values-house-rule = { $label } ({ $key }) : { $value }. { $about }
values-house-rule-changed = { $label } ({ $key }) : { $value }, au lieu de { $default }. { $about }
values-changed = { $label } { $old } ⇒ { $new }
values-link-changed = { $label } modifié
values-item-added = + { $label } { $name }
values-item-removed = − { $label } { $name }
values-item-changed = { $label } { $name } : { $changes }
values-items-reordered = { $label }, dans un nouvel ordre : { $names }

## Texte illisible

values-too-long = Ce texte est trop long pour une seule fiche. Ne garde que les lignes qui donnent ses valeurs.
values-on-line = Ligne { $number }, « { $line } » : { $cause }
values-with-label = { $label } : { $cause }
values-key-and-label = { $key } ({ $label })
values-stray = « { $text } » n’est pas une entrée. Écris un libellé, puis = et sa valeur. Si c’est la suite d’un nom, mets le nom entier entre "guillemets".
values-missing = Après « { $label } », il faut un signe égal, puis la valeur : { $key }=…
values-misplaced = « { $label } » est une propriété de l’entrée « { $item } ». Place-la après le nom et une virgule : { $item_key }=…, { $key }=…
values-derived = « { $label } » se calcule à partir des autres valeurs, et ne se saisit donc pas. Change plutôt celles-ci.
values-ambiguous-label = « { $text } » peut désigner plusieurs valeurs. Utilise l’une de ces clés : { $keys }.
values-ambiguous-owner = « { $label } » peut se rapporter à « { $item } » ou à la fiche. Mets une virgule devant dans le premier cas, un point-virgule dans le second.
values-ambiguous-line = « { $label } » peut se rapporter à « { $item } » ou à la fiche. Dans le premier cas, mets cette valeur au bout de la ligne précédente, après une virgule ; dans le second, laisse une ligne vide avant.
values-ambiguous-rename = « { $label } » ne peut pas suivre directement « { $item } ». Pour nommer la fiche, mets un point-virgule devant.
values-ambiguous-name = Impossible de savoir où finit le nom dans « { $text } ». Mets le nom entre "guillemets", donne son libellé à chaque propriété et sépare les entrées par un point-virgule.
values-repeated = La valeur « { $label } » est donnée deux fois. N’en garde qu’une.
values-not-number = Pour « { $label } », il faut un nombre entier, comme 12, et non « { $text } ».
values-huge-number = « { $text } » est trop grand pour « { $label } ». Les nombres ne dépassent pas ±{ $limit }.
values-long-formula = Pour « { $label } », les dés tiennent en { $limit } caractères au plus. Raccourcis la somme.
values-not-gauge = Pour « { $label } », il faut un nombre entier, comme 40, ou la valeur actuelle et le maximum, comme 25/40, et non « { $text } ».
values-signed-gauge = La jauge « { $label } » ne peut pas valoir « { $text } ». Fixe-la avec un nombre sans signe, ou fais-la varier avec { $key }{ $text }.
values-not-boolean = Pour « { $label } », il faut oui ou non, pas « { $text } ».
values-not-choice = « { $text } » ne convient pas pour « { $label } ». Au choix : { $choices }.

## Changements impossibles

unknown-key = Aucune valeur ne s’appelle « { $name } ».
link-invalid = « { $text } » n’est pas l’adresse d’une image. Donne un lien public qui commence par https://, sans espace et de { $limit } caractères au plus.
edit-out-of-range = { $value } ne convient pas pour « { $label } ». Reste entre { $minimum } et { $maximum }.
edit-invalid = Cette valeur ne convient pas pour « { $label } ». Vérifie-la et réessaie.
edit-missing = Il n’y a pas de valeur par défaut pour « { $label } ». Donnes-en une.
edit-inconsistent = Ces valeurs ne vont pas ensemble. Vérifie-les et réessaie.
edit-cannot-shift = La valeur « { $label } » ne se modifie pas avec + ou −. Donne sa nouvelle valeur après le signe =.
edit-no-dice = Aucun dé n’est lancé ici : la valeur « { $label } » ne peut pas varier de { $dice }. Donne un simple nombre.
edit-too-many-items = Une fiche contient au plus { $limit } entrées « { $label } ». Retires-en une pour faire de la place à « { $name } ».
edit-no-such-item = Cette fiche n’a pas d’entrée « { $label } » nommée « { $name } ».
edit-name-taken = Cette fiche a déjà une entrée « { $label } » nommée « { $name } ». Choisis un autre nom.
