## La vérification d’un fichier de règles

rules-place = { $is_warning ->
    [yes] ⚠️
   *[no] ❌
} { $line ->
    [0] Tout le fichier
   *[other] Ligne { $line }
}
rules-more-problems = La vérification s’arrête là. Corrige déjà tout cela, et elle montrera le reste.
rules-keyword = { $label }
advice-nearest = Tu voulais dire « { $suggestion } » ?
advice-among = { $names ->
    [none] Le fichier n’en définit pas.
   *[other] Choisis parmi : { $names }.
}
advice-place = { $place ->
    [file] Elle se met tout au début d’une ligne, sans espace devant.
    [action] Elle se met juste sous le nom d’une action, décalée de deux espaces.
   *[step] C’est une étape : elle se met sous une action, une ligne de « résultats », une option ou « alors », décalée de deux espaces.
}
rules-example =
    .file = nom: Mes règles
    .stat = Force: 2
    .derived = Garde: 10 + Force
    .gauge = PV: 20
    .item = Arme:
    .property = Puissance: 1d6
    .table = 1-5: 2
    .die = Pièce: [pile, face]
    .effect = tours: 2
    .action = Frapper:
    .routine = Blesser:
    .steps = dégâts: 1d6
    .results = 1-3: Raté.
    .amounts = Mana: 2
    .shifts = Force: -1
    .turns = Poison: 1d4
    .let = Bonus: 2
    .options = Esquiver:
    .samples = personnages:
    .sample = Iris: Force=3

## Erreurs

