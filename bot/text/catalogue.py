"""Fluent messages in French and English, gathered from `locales/<language>/*.ftl` folders."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, TypeAlias, get_args

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import CurrentEnvironment, ResolverEnvironment
from fluent.syntax import FluentParser, ast

Language: TypeAlias = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
SHARED_LOCALES = Path(__file__).parent / "locales"

# Keeps French punctuation from wrapping alone onto a phone's next line.
_FRENCH_SPACE = re.compile(r"(?<=\S) (?=[:;!?»])|(?<=«) ")


class CatalogueError(LookupError):
    """A message is missing, malformed or short of an argument: always a bug."""


def language_of(locale: str) -> Language:
    return "fr" if locale.startswith("fr") else "en"


class Catalogue:
    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self._folders = (SHARED_LOCALES, *folders)
        # Styled arguments reach Fluent as numbered slots, so most sentences come back often.
        self._recall = lru_cache(maxsize=2048)(self._format)
        self._loaded: dict[Language, tuple[FluentBundle, frozenset[str]]] = {}

    def keys(self, language: Language) -> frozenset[str]:
        """Every `message` and `message.attribute`."""
        return self._load(language)[1]

    def find(self, *keys: str) -> str | None:
        """The first of those keys that exists, with `scope:key` resolved."""
        known = self._known
        for key in keys:
            scope, _, bare = key.rpartition(":")
            if scope and f"{scope}-{bare}" in known:
                return f"{scope}-{bare}"
            if bare in known:
                return bare
        return None

    def format(self, language: Language, key: str, args: Mapping[str, Any] | None = None) -> str:
        return self._recall(language, key, *args.items()) if args else self._recall(language, key)

    def _format(self, language: Language, key: str, *args: tuple[str, Any]) -> str:
        bundle, known = self._load(language)
        found = self.find(key)
        if found is None or found not in known:
            raise CatalogueError(f"no message {key!r} in {language}")
        name, _, attribute = found.partition(".")
        message = bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        # `format_pattern` would rewrap our numbers, and print 1000 as "1,000".
        errors: list[Exception] = []
        result = pattern(ResolverEnvironment(bundle, errors, current=CurrentEnvironment(dict(args))))
        if errors:
            raise CatalogueError(f"{found} in {language}: {errors}")
        return str(result)

    @cached_property
    def _known(self) -> frozenset[str]:
        """Languages have the same keys, but for `.aliases`."""
        return frozenset().union(*map(self.keys, LANGUAGES))

    def _load(self, language: Language) -> tuple[FluentBundle, frozenset[str]]:
        if language not in self._loaded:
            bundle = FluentBundle([language], use_isolating=False)
            keys: set[str] = set()
            for folder in self._folders:
                for path in sorted((folder / language).glob("*.ftl")):
                    resource = _parse(path, language)
                    bundle.add_resource(resource)
                    for key in _keys_of(resource, path):
                        if key in keys:
                            raise CatalogueError(f"{path} defines {key} again")
                        keys.add(key)
            self._loaded[language] = bundle, frozenset(keys)
        return self._loaded[language]


@cache
def _parse(path: Path, language: Language) -> ast.Resource:
    source = path.read_text(encoding="utf-8")
    if language == "fr":
        source = _FRENCH_SPACE.sub("\u00a0", source)
    return FluentParser(with_spans=False).parse(source)


def _keys_of(resource: ast.Resource, path: Path) -> Iterable[str]:
    for entry in resource.body:
        if isinstance(entry, ast.Junk):
            raise CatalogueError(f"{path} cannot be read at {entry.content!r}")
        if isinstance(entry, ast.Message):
            if entry.value:
                yield entry.id.name
            yield from (f"{entry.id.name}.{attribute.id.name}" for attribute in entry.attributes)
