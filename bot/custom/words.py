"""A rules file's own words, under the keys by which the rest of the bot asks a catalogue for them."""

import re
from collections.abc import Iterator, Mapping

from bot.core.base.custom_keys import id_for, is_custom, name_from
from bot.custom.model.definition import RulesDefinition, StatDefinition
from bot.text.catalogue import Catalogue, LayeredCatalogue

_NAME_OR_KEY = re.compile(r"(?P<ruleset>\w+)(?:-name|:(?:key|value|usual|choice)-(?:\w*-)?(?P<key>\w*))")


def words_of_file(definition: RulesDefinition) -> dict[str, str]:
    ruleset = id_for(definition.name)
    return {f"{ruleset}-{key}": word for key, word in _words(definition)}


def catalogue_with(base: Catalogue, words: Mapping[str, str]) -> Catalogue:
    return LayeredCatalogue(base, words, _word_from_key)


def _words(definition: RulesDefinition) -> Iterator[tuple[str, str]]:
    yield "name", definition.name
    for named in (definition.derived, definition.gauges, definition.items):
        for key, defined in named.items():
            yield from _label(key, defined.name)
    for key, stat in definition.stats.items():
        yield from _stat_words(key, key, stat)
    for kind_key, kind in definition.items.items():
        for key, stat in kind.properties.items():
            yield from _stat_words(f"{kind_key}-{key}", key, stat)
            yield f"field-{key}", ""
    for gauge in list(definition.gauges.values())[:1]:
        yield "field-each_turn.example", f"{gauge.name}-3"
    for stat in [stat for stat in definition.stats.values() if not stat.choices][:1]:
        yield "field-modifiers.example", f"{stat.name}+1"
    for key, effect in definition.effects.items():
        yield f"usual-{key}", effect.name
    for key, option in definition.options.items():
        yield f"choice-{key}", option.name


def _label(key: str, name: str) -> Iterator[tuple[str, str]]:
    yield f"key-{key}", name
    # This keeps out the hints that a built-in key of the same name has in forms.
    yield f"field-{key}", ""


def _stat_words(label_key: str, key: str, stat: StatDefinition) -> Iterator[tuple[str, str]]:
    yield from _label(label_key, stat.name)
    yield from ((f"value-{key}-{choice}", word) for choice, word in stat.choices.items())


def _word_from_key(key: str) -> str | None:
    """Returns a stand-in for a word that a history or a log names, and that its file has dropped since."""
    found = _NAME_OR_KEY.fullmatch(key)
    if found is None or not is_custom(found["ruleset"]):
        return None
    return name_from(found["ruleset"] if found["key"] is None else found["key"])
