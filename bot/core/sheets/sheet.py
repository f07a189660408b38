"""What every ruleset's sheet and house rules are made of.

A field's type tells the `values` syntax how to read it: `Number` or a bounded `int`, `bool`,
a `Literal` of choices, `Formula`, `Name`, `Prose`, `Gauge`, or a tuple of `Item`. A field that may be
`None` has a default that the sheet derives from its other values.
"""

from dataclasses import dataclass
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo

from bot.core.base import limits
from bot.core.base.names import clean_name, clean_text
from bot.core.dice.sums import canonical_sum
from bot.core.sheets.links import clean_link

Number = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]
Name = Annotated[str, AfterValidator(clean_name)]
Formula = Annotated[str, AfterValidator(canonical_sum)]
Link = Annotated[str, AfterValidator(clean_link)]
Prose = Annotated[str, AfterValidator(clean_text)]

# Marks a key that most sheets do without. It comes after the others and is shown only when it is set.
# In a file or a paste, a value of it that cannot be read is listed as not used.
EXTRA = "extra"
# Marks text that lists changes to a sheet's keys. It is stored as `hp-3, armor+2`.
SHIFTS = "shifts"
# Marks a field that is stored but is no key: nobody types it.
UNTYPED = "untyped"

Turns = Annotated[int, Field(ge=1, le=limits.NUMBER)]
Meters = Annotated[int, Field(ge=1, le=limits.NUMBER)]
Condition: TypeAlias = Literal["disarmed", "stunned", "held", "weakened", "fled"]


@dataclass(frozen=True, slots=True)
class Gauge:
    current: Count
    maximum: Count

    @classmethod
    def full(cls, maximum: int) -> "Gauge":
        return cls(max(0, maximum), max(0, maximum))

    @property
    def condition(self) -> int:
        """The rough level that anyone may see: 0 when empty, 1 at half or less, 2 above, 3 when full."""
        if self.current in (0, self.maximum):
            return 3 if self.current else 0
        return 2 if self.current * 2 > self.maximum else 1

    @property
    def is_full(self) -> bool:
        return self.current == self.maximum

    def shifted(self, amount: int) -> "Gauge":
        return Gauge(max(0, min(self.maximum, self.current + amount)), self.maximum)


