pa-usual-poison = Poisoning
pa-usual-burning = Burning
pa-usual-regeneration = Regeneration
pa-usual-haste = Haste
pa-usual-blindness = Blindness
pa-usual-blessing = Blessing
