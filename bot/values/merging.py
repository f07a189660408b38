"""Lays the changes made in a form over a sheet that may have changed since the form was filled in."""

from typing import TypeVar

from bot.core import limits
from bot.core.edits import apply_edits
from bot.core.names import fold, lookup
from bot.core.phrases import Phrase, Refusal
from bot.core.sheet import Gauge, Item, Sheet, Values, field_specs, item_types
from bot.text.catalogue import Catalogue
from bot.values.writing import label

ValuesT = TypeVar("ValuesT", bound=Values)


def merged(shown: Sheet, typed: Sheet, today: Sheet, catalogue: Catalogue) -> Sheet:
    """What the user left alone follows `today`; what they changed follows `typed`."""
    changes: dict[str, object] = {}
    for key in item_types(type(today)):
        kind = label(catalogue, type(today), key)
        changes[key] = _items(shown.items(key), typed.items(key), today.items(key), kind)
    for key, now in today.gauges().items():
        before, wanted = shown.gauges()[key], typed.gauges()[key]
        if wanted != before != now and now.maximum == before.maximum:
            changes[key] = _gauge(before, wanted, now)
    return apply_edits(_values(shown, typed, today).with_values(changes), ())


def _gauge(before: Gauge, wanted: Gauge, now: Gauge) -> Gauge:
    """A new maximum does not wipe out a fight's losses. A current value typed alone is meant as it is."""
    return wanted if wanted.maximum == before.maximum else wanted.shifted(now.current - before.current)


def _values(shown: ValuesT, typed: ValuesT, today: ValuesT) -> ValuesT:
    names = (spec.attribute for spec in field_specs(type(today)).values())
    return today.model_copy(
        update={name: getattr(typed, name) for name in names if getattr(typed, name) != getattr(shown, name)}
    )


def _items(
    shown: tuple[Item, ...], typed: tuple[Item, ...], today: tuple[Item, ...], kind: Phrase
) -> tuple[Item, ...]:
    items = []
    for item in typed:
        before, now = lookup(item.name, shown), lookup(item.name, today)
        if before is not None and now is not None:
            items.append(apply_edits(_values(before, item, now), ()))
        elif now is not None and now != item:
            raise Refusal("edit-name-taken", label=kind, name=item.name)
        elif item != before:
            items.append(item)
    items += (item for item in today if not lookup(item.name, (*shown, *typed)))
    if len(items) > limits.ITEMS_PER_KIND:
        raise Refusal("edit-too-many-items", label=kind, name=items[-1].name, limit=limits.ITEMS_PER_KIND)
    if [item.name for item in typed] == [item.name for item in shown]:
        places = {fold(item.name): place for place, item in enumerate(today)}
        items.sort(key=lambda item: places.get(fold(item.name), len(places)))
    return tuple(items)
