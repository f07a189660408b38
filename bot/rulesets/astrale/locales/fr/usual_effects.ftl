astrale-usual-poison = Empoisonnement
astrale-usual-burning = Brûlure
astrale-usual-regeneration = Régénération
astrale-usual-exposed = Garde ouverte
astrale-usual-ward = Protection
