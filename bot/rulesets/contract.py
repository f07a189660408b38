"""What a ruleset's package offers, as `RULESET` in its `__init__`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from inspect import getfile
from itertools import starmap
from pathlib import Path
from typing import Any, Self, TypeAlias

from bot.core.base.phrases import Phrase
from bot.core.model.fighter import Effect
from bot.core.model.rules import AnyRules
from bot.core.prose.phrasing import Phrasing
from bot.core.sheets.sheet import Consumable, Item, Sheet
from bot.text.catalogue import Catalogue, Language
from bot.text.document import Section
from bot.text.topics import Topic, topic_pages
from bot.text.voice import Voice

# Returns a sample's name in one language: the message `<ruleset>-sample-<key>`.
Namer: TypeAlias = Callable[[str], str]
_Rows: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Samples:
    """Ready-made sheets and items. The first characters and foes should make a fair first fight."""

    characters: tuple[Sheet, ...]
    foes: tuple[Sheet, ...]
    items: tuple[Item, ...] = ()

    @classmethod
    def from_tables(
        cls, sheet: Callable[..., Sheet], characters: _Rows, foes: _Rows, items: Iterable[Item]
    ) -> Self:
        """Builds each sheet with `sheet(key, row)`."""
        return cls(tuple(starmap(sheet, characters.items())), tuple(starmap(sheet, foes.items())), (*items,))

    def with_consumables(self, carried: Consumable, *others: Consumable) -> Self:
        """Returns the samples with those consumables as items, and the first on each character."""
        characters = tuple(sheet.with_values({carried.key: (carried,)}) for sheet in self.characters)
        return replace(self, characters=characters, items=(*self.items, carried, *others))

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return (*self.characters, *self.foes)

    def items_of(self, kind: str) -> list[Item]:
        """Returns the items of that kind, then those that only a sample character carries."""
        carried = (item for sheet in self.characters for item in sheet.items(kind))
        by_name: dict[str, Item] = {}
        for item in (*self.items, *carried):
            if item.key == kind:
                by_name.setdefault(item.name, item)
        return list(by_name.values())


@dataclass(frozen=True, eq=False)
class Ruleset:
    rules: AnyRules
    # Builds the samples, in the same order for every language.
    make_samples: Callable[[Namer], Samples]
    # Returns the sections of its `/help` topic, given the server's house rules.
    help_topic: Callable[[Any], Topic]
    # Suggested by `/gm effect`. Each name is a key, labeled by the message `usual-<key>`.
    usual_effects: tuple[Effect, ...] = ()
    # Returns what cannot work on a sheet, given the house rules.
    sheet_warnings: Callable[[Any, Any], Iterable[Phrase]] = field(default=lambda *_: (), kw_only=True)
    # The words of its written posts.
    phrasing: Phrasing = field(default_factory=Phrasing, kw_only=True)
    # Listed first, and played by the demo unless told otherwise.
    featured: bool = field(default=False, kw_only=True)
    # The effects of the library that its rules name. Each fighter takes them along as it joins.
    library_effects: tuple[str, ...] = field(default=(), kw_only=True)
    _samples: dict[Language, Samples] = field(default_factory=dict, init=False)

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def locales(self) -> Path:
        """The folder of its messages, beside the file that defines its rules."""
        return Path(getfile(type(self.rules))).parent / "locales"

    def explain(self, voice: Voice, house: Any) -> Iterable[Section]:
        return topic_pages(voice, self.id, self.help_topic(house))

    def credit(self) -> Phrase:
        """Returns the line under each page of its `/help` topic."""
        return Phrase(f"{self.id}-help-credit")

    def samples(self, language: Language) -> Samples:
        if language not in self._samples:
            voice = Voice(Catalogue([self.locales]), language)
            self._samples[language] = self.make_samples(lambda key: voice.plain(f"{self.id}-sample-{key}"))
        return self._samples[language]
