"""The words for a model's keys and choices: one to show, and every spelling that is understood."""

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from bot.core.base.names import fold
from bot.core.base.phrases import Argument, Phrase, phrase
from bot.core.sheets.sheet import FieldSpec, HouseRules, Item, LastingEffect, Values, field_specs, item_types
from bot.text.catalogue import LANGUAGES, Catalogue

MeaningT = TypeVar("MeaningT", bound=Hashable)

_WORD_BREAK = re.compile("[ _-]+")
_OPERATOR = r" ?(?:\(%\) ?)?(?P<operator>[+-]=|[:=]|(?=[+-] ?\(? ?d?[0-9]))"


def fold_letters(line: str) -> str:
    """Returns the line without case or accents, letter for letter, so that positions stay the same."""
    return line.lower() if line.isascii() else line.translate({ord(c): _fold_letter(c) for c in set(line)})


def _fold_letter(character: str) -> str:
    folded = "-" if character == "−" else fold(character)
    return folded if len(folded) == 1 else character


@lru_cache(maxsize=1_024)
def word_key(text: str) -> str:
    """Returns the form in which two spellings of a word are equal, whatever their spaces and hyphens."""
    folded = fold(text.replace("−", "-"))
    return _WORD_BREAK.sub("", folded) or folded


class Spellings(Generic[MeaningT]):
    """A table from typed words to their meanings. A raw key outranks a label, which outranks an alias."""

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
        self._every_meaning: dict[str, dict[MeaningT, None]] = {}
        for text, meaning in (pair for rank in ranks for pair in rank):
            self._every_meaning.setdefault(word_key(text), {})[meaning] = None
        for rank in reversed(ranks):
            found: dict[str, dict[MeaningT, None]] = {}
            for text, meaning in rank:
                found.setdefault(word_key(text), {})[meaning] = None
            self._meanings |= {text: tuple(meanings) for text, meanings in found.items()}

    def meanings(self, typed: str) -> tuple[MeaningT, ...]:
        return self._meanings.get(word_key(typed), ())

    def every_meaning(self, typed: str) -> tuple[MeaningT, ...]:
        """Returns the word's meanings, followed by those that they outrank."""
        return tuple(self._every_meaning.get(word_key(typed), ()))

    def meaning(self, typed: str) -> MeaningT | None:
        """Returns the word's meaning, or `None` when it is unknown or has several."""
        meanings = self.meanings(typed)
        return meanings[0] if len(meanings) == 1 else None


def _texts(catalogue: Catalogue, key: str | None, attribute: str) -> list[str]:
    found = catalogue.find(key + attribute) if key else None
    return [catalogue.format(lang, found) for lang in LANGUAGES if found and catalogue.has(lang, found)]


@lru_cache(maxsize=512)
def listed_words(catalogue: Catalogue, message: str) -> frozenset[str]:
    """Returns the `word_key` of each word that a message lists, in every language."""
    return frozenset(word_key(word) for text in _texts(catalogue, message, "") for word in text.split(","))


