"""The "Copy for the forum" button, in its three kinds."""

from collections.abc import Sequence

from bot.core.base.names import shorten
from bot.core.model import events
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.shared.posts import Choice, Control
from bot.store.fights.journal import Entry
from bot.text.voice import Voice

COPY_TURN, COPY_ROLL, COPY_GUEST_ROLL = "copy_turn", "copy_roll", "copy_guest"
_NAME_ON_BUTTON = 16


def copy_control(
    kind: str, subject: int, number: int, voice: Voice, key: str = "copy", detail: str = ""
) -> Control:
    return copy_control_worded(kind, subject, number, voice.plain("button-copy"), detail, key)


def copy_control_worded(
    kind: str, subject: int, number: int, label: str, detail: str, key: str = "copy"
) -> Control:
    return Control(kind, subject, number, (Choice(key, label, detail=detail),), joins_row=True)


def copy_turn_control(loaded: LoadedFight, entries: Sequence[Entry], voice: Voice) -> Control:
    """Returns the button that names the turn that a post ends. Of several, it copies the presser's."""
    ended = {event.fighter for entry in entries for event in entry.events if type(event) is events.TurnEnded}
    whose = loaded.state.names()[min(ended)] if len(ended) == 1 else voice.plain("copy-own-turn")
    detail = f" ({shorten(whose, _NAME_ON_BUTTON)})"
    return copy_control(COPY_TURN, loaded.id, entries[-1].number, voice, detail=detail)
