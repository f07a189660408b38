pa-usual-poison = Empoisonnement
pa-usual-burning = Brûlure
pa-usual-regeneration = Régénération
pa-usual-haste = Hâte
pa-usual-blindness = Cécité
pa-usual-blessing = Bénédiction
