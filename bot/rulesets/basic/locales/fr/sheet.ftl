basic-name = BaSIC

## La fiche

basic-key-str = FOR
    .aliases = Force
basic-key-con = CON
    .aliases = Constitution
basic-key-siz = TAI
    .aliases = Taille
basic-key-dex = DEX
    .aliases = Dextérité
basic-key-dodge = Esquive
basic-key-parry = Parade
basic-key-shield = Bouclier
basic-key-shield_skill = Compétence bouclier
    .aliases = Compétence de bouclier, Compétence au bouclier
basic-key-damage_bonus = Bonus aux dommages
    .aliases = Bonus aux dégâts, Bonus de dégâts, Bonus de dommages
basic-key-attacks = Attaques
    .aliases = Attaques par tour, Attaques par round
basic-key-skill = Compétence
basic-key-weapon-skill = Compétence
    .aliases = Score
basic-key-skill-value = Valeur
    .aliases = Score

basic-value-small = petit
    .aliases = petit bouclier
basic-value-medium = moyen
    .aliases = bouclier moyen
basic-value-large = grand
    .aliases = grand bouclier

## Règles maison

basic-house-critical_divisor = Diviseur de critique
    .about = Un jet qui ne dépasse pas la compétence divisée par ce nombre est une réussite critique.
basic-house-fumble_from = Échec critique dès
    .about = Le plus petit jet qui soit toujours un échec critique ; 101 pour aucun.
basic-house-defense_penalty = Malus de défenses multiples
    .about = Ce que chaque défense retire aux suivantes du même combattant dans le round.

## Modèles

basic-sample-swordswoman = Ysolde
basic-sample-dwarf = Gundrak
basic-sample-ranger = Sylwen
basic-sample-friar = Frère Aubin
basic-sample-orc = Orque
basic-sample-goblin = Gobelin
basic-sample-bandit = Bandit
basic-sample-skeleton = Squelette
basic-sample-ogre = Ogre
basic-sample-knight = Chevalier noir
basic-sample-dagger = Dague
basic-sample-shortsword = Épée courte
basic-sample-longsword = Épée longue
basic-sample-axe = Hache de guerre
basic-sample-mace = Masse
basic-sample-spear = Lance
basic-sample-club = Massue
basic-sample-greatsword = Épée à deux mains
basic-sample-sling = Fronde
basic-sample-bow = Arc
basic-sample-crossbow = Arbalète
basic-sample-athletics = Athlétisme
basic-sample-stealth = Discrétion
basic-sample-vigilance = Vigilance
basic-sample-first-aid = Secourisme
basic-sample-persuasion = Persuasion
