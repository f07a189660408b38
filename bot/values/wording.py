"""Values and labels as a reader sees them."""

from bot.core.phrases import Phrase, Scalar
from bot.core.sheet import Gauge, Sheet, Values
from bot.text.voice import Voice
from bot.values.vocabulary import Vocabulary


def effective(model: Values, vocabulary: Vocabulary, key: str) -> object:
    """A key's value, with the sheet's derived default in place of `None`."""
    spec = vocabulary.specs[key]
    stored = getattr(model, spec.attribute)
    if stored is not None or not isinstance(model, Sheet):
        return stored
    return model.gauges().get(key) if spec.kind == "gauge" else model.value(key)


def worded(vocabulary: Vocabulary, key: str, value: object) -> Scalar | Phrase:
    """A value in a form that any voice can say."""
    kind = vocabulary.specs[key].kind
    match value:
        case None:
            return Phrase("values-auto" if kind in ("number", "gauge", "boolean") else "value-none")
        case bool():
            return Phrase("values-yes" if value else "values-no")
        case Gauge():
            return f"{value.current}/{value.maximum}"
        case int() | str():
            return vocabulary.choice_label(key, value) if kind == "choice" else value
        case _:
            raise TypeError(f"{key} holds {value!r}, which has no wording")


def mid_sentence(label: Phrase, voice: Voice) -> str:
    """A label without its capital, unless it is an abbreviation."""
    text = str(voice.word(label))
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]
