"""A rules file as a `Ruleset`, and the registry of a server that has some."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import Any
from weakref import WeakValueDictionary

from bot.core.base.phrases import Phrase, Refusal, phrase
from bot.custom.help import help_pages
from bot.custom.model.definition import RulesDefinition
from bot.custom.play import event_wording as event_wording
from bot.custom.play.phrasing import CustomPhrasing
from bot.custom.play.rules import CustomRules
from bot.custom.play.ruleset_link import RulesetLink
from bot.custom.play.sheets import adopt_classes
from bot.custom.reading.file import read_rules
from bot.custom.reading.outline import lines_of
from bot.custom.reading.problems import FileProblems
from bot.custom.samples import samples_of
from bot.custom.words import catalogue_with, words_of_file
from bot.rulesets.contract import Ruleset, Samples
from bot.rulesets.registry import Registry, installed
from bot.text.catalogue import Catalogue, Language
from bot.text.document import Section
from bot.text.voice import Voice

# Rulesets that nothing else holds stay compiled for this many other files.
_RECENT_FILES = 16


@dataclass(frozen=True, eq=False)
class CustomRuleset(Ruleset):
    """One revision of a custom ruleset. It belongs to no server: those that have the same file share it."""

    rules: CustomRules
    source: str = field(kw_only=True)

    @classmethod
    def of(cls, source: str, definition: RulesDefinition) -> "CustomRuleset":
        ruleset = cls(
            CustomRules(definition),
            make_samples=lambda _: Samples((), ()),
            help_topic=lambda _: {},
            usual_effects=tuple(replace(effect, name=key) for key, effect in definition.effects.items()),
            phrasing=CustomPhrasing(definition),
            library_effects=definition.library_effects,
            source=source,
        )
        ruleset.rules.ruleset = ruleset
        adopt_classes(RulesetLink(ruleset, partial(compiled, source)))
        return ruleset

    def __reduce__(self) -> tuple[Any, ...]:
        return compiled, (self.source,)

    @property
    def definition(self) -> RulesDefinition:
        return self.rules.definition

    @cached_property
    def words(self) -> dict[str, str]:
        return words_of_file(self.definition)

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_with(installed().catalogue, self.words)

    @cached_property
    def _own_samples(self) -> Samples:
        return samples_of(self.rules, self.catalogue, FileProblems(lines_of(self.source)))

    def samples(self, language: Language) -> Samples:
        return self._own_samples

    def explain(self, voice: Voice, house: Any) -> Iterable[Section]:
        return help_pages(self.rules, voice)

    def credit(self) -> Phrase:
        return phrase("custom-credit", credit=self.definition.credit or None)


_alive: WeakValueDictionary[str, CustomRuleset] = WeakValueDictionary()
_lock = threading.Lock()


def compiled(source: str) -> CustomRuleset:
    """Returns the ruleset of a checked file: the same one, for as long as it or its rules are in use."""
    return already_compiled(source) or _compile(source)


def already_compiled(source: str) -> CustomRuleset | None:
    return _alive.get(source)


@lru_cache(maxsize=_RECENT_FILES)
def _compile(source: str) -> CustomRuleset:
    definition, problems = read_rules(source, checks_paths=False)
    if problems.has_errors:
        first = problems.in_order()[0]
        raise Refusal("custom-unreadable", line=first.line, cause=first.message)
    ruleset = CustomRuleset.of(source, definition)
    with _lock:
        return _alive.setdefault(source, ruleset)


class ServerRegistry(Registry):
    """The built-in rulesets and a server's own. A `removed` one only serves the sheets that it left."""

    def __init__(self, own: Iterable[CustomRuleset] = (), removed: Iterable[CustomRuleset] = ()) -> None:
        built_in = installed()
        self.own, self.removed = tuple(own), tuple(removed)
        self._rulesets = {ruleset.id: ruleset for ruleset in (*built_in, *self.own)}
        self._unlisted = {ruleset.id: ruleset for ruleset in self.removed}
        words = {key: word for each in (*self.removed, *self.own) for key, word in each.words.items()}
        self.catalogue = catalogue_with(built_in.catalogue, words)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.own or self.removed:
            return _registry_of, (self.own, self.removed)
        return without_custom_rulesets, ()

    def including(self, ruleset: CustomRuleset) -> "ServerRegistry":
        """Returns the registry in which the ruleset's id stands for that revision of it."""
        if ruleset in self.own:
            return self
        own, removed = (
            tuple(each for each in group if each.id != ruleset.id) for group in (self.own, self.removed)
        )
        return _registry_of((*own, ruleset), removed)


@lru_cache(maxsize=_RECENT_FILES)
def _registry_of(own: tuple[CustomRuleset, ...], removed: tuple[CustomRuleset, ...]) -> ServerRegistry:
    return ServerRegistry(own, removed)


def without_custom_rulesets() -> ServerRegistry:
    """Returns the registry of a server that has none of its own. It can still word the names of past ones."""
    return _plain_registry(installed())


@lru_cache(maxsize=2)
def _plain_registry(built_in: Registry) -> ServerRegistry:
    return ServerRegistry()
