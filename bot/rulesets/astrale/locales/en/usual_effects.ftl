astrale-usual-poison = Poisoning
astrale-usual-burning = Burning
astrale-usual-regeneration = Regeneration
astrale-usual-exposed = Exposed
astrale-usual-ward = Ward
