"""The events that name a weapon, which is a value of the sheet like any other."""

from collections.abc import Iterable

from bot.rulesets.basic import events
from bot.text.document import Text
from bot.text.narration import Narrator, narrate


@narrate.register(events.Attacked)
@narrate.register(events.Riposted)
def _with_weapon(event: events.Attacked | events.Riposted, narrator: Narrator) -> Iterable[Text]:
    yield narrator.say(event, f"{event.tag}.veiled" if event.fighter in narrator.voice.veiled else event.tag)
