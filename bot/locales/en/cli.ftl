cli-about = A Discord dice-and-combat bot for forum role-players.
cli-run = Connect the bot to Discord with DISCORD_TOKEN.
cli-demo = Play a fight in your browser, on a simulated Discord. No token is needed.
    .ruleset = the rules to fight under
    .rules = a rules file to fight under instead
    .language = the language of the fight (default: this machine’s)
    .port = the local port of the page (default: any free one)
    .seed = a number that makes the dice the same at each launch
    .no-browser = print the address without opening it
cli-check-rules = Check a rules file, and say what to correct.
    .file = the rules file
    .language = the language of the report (default: this machine’s)
cli-play = Play scenario files on a simulated Discord and print the channel.
    .files = the scenarios to play
    .out = keep each scenario’s database and attachments in this folder
cli-verify = Replay a GM’s JSON log with its recorded dice, and report the first difference.
    .log = the file from /combat log
cli-unreadable = { $path } cannot be read ({ $reason }).
run-intent-refused = MESSAGE_CONTENT_INTENT is on, but Discord does not allow it. In the Developer Portal, open your application, then Bot, and turn on Message Content Intent; or turn the setting off.
cli-demo-extra-missing = This command needs the “demo” extra. In Estoc’s folder, run: pip install ".[demo]"

run-token-missing = DISCORD_TOKEN is not set. Copy .env.example to .env and paste your bot’s token there (see docs/hosting.md), or try “estoc demo”, which needs none.
run-token-rejected = DISCORD_TOKEN is not a valid bot token. In Discord’s Developer Portal, open your application, then Bot, then Reset Token, and paste the new one alone.
run-unreachable = Discord cannot be reached ({ $reason }). Check this machine’s connection, then start again.
run-gateway-unreachable = Discord accepted the token, but its gateway cannot be reached. Check that this machine may open WebSocket connections, then start again.
run-gateway-closed = Discord closed the connection with code { $code }. Start again, and report that code if it comes back.
run-discord-error = Discord answered with an error ({ $reason }). Start again in a few minutes.
run-bad-setting = The setting { $name } is not valid ({ $reason }). Correct it in .env or in the environment.
run-env-unreadable = The file .env cannot be read ({ $reason }). Check its permissions, and save it as UTF-8 text.
run-database = The database cannot be used ({ $reason }). Check DATABASE_URL, and that Estoc may write in its folder.

cli-backup = Copy the SQLite database, even while the bot runs.
    .file = where the copy goes; an earlier backup there is replaced
cli-restore = Put a backup in place of the SQLite database, while the bot is stopped.
    .file = the backup
cli-copy = Copy a SQLite database into an empty PostgreSQL one, while the bot is stopped.
    .source = the SQLite file
    .target = the PostgreSQL URL (default: DATABASE_URL)
cli-health = Exit with 0 if the running bot reaches Discord and can write to its database.
backup-done = The database is copied to { $path }.
backup-no-database = { $path } is not an Estoc database. Check the path, and DATABASE_URL.
backup-needs-sqlite = That works on a SQLite database. For PostgreSQL, use pg_dump and pg_restore.
backup-target-taken = { $path } exists and is not an earlier backup. Choose another name.
restore-done = The backup is restored.{ $aside ->
    [none] { "" }
   *[other] { " " }The database that it replaces is now { $aside }.
}
restore-in-use = { $path } is in use. Stop the bot first.
copy-done = { $rows } rows are copied. Set DATABASE_URL to the PostgreSQL database, and start the bot.
copy-needs-postgres = The target must be a PostgreSQL URL. Give it after the source, or in DATABASE_URL.
copy-target-not-empty = The PostgreSQL database already holds data, so nothing was copied. Use an empty one.
maintenance-failed = { $subject } cannot be used ({ $reason }). Nothing was changed.
health-good = Estoc is connected to Discord and can write to its database.
health-unset = HEALTH_FILE is not set. Give the bot and this command the same one.
health-bad = { $cause ->
    [gateway] Estoc is running, but is not connected to Discord.
    [database] Estoc is running, but cannot write to its database.
   *[stopped] Estoc is not running, or has stopped answering.
}
