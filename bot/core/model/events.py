"""What happened, as ids and itemized numbers.

An event is worded by the catalogue message that has its tag, with its fields as arguments;
a `FighterId` field reads as that fighter's name.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from bot.core.base.phrases import FighterId, Figure, Phrase
from bot.core.base.records import Record
from bot.core.base.totals import Total
from bot.core.model.tally import FighterSummary

# A `reaction` starts the action that the answer before it chose. A `target` starts one target's share of
# an action that has several. A `closing` line sums up a turn.
Layout = Literal[
    "line", "heading", "reaction", "target", "closing", "turn", "question", "summary", "silent", "prose"
]

# `harm` is a loss that no blow dealt. A `roll` is a figure that has met no opponent yet.
Outcome = Literal[
    "hit",
    "miss",
    "defense",
    "harm",
    "fall",
    "critical",
    "fumble",
    "healing",
    "success",
    "partial",
    "failure",
    "roll",
]

Answerer = Literal["player", "gm", "reaction", "default", "autopilot"]


@dataclass(frozen=True, slots=True)
class SheetResult:
    """What a fight's close does to a fighter's sheet. `waiting` needs the word of its owner, or of staff."""

    fighter: FighterId
    written: tuple[Phrase, ...] = ()
    waiting: tuple[Phrase, ...] = ()
    not_written: tuple[Phrase, ...] = ()
    waits_for_staff: bool = False
    is_deleted: bool = False


class Event(Record):
    layout: ClassVar[Layout] = "line"
    # Dice and terms, which come last and in small print, unlike the `.consequence` of its message.
    working: ClassVar[bool] = False
    # The `.explanation` of its message follows it, the first time that a fight tells it.
    explains: ClassVar[bool] = False
    # Says what is awaited, so it is left out of a post that goes on to another action.
    is_passing: ClassVar[bool] = False
    # Shown to the caller and the GM alone.
    private: ClassVar[bool] = False
    # Left out for those from whom its `fighter` is hidden.
    confidential: ClassVar[bool] = False
    # The post of a whole exchange leaves out what only led up to a question or recalled the action.
    leads_up: ClassVar[bool] = False
    recalls: ClassVar[bool] = False
    # An attack got through, even if armor then took all of it. The odds count these as hits.
    lands: ClassVar[bool] = False
    # The first version of the rules to tell it, for a remark that changes no result. `estoc verify`
    # does not look for it in older entries.
    since_version: ClassVar[int] = 1

    def outcome(self) -> Outcome | None:
        """Returns how the action stands after this event, or `None` if it settles nothing."""
        return None

    def aimed_at(self) -> FighterId | str | None:
        """Returns whom the action is now aimed at, if this event says so: a fighter, or a typed name."""
        return self.__dict__.get("target")


class Heading(Event):
    """An event that is the title of an action."""

    layout = "heading"
    # Only what befalls the action's target makes its outcome. Harm to anyone else is a line of its own.
    keeps_its_target: ClassVar[bool] = False
    # The working names the answers to its questions, since no roll that follows them does.
    names_answers: ClassVar[bool] = False

    def prepares(self) -> bool:
        """Returns whether, in a fight, this action only prepares for another, which tells the outcome."""
        return False


class Notice(Heading):
    """A heading for anything but a fighter's action on its turn."""


class Opened(Notice, tag="opened"):
    ruleset: str


class Joined(Notice, tag="joined"):
    fighters: tuple[FighterId, ...]
    side: Phrase
    again: bool = False


class SideMade(Event, tag="side-made"):
    """Those who just joined are the first of a side other than the usual two."""

    since_version = 2
    side: Phrase


class SheetChanged(Event, tag="sheet-changed"):
    changes: tuple[Phrase, ...]


class ActsNextRound(Event, tag="acts-next-round"):
    fighters: tuple[FighterId, ...]
    moved: bool = False


class JoinedOut(Event, tag="joined-out"):
    fighter: FighterId


class Left(Notice, tag="left"):
    fighter: FighterId
    removed: bool


