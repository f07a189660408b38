# Des fiches, des tours et des jauges, sans actions : on lance avec /jet, et le MJ applique les résultats.
# Une ligne qui commence par # est un commentaire. Garde les espaces au début des autres lignes.
estoc: 1
nom: Table libre
présentation: Estoc tient les fiches et les tours. Lance avec /jet, par exemple 1d20+@Corps, puis finis ton tour.
crédit: Un modèle écrit pour Estoc.

# Ce que contient une fiche, avec la valeur par défaut. Renomme-les à ta guise.
caractéristiques:
  Corps: 2
  Esprit: 2
  Sang-froid: 2
  # Un choix parmi des mots. Le premier est celui par défaut.
  Rang: [novice, vétéran, maître]

# Calculées à partir des caractéristiques, et affichées sur la fiche.
calculées:
  Défense: 8 + Esprit

# Chaque jauge et son maximum. À 0 dans la première, on est hors de combat.
jauges:
  Santé: 10 + 2 * Corps
  Volonté: 3 + Sang-froid

# Le MJ les pose sur les combattants, avec /mj effet.
effets:
  Saignement:
    tours: 3
    par tour: Santé-1
  Secoué:
    tours: 2
    modificateurs: Sang-froid-1, Défense-2

# Lancé une fois par combattant. Le plus haut joue en premier.
ordre: 1d20 + Esprit

# Des fiches toutes faites.
exemples:
  personnages:
    Iris: Corps=1; Esprit=3; Sang-froid=3
    Bran: Corps=4; Esprit=1; Rang=vétéran
  adversaires:
    Bandit: Corps=2; Sang-froid=1
    Loup: Corps=1; Esprit=3
