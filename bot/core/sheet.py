"""What every ruleset's sheet and house rules are made of.

A field's type tells the `values` syntax how to read it: `Number` or a bounded `int`, `bool`,
a `Literal` of choices, `Formula`, `Name`, `Gauge`, or a tuple of `Item`. A field that may be
`None` has a default that the sheet derives from its other values.
"""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, ClassVar, Self, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from bot.core import limits
from bot.core.dice.sums import canonical_sum
from bot.core.names import clean_name

Number = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]
Name = Annotated[str, AfterValidator(clean_name)]
Formula = Annotated[str, AfterValidator(canonical_sum)]

BARE_HANDS_DAMAGE = "1d3"


@dataclass(frozen=True, slots=True)
class Gauge:
    current: Count
    maximum: Count

    @classmethod
    def full(cls, maximum: int) -> "Gauge":
        return cls(max(0, maximum), max(0, maximum))

    def shifted(self, amount: int) -> "Gauge":
        return Gauge(max(0, min(self.maximum, self.current + amount)), self.maximum)


class Values(BaseModel):
    """Anything that the `values` syntax fills in. A field's key is its alias, else its name."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    ruleset: ClassVar[str]


class HouseRules(Values):
    """The figures that a rulebook leaves open, and that a server may change."""


class Item(Values):
    """A named entry of a sheet, such as a weapon. `key` is how `values` introduces one."""

    key: ClassVar[str]

    name: Name


class Sheet(Values):
    name: Name
    portrait: str = ""

    def gauges(self) -> dict[str, Gauge]:
        """The gauges kept on the sheet between fights, derived defaults included."""
        return {key: self.value(key) for key in _gauge_keys(type(self))}  # type: ignore[misc]

    def derived(self) -> dict[str, int]:
        """Figures worked out from the others, by key: shown on the sheet, never typed."""
        return {}

    def value(self, key: str) -> object:
        """What the rules use for a key. A sheet overrides this to derive its `None` fields."""
        name = field_names(type(self)).get(key)
        return self.derived()[key] if name is None else getattr(self, name)

    def with_values(self, values: dict[str, object]) -> Self:
        """A copy with those keys changed, unchecked."""
        names = field_names(type(self))
        return self.model_copy(update={names[key]: value for key, value in values.items()})

    def items(self, key: str) -> tuple[Item, ...]:
        name = field_names(type(self)).get(key)
        items: tuple[Item, ...] = getattr(self, name) if name and key in item_types(type(self)) else ()
        return items


@cache
def field_names(model: type[Values]) -> dict[str, str]:
    """Each key with the attribute that holds it: `class` is `weight_class`, `weapon` is `weapons`."""
    names = {}
    for name, field in model.model_fields.items():
        item = _item_type(field.annotation)
        names[item.key if item else field.alias or name] = name
    return names


@cache
def item_types(model: type[Values]) -> dict[str, type[Item]]:
    found = (_item_type(field.annotation) for field in model.model_fields.values())
    return {item.key: item for item in found if item}


def _item_type(annotation: object) -> type[Item] | None:
    member = get_args(annotation)[0] if get_origin(annotation) is tuple else None
    return member if isinstance(member, type) and issubclass(member, Item) else None


@cache
def _gauge_keys(model: type[Values]) -> tuple[str, ...]:
    return tuple(
        key
        for key, name in field_names(model).items()
        if model.model_fields[name].annotation in (Gauge, Gauge | None)
    )
