"""What a ruleset's package offers, as `RULESET` in its `__init__`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from bot.core.fighter import Effect
from bot.core.rules import AnyRules
from bot.core.sheet import Item, Sheet
from bot.text.catalogue import Catalogue, Language
from bot.text.document import Line
from bot.text.voice import Voice


@dataclass(frozen=True, slots=True)
class Samples:
    """Ready-made sheets and items. The first characters and foes should make a fair first fight."""

    characters: tuple[Sheet, ...]
    foes: tuple[Sheet, ...]
    items: tuple[Item, ...] = ()

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return (*self.characters, *self.foes)


@dataclass(frozen=True, eq=False)
class Ruleset:
    rules: AnyRules
    locales: Path
    # Names the samples in the voice's language, in the same order in each.
    make_samples: Callable[[Voice], Samples]
    # The body of its `/help` topic, given the server's house rules.
    explain: Callable[[Voice, Any], Iterable[Line]]
    # Listed first, and played by the demo unless told otherwise.
    featured: bool = field(default=False, kw_only=True)
    # Suggested by `/gm effect`. Each name is a key, labeled by the message `usual-<key>`.
    usual_effects: tuple[Effect, ...] = field(default=(), kw_only=True)

    @property
    def id(self) -> str:
        return self.rules.id

    def samples(self, language: Language) -> Samples:
        return _samples(self, language)


@cache
def _samples(ruleset: Ruleset, language: Language) -> Samples:
    return ruleset.make_samples(Voice(Catalogue([ruleset.locales]), language))
