# Un d20 contre la défense de la cible, avec des armes, des sorts et des critiques.
# Une ligne qui commence par # est un commentaire. Garde les espaces au début des autres lignes.
estoc: 1
nom: Acier et étincelles
présentation: Lance un d20, ajoute une caractéristique, et atteins la Défense de la cible.
crédit: Un modèle écrit pour Estoc.

caractéristiques:
  Force: 1
  Agilité: 1
  Esprit: 1
  Armure: 0

calculées:
  Défense: 10 + Agilité + Armure

# À 0 dans la première jauge, on est hors de combat.
jauges:
  PV: 14 + 2 * Force
  Mana: 2 + 2 * Esprit

# Les types d'objet qu'une fiche peut lister, chacun avec ses propriétés.
# La bibliothèque du serveur peut aussi en contenir, et chacun peut porter un effet.
objets:
  Arme:
    Dégâts: 1d6
    Allonge: 2
  Sort:
    Puissance: 2d4
    Prix: 2

effets:
  Brûlure:
    tours: 2
    par tour: PV-2
  En garde:
    tours: 1
    modificateurs: Défense+4

ordre: 1d20 + Agilité

actions:
  Attaquer:
    # Proposée une fois pour chaque arme de la fiche.
    avec: Arme
    # En mètres. Elle ne compte que si le MJ place les combattants.
    portée: Arme.Allonge
    jet: 1d20 + Force
    # Un nom seul se lit sur l'attaquant. « cible. » lit celui de l'autre.
    au moins: cible.Défense
    résultats:
      # Le dé seul. Ces lignes passent avant les autres.
      naturel 20:
        issue: critique
        dégâts: 2 * Arme.Dégâts + Force
      naturel 1:
        issue: maladresse
      réussite:
        dégâts: Arme.Dégâts + Force
  Lancer:
    avec: Sort
    portée: 20
    coût:
      Mana: Sort.Prix
    jet: 1d20 + Esprit
    au moins: 10 + cible.Esprit
    résultats:
      réussite:
        dégâts: Sort.Puissance
        cible reçoit: Sort.effet
      échec:
        dégâts: Sort.Puissance / 2
  Soigner:
    cible: allié
    portée: 2
    coût:
      Mana: 3
    exige: cible.PV < cible.PV.max
    soin: 1d6 + Esprit
  Se protéger:
    cible: soi
    reçoit: En garde

exemples:
  personnages:
    Iris: Esprit=3; Agilité=2; Arme=Bâton; Sort=Braise, effet=Brûlure
    Bran: Force=3; Armure=2; Esprit=0; Arme=Épée longue, Dégâts=1d8
  adversaires:
    Bandit: Force=2; Armure=1; Esprit=0; Arme=Hache, Dégâts=1d8
    Archère: Agilité=3; Esprit=0; Arme=Arc, Allonge=30
