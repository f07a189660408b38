"""Sheets and house rules as compact lines, made to be read on a phone."""

from collections.abc import Iterator

from bot.core.base.names import shorten
from bot.core.base.phrases import Phrase
from bot.core.sheets.sheet import EffectCarrier, Gauge, HouseRules, Item, Sheet, Values
from bot.text.document import Line, Style, Text, join, strong, styled, text
from bot.text.voice import Voice
from bot.values.pages import keys_in_order, parts_of
from bot.values.vocabulary import Vocabulary, vocabulary_of
from bot.values.wording import effective, mid_sentence, values_of, worded

_SEPARATOR = " · "
# The item's own card has all of it.
_DESCRIPTION_SHOWN = 80
_NOTHING = (0, "0", "", "none", Gauge(0, 0))


def sheet_lines(sheet: Sheet, voice: Voice, derived: dict[str, int] | None = None) -> list[Line]:
    """Returns gauges and derived figures, then a column for each part and each kind of item.

    `derived` replaces the sheet's own figures, for when house rules change them.
    """
    vocabulary = vocabulary_of(type(sheet), voice.catalogue)
    gauges, values = [], {}
    for key, value in _worth_showing(sheet, vocabulary):
        label = voice.word(vocabulary.label(key))
        shown = _shown(label, strong(voice.word(worded(vocabulary, key, value))), voice)
        if isinstance(value, Gauge):
            gauges.append(shown)
        else:
            values[key] = label if value is True else shown
    figures = [*gauges, *_figures(derived or sheet.derived(), vocabulary, voice)]
    lines = [Line(join(figures, _SEPARATOR))] if figures else []
    for part, keys in parts_of(type(sheet)).items():
        rows = [Line(values[key]) for key in keys if key in values]
        lines += _column(vocabulary.part_title(part), rows, voice)
    for key, kind in vocabulary.items.items():
        rows = []
        for item in sheet.items(key):
            beside = _figures(sheet.derived_for(item), vocabulary, voice)
            rows.append(Line(join((_item(item, kind, voice), *beside), _SEPARATOR), "bullet"))
        lines += _column(vocabulary.plural_label(key), rows, voice)
    return lines + _column(vocabulary.label("notes"), [Line(text(sheet.notes))] if sheet.notes else [], voice)


def item_lines(item: Item, vocabulary: Vocabulary, voice: Voice) -> list[Line]:
    """Returns a line for each of an item's properties, defaults included."""
    values, lines = values_of(item), []
    for key in keys_in_order(type(item)):
        spec = vocabulary.specs[key]
        if key != "name" and not (spec.is_extra and values[key] == spec.default):
            value = voice.word(worded(vocabulary, key, values[key]))
            value = value if spec.kind == "text" else strong(value)
            value = voice.say("values-inherited", value=value) if key in item.inherited else value
            lines.append(
                Line(voice.say("values-entry", label=vocabulary.label_among(key, values), value=value))
            )
    return lines


def summary_of(item: Item, vocabulary: Vocabulary, voice: Voice) -> Text:
    """Returns the properties that are worth telling, such as "heals 2d6+2, mana 25"."""
    values, properties = values_of(item), []
    for key, value in _worth_showing(item, vocabulary):
        label, shown = (
            mid_sentence(vocabulary.label_among(key, values), voice),
            worded(vocabulary, key, value),
        )
        if own := vocabulary.field_text(key, "shown", **vocabulary.chosen(values) | {"value": shown}):
            properties.append(voice.word(own))
        else:
            properties.append(text(label) if value is True else _shown(label, voice.word(shown), voice))
    return join(filter(None, properties))


def house_lines(house_rules: HouseRules, voice: Voice) -> list[Line]:
    vocabulary = vocabulary_of(type(house_rules), voice.catalogue)
    lines = []
    for key, spec in vocabulary.specs.items():
        value = getattr(house_rules, spec.attribute)
        line = voice.say(
            "values-house-rule" if value == spec.default else "values-house-rule-changed",
            label=strong(voice.word(vocabulary.label(key))),
            key=styled(key, Style.CODE),
            value=strong(voice.word(worded(vocabulary, key, value))),
            default=worded(vocabulary, key, spec.default),
            about=vocabulary.about(key),
        )
        lines.append(Line(line, "bullet"))
    return lines


def _worth_showing(model: Values, vocabulary: Vocabulary) -> Iterator[tuple[str, object]]:
    for key in keys_in_order(type(model)):
        spec = vocabulary.specs[key]
        if key == "name" or spec.kind in ("link", "text"):
            continue
        value = effective(model, vocabulary, key)
        is_default = getattr(model, spec.attribute) == spec.default
        is_empty = value in _NOTHING and not (spec.kind == "number" and model.shows_zeros)
        if value is not None and not (is_default and (spec.is_extra or is_empty)):
            yield key, value


def _figures(figures: dict[str, int], vocabulary: Vocabulary, voice: Voice) -> list[Text]:
    return [_shown(vocabulary.label(key), strong(voice.word(value)), voice) for key, value in figures.items()]


def _shown(label: Phrase | Text | str, value: Text, voice: Voice) -> Text:
    return voice.say("values-shown", label=label, value=value)


def _column(title: Phrase, rows: list[Line], voice: Voice) -> list[Line]:
    return [Line(voice.word(title), "column"), *rows] if rows else []


def _item(item: Item, vocabulary: Vocabulary, voice: Voice) -> Text:
    name, properties = strong(voice.word(vocabulary.name_of(item))), summary_of(item, vocabulary, voice)
    name = voice.say("values-inherited", value=name) if item.inherited else name
    line = voice.say("values-item-shown", item=name, properties=properties) if properties else name
    if isinstance(item, EffectCarrier) and item.description:
        line += text(" — ") + styled(shorten(item.description, _DESCRIPTION_SHOWN), Style.EMPHASIS)
    return line
