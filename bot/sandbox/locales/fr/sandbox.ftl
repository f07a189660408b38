## Lire un scénario

file-missing = Le fichier { $path } n’existe pas. Vérifie son nom et son dossier.
file-unreadable = Impossible de lire { $path } : { $reason }.
folder-unwritable = Impossible d’enregistrer dans { $path } : { $reason }. Donne un autre dossier à --out.
scenario-not-text = Ce fichier n’est pas du texte. Enregistre le scénario en texte brut.
scenario-empty = Ce scénario n’a aucune ligne à jouer.
line-open-quote = Un guillemet n’est jamais refermé. Mets entre guillemets tout texte qui contient une apostrophe ou une espace.
line-unknown = Une ligne ne peut pas commencer par « { $word } ». Commence-la par un nom suivi de deux-points (p1:), ou par dice, language, restart, wait ou expect.
line-bad-action = Après « { $user }: », écris une /commande, click et une option, ou say et un texte.
line-bad-option = « { $word } » n’est pas une option. Écris nom:valeur, avec des guillemets autour d’une valeur qui contient des espaces.
line-repeated-option = L’option « { $option } » est donnée deux fois. N’en garde qu’une.
line-bad-dice = Écris les faces ainsi : dice Lyra.attack=80 Orc.damage=4,3 roll=6
line-bad-language = Écris « language en » ou « language fr ».
line-bad-restart = Écris « restart » seul sur sa ligne.
line-bad-wait = Écris un nombre suivi de s, m, h ou d, ainsi : wait 25h
line-bad-expect = Après « expect », écris Nom.clé=valeur, turn NOM…, round N, prompt NOM OPTION…, no prompt, winner CAMP, draw, no winner, refused, text "…", no text "…" ou total N.

## Le jouer

no-such-command = La commande { $name } n’existe pas.
no-such-option = Cette commande n’a pas d’option « { $name } ».
no-such-value = Cette commande ne propose pas « { $name } ».
no-such-button =
    { $count ->
        [0] Aucun message ne propose « { $key } » : il n’y a aucun bouton.
       *[other] Aucun message ne propose « { $key } ». Au choix : { $offered }.
    }
no-open-form = { $user } n’a aucun formulaire ouvert.
option-missing = Il manque l’option « { $option } » à cette commande.
option-type =
    { $kind ->
        [boolean] L’option « { $option } » attend Vrai ou Faux, pas « { $value } ».
        [integer] L’option « { $option } » attend un nombre entier, pas « { $value } ».
       *[number] L’option « { $option } » attend un nombre, pas « { $value } ».
    }
discord-forbids = Discord ne le permettrait pas : { $reason }
bot-logged-error = Le bot a signalé une erreur : { $error }
bot-silent = Le bot a laissé cette étape sans réponse.
bot-hangs = Le bot était encore occupé après { $seconds } secondes.
dice-left-over = Ces faces n’ont jamais été lancées : { $dice }. Vérifie le nom du personnage et celui du jet.
dice-misfit = Une face prévue n’existe pas sur son dé ({ $misfit }).
refusal-without-step = « expect refused » doit suivre l’étape refusée.

mismatch = attendu : { $expected } ; obtenu : { $actual }
seen-text = « { $text } »
seen-nothing = rien n’a été affiché
seen-no-value = valeur introuvable ({ $reason })
seen-no-fight = aucun combat n’est ouvert
seen-no-turn = personne ne peut agir
seen-no-total = aucun /roll n’a affiché de total
seen-no-refusal = aucun refus
seen-changed-data = un refus qui a modifié les données

play-author =
    { $private ->
        [yes] { $author }, pour { $user } seulement
       *[no] { $author }
    }{ $edited ->
        [yes] { " " }(modifié)
       *[no] { "" }
    }
play-attachment = Pièce jointe : { $name }
play-summary =
    { $total ->
        [one] Le scénario a réussi.
       *[other] Scénarios réussis : { $passed } sur { $total }.
    }

## La démo

demo-channel = arène
demo-gm = MJ
demo-title = Embuscade au gué
demo-welcome = Bienvenue dans la démo d’Estoc
demo-you-are = Tu es { $viewer }, et c’est ton tour. Appuie sur Écrire mon tour, juste au-dessus, et écris par exemple :
demo-post = Je m’avance et __j’attaque { $foe }__.
demo-sample =
    .player = Iris
    .foe = Bandit
demo-post-custom = { $action ->
    [none] Je m’avance, et je tente ma chance : [[1d20]].
   *[other] Je m’avance : __{ $action } sur { $foe }__.
}
demo-custom-tips =
    Les règles, telles que les joueurs les lisent : /aide sujet:{ $ruleset }
    Ta fiche : /fiche voir
    En tant que { $gm }, change les règles : /système modifier système:{ $ruleset }
demo-more = Le menu marche aussi. Pour aller plus loin, tape / ou recopie une commande :
demo-switch-viewer = Change de rôle avec « Viewing as », en haut de la page. Choisis { $gm } pour jouer les adversaires.
demo-pick-command = Dans la démo, cette commande se choisit dans la liste qui s’ouvre quand tu tapes /.
demo-unknown-name = Rien ni personne ne s’appelle « { $name } » ici. Au choix : { $names }.
demo-ready =
    La démo t’attend sur { $url }
    Rien n’y est enregistré. Appuie sur Ctrl-C pour l’arrêter.
demo-port-taken = Le port { $port } est indisponible. Choisis-en un autre avec --port, ou retire cette option.
demo-unknown-ruleset = Aucun système de règles ne s’appelle « { $name } ». Au choix : { $names }.
demo-refused = La démo n’a pas pu être préparée, car /{ $command } a été refusée : { $reason }