class Began(Notice, tag="began"):
    pass


class RoundStarted(Event, tag="round-started"):
    layout = "silent"
    round: int


class OrderSet(Event, tag="order-set"):
    fighters: tuple[FighterId, ...]


class TurnStarted(Event, tag="turn-started"):
    layout = "turn"
    round: int
    fighters: tuple[FighterId, ...]
    sealed: bool


class TurnResumed(Event, tag="turn-resumed"):
    layout = "turn"
    round: int
    fighter: FighterId


class TurnRestored(Event, tag="turn-restored"):
    layout = "turn"
    round: int
    fighters: tuple[FighterId, ...]


class TurnGoesBy(Event, tag="turn-goes-by"):
    """A turn starts in which nobody has anything to decide."""

    layout = "turn"
    round: int
    fighters: tuple[FighterId, ...]


class TurnPassed(Event, tag="turn-passed"):
    """A fighter's turn was passed because its player is away."""

    fighter: FighterId


class TurnSkipped(Event, tag="turn-skipped"):
    layout = "turn"
    round: int
    fighter: FighterId


class TurnLost(Event, tag="turn-lost"):
    """A stun takes away a turn that has opened. One that is only `cut_short` is not one of its turns."""

    since_version = 2
    fighter: FighterId
    cut_short: bool = False


class TurnEnded(Event, tag="turn-ended"):
    layout = "silent"
    fighter: FighterId


class Delayed(Heading, tag="delayed"):
    fighter: FighterId
    after: FighterId


class Paused(Event, tag="paused"):
    layout = "question"


class Decided(Event, tag="decided"):
    """At most one side is still standing."""

    layout = "summary"
    side: Phrase | None


class Won(Decided, tag="won"):
    """The rules name a winner or, with no `side`, a draw."""

    by_round_limit: bool


class ChannelDeleted(Event, tag="channel-deleted"):
    layout = "summary"


class Closed(Event, tag="closed"):
    layout = "summary"
    rounds: int
    kept: bool
    rewards: bool = False


class SummedUp(Event, tag="summed-up"):
    layout = "summary"
    showings: tuple[FighterSummary, ...]


class Asked(Event, tag="asked"):
    layout = "question"
    leads_up = True
    fighter: FighterId
    question: Phrase


class Answered(Notice, tag="answered"):
    fighter: FighterId
    choice: Phrase
    by: Answerer


class Abandoned(Event, tag="abandoned"):
    """A question was dropped because a fighter left."""

    fighter: FighterId


class Offered(Event, tag="offered"):
    wording: Phrase


class PlayedByGm(Event, tag="played-by-gm"):
    fighter: FighterId


class Piloted(Event, tag="piloted"):
    working = True
    fighters: tuple[FighterId, ...]


class Suspended(Event, tag="suspended"):
    """The command stopped after that many `moves` of the engine. A `Resume` entry carries it on."""

    layout = "silent"
    moves: int


class StillToPlay(Event, tag="still-to-play"):
    layout = "question"
    names: tuple[FighterId, ...]


class Noted(Event, tag="noted"):
    """A note goes here. Its text is stored apart, under that journal entry."""

    entry: int


class Narrated(Noted, tag="narrated"):
    """Narration that goes with no action."""


class Captured(Narrated, tag="captured"):
    """Narration taken from a message in the channel. The bot posts nothing for it."""


@dataclass(frozen=True, slots=True)
class RollInPost:
    """A numbered roll that a post held. `draws` and `values` replay the notation `dice`."""

    number: int
    dice: str
    draws: tuple[int, ...]
    values: tuple[tuple[str, int], ...]


class Spoken(Narrated, tag="spoken"):
    """A written post, under its `speaker`'s name. It has no note if its text was already in the channel."""

    layout = "prose"
    speaker: FighterId | None
    rolls: tuple[RollInPost, ...] = ()
    # Its marks were played, so it belongs to the turn in which it is told.
    is_played: bool = False


class CaptureAnnounced(Event, tag="capture-announced"):
    """The players' and GMs' ordinary messages will be logged."""


