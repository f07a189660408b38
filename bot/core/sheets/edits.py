"""Changes to a sheet, an item or house rules, as plain data that a journal can keep."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from pydantic import ConfigDict, ValidationError, with_config

from bot.core.base import limits, names
from bot.core.base.phrases import Phrase, Refusal
from bot.core.sheets.sheet import FieldSpec, Gauge, HouseRules, Item, Sheet, Values, field_specs, item_types

Value: TypeAlias = bool | int | str | None
Roll: TypeAlias = Callable[[str], int]
ValuesT = TypeVar("ValuesT", bound=Values)

# Stored edits carry no tag: their fields alone tell them apart.
_EXACT_FIELDS = ConfigDict(extra="forbid")


@with_config(_EXACT_FIELDS)
@dataclass(frozen=True, slots=True)
class Assign:
    """An edit that sets a key. `None` restores the default that the sheet derives."""

    key: str
    value: Value


@with_config(_EXACT_FIELDS)
@dataclass(frozen=True, slots=True)
class Shift:
    """An edit that adds `amount`, a canonical dice sum such as `-5` or `2d6`, to a number or a gauge."""

    key: str
    amount: str


@with_config(_EXACT_FIELDS)
@dataclass(frozen=True, slots=True)
class SetGauge:
    """An edit that sets a gauge. `maximum` is `None` if one number was typed: on a sheet, a full gauge."""

    key: str
    current: int
    maximum: int | None


@with_config(_EXACT_FIELDS)
@dataclass(frozen=True, slots=True)
class PutItem:
    """An edit that adds an item, or updates those properties of the one that has that name."""

    key: str
    name: str
    values: dict[str, Value]
    # Which properties follow the library from now on. By default, those that did and are not set here.
    inherited: tuple[str, ...] | None = None


@with_config(_EXACT_FIELDS)
@dataclass(frozen=True, slots=True)
class RemoveItem:
    key: str
    name: str


Edit: TypeAlias = Assign | Shift | SetGauge | PutItem | RemoveItem


def apply_edits(model: ValuesT, edits: Iterable[Edit], roll: Roll | None = None) -> ValuesT:
    """Returns a checked copy with the edits applied in order, or refuses. `roll` totals a sum with dice."""
    specs, before = field_specs(type(model)), model
    for edit in edits:
        spec = _spec(specs, edit.key)
        # Rules that span several keys are checked at the end, so that the order of edits is free.
        model = model.model_copy(update={spec.attribute: _edited(model, spec, edit, roll)})
    values = {key: getattr(model, spec.attribute) for key, spec in specs.items()}
    return _validated(type(model), values).after_edit(before)


def properties_of(item: Item) -> dict[str, Value]:
    """Returns an item's values by key, less its name."""
    specs = field_specs(type(item))
    return {key: getattr(item, spec.attribute) for key, spec in specs.items() if key != "name"}


def overrides_of(item: Item | None) -> dict[str, Value]:
    """Returns the properties that were typed in place of the library's, of an item that follows it."""
    if item is None or not item.inherited:
        return {}
    return {key: value for key, value in properties_of(item).items() if key not in item.inherited}


def checked_number(number: int, minimum: int, maximum: int, label: Phrase | str) -> int:
    if not minimum <= number <= maximum:
        raise Refusal("edit-out-of-range", label=label, value=number, minimum=minimum, maximum=maximum)
    return number


def checked_gauge(current: int, maximum: int | None, label: Phrase | str) -> Gauge:
    top = checked_number(current if maximum is None else maximum, 0, limits.NUMBER, label)
    return Gauge(checked_number(current, 0, top, label), top)


def _edited(model: Values, spec: FieldSpec, edit: Edit, roll: Roll | None) -> object:
    label = _label(type(model), spec.key)
    match edit:
        case Assign():
            return _assigned(spec, edit.value, label)
        case Shift():
            return _shifted(model, spec, edit.amount, roll)
        case SetGauge() if spec.kind == "gauge":
            return checked_gauge(edit.current, edit.maximum, label)
        case PutItem() if spec.kind == "items":
            return _with_item(getattr(model, spec.attribute), item_types(type(model))[spec.key], edit, label)
        case RemoveItem() if spec.kind == "items":
            return _without_item(getattr(model, spec.attribute), edit.name, label)
        case _:
            raise Refusal("edit-invalid", label=label)


