"""What a fighter keeps between commands, and how far an action has come."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from bot.core.base import limits
from bot.core.base.phrases import FighterId, Refusal
from bot.core.model.events import Outcome
from bot.core.model.fighter import Fighter
from bot.custom.model.formulas import Exact
from bot.custom.model.steps import BlockId

# What an action has done so far to one target, which gives its outcome.
Happening: TypeAlias = Literal["harmed", "absorbed", "helped", "gained", "hurt", "resisted"]


class LimitReached(Refusal):
    """An action or a formula went past one of the limits of play."""


@dataclass
class CustomStatus:
    """Its dictionaries are shared between copies: replace them to change them."""

    initiative: int | None = None
    actions_taken: int = 0
    # The keys of the actions that took 0 in this turn.
    free_actions: tuple[str, ...] = ()
    # Both are by `counter_key`: the times played, and the number of the own turn from which it is allowed.
    uses: dict[str, int] = field(default_factory=dict)
    ready_at: dict[str, int] = field(default_factory=dict)


CustomFighter: TypeAlias = Fighter[Any, CustomStatus]


@dataclass(frozen=True, slots=True)
class KeptValue:
    """An exact number, with the fighters whose figures it would give away."""

    numerator: int
    denominator: int = 1
    of: tuple[FighterId, ...] = ()
    # Those of them whose gauges it was worked out from.
    gauges_of: tuple[FighterId, ...] = ()

    @property
    def value(self) -> Exact:
        return self.numerator if self.denominator == 1 else Fraction(self.numerator, self.denominator)


@dataclass
class WorkCount:
    """What one action has used of its limits."""

    steps: int = 0
    dice: int = 0
    parts: int = 0
    characters: int = 0

    def add_step(self) -> None:
        self.steps += 1
        if self.steps > limits.STEPS_PER_ACTION:
            raise LimitReached("custom-limit-steps", limit=limits.STEPS_PER_ACTION)

    def add_dice(self, count: int) -> None:
        self.dice += count
        if self.dice > limits.DICE_PER_ACTION:
            raise LimitReached("custom-limit-dice", limit=limits.DICE_PER_ACTION)

    def add_text(self, written: str) -> None:
        self.characters += len(written)
        if self.characters > limits.TEXT_PER_ACTION:
            raise LimitReached("custom-limit-text", limit=limits.TEXT_PER_ACTION)

    def add_parts(self, count: int) -> None:
        self.parts += count
        if self.parts > limits.FORMULA_PARTS_PER_ACTION:
            raise LimitReached("custom-limit-parts")


@dataclass
class TargetProgress:
    """An action's run on one target. Its fields hold values that are replaced, never changed."""

    # Each block under way and the index of its next step, the innermost last.
    waiting: tuple[tuple[BlockId, int], ...] = ()
    # Still to add to the first roll.
    modifier: int = 0
    roll: KeptValue | None = None
    natural: KeptValue = KeptValue(0)
    # The key of a worded die's face.
    face: str | None = None
    # The totals that the dice alone can give, if a modifier may have pushed the roll past them.
    totals: tuple[int, int] | None = None
    rolled_by_target: bool = False
    margin: KeptValue | None = None
    tie_succeeds: bool = False
    names: dict[str, KeptValue] = field(default_factory=dict)
    happened: tuple[Happening, ...] = ()
    outcome: Outcome | None = None

    @property
    def succeeded(self) -> bool | None:
        if self.margin is None:
            return None
        return self.margin.numerator > 0 or (self.margin.numerator == 0 and self.tie_succeeds)


@dataclass
class ActionProgress:
    """An action under way. `targets` are those that remain, the current one first."""

    action: str
    item: str | None
    actor: FighterId
    targets: tuple[FighterId, ...]
    modifier: int = 0
    has_several: bool = False
    current: TargetProgress | None = None
    work: WorkCount = field(default_factory=WorkCount)


def counter_key(action: str, item: str | None = None) -> str:
    """Returns the key that counts an action's uses, for one item if it is played with any."""
    return action if item is None else f"{action}/{item}"


def option_counter_key(option: str) -> str:
    return f"/{option}"
