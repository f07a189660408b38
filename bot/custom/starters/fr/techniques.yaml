# Sans dés : chaque technique a un coût et une recharge, et les éléments se dominent.
# Une ligne qui commence par # est un commentaire. Garde les espaces au début des autres lignes.
estoc: 1
nom: Trois éléments
présentation: Deux actions par tour. Le feu bat le vent, le vent bat l'eau, et l'eau bat le feu.
crédit: Un modèle écrit pour Estoc.

caractéristiques:
  Puissance: 3
  Robustesse: 1
  Élément: [feu, eau, vent]

jauges:
  PV: 50
  # Commence chaque combat à 3, et remonte de 1 au début de chacun de ses tours.
  Énergie:
    max: 10
    départ: 3
    par tour: 1

# Une fiche liste ses techniques, ou les prend dans la bibliothèque du serveur.
objets:
  Technique:
    Force: 8
    Prix: 3
    Repos: 1

# L'élément de l'attaquant, puis celui de la cible. Ce nombre multiplie les dégâts.
tables:
  Avantage:
    feu: {vent: 1.25, eau: 0.75, sinon: 1}
    eau: {feu: 1.25, vent: 0.75, sinon: 1}
    vent: {eau: 1.25, feu: 0.75, sinon: 1}

effets:
  Ralenti:
    tours: 1

# Une condition vaut 1 ou 0 : un combattant ralenti n'a donc qu'une action.
actions par tour: 2 - Ralenti

actions:
  Frapper:
    dégâts: max(1; Puissance - cible.Robustesse)
  Déchaîner:
    avec: Technique
    portée: 15
    coût:
      Énergie: Technique.Prix
    # Cette technique est interdite pendant autant de ses prochains tours.
    recharge: Technique.Repos
    dégâts: (Technique.Force + Puissance) * Avantage(Élément; cible.Élément) - cible.Robustesse
    cible reçoit: Technique.effet
  Tempête:
    cible: tous les adversaires
    # Tout le tour, une fois par combat.
    prend: 2
    utilisations: 1
    coût:
      Énergie: 6
    dégâts: 4 * Puissance * Avantage(Élément; cible.Élément)
  Méditer:
    cible: soi
    exige: Énergie < Énergie.max
    gagne:
      Énergie: 2

exemples:
  personnages:
    Iris: Puissance=4; Technique=Fouet ardent
    Bran: Élément=eau; Robustesse=2; Technique=Ressac, Force=5, Repos=2, effet=Ralenti
  adversaires:
    Moine: Puissance=4; Technique=Paume de braise
    Harpie: Élément=vent; PV=35; Technique=Rafale, Force=6, Prix=2
