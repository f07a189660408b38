## Narration

cmd-combat-post = post
    .about = Add narration to the channel and to the fight’s log
opt-combat-post-text = text
    .about = What happens; leave it out to write several paragraphs
narration-form = Narrate
narration-field = What happens
narration-by = Told by { $name }
narration-empty = There is nothing to post. Write your narration, then send it again.
narration-onlooker = Only this fight’s players and GMs add to its log. Join it with /combat join.
capture-announced = 📜 What the players and GMs write here goes into the fight’s log, except lines that start with ((, // or HRP:.
