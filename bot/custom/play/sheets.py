"""Makes the classes of a rules file's sheet, items and house rules."""

import json
from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import ConfigDict, Field, ValidationError, create_model, model_validator

from bot.core.base.names import fold
from bot.core.sheets.sheet import (
    EXTRA,
    UNTYPED,
    Consumable,
    EffectCarrier,
    Formula,
    Gauge,
    HouseRules,
    Number,
    Sheet,
    Values,
    field_names,
    item_types,
)
from bot.custom.model.definition import RulesDefinition, StatDefinition
from bot.custom.play.evaluation import Evaluator, Subject, attribute_for
from bot.custom.play.ruleset_link import RulesetLink
from bot.custom.play.status import LimitReached

_STATS_PER_PART = 5


class RevisedValues(Values):
    """Values whose keys may change with each revision of their file.

    A stored value that the revision in hand has no place for is not seen, and stays stored.
    """

    model_config = ConfigDict(extra="ignore")

    # The ruleset that made this class. It pickles as its file, since generated classes do not pickle.
    link: ClassVar[RulesetLink]
    # Its place among the ruleset's `_generated_classes`.
    class_index: ClassVar[int]

    @model_validator(mode="wrap")
    @classmethod
    def _without_misfits(cls, data: Any, validate: Callable[[Any], Self]) -> Self:
        if not isinstance(data, dict):
            return validate(data)
        if followed := data.get("inherited"):
            # A property that a revision adds follows the library, like the item's others.
            keys = field_names(cls).items()
            is_new = [key for key, attribute in keys if key not in data and attribute not in data]
            data = data | {"inherited": [key for key, _ in keys if key in followed or key in is_new]}
        try:
            return validate(data)
        except ValidationError as error:
            misfits = {problem["loc"][0] for problem in error.errors() if problem["loc"]} - {"name"}
            return validate({key: value for key, value in data.items() if key not in misfits})

    def json_to_store(self, earlier: str | None) -> str:
        stored = self.model_dump(mode="json", by_alias=True)
        if earlier is not None:
            seen = self.model_validate_json(earlier).model_dump(mode="json", by_alias=True)
            stored = _with_unseen(stored, json.loads(earlier), seen)
        return json.dumps(stored, ensure_ascii=False, separators=(",", ":"))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.link.ruleset, self.class_index, self.__dict__)


def adopt_classes(link: RulesetLink) -> None:
    """Tells the classes that were made for a ruleset which one that is."""
    for index, model in enumerate(_generated_classes(link.ruleset)):
        model.link, model.class_index = link, index


def _generated_classes(owner: Any) -> list[type[RevisedValues]]:
    """Returns the classes that were made for a ruleset, in the same order in any process."""
    sheet = owner.rules.sheet
    items: list[Any] = [item for item in item_types(sheet).values() if issubclass(item, RevisedValues)]
    return [sheet, owner.rules.house, *items]


def _unpickled(owner: Any, index: int, values: Any) -> Values:
    return _generated_classes(owner)[index].model_construct(**values)


def _with_unseen(new: dict[str, Any], earlier: dict[str, Any], seen: dict[str, Any]) -> dict[str, Any]:
    """Returns `new` with what of `earlier` was not `seen` when it was read, unless that was changed since."""
    merged = earlier | new
    for key in new.keys() & earlier.keys():
        lists = [new[key], earlier[key], seen[key]]
        if key == "inherited":
            merged[key] = [*new[key], *(each for each in earlier[key] if new[key] and each not in new)]
        elif all(isinstance(items, list) for items in lists):
            olds, seens = ({fold(item["name"]): item for item in items} for items in lists[1:])
            merged[key] = [
                _with_unseen(item, olds[name], seens[name]) if (name := fold(item["name"])) in seens else item
                for item in new[key]
            ]
        elif new[key] == seen[key]:
            merged[key] = earlier[key]
    return merged


class CustomItem(RevisedValues, EffectCarrier):
    pass


class CustomConsumable(RevisedValues, Consumable):
    pass


