"""The events that one message cannot tell."""

from collections.abc import Iterable

from bot.rulesets.pa import events
from bot.text.document import Line, Text, join, strong
from bot.text.narration import Narrator, before_and_after, narrate


@narrate.register
def _worn(event: events.Worn, narrator: Narrator) -> Iterable[Text]:
    yield narrator.say(event, change=before_and_after(narrator.voice, event.before, event.after))


@narrate.register
def _area_reached(event: events.AreaReached, narrator: Narrator) -> Iterable[Text]:
    yield strong(narrator.say(event))


@narrate.register
def _accounts(event: events.Accounts, narrator: Narrator) -> Iterable[Line | Text]:
    voice = narrator.voice
    yield voice.say(event.tag, fighter=narrator.names[event.fighter])
    for expense in event.expenses:
        targets = tuple(narrator.names[target] for target in expense.targets)
        action = voice.say("aimed", action=expense.action, target=targets) if targets else expense.action
        yield Line(voice.say("pa-accounts.expense", action=action, cost=expense.cost), "bullet")
    yield voice.say("pa-accounts.points", spent=event.spent, unspent=event.unspent)
    gauges = (
        voice.say("pa-accounts.gauge", label=narrator.label(key), change=before_and_after(voice, *change))
        for key, change in (("hp", event.hp), ("mana", event.mana))
        if change
    )
    yield join(gauges, " · ")
