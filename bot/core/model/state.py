"""The data of a fight that is stored between two commands."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from bot.core.base.phrases import FighterId, Phrase
from bot.core.base.records import clone
from bot.core.model.commands import Action, Caller, Command
from bot.core.model.fighter import Fighter, RemovedFighter, SheetT, StatusT
from bot.core.model.steps import Option, Step
from bot.core.sheets.sheet import HouseRules

HouseT = TypeVar("HouseT", bound=HouseRules)
SceneT = TypeVar("SceneT")


@dataclass
class Blank:
    """The status or scene of a ruleset that needs none."""


@dataclass(frozen=True, slots=True)
class UpcomingTurn:
    """A turn still to come this round. A delayed one has started already."""

    fighter: FighterId
    precedence: int
    delayed: bool = False
    # Put there by the GM, so it ties with nobody.
    moved: bool = False


@dataclass(frozen=True, slots=True)
class OrderChange:
    """The GM's move of a fighter in the turn order: after another, or first."""

    fighter: FighterId
    after: FighterId | None


@dataclass(frozen=True, slots=True)
class UndoneFighter:
    """What the log needs of a fighter whose arrival was undone."""

    name: str
    hidden: bool


@dataclass(frozen=True, slots=True)
class SubmittedAction:
    """An action with who sent it. `note` is the journal entry that holds its narration."""

    fighter: FighterId
    action: Action
    caller: Caller
    note: int | None = None
    approved: bool = False


@dataclass(frozen=True, slots=True)
class OpenQuestion:
    """The question that the fight waits on, as it was asked by the journal entry `entry`."""

    number: int
    entry: int
    fighter: FighterId
    for_gm: bool
    question: Phrase
    options: tuple[Option, ...]
    default: str | None
    # For a hidden fighter, the answers that the channel sees in turn of the legal ones.
    conceivable: tuple[str, ...] = ()

    @property
    def public_keys(self) -> tuple[str, ...]:
        return self.conceivable or tuple(option.key for option in self.options)


@dataclass(frozen=True, slots=True)
class OfferChoice:
    """One thing that the GM may do about an offer, labeled by the message `choice-<key>`.

    With `asks_amount`, the GM types a number, which replaces the command's `amount`.
    """

    key: str
    command: Command
    asks_amount: bool = False


@dataclass(frozen=True, slots=True)
class Offer:
    """Something left to the GM, which the fight does not wait for."""

    number: int
    entry: int
    wording: Phrase
    proposals: tuple[OfferChoice, ...]


@dataclass(frozen=True, slots=True)
class AutopilotRun:
    """The fighters that a GM gave to the autopilot. `turns` numbers the one turn that each may play."""

    caller: Caller
    turns: dict[FighterId, int]


@dataclass(frozen=True, slots=True)
class Suspension:
    """A command that stopped after some `slices`, with what the engine needs to carry it on."""

    caller: Caller
    slices: int
    round_started: bool


@dataclass(frozen=True, slots=True)
class DuelRequest:
    """A GM's command that the duelist at `seat` asked for in journal entry `entry`. The duel goes on."""

    number: int
    entry: int
    seat: int
    command: Command
    due_at: int


@dataclass(frozen=True, slots=True)
class Duel:
    """The terms of a fight that has no GM. `seats` are the challenger's, then the opponent's."""

    seats: tuple[int, int]
    keep: bool
    lapses_at: int
    request: DuelRequest | None = None

    def other(self, seat: int | None) -> int:
        return self.seats[0] if seat == self.seats[1] else self.seats[1]


@dataclass(frozen=True, slots=True)
class Victory:
    """A result that the rules gave while several sides may still stand. With no `side`, it is a draw."""

    side: str | None
    by_round_limit: bool = False


@dataclass
class Turns:
    round: int = 0
    # From the same counter as questions, so that an old End turn button ends nothing.
    number: int = 0
    # The journal entry whose post has the turn's buttons.
    entry: int = 0
    passed: tuple[FighterId, ...] = ()
    # `slot` holds the fighters whose turn it is; `active`, those of them who may still act.
    slot: tuple[FighterId, ...] = ()
    active: tuple[FighterId, ...] = ()
    upcoming: tuple[UpcomingTurn, ...] = ()
    precedence: int = 0
    sealing: bool = False
    paused: bool = False

    def under_way(self) -> set[FighterId]:
        """Returns the fighters whose turn has started: those of the slot, and those who delayed."""
        return {*self.slot, *(turn.fighter for turn in self.upcoming if turn.delayed)}


