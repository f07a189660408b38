"""Sheets and house rules as compact lines, made to be read on a phone."""

from collections.abc import Iterator

from bot.core.phrases import Phrase
from bot.core.sheet import Gauge, HouseRules, Item, Sheet, Values
from bot.text.document import Line, Style, Text, join, strong, styled
from bot.text.voice import Voice
from bot.values.vocabulary import Vocabulary, vocabulary_of
from bot.values.wording import effective, mid_sentence, worded

_SEPARATOR = " · "
_NOTHING = (0, "0", "", "none", Gauge(0, 0))


def sheet_lines(sheet: Sheet, voice: Voice, derived: dict[str, int] | None = None) -> list[Line]:
    """Gauges, derived figures, values, then one bullet an item. The name and portrait are left out.

    `derived` replaces the sheet's own figures, for when house rules bear on them.
    """
    vocabulary = vocabulary_of(type(sheet), voice.catalogue)
    gauges, values = [], []
    for key, value in _worth_showing(sheet, vocabulary):
        label = voice.word(vocabulary.label(key))
        shown = _shown(label, strong(voice.word(worded(vocabulary, key, value))), voice)
        if isinstance(value, Gauge):
            gauges.append(shown)
        else:
            values.append(label if value is True else shown)
    figures = _figures(derived or sheet.derived(), vocabulary, voice)
    lines = [Line(join(group, _SEPARATOR)) for group in (gauges, figures, values) if group]
    for key, kind in vocabulary.items.items():
        for item in sheet.items(key):
            described = _item(item, vocabulary.label(key), kind, voice)
            beside = _figures(sheet.derived_for(item), vocabulary, voice)
            lines.append(Line(join((described, *beside), _SEPARATOR), "bullet"))
    return lines


def house_lines(house_rules: HouseRules, voice: Voice) -> list[Line]:
    vocabulary = vocabulary_of(type(house_rules), voice.catalogue)
    lines = []
    for key, spec in vocabulary.specs.items():
        value = getattr(house_rules, spec.attribute)
        line = voice.say(
            "values-house-rule" if value == spec.default else "values-house-rule-changed",
            label=vocabulary.label(key),
            key=styled(key, Style.CODE),
            value=strong(voice.word(worded(vocabulary, key, value))),
            default=worded(vocabulary, key, spec.default),
            about=vocabulary.about(key),
        )
        lines.append(Line(line, "bullet"))
    return lines


def _worth_showing(model: Values, vocabulary: Vocabulary) -> Iterator[tuple[str, object]]:
    for key, spec in vocabulary.specs.items():
        if key == "name" or spec.kind in ("items", "link"):
            continue
        value = effective(model, vocabulary, key)
        is_default = getattr(model, spec.attribute) == spec.default
        if value is not None and not (is_default and value in _NOTHING):
            yield key, value


def _figures(figures: dict[str, int], vocabulary: Vocabulary, voice: Voice) -> list[Text]:
    return [_shown(vocabulary.label(key), strong(voice.word(value)), voice) for key, value in figures.items()]


def _shown(label: Phrase | Text | str, value: Text, voice: Voice) -> Text:
    return voice.say("values-shown", label=label, value=value)


def _item(item: Item, kind: Phrase, vocabulary: Vocabulary, voice: Voice) -> Text:
    properties: list[Text | str] = []
    for key, value in _worth_showing(item, vocabulary):
        label = mid_sentence(vocabulary.label(key), voice)
        shown = _shown(label, voice.word(worded(vocabulary, key, value)), voice)
        properties.append(label if value is True else shown)
    title = _shown(kind, strong(item.name), voice)
    return voice.say("values-item-shown", item=title, properties=join(properties)) if properties else title
