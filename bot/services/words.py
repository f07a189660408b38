"""Keys behind the words that people type, in either language."""

from collections.abc import Iterable

from bot.core.fighter import FOES, PLAYERS, side_label
from bot.core.names import fold, unknown
from bot.core.phrases import Phrase
from bot.services.encounter import Encounter
from bot.text.catalogue import LANGUAGES, Language
from bot.text.voice import Voice
from bot.values.vocabulary import Spellings


def labels(encounter: Encounter, language: Language, family: str, keys: Iterable[str]) -> list[str]:
    """`family` is the prefix of their messages, such as `choice` or `effect`."""
    voice = Voice(encounter.catalogue, language)
    return [str(voice.word(Phrase(f"{encounter.rules.id}:{family}-{key}"))) for key in keys]


def key_of(encounter: Encounter, family: str, keys: Iterable[str], typed: str) -> str | None:
    messages: dict[str, str | None] = {key: f"{encounter.rules.id}:{family}-{key}" for key in keys}
    return Spellings(encounter.catalogue, messages).meaning(typed)


def choice_key(encounter: Encounter, language: Language, keys: list[str], typed: str) -> str:
    key = key_of(encounter, "choice", keys, typed)
    if key is None:
        raise unknown(typed, labels(encounter, language, "choice", keys), "choice")
    return key


def side_key(encounter: Encounter, typed: str) -> str:
    """`joueurs` is the side `players`; any other name is its own side."""
    for side in (PLAYERS, FOES):
        names = (str(Voice(encounter.catalogue, language).word(side_label(side))) for language in LANGUAGES)
        if fold(typed) in map(fold, names):
            return side
    return typed


def permission_names(permissions: Iterable[str]) -> tuple[Phrase, ...]:
    """From discord.py's names to those of Discord's settings."""
    return tuple(Phrase("permission", {"name": name}) for name in permissions)
