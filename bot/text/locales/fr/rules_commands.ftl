## /système et /agir

cmd-ruleset = système
    .about = Les règles de combat propres à ce serveur
cmd-ruleset-install = installer
    .about = Staff : installer un fichier de règles, ou un modèle à adapter
cmd-ruleset-edit = modifier
    .about = Staff : modifier le fichier d’un système dans un formulaire
cmd-ruleset-list = liste
    .about = Voir les systèmes de ce serveur
cmd-ruleset-download = télécharger
    .about = Recevoir le fichier d’un système
cmd-ruleset-remove = supprimer
    .about = Staff : supprimer un système ; les fiches et les journaux restent
opt-ruleset-install-file = fichier
    .about = Un fichier de règles, en texte brut
opt-ruleset-install-starter = modèle
    .about = Des règles toutes faites, pour partir de quelque chose
    .tracker = Suivi seul : tes caractéristiques, sans actions
    .table = Un d6 et une table de résultats
    .faces = Un dé aux faces nommées
    .d20 = Un d20 contre une défense
    .d100 = Un d100 opposé, au choix du défenseur
    .techniques = Sans dés : techniques, coûts et recharges
cmd-act = agir
    .about = Jouer une action des règles de ce serveur
opt-act-action = action
    .about = Ce que tu fais
opt-act-target = cible
    .about = Qui est visé ; plusieurs noms se séparent par des virgules
opt-act-item = objet
    .about = Avec quoi : une arme, un sort…
opt-act-modifier = modificateur
    .about = Un bonus ou un malus au premier jet de l’action

unknown-ruleset = Ce serveur n’a pas de système nommé « { $name } ».
unknown-topic = L’aide n’a pas de sujet nommé « { $name } ».
unknown-action = Aucune action ne s’appelle « { $name } ».
unknown-custom-item = Cette fiche n’a rien qui s’appelle « { $name } » pour cette action.
ruleset-gone = Ce serveur n’a plus ce système. /système liste montre ceux qu’il a.
other-ruleset-custom = Ce combat se joue avec { $name }. Utilise /agir, ou le menu du tour.
act-no-ruleset = /agir joue les règles propres à un serveur, et celui-ci n’en a pas encore. Le staff peut en ajouter avec /système installer.

rules-file-or-starter = Joins un fichier de règles, ou bien choisis un modèle : l’un ou l’autre. Pour débuter, prends un modèle et adapte-le avec /système modifier.
rules-too-large = Ce fichier est trop gros : un fichier de règles peut faire { $limit } Ko.
rules-not-text = Ce fichier n’est pas du texte brut. Écris-le dans le Bloc-notes ou un équivalent, ou enregistre-le en « Texte brut (.txt) ».
rules-refused = Rien n’a été installé : { $count ->
    [one] 1 erreur
   *[other] { $count } erreurs
} à corriger
rules-errors = { $count ->
    [one] 1 erreur
   *[other] { $count } erreurs
} à corriger
rules-valid = Le système { $name } est prêt à installer
rules-installed = 📜 Le système { $name } est installé{ $number ->
    [1] { "" }
   *[other] , révision { $number }
}
rules-unchanged = Le système { $name } est déjà installé tel quel (révision { $number })
rules-revised = Les combats ouverts gardent les règles d’avant. Les fiches gardent toutes leurs valeurs, même celles que cette révision ne montre pas.
rules-entries-set-aside = Entrées de la bibliothèque mises de côté, jusqu’au retour de leur type d’objet : { $count }.
rules-next = Pour jouer : /fiche créer, puis /combat ouvrir, avec le système { $name }. /aide l’explique aux joueurs, et /système modifier le retouche.
rules-starter-would-replace = Ce serveur a déjà un système nommé { $name }, différent du modèle. Pour repartir de zéro, retire-le avec /système supprimer, qui te rend son fichier et garde ses fiches.
rules-renamed = Un nouveau nom fait un nouveau système : { $earlier } reste installé, avec ses fiches et sa bibliothèque. Pour déplacer une fiche, exporte-la, puis importe-la avec le système { $name }.
import-custom-ruleset-absent = Ce fichier a été fait pour le système « { $name } », que ce serveur n’a pas. Pour le lire avec un autre système propre au serveur, nomme celui-ci dans l’option « système ».
rules-too-many = Un serveur peut avoir { $limit } systèmes à lui. Retires-en un avec /système supprimer.
rules-too-many-kept = Ce serveur a { $limit } systèmes, en comptant ceux, supprimés, dont des fiches se servent encore. Reprends le nom d’un ancien, ou fais supprimer ses fiches.
rules-built-in = { $name } est intégré à Estoc et n’a pas de fichier. /config règles change ses règles maison.
rules-button-correct = Corriger dans un formulaire
rules-problems-attached = { $count ->
    [one] Il y en a une autre
   *[other] Il y en a { $count } autres
} dans le fichier joint.
rules-problems-file = a-corriger.txt
rules-form = Fichier de règles
    .box = Les règles
    .hint = Garde les espaces en début de ligne.
