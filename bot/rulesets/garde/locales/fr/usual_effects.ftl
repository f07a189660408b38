garde-usual-poison = Empoisonnement
garde-usual-burning = Brûlure
garde-usual-second_wind = Second souffle
garde-usual-dazzled = Éblouissement
garde-usual-entangled = Entrave
garde-usual-rage = Rage
