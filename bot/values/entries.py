"""The kinds of entry in a library, and the model that holds the values of each."""

from functools import lru_cache
from typing import Annotated, TypeAlias

from bot.core.sheets.sheet import EXTRA, EffectTerms, Item, Prose, Sheet, item_types
from bot.text.catalogue import Catalogue
from bot.values.vocabulary import Spellings, Vocabulary, vocabulary_of

EFFECT, CREATURE = "effect", "creature"

EntryValues: TypeAlias = Item | Sheet


class EffectEntry(EffectTerms):
    key = EFFECT

    lasting: bool = False
    description: Annotated[Prose, EXTRA] = ""


def entry_models(sheet: type[Sheet]) -> dict[str, type[EntryValues]]:
    """Returns the model of each kind of entry that a ruleset's library may hold."""
    items = {kind: model for kind, model in item_types(sheet).items() if model.in_library}
    return {**items, EFFECT: EffectEntry, CREATURE: sheet}


def import_rank(kind: str) -> int:
    """Returns a kind's place in an import: effects, then the items that name them, then creatures."""
    return {EFFECT: 0, CREATURE: 2}.get(kind, 1)


def entry_vocabulary(sheet: type[Sheet], kind: str, catalogue: Catalogue) -> Vocabulary:
    """Returns the vocabulary of a kind of entry, or of any kind of item that the sheet has."""
    of_sheet = vocabulary_of(sheet, catalogue)
    if kind == EFFECT:
        return _effect_vocabulary(sheet.ruleset, catalogue)
    return of_sheet if kind == CREATURE else of_sheet.items[kind]


@lru_cache(maxsize=32)
def _effect_vocabulary(ruleset: str, catalogue: Catalogue) -> Vocabulary:
    return Vocabulary(catalogue, EffectEntry, ruleset)


def kind_spellings(sheet: type[Sheet], catalogue: Catalogue) -> Spellings[str]:
    return Spellings(catalogue, {kind: f"{sheet.ruleset}:key-{kind}" for kind in entry_models(sheet)})
