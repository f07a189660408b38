"""Chances: of a roll, of an attack and of a whole fight. Pure, so that it runs in worker processes."""
