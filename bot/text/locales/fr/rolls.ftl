## Commands

cmd-roll = jet
    .about = Lancer des dés
opt-dice = dés
    .about = Par exemple 1d20+5, 4d6kh3 ou 1d100<=45
opt-roll-dice = dés
    .about = Par exemple 1d20+5, 4d6kh3 ou 1d100<=45, ou le nom d’une macro
opt-roll-label = motif
    .about = À quoi sert ce jet
opt-roll-visibility = visibilité
    .about = Qui voit le résultat
    .public = Public
    .hidden = Caché jusqu’à sa révélation
    .gm = Pour le MJ et toi
    .private = Privé, jamais révélé
cmd-rolls = jets
    .about = Les derniers jets de ce salon
opt-rolls-number = numéro
    .about = Afficher ce seul jet en détail
cmd-macro = macro
    .about = Tes jets enregistrés
cmd-macro-save = enregistrer
    .about = Enregistrer un jet sous un nom
cmd-macro-list = liste
    .about = Lister tes jets enregistrés
cmd-macro-delete = supprimer
    .about = Supprimer un jet enregistré
opt-macro-name = nom
    .about = Le nom de la macro

## Rolls

roll-signature =
    { $kind ->
        [hidden] Jet caché n° { $number } · { $user }
        [revealed] Jet caché n° { $number }, révélé · { $user }
        [gm] Jet n° { $number } pour le MJ · { $user }
        [private] Jet privé · { $user }
       *[public] Jet n° { $number } · { $user }
    }
button-roll-again = Relancer
button-roll-reveal = Révéler
button-roll-open = Ouvrir (MJ)
roll-gone = Ce bouton ne correspond à aucun jet de ce salon. /jets liste les derniers.
roll-not-yours = Seule la personne qui a fait ce jet peut le relancer. Fais le tien avec /jet.
roll-reveal-forbidden = Seule la personne qui a fait ce jet, ou qui était MJ à ce moment-là, peut le révéler.
roll-open-forbidden = Seule la personne qui était MJ au moment de ce jet peut l’ouvrir. Si le salon n’avait pas de MJ, c’est son MJ actuel qui le peut.
roll-post-failed = C’est joué et enregistré, mais je n’ai pas pu le publier ici. /jets liste les jets du salon.
rolls-heading = Derniers jets de ce salon
rolls-how = /jets avec un numéro en affiche un en détail, même plus ancien.
rolls-none = Ce salon n’a encore aucun jet. Fais-en un avec /jet.
rolls-no-such-number = Ce salon n’a pas de jet n° { $number }. /jets liste les derniers.

## Direct messages, and servers that the bot is not in

roll-guest-signature = Jet non enregistré · { $user }
roll-guest-no-stub = Je n’enregistre rien ici : ce jet ne pourrait pas être ouvert plus tard. Fais un jet public ou privé, ou lance-le sur un serveur que j’ai rejoint.
roll-guest-no-sheet = « @{ $name } » se lit sur une fiche, et les fiches n’existent que sur les serveurs que j’ai rejoints. Tape plutôt le nombre.
roll-guest-no-macro = « { $name } » n’est pas un jet, et les macros n’existent que sur les serveurs que j’ai rejoints. Tape les dés, par exemple 1d20+5.

## Macros

macro-saved = « { $name } » lance désormais { $dice }. Donne son nom à /jet.
macro-replaced = Cette macro lançait { $dice }.
macro-deleted = La macro « { $name } » est supprimée. Elle lançait { $dice }.
macro-heading = Tes macros sur ce serveur
macro-line = { $name } : { $dice }
macro-none = Tu n’as aucune macro sur ce serveur. Crées-en une avec /macro enregistrer.
macro-limit = Tu peux garder { $limit } macros par serveur. Fais de la place avec /macro supprimer.
macro-name-is-notation = « { $name } » est déjà un jet. Choisis un nom comme « attaque ».
unknown-macro = Tu n’as aucune macro nommée « { $name } » sur ce serveur.