class Favored(Event, tag="favored"):
    """A player typed values in their own favor."""

    options: tuple[Phrase, ...]


class Queued(Event, tag="queued"):
    private = True
    fighter: FighterId
    action: Phrase
    awaited: FighterId | None


class Dropped(Event, tag="dropped"):
    fighter: FighterId
    actions: tuple[Phrase, ...]


class DropExplained(Event, tag="drop-explained"):
    confidential = True
    fighter: FighterId
    reason: Phrase


class Declared(Event, tag="declared"):
    """An action was declared. It is `final` when the same command resolves the slot."""

    private = True
    fighter: FighterId
    action: Phrase
    final: bool = False


class Sealed(Event, tag="sealed"):
    is_passing = True
    fighter: FighterId
    awaited: tuple[FighterId, ...]


class Unsealed(Event, tag="unsealed"):
    fighter: FighterId


class Withdrew(Event, tag="withdrew"):
    private = True
    fighter: FighterId
    actions: tuple[Phrase, ...]


class ReactionsSet(Event, tag="reactions-set"):
    private = True
    fighter: FighterId
    choices: tuple[Phrase, ...]


class GaugeChanged(Event, tag="gauge-changed"):
    """A gauge changed. `amount` is what was dealt or given, before the gauge's bounds apply."""

    fighter: FighterId
    gauge: str
    amount: int
    before: Figure
    after: Figure
    maximum: Figure
    by: FighterId | None = None


class DamageDealt(Event, tag="damage-dealt"):
    lands = True
    working = True
    damage: Total

    def outcome(self) -> Outcome:
        return "hit" if self.damage.value else "defense"


class DamageIfItLands(Event, tag="damage-if-it-lands"):
    working = True
    damage: Total

    def outcome(self) -> Outcome:
        return "success"


class WentOut(Event, tag="went-out"):
    lands = True
    fighter: FighterId


class Recovered(Event, tag="recovered"):
    fighter: FighterId


class Adjusted(Notice, tag="adjusted"):
    fighter: FighterId


class MaximumChanged(Event, tag="maximum-changed"):
    confidential = True
    fighter: FighterId
    label: Phrase
    before: int
    after: int


class RefillsAnyway(Event, tag="refills-anyway"):
    private = True
    label: Phrase
    key: str


class AmountRolled(Event, tag="amount-rolled"):
    working = True
    amount: Total


class ValueChanged(Event, tag="value-changed"):
    confidential = True
    fighter: FighterId
    key: str
    before: bool | int | str | None
    after: bool | int | str | None


class ItemChanged(Event, tag="item-changed"):
    confidential = True
    fighter: FighterId
    label: Phrase
    name: str


class EffectAdded(Event, tag="effect-added"):
    lands = True
    fighter: FighterId
    effect: Phrase

    @property
    def name(self) -> Phrase:
        """The effect without its figures and turns."""
        told = self.effect
        while isinstance(inner := told.args.get("instead") or told.args.get("name"), Phrase):
            told = inner
        return told


class EffectRolled(Event, tag="effect-rolled"):
    working = True

    effect: Phrase
    face: int
    chance: Figure
    holds: bool


class EffectMissed(Event, tag="effect-missed"):
    """An item's effect would last no turn, or its target bears too many."""

    fighter: FighterId
    effect: Phrase
    is_full: bool


class EffectStays(Event, tag="effect-stays"):
    """An effect was not applied, since the fighter bears a lasting one of that name."""

    fighter: FighterId
    effect: Phrase


class EffectNeedsFight(Event, tag="effect-needs-fight"):
    effect: str


class Used(Heading, tag="used"):
    fighter: FighterId
    action: Phrase
    target: FighterId | None


class Healed(Event, tag="healed"):
    working = True

    healing: Total

    def outcome(self) -> Outcome:
        return "healing"


class Consumed(Event, tag="consumed"):
    confidential = True

    fighter: FighterId
    item: str
    before: int
    after: int


class MadeLasting(Event, tag="made-lasting"):
    """The correction just told goes to the fighter's sheet when the fight closes."""

    fighter: FighterId