class Values(BaseModel):
    """Anything that the `values` syntax fills in. A field's key is its alias, else its name."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    ruleset: ClassVar[str]
    # Whether a card lists the numbers that are 0 by default and were left so.
    shows_zeros: ClassVar[bool] = False

    def json_to_store(self, earlier: str | None) -> str:
        """Returns the JSON to store in place of the `earlier` one."""
        return self.model_dump_json(by_alias=True)

    def after_edit(self, before: Self) -> Self:
        """Returns these values, which were edited from `before`, with whatever follows from the edit."""
        return self


class HouseRules(Values):
    """The figures that a rulebook leaves open, and that a server may change."""

    bare_hands_damage: Annotated[Formula, EXTRA] = "1d3"
    melee_reach: Annotated[Meters, EXTRA] = 2
    move_metres: Annotated[Meters, EXTRA] = 10


class Item(Values):
    """A named entry of a sheet, such as a weapon. `key` is how `values` introduces one."""

    key: ClassVar[str]
    # The properties that matter most. They come first in its forms and on the sheet's card.
    leading: ClassVar[tuple[str, ...]] = ()
    # Whether a server's library may hold this kind. Not if fights put it on a sheet.
    in_library: ClassVar[bool] = True

    name: Name
    # The properties that follow the library's entry of that name. Their values here are the last known.
    inherited: Annotated[tuple[str, ...], UNTYPED] = ()


class EffectCarrier(Item):
    """A weapon, spell or consumable, which may put an effect on its target."""

    effect: Annotated[Name | None, EXTRA] = None
    turns: Annotated[Turns | None, EXTRA] = None
    chance: Annotated[int, Field(ge=0, le=100), EXTRA] = 100
    description: Annotated[Prose, EXTRA] = ""


class Consumable(EffectCarrier):
    """Something that is used up. A subclass may add `gauge`, the choice of gauges that it can fill."""

    key = "consumable"
    leading = ("count", "heal", "gauge", "effect")

    count: Count = 1
    heal: Formula = "0"
    magic: Annotated[bool, EXTRA] = False

    def filled_gauge(self, vital: str) -> str:
        """Returns the gauge that it heals, which is the vital one unless a subclass has a `gauge`."""
        gauge: str = self.__dict__.get("gauge", vital)
        return gauge


class Trait(Item):
    """A named number that rolls and checks can read, such as a skill that the rules do not know."""

    key = "trait"

    value: Number = 0


class EffectTerms(Item):
    """What an effect does, and for how long. With no `turns`, it lasts until it is lifted."""

    leading = ("turns", "each_turn", "modifiers", "condition")

    turns: Turns | None = None
    each_turn: Annotated[Prose, SHIFTS] = ""
    modifiers: Annotated[Prose, SHIFTS] = ""
    condition: Condition | None = None


class LastingEffect(EffectTerms):
    """An effect that stays on a sheet, and comes into each of its fights."""

    key = "lasting_effect"
    in_library = False


class Sheet(Values):
    # Keys that go together, in one column of the card and one form. A new sheet's form asks the first four.
    parts: ClassVar[dict[str, tuple[str, ...]]] = {}

    name: Name
    portrait: Link = ""
    xp: Annotated[Number, EXTRA] = 0
    notes: Annotated[Prose, EXTRA] = ""
    consumables: Annotated[tuple[Consumable, ...], EXTRA] = ()
    traits: Annotated[tuple[Trait, ...], EXTRA] = ()
    lasting_effects: Annotated[tuple[LastingEffect, ...], EXTRA] = ()

    def gauges(self) -> dict[str, Gauge]:
        """Returns the gauges kept on the sheet between fights, derived defaults included."""
        return {key: self.value(key) for key in _gauge_keys(type(self))}  # type: ignore[misc]

    def derived(self) -> dict[str, int]:
        """Returns the figures worked out from the others, by key. They are shown, never typed."""
        return {}

    def derived_for(self, item: Item) -> dict[str, int]:
        """Returns the derived figures that are shown beside one of the sheet's items."""
        return {}

    def value(self, key: str) -> object:
        """Returns the value that the rules use for a key. Override it to derive `None` fields."""
        name = field_names(type(self)).get(key)
        return self.derived()[key] if name is None else getattr(self, name)

    def with_values(self, values: dict[str, object]) -> Self:
        """Returns a copy with those keys changed, unchecked."""
        names = field_names(type(self))
        return self.model_copy(update={names[key]: value for key, value in values.items()})

    def items(self, key: str) -> tuple[Item, ...]:
        name = field_names(type(self)).get(key)
        items: tuple[Item, ...] = getattr(self, name) if name and key in item_types(type(self)) else ()
        return items


FieldKind: TypeAlias = Literal[
    "number", "boolean", "choice", "formula", "name", "text", "shifts", "link", "gauge", "items"
]


@dataclass(frozen=True, slots=True)
class FieldSpec:
    """What a key accepts. `optional` means that it may be `None`."""

    key: str
    attribute: str
    kind: FieldKind
    optional: bool = False
    default: object = None
    choices: tuple[str | int, ...] = ()
    minimum: int = -limits.NUMBER
    maximum: int = limits.NUMBER
    is_extra: bool = False

    @property
    def is_free_text(self) -> bool:
        """Whether its value may hold commas, and may be empty."""
        return self.kind in ("text", "shifts")


@lru_cache(maxsize=limits.CACHED_MODELS)
def field_specs(model: type[Values]) -> dict[str, FieldSpec]:
    return {key: _describe(key, name, model.model_fields[name]) for key, name in field_names(model).items()}


