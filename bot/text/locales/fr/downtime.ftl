downtime-gm-only = Entre deux combats, seul le MJ du dernier combat de ce salon peut faire cela. Demande-le-lui, ou mène un combat ici avec /combat ouvrir.
downtime-in-fight = Cela se fait entre deux combats. Termine d’abord celui-ci avec /combat clore.
downtime-name-needed = Précise le personnage concerné : les suggestions montrent ceux auxquels tu as accès.
downtime-sheet-gone = Cette fiche a été supprimée, ou n’a rejoint aucun combat que tu as mené dans ce salon. Rien n’a changé.
unknown-sheet-for-gm = Pour ce système, aucune fiche nommée « { $name } » n’est à toi ni n’a rejoint un combat que tu as mené dans ce salon.
unknown-sheet-for-player = Tu n’as aucune fiche nommée « { $name } » pour ce système. Entre deux combats, passe par le MJ pour tout ce qui touche au personnage de quelqu’un d’autre.
