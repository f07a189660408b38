garde-usual-poison = Poisoning
garde-usual-burning = Burning
garde-usual-second_wind = Second wind
garde-usual-dazzled = Dazzled
garde-usual-entangled = Entangled
garde-usual-rage = Rage
