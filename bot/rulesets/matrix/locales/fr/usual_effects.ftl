matrix-usual-bleeding = Saignement
matrix-usual-burning = Brûlure
matrix-usual-dazzled = Éblouissement
matrix-usual-doubt = Doute
matrix-usual-conviction = Conviction
