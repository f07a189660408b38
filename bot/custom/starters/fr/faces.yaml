# Un dé aux faces nommées, comme en ont bien des forums, et un score à la place de la santé.
# Une ligne qui commence par # est un commentaire. Garde les espaces au début des autres lignes.
estoc: 1
nom: Assaut d'escrime
présentation: Personne n'est blessé. Le premier à cinq touches gagne.
crédit: Un modèle écrit pour Estoc.

caractéristiques:
  # Un choix parmi des mots. Le premier est celui par défaut.
  École: [classique, audacieuse]

jauges:
  # Une jauge qui a un « départ » ne dure qu'un combat, et ne met personne hors de combat.
  Touches:
    max: 9
    départ: 0

# Toutes les faces se valent : écris un mot deux fois pour doubler ses chances.
# /jet accepte aussi ces dés.
dés:
  Lame: [touché, touché, touché, paré, paré, faux pas]
  Pari: [panache, panache, paré, faux pas, faux pas, faux pas]

# Une table change un mot ou un nombre en un autre nombre.
tables:
  Brio:
    audacieuse: 3
    sinon: 2

gagne si: Touches >= 5

actions:
  Se fendre:
    jet: Lame
    résultats:
      touché:
        gagne:
          Touches: 1
      paré: "{cible} écarte la lame."
      faux pas:
        faire: Trébucher
  Oser:
    présentation: Passe rarement, mais vaut 2 touches, ou 3 pour l'école audacieuse.
    jet: Pari
    résultats:
      panache:
        issue: critique
        gagne:
          Touches: Brio(École)
      paré: "{cible} l'avait vu venir."
      faux pas:
        faire: Trébucher

# Des étapes que plusieurs actions partagent.
routines:
  Trébucher:
    issue: maladresse
    texte: "{soi} trébuche sur la pointe adverse."
    cible gagne:
      Touches: 1

exemples:
  personnages:
    Iris: École=audacieuse
    Bran: École=classique
  adversaires:
    Cadet: École=classique
    Bretteur: École=audacieuse
