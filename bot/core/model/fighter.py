"""A fighter, and the effects on it."""

from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, get_args

from bot.core.base.names import fold
from bot.core.base.phrases import Argument, FighterId, Figure, Phrase, phrase
from bot.core.base.records import clone
from bot.core.base.totals import Term
from bot.core.model.commands import Action
from bot.core.model.tally import Tally
from bot.core.sheets.edits import Edit, Shift
from bot.core.sheets.sheet import Condition, Gauge, Sheet, field_names

SheetT = TypeVar("SheetT", bound=Sheet)
StatusT = TypeVar("StatusT")

CONDITIONS: tuple[str, ...] = get_args(Condition)
# What an effect may modify under any rules: the damage that its bearer deals.
DAMAGE = "damage"
# The `vital` of rules that have no such gauge. Their fighters hold an empty one under this key.
NO_VITAL = ""
PLAYERS, FOES = "players", "foes"
_BLANK_TALLY = Tally()


@dataclass(frozen=True, slots=True)
class Effect:
    """An effect on a fighter, which lasts for its next `turns` turns or until it is lifted.

    The name of a condition is its key, labeled by the message `effect-<key>`.
    """

    name: str
    is_condition: bool = False
    turns: int | None = None
    modifiers: tuple[tuple[str, int], ...] = ()
    each_turn: tuple[Shift, ...] = ()
    # Set when its fighter's next turn starts: a turn already under way does not count, unless a stun
    # takes it away.
    counting: bool = False
    # The condition that goes with an effect that has a name of its own, as `stunned` does with "Sleep".
    imposes: str = ""
    # It stays on the fighter's sheet after the fight.
    lasting: bool = False

    def causes(self, key: str) -> bool:
        """Returns whether its bearer is under that condition."""
        return self.imposes == key or (self.is_condition and self.name == key)

    def is_called(self, name: str) -> bool:
        """Returns whether that is its name, or the key of the condition that it imposes."""
        return fold(self.name) == fold(name) or self.imposes == name


@dataclass(frozen=True, slots=True)
class Correction:
    """A change to a fighter that has a stored sheet. Unless it is `lasting`, it ends with the fight.

    `by_staff` is `None` if no GM made it, as for an item's effect. `gain` goes with a gauge's new maximum.
    """

    edit: Edit
    lasting: bool = False
    by_staff: bool | None = None
    gain: int = 0


# The effects that a sheet's items name, by their folded names.
ItemEffects: TypeAlias = dict[str, Effect]


def condition(key: str, turns: int | None = None, **modifiers: int) -> Effect:
    return Effect(key, is_condition=True, turns=turns, modifiers=tuple(modifiers.items()))


