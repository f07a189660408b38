pa-name = Points d’action

## La fiche

pa-key-physical = Aptitude physique
    .aliases = Physique, Apt. physique
pa-key-magical = Aptitude magique
    .aliases = Magique, Magie, Apt. magique
pa-key-str_bonus = Bonus de force
    .aliases = Bonus force
pa-key-dex_bonus = Bonus de dextérité
    .aliases = Bonus dextérité
pa-key-con_bonus = Bonus de constitution
    .aliases = Bonus constitution
pa-key-blue_bonus = Bonus de magie bleue
    .aliases = Bonus magie bleue
pa-key-mana = Mana
    .aliases = Points de mana, PM
pa-key-pa = PA
    .aliases = Points d’action, Points d’actions
pa-key-armor_class = Type d’armure
    .aliases = Classe d’armure, Armure
pa-key-armor = Protection
    .aliases = Points d’armure, Armure
pa-key-shield = Bouclier
pa-key-difficulty = Difficulté
pa-key-armor_mastery = Maîtrise d’armure
pa-key-attack_mastery = Maîtrise d’attaque
pa-key-reload_mastery = Maîtrise de rechargement
pa-key-parry_mastery = Maîtrise de parade
pa-key-dodge_mastery = Maîtrise d’esquive
pa-key-weapon-class = Classe
    .aliases = Poids
pa-key-spell = Sort
pa-key-spell-level = Niveau
pa-key-spell-kind = Type
    .aliases = Genre
pa-key-spell-damage = Dégâts
    .aliases = Dégât, Dommages, Soins, Soin
pa-key-spell-red = Rouge
    .aliases = Magie rouge
pa-key-spell-combined = Combiné
pa-key-spell-cost = Coût
    .aliases = Coût en PA

pa-value-armor_class-none = aucune
    .aliases = aucun, non, sans, rien, pas d’armure
pa-value-light = légère
    .aliases = léger, armure légère
pa-value-medium = moyenne
    .aliases = moyen, armure moyenne
pa-value-heavy = lourde
    .aliases = lourd, armure lourde
pa-value-thrown = jet
    .aliases = de jet, lancer
pa-value-offensive = offensif
    .aliases = attaque
pa-value-healing = guérison
    .aliases = soin, soins
pa-value-defensive = défensif
    .aliases = défense, protection
pa-value-utility = utile
    .aliases = utilitaire

pa-level-too-high = « { $name } » ne peut pas être de niveau { $level } : seul un sort combiné dépasse { $limit }. Baisse son niveau, ou ajoute combiné=oui.

## Règles maison

pa-house-overcast = Sorts sans mana
    .about = Permet de lancer un sort sans avoir assez de mana, avec un avertissement.
pa-house-aim_threshold = Palier de visée
    .about = Ce que la visée doit atteindre quand aucun palier n’est donné.
pa-house-critical_from = Réussite critique dès
    .about = Le plus petit dé d’efficacité qui soit une réussite critique ; 101 pour aucune.
pa-house-fumble_to = Échec critique jusqu’à
    .about = Le plus grand dé d’efficacité qui soit un échec critique ; 0 pour aucun.
pa-house-fumble_penalty = Malus d’échec critique
    .about = Ce qu’un échec critique avec une arme retire au prochain jet d’attaque ou de défense.
pa-house-near_miss = Marge des demi-dégâts
    .about = Une efficacité qui manque la difficulté de moins que cela garde la moitié de son effet.
pa-house-counter_divisor = Diviseur de contre-attaque
    .about = Combien de points d’écart au-delà de 50 donnent +1 à une contre-attaque.
pa-house-focus_attack = Précision par PA
    .about = Ce que chaque PA consacré à la précision ajoute au jet d’attaque.
pa-house-focus_damage = Dégâts par PA
    .about = Ce que chaque PA consacré aux dégâts leur ajoute.

pa-fumbles-overlap = Un dé ne peut pas être à la fois un échec critique (jusqu’à { $fumble_to }) et une réussite critique (dès { $critical_from }). Garde fumble_to en dessous de critical_from.

## Modèles

pa-sample-duelist = Lyra
pa-sample-mage = Elwin
pa-sample-knight = Sire Brann
pa-sample-archer = Iris
pa-sample-orc = Orc
pa-sample-wolf = Loup
pa-sample-brigand = Brigand
pa-sample-warlock = Sorcier
pa-sample-troll = Troll
pa-sample-dragon = Dragon
pa-sample-dagger = Dague
pa-sample-rapier = Rapière
pa-sample-saber = Sabre
pa-sample-mace = Masse d’armes
pa-sample-greataxe = Grande hache
pa-sample-staff = Bâton
pa-sample-bow = Arc long
pa-sample-crossbow = Arbalète
pa-sample-javelin = Javelot
pa-sample-fangs = Crocs
pa-sample-fists = Poings énormes
pa-sample-claws = Griffes
pa-sample-frost-dart = Trait de givre
pa-sample-blaze = Brasier
pa-sample-hailstorm = Orage de grêle
pa-sample-balm = Baume
pa-sample-second-wind = Second souffle
pa-sample-aegis = Égide
pa-sample-wisp = Feu follet
pa-sample-mist = Brume
