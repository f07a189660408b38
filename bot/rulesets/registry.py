"""Finds the rulesets: every package under `bot.rulesets` is one."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

import bot.core
import bot.rulesets
from bot.core.base.phrases import Refusal
from bot.rulesets.contract import Ruleset
from bot.text.catalogue import Catalogue, Language
from bot.text.voice import Voice


class Registry:
    def __init__(self, rulesets: Iterable[Ruleset]) -> None:
        ordered = sorted(rulesets, key=lambda ruleset: (not ruleset.featured, ruleset.id))
        self._rulesets = {ruleset.id: ruleset for ruleset in ordered}
        self._unlisted: Mapping[str, Ruleset] = {}
        self.catalogue = Catalogue(ruleset.locales for ruleset in ordered)

    def __getitem__(self, ruleset: str) -> Ruleset:
        """Returns a ruleset by its id. Refuses one that a server no longer has."""
        if found := self._rulesets.get(ruleset) or self._unlisted.get(ruleset):
            return found
        raise Refusal("ruleset-gone")

    def __iter__(self) -> Iterator[Ruleset]:
        return iter(self._rulesets.values())

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(self._rulesets)

    @property
    def default(self) -> str:
        return self.ids[0]

    def voice(self, language: Language) -> Voice:
        return Voice(self.catalogue, language)


def installed() -> Registry:
    return _registry(tuple(bot.rulesets.__path__))


@cache
def _registry(folders: tuple[str, ...]) -> Registry:
    # Importing every module defines the stored records' classes and registers the wording of events.
    for package in (bot.core, bot.rulesets):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    packages = (module.name for module in pkgutil.iter_modules(folders) if module.ispkg)
    return Registry(importlib.import_module(f"bot.rulesets.{name}").RULESET for name in packages)