@dataclass
class State(Generic[SheetT, StatusT, HouseT, SceneT]):
    """A fight's stored data. `scene` is the ruleset's dataclass, whose fields hold immutable values."""

    house: HouseT
    scene: SceneT
    # In joining order. Those who left stay, until `removal` moves the NPCs among them to `removed`.
    fighters: dict[FighterId, Fighter[SheetT, StatusT]] = field(default_factory=dict)
    removed: dict[FighterId, RemovedFighter] = field(default_factory=dict)
    turns: Turns = field(default_factory=Turns)
    begun: bool = False
    closed: bool = False
    # The opening post said that ordinary messages are logged.
    captures: bool = False
    # The seats of users who had their data deleted.
    vacated: tuple[int, ...] = ()
    by_sides: bool = False
    # Whether the fighters' positions count. The GM's first placing turns it on.
    has_distances: bool = False
    duel: Duel | None = None
    # Applied in turn to each round's order.
    moves: tuple[OrderChange, ...] = ()
    deadline_hours: int = 0
    erased: dict[FighterId, UndoneFighter] = field(default_factory=dict)
    # The journal entries of the action that is waiting on a question.
    exchange: tuple[int, ...] = ()
    # The entries posted in a row in this turn, which its last post tells again, with their counts of events.
    turn_entries: tuple[tuple[int, int], ...] = ()
    # The tags of the events that were explained, each with the journal entry whose post does so.
    explained: tuple[tuple[str, int], ...] = ()
    # The last one runs first.
    steps: tuple[Step, ...] = ()
    prompt: OpenQuestion | None = None
    queue: tuple[SubmittedAction, ...] = ()
    declarations: tuple[SubmittedAction, ...] = ()
    offers: tuple[Offer, ...] = ()
    # The autopilot's run. It outlasts a command only while it is suspended or awaits an answer.
    pilot: AutopilotRun | None = None
    suspended: Suspension | None = None
    victory: Victory | None = None
    # The journal entry that announced that at most one side can still win.
    decided: int | None = None
    # Counters, which never go back.
    entry: int = 0
    last_number: int = 0
    last_fighter: int = 0

    def names(self) -> dict[FighterId, str]:
        """Returns the name of every fighter that the journal may mention."""
        groups = (self.erased, self.removed, self.fighters)
        return {key: known.name for group in groups for key, known in group.items()}

    def hidden(self) -> frozenset[FighterId]:
        groups = (self.erased, self.removed, self.fighters)
        return frozenset(key for group in groups for key, known in group.items() if known.hidden)

    def awaited(self) -> list[Fighter[SheetT, StatusT]]:
        """Returns the fighters that the fight waits for. A question for the GM waits for its `judges`."""
        if self.suspended is not None:
            return []
        if self.prompt is not None:
            fighter = self.prompt.fighter
            return self.judges(fighter) if self.prompt.for_gm else [self.fighters[fighter]]
        return [self.fighters[fighter] for fighter in self.turns.active]

    def judges(self, about: FighterId) -> list[Fighter[SheetT, StatusT]]:
        """Returns the fighter whose player answers in the GM's place about another: a duelist's foe."""
        if self.duel is None or self.fighters[about].owner not in self.duel.seats:
            return []
        seat = self.duel.other(self.fighters[about].owner)
        return [fighter for fighter in self.fighters.values() if fighter.owner == seat][:1]

    def duel_due_at(self) -> int | None:
        """Returns when a challenge lapses, or when silence answers a duelist's request."""
        if self.duel is None or self.closed:
            return None
        request = self.duel.request
        return self.duel.lapses_at if not self.begun else request.due_at if request else None

    def sides(self) -> set[str]:
        """Returns the sides of all the fighters, those who left included."""
        return {known.side for group in (self.removed, self.fighters) for known in group.values()}

    def standing_sides(self) -> list[str]:
        """Returns the sides that have a standing fighter, in those fighters' joining order."""
        return list(dict.fromkeys(fighter.side for fighter in self.fighters.values() if fighter.standing))

    def contending_sides(self) -> list[str]:
        """Returns the sides that can still win: the rules' winner, or else those that are standing."""
        if self.victory is None:
            return self.standing_sides()
        return [] if self.victory.side is None else [self.victory.side]

    def copy(self) -> "State[SheetT, StatusT, HouseT, SceneT]":
        """Returns a copy to work on. Sheets, and all else that is frozen, are shared."""
        copy = clone(self)
        copy.scene = clone(self.scene)
        copy.turns = clone(self.turns)
        copy.fighters = {key: fighter.copy() for key, fighter in self.fighters.items()}
        return copy


AnyState: TypeAlias = State[Any, Any, Any, Any]
