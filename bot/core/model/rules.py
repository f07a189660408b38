"""The contract between the engine and a ruleset."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self, TypeAlias

from bot.core.base.phrases import FighterId, Phrase, phrase
from bot.core.base.records import clone
from bot.core.model.commands import Action
from bot.core.model.fighter import CONDITIONS, Fighter, SheetT, StatusT
from bot.core.model.state import HouseT, SceneT
from bot.core.model.tally import GoodEnd
from bot.core.sheets.sheet import Gauge

if TYPE_CHECKING:
    from bot.core.model.fight import AnyFight


class Rules(Generic[SheetT, StatusT, HouseT, SceneT]):
    """Tells the engine who acts when. What an action does is up to the action."""

    id: str
    # Recorded with each command. Raise it when the same dice would give another result: here for a
    # change to the engine, which every ruleset shares.
    version: int = 3
    sheet: type[SheetT]
    status: type[StatusT]
    house: type[HouseT]
    scene: type[SceneT]
    # How fighters of equal precedence act: `in_order` of joining; by secret declarations if they are
    # on `opposed` sides; or `always` by secret declarations.
    ties: ClassVar[Literal["in_order", "opposed", "always"]] = "in_order"
    # Whether the rules say who acts first. If not, fighters act as they joined, and duelists roll for it.
    gives_order: bool = True
    # The gauge that puts a fighter out at 0, or `NO_VITAL`.
    vital: str = "hp"
    # Whether `puts_out` can put a fighter out too.
    has_other_way_out: bool = False
    # What effects may modify, besides the sheet's numbers, the refilled gauges and damage.
    also_modified: tuple[str, ...] = ()
    # Gauges that the rules fill anew each turn or round. Effects may modify them.
    refilled: ClassVar[tuple[str, ...]] = ()
    # Gauges that exist only during a fight, refilled or not.
    fight_gauges: tuple[str, ...] = ()
    conditions: ClassVar[tuple[str, ...]] = CONDITIONS
    # The conditions that no rule reads. Without modifiers they are only labels, and the GM is told so.
    label_conditions: tuple[str, ...] = ("weakened",)
    # The conditions that may have no end in a duel, since their bearer does not need a GM to go on.
    endless_in_duels: ClassVar[tuple[str, ...]] = ("disarmed", "fled")
    # Whether a fighter may have a master.
    has_pets: ClassVar[bool] = False
    # The keys of the `traits` that a fighter has most of the time. The tracker leaves them to the status.
    routine_traits: ClassVar[tuple[str, ...]] = ()
    # The answers that a player may set in advance, as standing reactions.
    reactions: tuple[str, ...] = ()
    # The defenses that the odds compare: answers to a question, or keys that `brace` knows.
    defenses: tuple[str, ...] = ()
    # The rolls that count for the summary's best and worst, by label, and whether high or low is good.
    good_rolls: Mapping[str, GoodEnd] = {}

    def as_of(self, version: int) -> Self:
        """Returns these rules with an older `version`, to replay an entry that was played under it.

        Rules read it only for what changes no result, such as a choice that has since become a favor.
        """
        older = clone(self)
        older.version = version
        return older

    def gauges(self, sheet: SheetT, house: HouseT) -> dict[str, Gauge]:
        """Returns the gauges with which a fighter joins."""
        return sheet.gauges()

    def entered(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> None:
        """Runs when a new fighter joins, before or after the fight began."""

    def follow_sheet(self, fighter: Fighter[SheetT, StatusT], stored: SheetT) -> None:
        """Runs when a fighter has taken its `stored` sheet's changes, before the fight begins."""

    def begin(self, fight: AnyFight) -> int:
        """Runs as the fight begins, and returns the number of the first round."""
        return 1

    def start_round(self, fight: AnyFight) -> None:
        """Runs before the round's order is drawn up."""

    def precedence(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> int | None:
        """Returns the fighter's rank in this round: the highest acts first, and `None` gets no turn."""
        return 0

    def start_turn(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> None:
        """Runs as a turn starts, even for a stunned fighter, whose turn then ends at once."""

    def effects_act(self, fight: AnyFight) -> bool:
        """Returns whether effects change gauges as a turn starts."""
        return True

    def miss_turn(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> None:
        """Runs in place of the turn of a fighter who is out or gone."""

    def turn_is_spent(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> bool:
        """Returns whether the turn ends, or the declaration is sealed, unasked. See `fighter.played`."""
        return False

    def will_act(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> bool:
        """Returns whether the fighter could play its next turn as things stand. If so, a pause ends."""
        return fighter.able

    def puts_out(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> bool:
        """Returns whether the fighter is out for another reason than its vital gauge."""
        return False

    def reads_effect(self, name: str) -> bool:
        """Returns whether a rule looks for an effect of that name, which is then more than a label."""
        return False

    def is_busy(self, fighter: Fighter[SheetT, StatusT]) -> bool:
        """Returns whether the fighter is on a task of several turns. Rounds then pass without a pause."""
        return False

    def relies_on(self, fighter: Fighter[SheetT, StatusT]) -> Iterable[FighterId]:
        """Returns the fighters whose sheet or status serves this one even after they are removed."""
        return ()

    def resolve_declarations(self, fight: AnyFight) -> None:
        """Runs once all declarations are sealed. Those left in `state.declarations` are then performed."""

    def end_turn(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> None:
        """Runs before the effects that end with this turn are lifted."""

    def cut_turn_short(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> None:
        """Runs if the fight closes mid-turn, after an action. It may tell events, but not roll or spend."""

    def end_round(self, fight: AnyFight) -> None:
        """Runs after the round's last turn."""

    def actions(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> Iterable[Action]:
        """Returns the actions to list in menus, attacks first. The engine removes the illegal ones.

        If they are a `Repertoire`, the first menu holds some of each sort, however many there are.
        """
        raise NotImplementedError

    def closing_actions(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> dict[str, Action]:
        """Returns the actions that get a button beside End turn and also end it, labeled `choice-<key>`."""
        return {}

    def autopilot(
        self, fight: AnyFight, fighter: Fighter[SheetT, StatusT], foe: Fighter[SheetT, StatusT]
    ) -> Iterable[Action]:
        """Returns the autopilot's choices against `foe`. It plays the first legal one, or ends the turn.

        It must read nothing of others but what the channel was shown. Changing it changes `version`.
        """
        return (action for action in self.actions(fight, fighter) if action.aims_at() == foe.name)

    def brace(self, fight: AnyFight, target: Fighter[SheetT, StatusT], defense: str | None) -> bool:
        """Leaves `target` with only that defense, or with none. The odds call it on a copy of the fight.

        Returns whether the defense is now in place: not if it is unavailable, or only answers a question.
        """
        return False

    def pick_up(self) -> Action | None:
        """Returns the action of `/combat pick-up`, if it costs something other than the turn."""
        return None

    def use(self, item: str, target: str | None) -> Action | None:
        """Returns the action of `/combat use`, if it costs something other than the turn."""
        return None

    def move(self, toward: str | None, away_from: str | None, metres: int | None) -> Action | None:
        """Returns the action of `/combat move`, if it does more than cover ground at the cost of the turn."""
        return None

    def flee(self) -> Action | None:
        """Returns the action of `/combat flee`, if it does more than ask the GM at the cost of the turn."""
        return None

    def way_to_close(
        self, fight: AnyFight, fighter: Fighter[SheetT, StatusT], target: str, meters: int
    ) -> Phrase:
        """Returns the advice on how to come that many meters nearer to the target."""
        return phrase("way-to-close", target=target, count=-(-meters // fight.house.move_metres))

    def traits(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT]) -> Iterable[Phrase]:
        """Returns what the status shows beside gauges and effects: stances, cover, wounds."""
        return ()

    def scene_traits(self, fight: AnyFight) -> Iterable[Phrase]:
        return ()

    def value(self, fight: AnyFight, fighter: Fighter[SheetT, StatusT], key: str) -> object:
        """Returns a fighter's current value for a key, as scenarios read it. Raises `KeyError`."""
        if key in fighter.gauges:
            return fighter.gauges[key].current
        if key in self.conditions:
            return fighter.has(key)
        if key == "position":
            return fighter.position if fight.state.has_distances else None
        return getattr(fighter, key) if key in ("out", "away", "hidden") else fighter.sheet.value(key)

    def write_back(self, sheet: SheetT, fighter: Fighter[SheetT, StatusT]) -> SheetT:
        """Returns the stored `sheet` with what the fighter lost or gained since it joined."""
        changes: dict[str, object] = {}
        for key, gauge in sheet.gauges().items():
            if moved := fighter.gauges[key].current - fighter.joined_with[key]:
                changes[key] = gauge.shifted(moved)
        return sheet.with_values(changes)

    def without_gains(self, before: SheetT, after: SheetT) -> SheetT:
        """Returns `after`, which `write_back` gave, with nothing healed or refilled since `before`."""
        gauges = before.gauges()
        gained = [key for key, gauge in after.gauges().items() if gauge.current > gauges[key].current]
        return after.with_values({key: gauges[key] for key in gained})


AnyRules: TypeAlias = Rules[Any, Any, Any, Any]
