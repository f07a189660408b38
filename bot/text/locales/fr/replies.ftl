## Buttons

button-join = Rejoindre
button-begin = Commencer
button-close = Clore le combat
button-keep = Clore et reporter sur les fiches
button-discard = Clore sans toucher aux fiches
for-gm = MJ : { $text }
form-amount = Combien de points ?
choice-ask = Me demander
    .aliases = demander
close-question = Clore ce combat pour de bon ? Les pertes des personnages peuvent être reportées sur leurs fiches, ou oubliées.

## Status

status-not-begun = en préparation
status-empty = Personne n’a encore rejoint le combat.
status-gauge = { $label }{ "\u00A0" }{ $current }/{ $maximum }
status-queued = En attente pour { $name } : { $action }
status-declared = Annoncé pour { $name } : { $action }
still-to-play = Il reste à jouer : { $names }

## Settings

managers-only = Il faut pour cela la permission Gérer le serveur. Demande à quelqu’un qui l’a.
house-heading = Règles maison · { $ruleset }
house-origin = Le livre de règles ne tranche pas ces points. Ces valeurs sont celles d’Estoc ou de ce serveur, pas celles de son auteur.
house-has-none = Ce système n’a aucune règle maison à régler.
house-how = Pour en changer une, donne à /config règles l’option « valeurs », sous la forme clé=valeur.
house-saved = Enregistré. Elles valent pour les combats ouverts à partir de maintenant.
language-set = { $language ->
    [fr] Les prochains combats seront en français.
    [en] Les prochains combats seront en anglais.
   *[none] Les prochains combats seront dans la langue du MJ qui les ouvre.
}

## Replies

done = C’est fait.
post-failed = C’est joué et enregistré, mais je n’ai pas pu le publier ici. Je réessaierai.
encounter-already-open = Il y a déjà un combat dans ce salon. Son MJ y met fin avec /combat clore ; un fil peut en accueillir un autre.
other-ruleset = Ce combat se joue avec les règles « { $name } ». Utilise les commandes /{ $id }.
button-of-closed-fight = Ce bouton appartient à un combat clos. Lances-en un autre avec /combat ouvrir.
button-unknown = Ce bouton ne sert plus. /combat état montre ceux du moment.
command-outdated = Cette commande vient de changer. Relance Discord et réessaie.
form-too-late = J’ai mis trop de temps à ouvrir le formulaire. Réessaie.
amount-invalid = « { $text } » n’est pas un nombre de points. Réessaie avec un nombre entier, 0 ou plus.
count-too-low = « nombre » doit valoir 1 ou plus.
nothing-to-adjust = Indique quoi changer dans « valeurs », par exemple PV-5 ou PV=10/50.
modifier-has-dice = Un modificateur est un nombre fixe, comme -2. Les dés vont dans « par_tour ».
effect-needs-shifts = Un effet ajoute ou retire : dans « { $text } », mets un + ou un - à la place du =, comme dans PV-3.
too-fast = Cela fait plus de { $limit } commandes en { $seconds } secondes. Attends un instant et réessaie.
unexpected-error = Quelque chose a mal tourné de mon côté. /combat état montre où en sont les choses. Si cela se reproduit, donne cette référence à la personne qui héberge le bot : { $reference }
storage-trouble = { $trouble ->
    [busy] Ma base de données est occupée, et rien n’a été fait. Réessaie dans un instant.
    [full] Mon disque est plein, et rien n’a été fait. Préviens la personne qui héberge le bot, puis réessaie.
    [read_only] Je ne peux pas écrire dans ma base de données, et rien n’a été fait. Préviens la personne qui héberge le bot, puis réessaie.
   *[down] Je n’arrive pas à joindre ma base de données. Réessaie dans un instant, après avoir vérifié où on en est avec /combat état. Si cela dure, préviens la personne qui héberge le bot.
}
stopping = Je redémarre, et rien n’a été fait. Réessaie dans une minute.
permissions-lacking = Il me manque ces permissions dans ce salon : { $permissions }. Demande à quelqu’un qui gère le serveur de me les accorder.
permissions-lacking-there = Je ne peux pas écrire dans le salon de ton combat, faute de ces permissions : { $permissions }. Le combat est intact, et je rattraperai mon retard dès qu’elles seront accordées.
discord-failed = Discord a refusé ma réponse. /combat état montre où en sont les choses.
see-channel = Aller au salon