@dataclass
class Fighter(Generic[SheetT, StatusT]):
    """A sheet in a fight. `status` is the ruleset's dataclass, of immutable values: copies are shallow."""

    id: FighterId
    base: SheetT
    side: str
    gauges: dict[str, Gauge]
    joined_with: dict[str, int]
    status: StatusT
    # The fighter is out when this gauge is at 0.
    vital: str
    # The seat of its player; the GM plays those that have none.
    owner: int | None = None
    sheet_id: int | None = None
    hidden: bool = False
    present: bool = True
    # While its player is away, its questions take their default and its turns pass.
    away: bool = False
    effects: tuple[Effect, ...] = ()
    reactions: tuple[str, ...] = ()
    # Performed or declared in its current or latest turn.
    played: tuple[Action, ...] = ()
    turns_started: int = 0
    tally: Tally = _BLANK_TALLY
    # These two dictionaries, and `joined_with`, are shared between copies: replace them to change them.
    item_effects: ItemEffects = field(default_factory=dict)
    # How many of each consumable it has used, by folded name.
    used: dict[str, int] = field(default_factory=dict)
    corrections: tuple[Correction, ...] = ()
    # Whether it takes its stored sheet's changes until the fight begins.
    follows_sheet: bool = False
    # In meters along one line. It counts only in a fight that `has_distances`.
    position: int = 0
    # The fighter whose pet it is.
    master: FighterId | None = None
    # Whether the rules' `puts_out` holds for it.
    is_put_out: bool = False

    @property
    def name(self) -> str:
        return self.base.name

    @property
    def sheet(self) -> SheetT:
        """The sheet with the effects' modifiers applied."""
        if not self.effects:
            return self.base
        fields = field_names(type(self.base))
        keys = {key for effect in self.effects for key, _ in effect.modifiers if key in fields}
        # Defaults that the sheet derives come last, so that they follow what they are derived from.
        derived = {key for key in keys if getattr(self.base, fields[key]) is None}
        sheet = self._modified(self.base, keys - derived)
        return self._modified(sheet, derived) if derived else sheet

    def _modified(self, sheet: SheetT, keys: set[str]) -> SheetT:
        values = {key: sheet.value(key) for key in keys}
        return sheet.with_values(
            {key: value + self.modifier(key) for key, value in values.items() if isinstance(value, int)}
        )

    @property
    def out(self) -> bool:
        return self.is_put_out or (self.gauges[self.vital].current == 0 and self.vital != NO_VITAL)

    @property
    def leading_gauge(self) -> str:
        """The vital gauge, or else the first. It is `NO_VITAL` under rules that have no gauge at all."""
        return self.vital or next(iter(self.gauges))

    @property
    def reachable(self) -> bool:
        """Whether it has neither left nor fled. It may be out."""
        return self.present and not self.has("fled")

    @property
    def standing(self) -> bool:
        # This is `reachable and not out`, written out because every command asks it of every fighter.
        return (
            self.present
            and (self.gauges[self.vital].current > 0 or self.vital == NO_VITAL)
            and not (self.is_put_out or (self.effects and self.has("fled")))
        )

    @property
    def able(self) -> bool:
        """Whether it can take a turn or defend."""
        return self.standing and not self.has("stunned")

    def has(self, key: str) -> bool:
        return bool(self.effects) and any(effect.causes(key) for effect in self.effects)

    def modifier(self, key: str) -> int:
        """Returns what the effects add to a key. `sheet` already includes this for its own fields."""
        return sum(amount for e in self.effects for modified, amount in e.modifiers if modified == key)

    def figure(self, value: int) -> Figure:
        """Returns a number that stays secret while this fighter is hidden."""
        return Figure(value, (self.id,))

    def term(self, value: int, label: str | None = None, /, **args: Argument) -> Term:
        """Returns a term that stays secret while this fighter is hidden."""
        return Term(value, (self.id,), None if label is None else Phrase(label, args))

    def secret(self, known: Phrase, instead: Phrase) -> Phrase:
        """Returns a phrase that reads `known`, or `instead` to those from whom this fighter is hidden."""
        return phrase("secret", of=self.figure(0), known=known, instead=instead) if self.hidden else known

    def copy(self) -> "Fighter[SheetT, StatusT]":
        copy = clone(self)
        copy.gauges = self.gauges.copy()
        copy.status = clone(self.status)
        return copy


AnyFighter: TypeAlias = Fighter[Any, Any]


class RemovedFighter(NamedTuple):
    """What the log, the summary and undo need of an NPC that has left. It is stored as an array."""

    name: str
    side: str
    hidden: bool
    health: int
    maximum: int
    reactions: tuple[str, ...]
    tally: Tally | None

    @classmethod
    def of(cls, fighter: AnyFighter) -> "RemovedFighter":
        health = fighter.gauges[fighter.vital]
        tally = None if fighter.tally == _BLANK_TALLY else fighter.tally
        return cls(
            fighter.name,
            fighter.side,
            fighter.hidden,
            health.current,
            health.maximum,
            fighter.reactions,
            tally,
        )


def side_label(side: str) -> Phrase:
    return phrase("side", side=side)
