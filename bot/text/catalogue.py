"""Fluent messages in French and English, gathered from `locales/<language>/*.ftl` folders."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, TypeAlias, get_args

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

Language: TypeAlias = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
SHARED_LOCALES = Path(__file__).parent / "locales"

# Keeps French punctuation from wrapping alone onto a phone's next line.
_REFERENCE = re.compile(r"\{\s*([a-zA-Z][\w-]*)")
_FRENCH_SPACE = re.compile(r"(?<=\S) (?=[:;!?»])|(?<=«) ")
# The variable that picks a variant, as in `{ $count -> … }`.
_SELECTOR = re.compile(r"(\$[\w-]+)(?=\s*->)")


class CatalogueError(LookupError):
    """Raised when a message is missing, malformed or lacks an argument. It is always a bug."""


class _Integer(str):
    """An integer as it would be typed. Given the number itself, Fluent would print 1000 as "1,000"."""


class Secret(str):
    """The words that stand for a figure which the audience may not know. It picks the variant `[hidden]`."""


def _selector(value: Any) -> Any:
    """Returns the value that picks a variant: an `_Integer` becomes a number again, to have a plural."""
    if isinstance(value, Secret):
        return "hidden"
    return int(value.replace("−", "-")) if isinstance(value, _Integer) else value


def language_of(locale: str) -> Language:
    return "fr" if locale.startswith("fr") else "en"


class Catalogue:
    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self._folders = (SHARED_LOCALES, *folders)
        # Styled arguments reach Fluent as numbered slots, so most sentences come back often.
        self._cached_format = lru_cache(maxsize=2048)(self._format)
        self._pattern = cache(self._look_up)

    def keys(self, language: Language) -> frozenset[str]:
        """Returns the key of every `message` and `message.attribute`."""
        return _load(self._folders, language).keys

    def has(self, language: Language, key: str) -> bool:
        return key in self.keys(language)

    def find(self, *keys: str) -> str | None:
        """Returns the first of those keys that exists. `scope:key` means `scope-key`, or else `key`."""
        known = self._known
        for key in keys:
            scope, _, bare = key.rpartition(":")
            if scope and f"{scope}-{bare}" in known:
                return f"{scope}-{bare}"
            if bare in known:
                return bare
        return None

    def format(self, language: Language, key: str, args: Mapping[str, Any] | None = None) -> str:
        return (
            self._cached_format(language, key, *args.items()) if args else self._cached_format(language, key)
        )

    def _format(self, language: Language, key: str, *args: tuple[str, Any]) -> str:
        bundle, pattern = self._pattern(language, key)
        values = {k: _Integer(str(v).replace("-", "−")) if isinstance(v, int) else v for k, v in args}
        result, errors = bundle.format_pattern(pattern, values)
        if errors:
            raise CatalogueError(f"{key} in {language}: {errors}")
        return str(result)

    def _look_up(self, language: Language, key: str) -> tuple[FluentBundle, Any]:
        messages = _load(self._folders, language)
        found = self.find(key)
        if found is None or found not in messages.keys:
            raise CatalogueError(f"no message {key!r} in {language}")
        name, _, attribute = found.partition(".")
        message = messages.compiled(name)
        return messages.bundle, message.attributes[attribute] if attribute else message.value

    @cached_property
    def _known(self) -> frozenset[str]:
        """The keys of all languages, which differ only in their `.aliases`."""
        return frozenset().union(*map(self.keys, LANGUAGES))


class LayeredCatalogue(Catalogue):
    """A catalogue with users' own `words` laid over it, by key. They read the same in every language.

    What was stored may name a word that is gone since. `fallback` then words its key, or returns `None`.
    """

    def __init__(
        self, base: Catalogue, words: Mapping[str, str], fallback: Callable[[str], str | None]
    ) -> None:
        self._base, self._words, self._fallback = base, words, fallback

    def has(self, language: Language, key: str) -> bool:
        return key in self._words or self._base.has(language, key)

    def keys(self, language: Language) -> frozenset[str]:
        return self._base.keys(language).union(self._words)

    def find(self, *keys: str) -> str | None:
        for key in keys:
            if (own := key.replace(":", "-", 1)) in self._words:
                return own
            # The base's attributes, such as a form's hints, are about its own words.
            if own.partition(".")[0] not in self._words and (found := self._base.find(key)):
                return found
        return None

    def format(self, language: Language, key: str, args: Mapping[str, Any] | None = None) -> str:
        if (word := self._words.get(key.replace(":", "-", 1))) is not None:
            return word
        if self._base.find(key) is None and (word := self._fallback(key)) is not None:
            return word
        return self._base.format(language, key, args)


class _Messages:
    """The messages of one language. Each is kept as text until its first use: syntax trees are large."""

    def __init__(self, folders: tuple[Path, ...], language: Language) -> None:
        self.bundle = FluentBundle([language], {"SELECTOR": _selector}, use_isolating=False)
        self._unused: dict[str, str] = {}
        keys: set[str] = set()
        for path in (path for folder in folders for path in sorted((folder / language).glob("*.ftl"))):
            sources, own_keys = _read(path, language)
            if twice := keys.intersection(own_keys):
                raise CatalogueError(f"{path} defines {min(twice)} again")
            keys.update(own_keys)
            self._unused |= sources
        self.keys = frozenset(keys)

    def compiled(self, name: str) -> Any:
        self._add(name)
        return self.bundle.get_message(name)

    def _add(self, name: str) -> None:
        """Adds a message to the bundle, with those that it refers to."""
        if source := self._unused.get(name):
            for other in set(_REFERENCE.findall(source)) - {name}:
                self._add(other)
            self.bundle.add_resource(FluentParser(with_spans=False).parse(source))
            self._unused.pop(name, None)


_load = cache(_Messages)


@cache
def _read(path: Path, language: Language) -> tuple[dict[str, str], list[str]]:
    """Returns the text of each of a file's messages, by name, and their keys."""
    source = _SELECTOR.sub(r"SELECTOR(\1)", path.read_text(encoding="utf-8"))
    if language == "fr":
        source = _FRENCH_SPACE.sub("\u00a0", source)
    resource = FluentParser().parse(source)
    keys = list(_keys_of(resource, path))
    if twice := [key for key, count in Counter(keys).items() if count > 1]:
        raise CatalogueError(f"{path} defines {twice[0]} again")
    spans = {entry.id.name: entry.span for entry in resource.body if isinstance(entry, ast.Message)}
    return {name: source[span.start : span.end] for name, span in spans.items() if span}, keys


def _keys_of(resource: ast.Resource, path: Path) -> Iterable[str]:
    for entry in resource.body:
        if isinstance(entry, ast.Junk):
            raise CatalogueError(f"{path} cannot be read at {entry.content!r}")
        if isinstance(entry, ast.Message):
            if entry.value:
                yield entry.id.name
            yield from (f"{entry.id.name}.{attribute.id.name}" for attribute in entry.attributes)
