# Les deux combattants lancent un d100, et le défenseur choisit sa défense.
# Une ligne qui commence par # est un commentaire. Garde les espaces au début des autres lignes.
estoc: 1
nom: Fers croisés
présentation: Le plus haut jet l'emporte, et l'écart fait les dégâts. Le défenseur encaisse, pare ou esquive.
crédit: Un modèle écrit pour Estoc.

caractéristiques:
  Adresse: 40
  Vitesse: 30
  Lame: 1d6

jauges:
  PV: 24
  # Commence chaque combat à 2, et remonte de 1 au début de chacun de ses tours.
  Souffle:
    max: 4
    départ: 2
    par tour: 1

ordre: Vitesse

actions:
  Frapper:
    jet: 1d100 + Adresse
    # La cible reçoit un bouton par option qu'elle peut payer.
    cible choisit:
      # Il faut une option gratuite. Elle est prise si la réponse tarde trop.
      Encaisser:
        au moins: 60
        faire: Blesser
      Parer:
        coût:
          Souffle: 1
        # Même ici, un nom seul se lit sur l'attaquant.
        contre: 1d100 + cible.Adresse
        faire: Blesser
      Esquiver:
        coût:
          Souffle: 3
        contre: 1d100 + 2 * cible.Vitesse
        si: marge <= 0
        alors:
          texte: "{cible} se dérobe, et égratigne {soi} au passage."
          perd:
            PV: 2
        sinon:
          faire: Blesser

# Des étapes que les options partagent.
routines:
  Blesser:
    # Après une comparaison, les nombres lisent la marge : l'attaque moins la défense.
    résultats:
      <=0: La lame ne trouve pas d'ouverture.
      1-49:
        dégâts: Lame + marge / 10
      50+:
        issue: critique
        dégâts: Lame + marge / 10 + 2

exemples:
  personnages:
    Iris: Adresse=45; Vitesse=40
    Bran: Adresse=50; Vitesse=20; Lame=1d8
  adversaires:
    Garde: Adresse=45; Vitesse=25; Lame=1d8
    Tire-laine: Adresse=30; Vitesse=45; PV=18
