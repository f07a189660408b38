"""The words for a model's keys and choices: one to show, and every spelling that is understood."""

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from bot.core.names import fold
from bot.core.phrases import Phrase, phrase
from bot.core.sheet import FieldSpec, HouseRules, Item, Values, field_specs, item_types
from bot.text.catalogue import LANGUAGES, Catalogue

MeaningT = TypeVar("MeaningT", bound=Hashable)

_WORD_BREAK = re.compile("[ _-]+")
_OPERATOR = r" ?(?:\(%\) ?)?(?P<operator>[+-]=|[:=]|(?=[+-] ?d?[0-9]))"


def shadow(line: str) -> str:
    """The line folded letter by letter, so that a match in it has the same place in the line."""
    return line.lower() if line.isascii() else line.translate({ord(c): _shade(c) for c in set(line)})


def _shade(character: str) -> str:
    folded = "-" if character == "−" else fold(character)
    return folded if len(folded) == 1 else character


def _squash(text: str) -> str:
    folded = fold(text.replace("−", "-"))
    return _WORD_BREAK.sub("", folded) or folded


class Spellings(Generic[MeaningT]):
    """What typed words mean. A raw key outranks a label, which outranks an alias."""

    def __init__(self, catalogue: Catalogue, messages: Mapping[MeaningT, str | None], *, raw: bool = True):
        ranks = (
            [(str(meaning), meaning) for meaning in messages if raw],
            [(text, m) for m, key in messages.items() for text in _texts(catalogue, key, "")],
            [
                (alias.strip(), meaning)
                for meaning, key in messages.items()
                for aliases in _texts(catalogue, key, ".aliases")
                for alias in aliases.split(",")
                if alias.strip()
            ],
        )
        self.written = tuple(dict.fromkeys(text for rank in ranks for text, _ in rank))
        self._meanings: dict[str, tuple[MeaningT, ...]] = {}
        for rank in reversed(ranks):
            found: dict[str, dict[MeaningT, None]] = {}
            for text, meaning in rank:
                found.setdefault(_squash(text), {})[meaning] = None
            self._meanings |= {text: tuple(meanings) for text, meanings in found.items()}

    def meanings(self, typed: str) -> tuple[MeaningT, ...]:
        return self._meanings.get(_squash(typed), ())

    def meaning(self, typed: str) -> MeaningT | None:
        """`None` when the word is unknown or has several meanings."""
        meanings = self.meanings(typed)
        return meanings[0] if len(meanings) == 1 else None


def _texts(catalogue: Catalogue, key: str | None, attribute: str) -> list[str]:
    found = catalogue.find(key + attribute) if key else None
    return [catalogue.format(lang, found) for lang in LANGUAGES if found and found in catalogue.keys(lang)]


@dataclass(frozen=True, slots=True)
class Heading:
    """A known label and its operator, which is empty before a shift such as `-5`."""

    keys: tuple[str, ...]
    operator: str
    label_end: int
    end: int


class Vocabulary:
    def __init__(self, catalogue: Catalogue, model: type[Values], ruleset: str, gauges: Iterable[str] = ()):
        self.catalogue, self.model, self._ruleset = catalogue, model, ruleset
        self.specs = field_specs(model) | {
            key: FieldSpec(key, key, "gauge") for key in gauges if key not in field_specs(model)
        }
        self.items = {key: Vocabulary(catalogue, item, ruleset) for key, item in item_types(model).items()}

    def label(self, key: str) -> Phrase:
        return self._phrase(self._label_message(key), key)

    def labels_of(self, key: str) -> list[str]:
        """In each language."""
        return _texts(self.catalogue, self._label_message(key), "")

    def key_and_label(self, key: str) -> Phrase:
        return phrase("values-key-and-label", key=key, label=self.label(key))

    def choice_label(self, key: str, choice: str | int) -> Phrase:
        return self._phrase(self._choice_message(key, choice), str(choice))

    def about(self, key: str) -> Phrase | str:
        message = self.catalogue.find(f"{self._ruleset}:house-{key}.about")
        return Phrase(message) if message else ""

    @cached_property
    def labels(self) -> Spellings[str]:
        return Spellings(self.catalogue, {key: self._label_message(key) for key in self.specs})

    @cached_property
    def choices(self) -> dict[str, Spellings[str | int]]:
        return {
            key: Spellings(self.catalogue, {c: self._choice_message(key, c) for c in spec.choices})
            for key, spec in self.specs.items()
            if spec.choices
        }

    @cached_property
    def words(self) -> Spellings[str]:
        """The words that any key may take: `yes`, `no`, `auto` and `none`."""
        messages = {"yes": "values-yes", "no": "values-no", "auto": "values-auto", "none": "value-none"}
        return Spellings(self.catalogue, messages, raw=False)

    def heading_at(self, shadowed: str, position: int) -> Heading | None:
        match = self._heading.match(shadowed, position)
        keys = self.labels.meanings(match["label"]) if match else ()
        return Heading(keys, match["operator"], match.end("label"), match.end()) if match and keys else None

    @cached_property
    def _heading(self) -> re.Pattern[str]:
        forms = {
            form for text in self.labels.written for form in (fold(text), shadow(" ".join(text.split())))
        }
        longest_first = sorted(forms, key=lambda form: (-len(form), form))
        labels = ("[ _-]{0,3}".join(map(re.escape, _WORD_BREAK.split(form))) for form in longest_first)
        return re.compile(f"(?P<label>{'|'.join(labels)}){_OPERATOR}")

    def _label_message(self, key: str) -> str | None:
        if issubclass(self.model, HouseRules):
            return self._first(f"house-{key}")
        if issubclass(self.model, Item):
            return self._first(f"key-{self.model.key}-{key}", f"key-{key}")
        return self._first(f"key-{key}")

    def _choice_message(self, key: str, choice: str | int) -> str | None:
        # A choice may name one of the sheet's keys, as the characteristic that a weapon uses.
        return self._first(f"value-{key}-{choice}", f"value-{choice}", f"key-{choice}")

    def _first(self, *messages: str) -> str | None:
        scoped = (f"{self._ruleset}:{message}" for message in messages)
        return next((message for message in scoped if self.catalogue.find(message)), None)

    @staticmethod
    def _phrase(message: str | None, fallback: str) -> Phrase:
        return Phrase(message) if message else phrase("values-verbatim", text=fallback)


@lru_cache(maxsize=256)
def vocabulary_of(model: type[Values], catalogue: Catalogue, gauges: tuple[str, ...] = ()) -> Vocabulary:
    return Vocabulary(catalogue, model, model.ruleset, gauges)