@dataclass(frozen=True, slots=True)
class LabelMatch:
    """A known label found in a line, and its operator, which is empty before a shift such as `-5`."""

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

    @cached_property
    def usual_specs(self) -> dict[str, FieldSpec]:
        """The keys that are not extra. Only these may be meant by a value that has no label."""
        return {key: spec for key, spec in self.specs.items() if not spec.is_extra}

    def sheet_label(self, key: str) -> Phrase:
        """Returns the label of one of the sheet's keys, from an item's vocabulary too."""
        return self._phrase(self._first(f"key-{key}"), key)

    def names_its_kind(self, text: str) -> bool:
        """Returns whether the text is the word for this kind of item, or for several."""
        if not issubclass(self.model, Item):
            return False
        kind = self.model.key
        messages = (self._first(f"key-{kind}"), self._first(f"field-{kind}.plural"))
        words = (word for message in messages for word in _texts(self.catalogue, message, ""))
        return word_key(text) in map(word_key, words)

    def name_of(self, item: Item) -> Phrase:
        """Returns an item's name. A lasting condition is stored under its key, and has a label."""
        is_condition = isinstance(item, LastingEffect) and item.name.isidentifier()
        return self._phrase(self._first(f"effect-{item.name}") if is_condition else None, item.name)

    def label(self, key: str) -> Phrase:
        return self._phrase(self._label_message(key), key)

    def field_text(self, key: str, attribute: str, /, **args: Argument) -> Phrase | None:
        """Returns an attribute of the message `field-<key>`, which words a key in forms and on the card."""
        own = [f"field-{self.model.key}-{key}.{attribute}"] if issubclass(self.model, Item) else []
        message = self._first(*own, f"field-{key}.{attribute}")
        return Phrase(message, args) if message else None

    def plural_label(self, kind: str) -> Phrase:
        return self.field_text(kind, "plural") or self.label(kind)

    def label_among(self, key: str, values: Mapping[str, object]) -> Phrase:
        """Returns the label that fits the other values: the dice of a healing spell are its healing."""
        return self.field_text(key, "label", **self.chosen(values)) or self.label(key)

    def chosen(self, values: Mapping[str, object]) -> dict[str, Argument]:
        """Returns the value or the default of each key that has choices, for a message to select on."""
        return {key: str(values.get(key, spec.default)) for key, spec in self.specs.items() if spec.choices}

    def labels_of(self, key: str) -> list[str]:
        """Returns the key's label in each language."""
        return _texts(self.catalogue, self._label_message(key), "")

    def as_typed(self, key: str) -> Phrase:
        """Returns what a reader would type for a key: the key in English, its label in French."""
        return phrase("values-as-typed", key=key, label=self.label(key))

    def key_and_label(self, key: str) -> Phrase:
        """Returns the label, which in English follows the key."""
        return phrase("values-key-and-label", key=key, label=self.label(key))

    def choice_label(self, key: str, choice: str | int) -> Phrase:
        return self._phrase(self._choice_message(key, choice), str(choice))

    def part_title(self, part: str) -> Phrase:
        return self._phrase(self._first(f"part-{part}"), part)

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

    def is_listed(self, text: str, *lists: str) -> bool:
        """Returns whether one of those `words-` lists of the catalogue holds the text."""
        key = word_key(text)
        return any(key in listed_words(self.catalogue, f"{self._ruleset}:words-{name}") for name in lists)

    def offered_for(self, label: str) -> str | None:
        """Returns the key that an unknown label may stand for, which only the user can confirm."""
        return self._offers.get(word_key(label))

    @cached_property
    def _offers(self) -> dict[str, str]:
        messages = {key: f"{self._label_message(key)}.offered" for key in self.specs}
        return {label: key for key in messages for label in listed_words(self.catalogue, messages[key])}

    @cached_property
    def plurals(self) -> Spellings[str]:
        """The headings of lists of items."""
        return Spellings(
            self.catalogue, {kind: self._first(f"field-{kind}.plural") for kind in self.items}, raw=False
        )

    def label_at(self, folded: str, position: int) -> LabelMatch | None:
        match = self._label_pattern.match(folded, position)
        if match is None or not (keys := self.labels.meanings(match["label"])):
            return None
        return LabelMatch(keys, match["operator"], match.end("label"), match.end())

    @cached_property
    def _label_pattern(self) -> re.Pattern[str]:
        forms = {
            form
            for text in self.labels.written
            for form in (fold(text), fold_letters(" ".join(text.split())))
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
        return self._first(f"value-{key}-{choice}", f"value-{choice}", f"key-{choice}", f"effect-{choice}")

    def _first(self, *messages: str) -> str | None:
        scoped = (f"{self._ruleset}:{message}" for message in messages)
        return next((message for message in scoped if self.catalogue.find(message)), None)

    @staticmethod
    def _phrase(message: str | None, fallback: str) -> Phrase:
        return Phrase(message) if message else phrase("values-verbatim", text=fallback)


@lru_cache(maxsize=256)
def vocabulary_of(model: type[Values], catalogue: Catalogue, gauges: tuple[str, ...] = ()) -> Vocabulary:
    return Vocabulary(catalogue, model, model.ruleset, gauges)