fault-not-rules = Ce n’est pas un fichier de règles. Il commence par les deux lignes « estoc: 1 » et « nom: Mes règles ». /système installer propose des modèles à copier.
fault-no-version = Ajoute la ligne « estoc: 1 » tout en haut.
fault-version = Cet Estoc lit la version { $known } du format. Écris « estoc: { $known } ».
fault-no-name = Il faut un nom à ces règles. Ajoute une ligne comme « nom: Mes règles ».
fault-built-in-name = « { $name } » est un nom dont Estoc se sert déjà. Choisis-en un autre.
fault-alias = Les alias et les étiquettes de YAML (&, * et !) ne sont pas permis. Pour partager des étapes, utilise « routines ». Si c’est du texte, mets-le entre guillemets droits.
fault-colon-missing = D’autres lignes dépendent de celle-ci, qui doit donc finir par un deux-points : « { $name }: ».
fault-colon-and-space = Mets un deux-points, puis une espace, entre la clé et sa valeur : « { $mended } ».
fault-too-indented = La ligne { $other } a déjà une valeur : rien ne peut en dépendre. Commence cette ligne par autant d’espaces qu’elle.
fault-misaligned = Cette ligne n’est pas alignée. Commence-la par autant d’espaces que la ligne { $other }.
fault-too-deep = Cela dépasse { $limit } niveaux d’imbrication. Déplaces-en une partie dans « routines » ou « calculées ».
fault-brackets = Le contenu des crochets ou des accolades est illisible. Referme-les, et sépare les éléments par des virgules, comme dans [feu, eau] ou { "{" }PV: 2, Mana: 1{ "}" }.
fault-brackets-too-long = Des crochets ou des accolades tiennent { $limit } caractères. Écris chaque élément sur sa propre ligne.
fault-comma-in-braces = Entre accolades, une virgule sépare deux éléments : elle ne peut pas servir aux décimales. Écris 1.5, ou mets l’élément sur sa propre ligne, sans accolades.
fault-needs-lines = N’écris rien après « { $written }: ». Mets chaque élément sur une ligne en dessous, décalée de deux espaces, comme « { $example } ».
fault-needs-key = { $is_item ->
    [yes] Il ne faut pas de tiret ici.
   *[no] Cette ligne n’a pas de deux-points.
} Écris-la comme « { $example } ». Un commentaire commence par #.
fault-needs-value = « { $written } » prend une seule valeur, sur la même ligne, et pas de lignes en dessous.
fault-no-value = « { $written } » est vide. Donne-lui une valeur, ou supprime la ligne.
fault-duplicate = « { $name } » est déjà à la ligne { $other }. N’en garde qu’un, ou renomme l’autre.
fault-step-twice = « { $name } » est déjà à la ligne { $other }. Pour répéter une étape, écris « étapes: », et en dessous commence chaque groupe d’étapes par un tiret.
fault-name-twice = Le nom « { $name } » est déjà pris à la ligne { $other }, et une formule ne saurait pas lequel lire. Renommes-en un.
fault-name-length = Un nom fait de 1 à { $limit } caractères.
fault-name-like-dice = « { $name } » se lirait comme des dés. Choisis un autre nom.
fault-name-characters = « { $name } » ne peut pas être un nom. Commence par une lettre, et n’utilise que des lettres, des chiffres, des espaces, des traits d’union et des apostrophes.
fault-name-taken = Toute fiche ou tout objet a déjà « { $name } ». Supprime cette ligne, ou choisis un autre nom.
fault-too-many = « { $written } » peut contenir { $limit } éléments au plus.
fault-text-length = Ce texte est trop long : il peut faire { $limit } caractères.
fault-not-a-keyword = « { $name } » ne convient pas ici. Choisis parmi : { $names }.
fault-not-a-count = « { $written } » prend un nombre entier de 1 à { $limit }.
fault-unknown-key = La clé « { $name } » ne veut rien dire ici. { $advice }
fault-unknown-name = Le fichier ne définit rien qui s’appelle « { $name } ». { $advice }
fault-unknown-word = « { $name } » n’est pas un des mots de ce choix. { $advice }
fault-unknown-property = Ce type d’objet n’a pas de propriété « { $name } ». { $advice }
fault-unknown-gauge = « { $name } » n’est pas dans « jauges ». { $advice }
fault-unknown-stat = « { $name } » n’est ni dans « caractéristiques » ni dans « calculées ». { $advice }
fault-unknown-kind = « { $name } » n’est pas dans « objets ». { $advice }
fault-unknown-effect = « { $name } » n’est pas dans « effets ». { $advice }
fault-unknown-routine = « { $name } » n’est pas dans « routines ». { $advice }
fault-unknown-face = « { $name } » n’est pas une face du dé lancé. { $advice }
fault-unknown-table-key = La clé d’une table est un nombre, une plage comme 2-5, « sinon », ou un mot d’un choix ou d’un dé. « { $name } » n’est rien de cela. { $advice }
fault-stat-as-gauge = « { $name } » n’est pas une jauge, et seules les jauges se dépensent, se perdent ou se gagnent. Déplace-la dans « jauges », ou change-la par les « modificateurs » d’un effet.
fault-default = La valeur par défaut de « { $name } » est un nombre entier jusqu’à { $limit }, des dés comme 1d6+2, ou des mots entre crochets comme [feu, eau]. Une formule se met dans « calculées ».
fault-default-decimal = Une fiche ne contient que des nombres entiers, sans signe %. Pour 1,5 ou 150 %, écris 150 ici, et « { $name } / 100 » dans les formules.
fault-no-maximum = Il faut un maximum à la jauge « { $name } ». Ajoute une ligne en dessous, comme « max: 10 ».
fault-one-face = Il faut une liste de faces au dé « { $name } », comme [raté, touché, touché]. Les dés ordinaires comme 1d6 n’ont pas à être définis.
fault-formula-length = Cette formule est trop longue : elle peut faire { $limit } caractères. Déplaces-en une partie dans « calculées » ou « soit ».
fault-formula-parts = Avec les valeurs calculées et les tables qu’elle lit, cette formule dépasse { $limit } éléments. Simplifie-la.
fault-formula-loop = Ces valeurs se calculent les unes à partir des autres, ce qui est impossible : { $names }. Casse la boucle.
fault-percent = Le signe % n’est pas permis, car 45 % peut vouloir dire 45 ou 0,45. Écris l’un des deux.
fault-unexpected = La formule est illisible à partir de « { $rest } ». Il manque peut-être un signe comme + ou *. Elle ne contient que des dés, des nombres et des noms du fichier, sans libellé.
fault-operand-missing = Il manque un nombre, des dés ou un nom { $rest ->
    [none] à la fin de la formule.
   *[other] avant « { $rest } ».
}
fault-unclosed = Une parenthèse n’est pas refermée. Ajoute « ) ».
fault-two-comparisons = Relie deux comparaisons par « et », comme dans « jet >= 2 et jet <= 5 ».
fault-half-comparison = Écris une comparaison entière de chaque côté de « et » ou de « ou », comme dans « jet = 3 ou jet = 5 ».
fault-number-size = Un nombre peut aller jusqu’à { $limit }, avec 12 décimales au plus.
fault-arguments = { $takes_one ->
    [yes] { $name } prend une seule valeur, comme dans { $name }(marge / 2).
   *[no] { $name } prend deux valeurs ou plus, séparées par « ; », comme dans { $name }(1; jet).
}
fault-table-keys = La table « { $name } » se lit avec { $count ->
    [one] une clé entre parenthèses : { $name }(clé).
   *[other] deux clés entre parenthèses : { $name }(première; seconde).
}
fault-count-needs-brackets = Un nombre de dés qui vient d’un nom se met entre parenthèses, comme dans (Force)d6.
fault-dice-count = Le nombre de dés est un entier, jusqu’à { $limit }.
fault-dice-sides = Un dé a de 1 à { $limit } faces.
fault-die-in-formula = Un dé nommé se lance seul : écris « jet: { $name } », puis ses faces sous « résultats ».
fault-no-prefix = « { $name } » n’appartient à aucun combattant. Écris-le sans rien devant.
fault-needs-property = « { $name } » est un type d’objet. Nomme une de ses propriétés, comme dans { $name }.{ $property }.
fault-word-as-number = « { $name } » est un mot, pas un nombre. Compare-le à un choix avec = ou !=, ou cherche-le dans une table.
fault-choice-as-number = « { $name } » contient un mot, pas un nombre. Compare-le, comme dans « { $name } = { $word } », ou cherche-le dans une table.
fault-not-here = « { $written } » ne peut pas { $need ->
    [dice] lancer de dés, même par une caractéristique ou une table. Mets un nombre fixe, ou lance-les dans une étape avec « jet » ou « soit ».
    [target] lire la cible. Sers-toi des valeurs du combattant, ou déplace ceci dans une étape.
   *[other] lire un jet, une marge ou un nom de « soit », car le calcul se fait avant toute étape. Déplace ceci dans une étape, comme « si ».
}
fault-band = « { $name } » n’est pas une plage. Écris un nombre, une plage comme 2-5, 10+ ou <0, « naturel 20 », « réussite », « échec », « égalité » ou « sinon ».
fault-band-reversed = Écris le plus petit nombre en premier, comme dans 2-5 ou -5 à -1.
fault-band-overlap = « { $name } » chevauche « { $other } », à la ligne { $line }. Chaque résultat ne doit avoir qu’une ligne.
fault-band-gap = Les dés peuvent aussi donner { $totals }. Ajoute une ligne pour cela, ou une ligne « sinon ».
fault-bands-mixed = « { $name } » et « { $other } » ne vont pas dans les mêmes résultats. N’utilise que des nombres, qui lisent la marge : « <0 », « 0 », « 1-4 », « 5+ ». Pour les dés seuls, écris « naturel 20 ».
fault-verdict-without-margin = « { $name } » demande une comparaison. Après le jet, ajoute « contre », « au moins » ou « au plus ».
fault-no-roll = Aucun jet n’est fait avant cette ligne. Mets un « jet » au-dessus, comme « jet: 1d6 ».
fault-no-margin = Il n’y a pas encore de marge. Au-dessus de cette ligne, mets un « jet », puis « contre », « au moins » ou « au plus ».
fault-face-compared = Un dé nommé donne un mot, qui ne se compare pas à un nombre. Liste ses faces sous « résultats ».
fault-no-vital = « { $written } » agit sur la première jauge sans « départ », et ce fichier n’en a pas. Ajoutes-en une dans « jauges », comme « PV: 20 », ou utilise « cible perd » et « cible gagne ».
fault-no-if = « { $written } » doit suivre un « si », et commencer par autant d’espaces que lui.
fault-no-then = Sous cette ligne, ajoute « alors: », aligné sur « si », puis les étapes en dessous.
fault-no-free-option = Une option doit toujours être possible. Ajoutes-en une sans « coût », « utilisations » ni « exige », comme « Encaisser ».
fault-routine-loop = Ces routines s’appellent sans fin : { $names }. Une routine ne peut pas ramener à elle-même.
fault-routines-too-deep = En passant par ses routines, cela dépasse { $limit } niveaux. Fusionnes-en quelques-unes.
fault-targets-not-named = « cibles » compte ceux qu’on nomme, et cette action ne nomme personne. Supprime la ligne, ou change « cible ».
fault-text-like-step = Ceci serait seulement affiché comme un texte. Pour une étape, écris « { $written }: { $value } » sur sa propre ligne, décalée de deux espaces sous celle dont elle dépend. Si c’est un texte, écris-le après « texte: ».
fault-item-effect = Pour l’effet que porte l’objet, écris « { $name }.effet ».
fault-shift = « { $name } » demande un signe et un nombre entier ou des dés, comme dans « Force-1 » ou « PV-1d4 ». Une formule ne convient pas ici.
fault-modifier-dice = Un modificateur est un nombre fixe, sans dés.
fault-modifier-of-choice = « { $name } » contient un mot : on ne peut rien lui ajouter.
fault-modifier-of-gauge = « { $name } » est une jauge. Un effet la change avec « par tour », pas avec « modificateurs ».
fault-sample = L’exemple « { $name } » est illisible. { $cause }

