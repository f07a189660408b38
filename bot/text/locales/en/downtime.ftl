downtime-gm-only = Between fights, only the GM of this channel’s latest fight can do that. Ask them, or run a fight here with /combat open.
downtime-in-fight = That is done between fights. End this one first, with /combat close.
downtime-name-needed = Name the character concerned: the suggestions list those within your reach.
downtime-sheet-gone = That sheet was deleted, or never joined a fight that you ran in this channel. Nothing has changed.
unknown-sheet-for-gm = For these rules, no sheet named “{ $name }” is yours or has joined a fight that you ran in this channel.
unknown-sheet-for-player = You have no sheet named “{ $name }” for these rules. Between fights, ask the GM for anything that involves another player’s character.
