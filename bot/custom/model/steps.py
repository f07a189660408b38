"""The steps of an action. Those that hold other steps name a block of `RulesDefinition.blocks`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.core.model.events import Outcome
from bot.core.model.fighter import Effect
from bot.custom.model.bands import BandLines
from bot.custom.model.formulas import ParsedFormula

# Where in the file a list of steps starts. A fight that waits for an answer stores it.
BlockId: TypeAlias = str
ComparisonKind: TypeAlias = Literal["against", "at least", "at most"]


@dataclass(frozen=True, eq=False)
class FileStep:
    line: int

    def formulas(self) -> Iterator[ParsedFormula]:
        return (value for value in vars(self).values() if isinstance(value, ParsedFormula))

    def blocks(self) -> Iterator[BlockId]:
        return iter(())


@dataclass(frozen=True, eq=False)
class RollStep(FileStep):
    """Rolls a formula, or the worded die that has that key."""

    rolled: ParsedFormula | str
    by_target: bool
    # The lowest and highest totals, if it is plain dice with nothing added.
    totals: tuple[int, int] | None = None


@dataclass(frozen=True, eq=False)
class CompareStep(FileStep):
    kind: ComparisonKind
    threshold: ParsedFormula


@dataclass(frozen=True, eq=False)
class ResultsStep(FileStep):
    bands: BandLines[BlockId]

    def blocks(self) -> Iterator[BlockId]:
        return (line.value for line in self.bands.lines)


@dataclass(frozen=True, eq=False)
class GaugeStep(FileStep):
    """Adds to gauges, or takes from them. `damage` and `heal` are blows: they move the vital gauge."""

    amounts: tuple[tuple[str, ParsedFormula], ...]
    adds: bool
    on_target: bool
    is_blow: bool = False

    def formulas(self) -> Iterator[ParsedFormula]:
        return (amount for _, amount in self.amounts)


@dataclass(frozen=True, slots=True)
class EffectName:
    """An effect that a step names: a `known` one, that of an item of a kind, or else the library's."""

    name: str
    known: Effect | None = None
    item_kind: str | None = None
    # In place of the effect's own.
    turns: ParsedFormula | None = None


@dataclass(frozen=True, eq=False)
class EffectStep(FileStep):
    effects: tuple[EffectName, ...]
    lifts: bool
    on_target: bool

    def formulas(self) -> Iterator[ParsedFormula]:
        return (effect.turns for effect in self.effects if effect.turns)


@dataclass(frozen=True, eq=False)
class LetStep(FileStep):
    # Each name's key, the name, and its formula.
    values: tuple[tuple[str, str, ParsedFormula], ...]

    def formulas(self) -> Iterator[ParsedFormula]:
        return (formula for _, _, formula in self.values)


@dataclass(frozen=True, eq=False)
class IfStep(FileStep):
    condition: ParsedFormula
    then: BlockId | None
    otherwise: BlockId | None

    def blocks(self) -> Iterator[BlockId]:
        return filter(None, (self.then, self.otherwise))


@dataclass(frozen=True, slots=True)
class OptionDefinition:
    key: str
    name: str
    block: BlockId
    cost: tuple[tuple[str, ParsedFormula], ...]
    uses: ParsedFormula | None
    requires: ParsedFormula | None

    @property
    def is_free(self) -> bool:
        return not (self.cost or self.uses)

    def formulas(self) -> Iterator[ParsedFormula]:
        return filter(None, (*(amount for _, amount in self.cost), self.uses, self.requires))


@dataclass(frozen=True, eq=False)
class ChoiceStep(FileStep):
    options: tuple[OptionDefinition, ...]
    by_target: bool

    def formulas(self) -> Iterator[ParsedFormula]:
        return (formula for option in self.options for formula in option.formulas())

    def blocks(self) -> Iterator[BlockId]:
        return (option.block for option in self.options)


@dataclass(frozen=True, eq=False)
class RoutineStep(FileStep):
    name: str
    block: BlockId

    def blocks(self) -> Iterator[BlockId]:
        return iter((self.block,))


@dataclass(frozen=True, slots=True)
class NameInText:
    """A name that a text shows: a fighter's or, with an `item_kind`, that of its item."""

    of_target: bool
    item_kind: str | None = None


@dataclass(frozen=True, eq=False)
class TextStep(FileStep):
    written: str
    parts: tuple[str | NameInText | ParsedFormula, ...]

    def formulas(self) -> Iterator[ParsedFormula]:
        return (part for part in self.parts if isinstance(part, ParsedFormula))


@dataclass(frozen=True, eq=False)
class OutcomeStep(FileStep):
    """Says what the action comes to, for the post's headline."""

    outcome: Outcome


@dataclass(frozen=True, eq=False)
class StopStep(FileStep):
    pass
