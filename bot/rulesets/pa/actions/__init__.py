"""What a fighter can do on its turn: one module for each `/pa` command or family of maneuvers."""
