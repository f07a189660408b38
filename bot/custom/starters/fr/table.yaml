# Les règles les plus simples : un d6, lu dans une table.
# Une ligne qui commence par # est un commentaire. Garde les espaces au début des autres lignes.
estoc: 1
nom: Rixe sur les quais
présentation: Lance un d6, et lis ce qui arrive.
crédit: Un modèle écrit pour Estoc.

# Ce que contient une fiche, avec la valeur par défaut.
caractéristiques:
  Poigne: 2

# Chaque jauge et son maximum. À 0 dans la première, on est hors de combat.
jauges:
  PV: 10 + Poigne

actions:
  Boxer:
    jet: 1d6
    # Il faut une ligne à chaque face du dé. Elle porte un texte, ou des étapes en dessous.
    résultats:
      1:
        texte: "{soi} glisse sur les planches mouillées."
        # « perd » vaut pour celui qui agit, et « dégâts » pour sa cible.
        perd:
          PV: 1
      2: Le poing frôle une oreille.
      3-5:
        dégâts: Poigne
      6:
        issue: critique
        dégâts: 2 * Poigne
  Souffler:
    cible: soi
    # Deux fois par combat, et seulement si l'on est blessé.
    utilisations: 2
    exige: PV < PV.max
    soin: 1d4 + 1

# Des fiches toutes faites.
exemples:
  personnages:
    Iris: Poigne=3
    Bran: Poigne=2; PV=18
  adversaires:
    Docker: Poigne=3
    Contrebandier: Poigne=2
