help-start = Premiers pas
    .body =
        Crée un personnage avec /fiche créer : un formulaire prérempli s’ouvre, et l’option « modèle » t’en donne un prêt à jouer. /fiche importer lit un fichier.
        /fiche modifier rouvre le formulaire. Si tu as plusieurs personnages, /fiche utiliser choisit celui de ce salon.
        Quand le MJ a ouvert un combat, appuie sur Rejoindre. Le message épinglé montre où on en est.
        Tu reçois une mention quand c’est ton tour. Choisis tes actions dans le menu, ou tape les commandes de ton système, puis appuie sur Fin de tour.
        Si ta cible n’a pas encore répondu, continue : tes actions sont mises en attente. /combat retirer les annule.
        Si une attaque te laisse un choix, appuie sur un de ses boutons. /combat réactions répond d’avance pour toi.
        Si tu dépasses le délai du MJ, tes tours passent jusqu’à ce que tu utilises une commande ou un bouton du combat.
        Un doute ? /combat état te montre le combat et ses boutons.
        Sans combat dans le salon, les commandes de ton système lancent simplement les dés de ta fiche, et /jet lance n’importe quels dés.
        Sous le message qui finit ton tour, Copier pour le forum te le donne en BBCode. /combat journal exporte tout le combat, et /combat raconter y ajoute ta narration.
        /aide a aussi un sujet pour le MJ, un pour les dés, et un par système : { $rulesets }.
help-gm = Mener un combat
    .body =
        /combat ouvrir fait de toi le MJ du combat de ce salon. Chaque fil ou post de forum peut avoir le sien.
        /mj ajouter fait entrer des PNJ à partir d’un modèle, d’une de tes fiches ou de valeurs. L’option « caché » garde leurs chiffres secrets jusqu’à /mj révéler.
        Appuie sur Commencer, ou utilise /combat commencer pour jouer par camp. /mj réordonner déplace un combattant, et /mj enlever le retire.
        Tu joues les PNJ avec les mêmes menus et commandes que les joueurs. L’option « acteur » te permet de jouer n’importe qui.
        /mj ajuster corrige un chiffre : PV-5, PV+2d6, PV=10/50. /mj effet pose ou lève un état ou un effet à durée.
        /mj auto joue le tour d’un PNJ à ta place, et /mj simuler te dit si le combat est équilibré.
        /mj annuler revient sur la dernière commande, et son menu remonte plus loin.
        /mj délai limite le temps des joueurs, et /mj absent cesse d’attendre quelqu’un.
        Ce que les règles laissent à ton jugement arrive dans un bouton ou un menu marqué « MJ ». Le combat ne l’attend pas.
        /mj assistant ajoute un autre MJ. Les règles maison, le rôle de MJ, les validations et le salon du journal se règlent avec /config, qui demande Gérer le serveur.
        /combat clore met fin au combat et met les fiches à jour.
help-dice = Les dés
    .body =
        d20, 2d6+3, d%, 4dF : les dés habituels, avec + - * / et des parenthèses.
        4d6kh3, 2d20kl1, 4d6dl1 : garder les meilleurs ou les pires, ou en écarter.
        3d6!, 3d6!>=5, 3d6!! : dés explosifs, ou cumulés.
        1d6ro1, 1d6rr<3, 2d6min2 : relancer une fois, relancer tant qu’il faut, ou borner chaque dé.
        1d100<=45, 1d20+5>=15 : tester le total, avec sa marge. 5d10cs>=7 compte les réussites.
        6#4d6kh3 répète un jet. 1d100+@hp lit une valeur de ta fiche.
        1d20+5 # attaque sournoise : ce qui suit le # est le motif du jet.
        L’option visibilité cache un jet jusqu’à ce que tu le révèles, le montre au MJ ou le garde privé.
        /chances donne les chances d’un jet, ou de tes attaques sur un combattant.
        /macro enregistrer donne un nom à un jet, et /jet accepte ce nom. /jets liste les jets du salon, même ceux dont le message a été supprimé.
        /jet marche aussi en message privé, et partout si tu ajoutes Estoc à tes applications, sans fiches ni macros.
