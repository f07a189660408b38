matrix-usual-bleeding = Bleeding
matrix-usual-burning = Burning
matrix-usual-dazzled = Dazzled
matrix-usual-doubt = Doubt
matrix-usual-conviction = Conviction
