basic-usual-poison = Empoisonnement
basic-usual-burning = Brûlure
basic-usual-regeneration = Régénération
basic-usual-entangled = Entrave
basic-usual-ward = Protection