def _assigned(spec: FieldSpec, value: Value, label: Phrase | str) -> object:
    if value is None and spec.optional:
        return None
    match spec.kind, value:
        case "boolean", bool():
            return value
        case "number", int(number) if not isinstance(value, bool):
            return checked_number(number, spec.minimum, spec.maximum, label)
        case "gauge", int(number) if not isinstance(value, bool):
            return checked_gauge(number, None, label)
        case "choice", _ if value in spec.choices:
            return value
        case "formula", int() | str():
            return str(value)
        case "name" | "link" | "text" | "shifts", str():
            return value
        case _:
            raise Refusal("edit-invalid", label=label)


def _shifted(model: Values, spec: FieldSpec, amount: str, roll: Roll | None) -> int | Gauge:
    label = _label(type(model), spec.key)
    start = getattr(model, spec.attribute)
    if start is None and isinstance(model, Sheet):
        start = model.gauges()[spec.key] if spec.kind == "gauge" else model.value(spec.key)
    if spec.kind not in ("number", "gauge") or start is None:
        raise Refusal("edit-cannot-shift", label=label)
    try:
        step = int(amount)
    except ValueError:
        if roll is None:
            raise Refusal("edit-no-dice", label=label, dice=names.shorten(amount)) from None
        step = roll(amount)
    if isinstance(start, Gauge):
        return start.shifted(step)
    return checked_number(start + step, spec.minimum, spec.maximum, label)


def _with_item(
    items: tuple[Item, ...], kind: type[Item], edit: PutItem, label: Phrase | str
) -> tuple[Item, ...]:
    name = names.clean_name(edit.name)
    old = names.lookup(name, items)
    if old is None and len(items) >= limits.ITEMS_PER_KIND:
        raise Refusal("edit-too-many-items", label=label, name=name, limit=limits.ITEMS_PER_KIND)
    specs = field_specs(kind)
    values = {key: getattr(old, spec.attribute) for key, spec in specs.items()} if old else {"name": name}
    changes = {key: _assigned(_spec(specs, key), value, key) for key, value in edit.values.items()}
    new = _validated(kind, values | changes)
    if edit.inherited is not None:
        new = new.model_copy(update={"inherited": edit.inherited})
    elif old and names.fold(old.name) == names.fold(new.name):
        new = new.model_copy(update={"inherited": tuple(key for key in old.inherited if key not in changes)})
    if names.lookup(new.name, (item for item in items if item is not old)):
        raise Refusal("edit-name-taken", label=label, name=new.name)
    return tuple(new if item is old else item for item in items) if old else (*items, new)


def _without_item(items: tuple[Item, ...], name: str, label: Phrase | str) -> tuple[Item, ...]:
    old = names.lookup(name, items)
    if old is not None:
        return tuple(item for item in items if item is not old)
    refusal = Refusal("edit-no-such-item", label=label, name=names.shorten(name))
    if suggestion := names.nearest(name, (item.name for item in items)):
        raise names.UnknownName("unknown-with-suggestion", cause=refusal.reason, suggestion=suggestion)
    raise refusal


def _spec(specs: dict[str, FieldSpec], key: str) -> FieldSpec:
    if key not in specs:
        raise names.unknown(key, list(specs), "key")
    return specs[key]


def _validated(model: type[ValuesT], values: dict[str, object]) -> ValuesT:
    specs = field_specs(model)
    fields = {
        model.model_fields[specs[k].attribute].alias or specs[k].attribute: v for k, v in values.items()
    }
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"] or first["loc"][0] not in specs:
            raise Refusal("edit-inconsistent") from error
        message = "edit-missing" if first["type"] == "missing" else "edit-invalid"
        raise Refusal(message, label=_label(model, str(first["loc"][0]))) from error


def _label(model: type[Values], key: str) -> Phrase | str:
    """Returns a key's label. An item's property keeps its key, as only a catalogue can find its label."""
    if issubclass(model, Item):
        return key
    return Phrase(f"{model.ruleset}:{'house' if issubclass(model, HouseRules) else 'key'}-{key}")
