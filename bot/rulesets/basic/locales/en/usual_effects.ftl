basic-usual-poison = Poisoning
basic-usual-burning = Burning
basic-usual-regeneration = Regeneration
basic-usual-entangled = Entangled
basic-usual-ward = Ward
