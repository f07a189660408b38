"""Writes values as text that reads back, and says how two sheets differ."""

from collections.abc import Iterator

from bot.core.edits import Assign, Edit, PutItem, SetGauge, Value
from bot.core.names import lookup
from bot.core.phrases import Phrase, Refusal, Scalar, phrase
from bot.core.sheet import Gauge, Item, Sheet, Values
from bot.text.catalogue import Catalogue
from bot.text.voice import Voice
from bot.values.reading import Pasted, read_edits, read_pasted
from bot.values.vocabulary import Vocabulary, vocabulary_of
from bot.values.wording import effective, mid_sentence, worded


def label(catalogue: Catalogue, model_type: type[Values], key: str) -> Phrase:
    """The label of a key, a derived figure or a fight's gauge; the key itself if it has none."""
    return vocabulary_of(model_type, catalogue).label(key)


def choice_label(catalogue: Catalogue, model_type: type[Values], key: str, choice: str | int) -> Phrase:
    return vocabulary_of(model_type, catalogue).choice_label(key, choice)


def resolve_key(typed: str, model_type: type[Values], catalogue: Catalogue) -> str | None:
    """The one key that a typed key, label or alias stands for, in either language."""
    return vocabulary_of(model_type, catalogue).labels.meaning(typed)


def write_values(model: Values, voice: Voice, *, defaults: bool = True) -> str:
    """One entry a line, which both readers take back. `defaults` keeps the values at their default."""
    vocabulary = vocabulary_of(type(model), voice.catalogue)
    return "\n".join(_line(edit, vocabulary, voice) for edit in _edits(model, vocabulary, defaults))


def differences(old: Sheet, new: Sheet, catalogue: Catalogue) -> tuple[Phrase, ...]:
    """What changed between two versions of a sheet, derived defaults included."""
    vocabulary = vocabulary_of(type(new), catalogue)
    changes = list(_changed_values(old, new, vocabulary))
    for key, item in vocabulary.items.items():
        changes += _changed_items(old.items(key), new.items(key), vocabulary.label(key), item)
    return tuple(changes)


def _edits(model: Values, vocabulary: Vocabulary, defaults: bool) -> Iterator[Assign | SetGauge | PutItem]:
    for key, spec in vocabulary.specs.items():
        value = getattr(model, spec.attribute)
        if spec.kind == "items" or (value == spec.default and not defaults):
            continue
        if isinstance(value, Gauge):
            yield SetGauge(key, value.current, None if value.current == value.maximum else value.maximum)
        else:
            yield Assign(key, value)
    for key, kind in vocabulary.items.items():
        for item in getattr(model, vocabulary.specs[key].attribute):
            yield PutItem(key, item.name, _properties(item, kind, defaults))


def _properties(item: Item, vocabulary: Vocabulary, defaults: bool) -> dict[str, Value]:
    values = {key: getattr(item, spec.attribute) for key, spec in vocabulary.specs.items() if key != "name"}
    return {
        key: value
        for key, value in values.items()
        if value != vocabulary.specs[key].default or (defaults and value is not None)
    }


def _line(edit: Assign | SetGauge | PutItem, vocabulary: Vocabulary, voice: Voice) -> str:
    """Quotes go in only where the readers would misread the line without them."""
    bare = _written(edit, vocabulary, voice, quoted=False)
    return bare if _reads_back(bare, edit, vocabulary) else _written(edit, vocabulary, voice, quoted=True)


def _reads_back(line: str, edit: Edit, vocabulary: Vocabulary) -> bool:
    model, catalogue = vocabulary.model, vocabulary.catalogue
    try:
        strict, lenient = read_edits(line, model, catalogue), read_pasted(line, model, catalogue)
    except Refusal:
        return False
    return strict == (edit,) and lenient == Pasted((edit,), ())


def _written(edit: Assign | SetGauge | PutItem, vocabulary: Vocabulary, voice: Voice, *, quoted: bool) -> str:
    def entry(scope: Vocabulary, key: str, value: Value) -> str:
        label = scope.label(key)
        shown = str(voice.word(label)) if scope is vocabulary else mid_sentence(label, voice)
        # A label that two keys share would not read back.
        shown = shown if scope.labels.meaning(shown) == key else key
        text = voice.plain("values-entry", label=shown, value=_typed(scope, key, value, voice, quoted))
        return " ".join(text.split())

    match edit:
        case Assign():
            return entry(vocabulary, edit.key, edit.value)
        case SetGauge():
            figures = edit.current if edit.maximum is None else f"{edit.current}/{edit.maximum}"
            return entry(vocabulary, edit.key, figures)
        case PutItem():
            properties = (entry(vocabulary.items[edit.key], *pair) for pair in edit.values.items())
            return ", ".join((entry(vocabulary, edit.key, edit.name), *properties))


def _typed(vocabulary: Vocabulary, key: str, value: Value, voice: Voice, quoted: bool) -> str:
    kind = vocabulary.specs[key].kind
    if value is None:
        return voice.plain("value-none" if kind in ("formula", "name") else "values-auto")
    if isinstance(value, bool):
        return voice.plain("values-yes" if value else "values-no")
    if kind == "choice":
        shown = str(voice.word(vocabulary.choice_label(key, value)))
        return shown if vocabulary.choices[key].meaning(shown) == value and not quoted else str(value)
    if quoted and kind in ("name", "items", "link"):
        return '"' + str(value).replace('"', '""') + '"'
    return str(value)


def _changed_values(old: Values, new: Values, vocabulary: Vocabulary) -> Iterator[Phrase]:
    for key, spec in vocabulary.specs.items():
        before, after = effective(old, vocabulary, key), effective(new, vocabulary, key)
        if spec.kind == "items" or before == after:
            continue
        if spec.kind == "link":
            yield phrase("values-link-changed", label=vocabulary.label(key))
        else:
            was, now = _compared(vocabulary, key, before, after)
            yield phrase("values-changed", label=vocabulary.label(key), old=was, new=now)


def _compared(vocabulary: Vocabulary, key: str, *values: object) -> list[Scalar | Phrase]:
    full = [v.maximum for v in values if isinstance(v, Gauge) and v.current == v.maximum]
    return [worded(vocabulary, key, value) for value in (full if len(full) == len(values) else values)]


def _changed_items(
    old: tuple[Item, ...], new: tuple[Item, ...], label: Phrase, vocabulary: Vocabulary
) -> Iterator[Phrase]:
    kept = [before for item in new if (before := lookup(item.name, old))]
    for item in new:
        before = lookup(item.name, old)
        if before is None:
            yield phrase("values-item-added", label=label, name=item.name)
        elif changes := tuple(_changed_values(before, item, vocabulary)):
            yield phrase("values-item-changed", label=label, name=item.name, changes=changes)
    yield from (phrase("values-item-removed", label=label, name=i.name) for i in old if i not in kept)
    # The order matters: the first weapon is the one in hand.
    if kept != [item for item in old if item in kept]:
        yield phrase("values-items-reordered", label=label, names=tuple(item.name for item in new))