rules-too-long-for-form = Un formulaire tient { $limit } caractères, et ce fichier en a plus. Récupère-le avec /système télécharger, modifie-le, puis renvoie-le avec /système installer.
rules-draft-gone = Ce texte n’est plus gardé. Recommence avec /système modifier ou /système installer.
rules-changed-meanwhile = Rien n’a été installé : ce système a été modifié ou supprimé pendant que ton formulaire était ouvert. Ton texte est gardé. Ouvre-le et renvoie-le pour l’installer quand même.
rules-downloaded = Voici le fichier de { $name }, révision { $number }.
rules-list = Les systèmes de ce serveur
    .line = { $name } · révision { $number }, { $at }{ $about ->
        [none] { "" }
       *[other] { " " }· { $about }
    }
    .none = Il n’en a pas encore à lui. Le staff peut en ajouter avec /système installer.
    .built-in = Intégrés : { $names }.
rules-remove = Supprimer { $name } ? Aucun nouveau combat ni aucune nouvelle fiche ne s’en servira. Les combats ouverts continuent, et les journaux restent.{ $sheets ->
        [0] { "" }
        [one] { " " }Sa fiche aussi.
       *[other] { " " }Ses { $sheets } fiches aussi.
    }
    .yes = Le supprimer
    .no = Le garder
    .kept = Rien n’a été supprimé.
    .stale = Ce système a été modifié ou supprimé depuis. Relance /système supprimer au besoin.
    .done = Le système { $name } est supprimé. Voici son fichier : le réinstaller le fait revenir, avec sa bibliothèque.
rules-understood =
    .stats = Caractéristiques : { $names }
    .derived = Valeurs calculées : { $names }
    .gauges = Jauges : { $names }
    .items = Types d’objet : { $names }
    .effects = Effets : { $names }
    .tables = Tables : { $names }
    .dice = Dés nommés : { $names }
    .actions = Actions : { $names }
    .samples = Exemples : { $names }
    .tracker = Aucune action : Estoc tient les fiches et les tours, qui se finissent à la main.
    .endless = Rien dans ces règles ne met fin à un combat : c’est le MJ qui le termine.
rules-trial = 🎲 Sur { $runs ->
        [one] 1 combat d’essai
       *[other] { $runs } combats d’essai
    } en pilote automatique, { $first } en gagne { $first_wins } et { $second } { $second_wins }.{ $draws ->
        [0] { "" }
       *[other] { " " }Matchs nuls : { $draws }.
    }
    .length = Ceux qui finissent durent en général { $count ->
        [one] 1 round.
       *[other] { $count } rounds.
    }
    .stalemates = ⚠️ Toujours indécis après { $rounds } rounds : { $count }.
    .too-long = Aucun combat d’essai n’a fini à temps.
    .failed = ⚠️ Les combats d’essai se sont arrêtés : { $cause }

help-own-rulesets = Les systèmes de ce serveur
help-earlier-revision = Ce sont les règles du combat de ce salon. Le système a changé depuis son ouverture.
help-rules = Tes propres règles
help-rules-starting = Pour commencer
    .body =
        Le staff d’un serveur peut décrire ses règles de combat dans un fichier texte, sans programmer.
        /système installer propose six modèles. Prends le plus proche de tes règles.
        /système modifier l’ouvre dans un formulaire. Ses commentaires expliquent chaque ligne. Change son nom pour garder les deux.
        Estoc vérifie le fichier, et dit quelles lignes corriger et comment.
        Les joueurs se servent ensuite de /fiche créer, du menu du tour et de /agir.
help-rules-writing = Ce que contient un fichier
    .body =
        caractéristiques : les nombres d’une fiche, comme « Force: 2 ».
        jauges : ce qui monte et descend, comme « PV: 10 + Force ». À 0 dans la première, on est hors de combat.
        actions : chacune liste ses étapes, comme « jet: 1d20 + Force », « au moins: cible.Armure », « résultats », « dégâts: 1d6 ».
        Une ligne dépend de la plus proche, au-dessus, qui commence par moins d’espaces.
        Le guide des auteurs, dans la documentation d’Estoc, donne des recettes et toutes les clés.