## Avertissements

caution-bare-name = « { $name } » se lit sur celui qui agit. Pour la valeur de la cible, écris « cible.{ $name } ». Si c’est bien la sienne, écris « soi.{ $name } ».
caution-unused-routine = Aucune action n’appelle cette routine. Ajoute « faire: { $name } » à l’une d’elles, ou supprime-la.
caution-unused-effect = Aucune action ne donne cet effet : seuls le MJ ou un consommable le peuvent. Pour qu’une action le fasse, ajoute « cible reçoit: { $name } ».
caution-library-effect = « { $name } » n’est pas dans « effets » : il sera cherché dans la bibliothèque du serveur. S’il n’y est pas, cette étape ne fait rien.
caution-endless-stun = Cet étourdissement n’a pas de fin. Pour lui en donner une, arrête cette ligne à son deux-points, et écris « étourdi: 1 » en dessous pour un tour.
caution-effect-like-condition = Son nom seul ne fait rien. Pour qu’il fasse perdre des tours ou quitter le combat, ajoute « condition: { $name } » en dessous.
caution-long-action = Cette action peut dépasser { $limit } étapes, et sera alors refusée.
caution-limit-without-gauge = Sans jauge à comparer, un combat qui atteint ce round finit toujours sur un match nul.
caution-gauge-capped = Une jauge monte à { $limit } au plus, et « { $name } » s’arrête là.
caution-vital-empty = Avec les caractéristiques par défaut, « { $name } » vaut 0 : un nouveau personnage commence hors de combat. Augmente ces valeurs ou cette formule.
caution-out-at-once = C’est vrai pour un nouveau personnage, qui commencerait hors de combat.
caution-text-like-step = { fault-text-like-step }
