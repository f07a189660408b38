pa-name = Points d’action

## The sheet

pa-key-physical = Physical aptitude
    .aliases = Physical ability
pa-key-magical = Magical aptitude
    .aliases = Magical ability, Magic
pa-key-str_bonus = Strength bonus
    .aliases = Strength modifier
pa-key-dex_bonus = Dexterity bonus
    .aliases = Dexterity modifier
pa-key-con_bonus = Constitution bonus
    .aliases = Constitution modifier
pa-key-blue_bonus = Blue magic bonus
    .aliases = Blue magic
pa-key-mana = Mana
    .aliases = Mana points, MP
pa-key-pa = PA
    .aliases = Action points, AP
pa-key-armor_class = Armor type
    .aliases = Armour type, Armour class
pa-key-armor = Protection
    .aliases = Armour, Armor points
pa-key-shield = Shield
pa-key-difficulty = Difficulty
pa-key-armor_mastery = Armor mastery
pa-key-attack_mastery = Attack mastery
pa-key-reload_mastery = Reload mastery
pa-key-parry_mastery = Parry mastery
pa-key-dodge_mastery = Dodge mastery
pa-key-weapon-class = Class
    .aliases = Weight
pa-key-spell = Spell
pa-key-spell-level = Level
pa-key-spell-kind = Kind
    .aliases = Type
pa-key-spell-damage = Damage
    .aliases = Dmg, Healing, Heal
pa-key-spell-red = Red
    .aliases = Red magic
pa-key-spell-combined = Combined
pa-key-spell-cost = Cost
    .aliases = PA cost

pa-value-armor_class-none = none
    .aliases = no, nothing, -
pa-value-light = light
    .aliases = light armor
pa-value-medium = medium
    .aliases = medium armor
pa-value-heavy = heavy
    .aliases = heavy armor
pa-value-thrown = thrown
    .aliases = throwing
pa-value-offensive = offensive
    .aliases = attack
pa-value-healing = healing
    .aliases = heal
pa-value-defensive = defensive
    .aliases = barrier
pa-value-utility = utility
    .aliases = useful

pa-level-too-high = “{ $name }” cannot be of level { $level }: only a combined spell goes past { $limit }. Lower its level, or add combined=yes.

## House rules

pa-house-overcast = Casting without mana
    .about = Lets a spell be cast with too little mana, with a warning.
pa-house-aim_threshold = Aim threshold
    .about = What an aim roll must reach when no threshold is given.
pa-house-critical_from = Critical from
    .about = The lowest efficiency die that is a critical; 101 for none.
pa-house-fumble_to = Fumble up to
    .about = The highest efficiency die that is a fumble; 0 for none.
pa-house-fumble_penalty = Fumble penalty
    .about = What a fumble with a weapon takes off the next attack or defense roll.
pa-house-near_miss = Near miss
    .about = An efficiency short of the difficulty by less than this has half its effect.
pa-house-counter_divisor = Counter-attack divisor
    .about = How many points of margin above 50 give a counter-attack +1.
pa-house-focus_attack = Precision per PA
    .about = What each PA spent on precision adds to the attack roll.
pa-house-focus_damage = Damage per PA
    .about = What each PA spent on damage adds to it.

pa-fumbles-overlap = A die cannot be both a fumble (up to { $fumble_to }) and a critical (from { $critical_from }). Keep fumble_to below critical_from.

## Samples

pa-sample-duelist = Lyra
pa-sample-mage = Elwin
pa-sample-knight = Sir Brann
pa-sample-archer = Iris
pa-sample-orc = Orc
pa-sample-wolf = Wolf
pa-sample-brigand = Brigand
pa-sample-warlock = Warlock
pa-sample-troll = Troll
pa-sample-dragon = Dragon
pa-sample-dagger = Dagger
pa-sample-rapier = Rapier
pa-sample-saber = Saber
pa-sample-mace = Mace
pa-sample-greataxe = Greataxe
pa-sample-staff = Staff
pa-sample-bow = Longbow
pa-sample-crossbow = Crossbow
pa-sample-javelin = Javelin
pa-sample-fangs = Fangs
pa-sample-fists = Huge fists
pa-sample-claws = Claws
pa-sample-frost-dart = Frost dart
pa-sample-blaze = Blaze
pa-sample-hailstorm = Hailstorm
pa-sample-balm = Balm
pa-sample-second-wind = Second wind
pa-sample-aegis = Aegis
pa-sample-wisp = Wisp
pa-sample-mist = Mist