@lru_cache(maxsize=limits.CACHED_MODELS)
def field_names(model: type[Values]) -> dict[str, str]:
    """Returns the attribute that holds each key: `class` is `weight_class`, `weapon` is `weapons`."""
    names = {}
    for name, field in _typed_fields(model):
        item = _item_type(field.annotation)
        names[item.key if item else field.alias or name] = name
    return names


@lru_cache(maxsize=limits.CACHED_MODELS)
def item_types(model: type[Values]) -> dict[str, type[Item]]:
    found = (_item_type(field.annotation) for _, field in _typed_fields(model))
    return {item.key: item for item in found if item}


def items_on(sheet: Sheet) -> list[Item]:
    """Returns a sheet's items of every kind."""
    return [item for kind in item_types(type(sheet)) for item in sheet.items(kind)]


def _typed_fields(model: type[Values]) -> list[tuple[str, FieldInfo]]:
    fields = (pair for pair in model.model_fields.items() if UNTYPED not in pair[1].metadata)
    return sorted(fields, key=lambda pair: EXTRA in pair[1].metadata)


def _item_type(annotation: object) -> type[Item] | None:
    member = get_args(annotation)[0] if get_origin(annotation) is tuple else None
    return member if isinstance(member, type) and issubclass(member, Item) else None


@lru_cache(maxsize=limits.CACHED_MODELS)
def _gauge_keys(model: type[Values]) -> tuple[str, ...]:
    return tuple(key for key, spec in field_specs(model).items() if spec.kind == "gauge")


def _describe(key: str, attribute: str, field: FieldInfo) -> FieldSpec:
    annotation, constraints, optional = _unwrap(field.annotation)
    constraints += field.metadata
    kind = _kind(annotation, [getattr(constraint, "func", None) for constraint in constraints])
    kind = "shifts" if SHIFTS in constraints else kind
    minimum, maximum = -limits.NUMBER, limits.NUMBER
    for constraint in constraints:
        minimum = max(minimum, getattr(constraint, "ge", minimum), getattr(constraint, "gt", minimum - 1) + 1)
        maximum = min(maximum, getattr(constraint, "le", maximum), getattr(constraint, "lt", maximum + 1) - 1)
    default = None if field.is_required() else field.get_default(call_default_factory=True)
    choices = _choices(annotation) if kind == "choice" else ()
    return FieldSpec(key, attribute, kind, optional, default, choices, minimum, maximum, EXTRA in constraints)


def _unwrap(annotation: Any) -> tuple[Any, list[Any], bool]:
    """Returns the bare type, its constraints and whether it may be `None`, which pydantic leaves wrapped."""
    members = get_args(annotation)
    if get_origin(annotation) is Annotated:
        bare, constraints, optional = _unwrap(members[0])
        for extra in members[1:]:
            constraints += extra.metadata if isinstance(extra, FieldInfo) else [extra]
        return bare, constraints, optional
    if get_origin(annotation) in (Union, UnionType) and NoneType in members:
        others = [member for member in members if member is not NoneType]
        bare, constraints, _ = _unwrap(others[0]) if len(others) == 1 else (annotation, [], True)
        return bare, constraints, True
    return annotation, [], False


def _choices(annotation: Any) -> tuple[str | int, ...]:
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return tuple(choice for member in get_args(annotation) for choice in _choices(member))


def _kind(annotation: Any, validators: list[object]) -> FieldKind:
    if annotation is str:
        texts: dict[object, FieldKind] = {canonical_sum: "formula", clean_link: "link", clean_text: "text"}
        return next((texts[validator] for validator in validators if validator in texts), "name")
    if _item_type(annotation):
        return "items"
    if _choices(annotation):
        return "choice"
    kinds: dict[object, FieldKind] = {int: "number", bool: "boolean", Gauge: "gauge"}
    if annotation not in kinds:
        raise TypeError(f"the values syntax cannot read a field of type {annotation}")
    return kinds[annotation]
