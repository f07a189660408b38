estoc: 1
nom: Rixe
caractéristiques:
  Force: 2
jauges:
  PV: 10 + Forse
actions:
  Cogner:
    jet: 1d6
    résultats:
      1-3: Raté
      5-6: perd 2 PV