class SheetFollowed(Notice, tag="sheet-followed"):
    """A fighter took its sheet's changes, before the fight began."""

    fighter: FighterId
    changes: tuple[Phrase, ...]


class WrittenToSheet(Event, tag="written-to-sheet"):
    layout = "summary"

    fighter: FighterId
    result: SheetResult


class EffectIsLabel(Event, tag="effect-is-label"):
    """The effect just added changes nothing, unlike the `conditions`."""

    since_version = 2
    private = True
    effect: Phrase
    conditions: tuple[Phrase, ...]


class EffectTicked(Event, tag="effect-ticked"):
    fighter: FighterId
    effect: Phrase


class EffectEnded(Event, tag="effect-ended"):
    fighter: FighterId
    effect: Phrase


class Undone(Event, tag="undone"):
    layout = "question"
    back_to: int
    steps: int


class DeadlineSet(Event, tag="deadline-set"):
    hours: int


class TimedOut(Event, tag="timed-out"):
    fighters: tuple[FighterId, ...]


class WentAway(Event, tag="went-away"):
    fighter: FighterId


class CameBack(Event, tag="came-back"):
    fighters: tuple[FighterId, ...]


class Reordered(Event, tag="reordered"):
    fighter: FighterId
    after: FighterId | None


class Revealed(Notice, tag="revealed"):
    fighter: FighterId


class Concealed(Notice, tag="concealed"):
    fighter: FighterId


class SideChanged(Notice, tag="side-changed"):
    fighter: FighterId
    side: Phrase


class GaugeShown(Event, tag="gauge-shown"):
    confidential = True
    fighter: FighterId
    label: Phrase
    current: int
    maximum: int


class Appointed(Event, tag="appointed"):
    seat: int
    is_gm: bool


class Vacated(Event, tag="vacated"):
    """A user had their data deleted. The fight may be left with no GM."""

    fighters: tuple[FighterId, ...]
    needs_gm: bool


class HandedOver(Notice, tag="handed-over"):
    """The fighter is now played from that seat, or with none by the GM."""

    fighter: FighterId
    seat: int | None


class Challenged(Notice, tag="challenged"):
    """The fighter's player challenges the one at `seat` to a duel on these terms."""

    fighter: FighterId
    seat: int
    ruleset: str
    hours: int
    keep: bool


class ChallengeEnded(Notice, tag="challenge-ended"):
    how: Literal["declined", "withdrawn", "lapsed"]


class DuelOrderRolled(Event, tag="duel-order-rolled"):
    working = True
    fighter: FighterId
    face: int


class OpponentAsked(Notice, tag="opponent-asked"):
    fighter: FighterId
    wish: Phrase
    hours: int
    silence_allows: bool


class OpponentRefused(Notice, tag="opponent-refused"):
    by_silence: bool


class ClosedBySilence(Notice, tag="closed-by-silence"):
    """A request to end a duel got no answer in time, which allows it."""


class TurnedDown(Event, tag="turned-down"):
    name: str


class QueueOverspent(Event, tag="queue-overspent"):
    private = True
    label: Phrase
    cost: int
    left: int


class PickedUp(Heading, tag="picked-up"):
    fighter: FighterId


class RolledAlone(Event, tag="rolled-alone"):
    working = True


class Acted(Heading, tag="acted"):
    """The title of an action whose cost is the turn."""

    fighter: FighterId
    action: Phrase


class Placed(Notice, tag="placed"):
    fighters: tuple[FighterId, ...]
    position: int


class StandsAt(Event, tag="stands-at"):
    """Where those who just joined are."""

    position: int


class DistancesTurnedOn(Event, tag="distances-turned-on"):
    reach: int


class Moved(Event, tag="moved"):
    """A fighter went toward or away from `other`, and is now at that `distance` from it."""

    fighter: FighterId
    before: int
    after: int
    other: FighterId
    distance: int


class MasterNamed(Event, tag="master-named"):
    fighters: tuple[FighterId, ...]
    master: FighterId
