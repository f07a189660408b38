"""The events that one message cannot tell."""

from collections.abc import Iterable

from bot.rulesets.astrale import events
from bot.text.document import Text
from bot.text.narration import Narrator, narrate


@narrate.register
def _attacked(event: events.Attacked, narrator: Narrator) -> Iterable[Text]:
    """A hidden fighter's weapon and bands come from its sheet; a typed distance does not."""
    voice, shoots = narrator.voice, event.band is not None
    veiled = event.fighter in voice.veiled
    action = voice.say("astrale-attack-unnamed", shoots=shoots) if veiled else voice.word(event.weapon)
    if event.target is not None:
        action = voice.say("aimed", action=action, target=event.target)
    if not shoots or (veiled and event.up_to):
        yield narrator.say(event, action=action)
    else:
        yield narrator.say(event, f"{event.tag}.{'distance' if veiled else 'band'}", action=action)
