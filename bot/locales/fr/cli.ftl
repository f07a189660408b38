cli-about = Un bot Discord de dés et de combat pour le jeu de rôle sur forum.
cli-run = Connecter le bot à Discord avec DISCORD_TOKEN.
cli-demo = Jouer un combat dans ton navigateur, sur un Discord simulé, sans jeton.
    .ruleset = le système de règles du combat
    .rules = un fichier de règles à jouer à la place
    .language = la langue du combat (par défaut : celle de cette machine)
    .port = le port local de la page (par défaut : un port libre)
    .seed = un nombre qui redonne les mêmes dés à chaque lancement
    .no-browser = afficher l’adresse sans l’ouvrir
cli-check-rules = Vérifier un fichier de règles, et dire quoi corriger.
    .file = le fichier de règles
    .language = la langue du rapport (par défaut : celle de cette machine)
cli-play = Jouer des scénarios sur un Discord simulé et afficher le salon.
    .files = les scénarios à jouer
    .out = garder dans ce dossier la base et les pièces jointes de chaque scénario
cli-verify = Rejouer le journal JSON d’un MJ avec ses dés, et signaler le premier écart.
    .log = le fichier donné par /combat journal
cli-unreadable = Impossible de lire { $path } ({ $reason }).
run-intent-refused = MESSAGE_CONTENT_INTENT est activé, mais Discord le refuse. Dans le Developer Portal, ouvre ton application, puis Bot, et active Message Content Intent ; ou désactive ce réglage.
cli-demo-extra-missing = Cette commande a besoin du complément « demo ». Dans le dossier d’Estoc, lance : pip install ".[demo]"

run-token-missing = DISCORD_TOKEN n’est pas défini. Copie .env.example vers .env et colles-y le jeton de ton bot (voir docs/hosting.md), ou essaie « estoc demo », qui s’en passe.
run-token-rejected = DISCORD_TOKEN n’est pas un jeton de bot valide. Dans le portail des développeurs de Discord, ouvre ton application, puis Bot, puis Reset Token, et colle le nouveau jeton seul.
run-unreachable = Discord est injoignable ({ $reason }). Vérifie la connexion de cette machine, puis relance.
run-gateway-unreachable = Discord a accepté le jeton, mais sa passerelle est injoignable. Vérifie que cette machine peut ouvrir des connexions WebSocket, puis relance.
run-gateway-closed = Discord a fermé la connexion avec le code { $code }. Relance, et signale ce code s’il revient.
run-discord-error = Discord a répondu par une erreur ({ $reason }). Relance dans quelques minutes.
run-bad-setting = Le réglage { $name } n’est pas valide ({ $reason }). Corrige-le dans .env ou dans l’environnement.
run-env-unreadable = Impossible de lire le fichier .env ({ $reason }). Vérifie ses droits, et enregistre-le en texte UTF-8.
run-database = La base de données est inutilisable ({ $reason }). Vérifie DATABASE_URL, et qu’Estoc peut écrire dans son dossier.

cli-backup = Copier la base SQLite, même pendant que le bot tourne.
    .file = où mettre la copie ; une sauvegarde qui s’y trouve est remplacée
cli-restore = Remplacer la base SQLite par une sauvegarde, bot arrêté.
    .file = la sauvegarde
cli-copy = Copier une base SQLite dans une base PostgreSQL vide, bot arrêté.
    .source = le fichier SQLite
    .target = l’URL de PostgreSQL (par défaut : DATABASE_URL)
cli-health = Sortir avec 0 si le bot en marche joint Discord et peut écrire dans sa base.
backup-done = La base de données est copiée dans { $path }.
backup-no-database = { $path } n’est pas une base de données d’Estoc. Vérifie le chemin, et DATABASE_URL.
backup-needs-sqlite = Cela marche sur une base SQLite. Pour PostgreSQL, utilise pg_dump et pg_restore.
backup-target-taken = { $path } existe déjà et n’est pas une ancienne sauvegarde. Choisis un autre nom.
restore-done = La sauvegarde est restaurée.{ $aside ->
    [none] { "" }
   *[other] { " " }La base qu’elle remplace s’appelle maintenant { $aside }.
}
restore-in-use = { $path } est en cours d’utilisation. Arrête d’abord le bot.
copy-done = { $rows } lignes sont copiées. Fais pointer DATABASE_URL sur la base PostgreSQL, puis lance le bot.
copy-needs-postgres = La destination doit être une URL PostgreSQL. Donne-la après la source, ou dans DATABASE_URL.
copy-target-not-empty = La base PostgreSQL contient déjà des données : rien n’a été copié. Prends-en une vide.
maintenance-failed = Impossible d’utiliser { $subject } ({ $reason }). Rien n’a été modifié.
health-good = Estoc est connecté à Discord et peut écrire dans sa base de données.
health-unset = HEALTH_FILE n’est pas défini. Donne le même au bot et à cette commande.
health-bad = { $cause ->
    [gateway] Estoc tourne, mais n’est pas connecté à Discord.
    [database] Estoc tourne, mais ne peut pas écrire dans sa base de données.
   *[stopped] Estoc ne tourne pas, ou ne répond plus.
}