class CustomHouse(RevisedValues, HouseRules):
    # A file's actions say what they deal.
    bare_hands_damage: Annotated[Formula, UNTYPED] = "0"


class CustomSheet(RevisedValues, Sheet):
    shows_zeros = True

    @property
    def definition(self) -> RulesDefinition:
        found: RulesDefinition = self.link.ruleset.definition
        return found

    def derived(self) -> dict[str, int]:
        evaluator = Evaluator(self.definition, Subject(self))
        return {key: evaluator.whole_or_zero(each.formula) for key, each in self.definition.derived.items()}

    def value(self, key: str) -> object:
        return self.gauge(key) if key in self.definition.gauges else super().value(key)

    def gauge(self, key: str) -> Gauge:
        """Returns the gauge with which the sheet joins a fight."""
        subject = Subject(self)
        try:
            return Evaluator(self.definition, subject).gauge(subject, key)
        except LimitReached:
            return Gauge(0, 0)

    def after_edit(self, before: Self) -> Self:
        """Returns the sheet with its wounded gauges following their formulas, if their maximums did."""
        changes: dict[str, object] = {}
        for key, attribute in field_names(type(self)).items():
            gauge = getattr(self, attribute)
            if isinstance(gauge, Gauge) and gauge == getattr(before, attribute):
                old, new = (sheet.with_values({key: None}).gauge(key) for sheet in (before, self))
                if gauge.maximum == old.maximum != new.maximum:
                    changes[key] = None if gauge.is_full else new.shifted(gauge.current - gauge.maximum)
        return self.with_values(changes)


def sheet_class(ruleset: str, definition: RulesDefinition) -> type[CustomSheet]:
    fields = {attribute_for(key): _field(key, stat) for key, stat in definition.stats.items()}
    kept = [key for key, gauge in definition.gauges.items() if gauge.start is None]
    fields |= {attribute_for(key): (Gauge | None, Field(default=None, alias=key)) for key in kept}
    for key, kind in definition.items.items():
        properties = {attribute_for(name): _field(name, stat) for name, stat in kind.properties.items()}
        item = _model(CustomItem, properties, ruleset=ruleset, key=key, leading=tuple(kind.properties))
        fields[attribute_for(key)] = _list_of(item), Field(default=(), alias=key)
    fields["consumables"] = Annotated[_list_of(_consumable_class(ruleset, definition)), EXTRA], ()
    stats = tuple(key for key in definition.stats if key != "xp")
    parts = (
        {"main": (*stats, *kept)} if len(stats) <= _STATS_PER_PART else {"main": stats, "combat": tuple(kept)}
    )
    made: type[CustomSheet] = _model(CustomSheet, fields, ruleset=ruleset, parts=parts)
    return made


def _consumable_class(ruleset: str, definition: RulesDefinition) -> Any:
    if not definition.gauges:
        heal = Annotated[Formula, UNTYPED], "0"
        return _model(CustomConsumable, {"heal": heal}, ruleset=ruleset, leading=("count", "effect"))
    gauge = (
        Annotated[_choice_of(*definition.gauges), EXTRA],
        definition.vital or next(iter(definition.gauges)),
    )
    return _model(CustomConsumable, {"gauge": gauge}, ruleset=ruleset)


def house_class(ruleset: str) -> type[CustomHouse]:
    made: type[CustomHouse] = _model(CustomHouse, {}, ruleset=ruleset)
    return made


def _model(base: Any, fields: dict[str, Any], **class_variables: object) -> Any:
    model = create_model(base.__name__, __base__=base, **fields)
    for name, value in class_variables.items():
        setattr(model, name, value)
    return model


def _field(key: str, stat: StatDefinition) -> Any:
    annotation = _choice_of(*stat.choices) if stat.choices else Formula if stat.holds_dice else Number
    return annotation, Field(default=stat.default, alias=key)


def _choice_of(*keys: str | int) -> Any:
    literal: Any = Literal
    return literal[keys]


def _list_of(item: Any) -> Any:
    of_items: Any = tuple
    return of_items[item, ...]
