"""A fight while one command works on it, with the methods that rulesets call."""

from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, cast

from bot.core.base.names import pick
from bot.core.base.phrases import FighterId, Phrase, Refusal
from bot.core.base.totals import Term
from bot.core.dice.source import Dice
from bot.core.dice.sums import parse_sum
from bot.core.model import events
from bot.core.model.budget import WorkBudget
from bot.core.model.commands import Caller
from bot.core.model.events import Event
from bot.core.model.fighter import NO_VITAL, Fighter, SheetT, StatusT
from bot.core.model.rules import Rules
from bot.core.model.state import HouseT, Offer, OfferChoice, SceneT, State, Suspension
from bot.core.model.steps import Step
from bot.core.model.tally import Tally
from bot.core.sheets.sheet import Gauge

MOST_OPEN_OFFERS = 20


@dataclass(frozen=True, slots=True)
class Roll:
    fighter: FighterId
    label: str
    sides: int
    faces: tuple[int, ...]


class Fight(Generic[SheetT, StatusT, HouseT, SceneT]):
    def __init__(
        self,
        rules: Rules[SheetT, StatusT, HouseT, SceneT],
        state: State[SheetT, StatusT, HouseT, SceneT],
        caller: Caller,
        dice: Dice,
        budget: WorkBudget | None = None,
    ) -> None:
        self.rules = rules
        self.state = state
        self.caller = caller
        self.dice = dice
        self.budget = budget or WorkBudget()
        self.events: list[Event] = []
        self.rolls: list[Roll] = []
        # The state that an undo goes back to.
        self.earlier: State[SheetT, StatusT, HouseT, SceneT] | None = None
        # The suspended command that this one carries on.
        self.resumed: Suspension | None = None
        # A command starts one round, then pauses a fight that would go on by itself.
        self.round_started = False
        self._stand_ins: dict[FighterId, Fighter[SheetT, StatusT]] = {}

    @property
    def house(self) -> HouseT:
        return self.state.house

    @property
    def scene(self) -> SceneT:
        return self.state.scene

    @property
    def round(self) -> int:
        return self.state.turns.round

    def __getitem__(self, fighter: FighterId) -> Fighter[SheetT, StatusT]:
        """Returns a fighter. For a removed NPC it is a stand-in, with a blank sheet and one gauge."""
        return self.state.fighters.get(fighter) or self._stand_in(fighter)

    def _stand_in(self, key: FighterId) -> Fighter[SheetT, StatusT]:
        if key not in self._stand_ins:
            known, rules = self.state.removed[key], self.rules
            self._stand_ins[key] = Fighter(
                id=key,
                base=cast(SheetT, rules.sheet.model_construct(name=known.name)),
                side=known.side,
                gauges={rules.vital: Gauge(known.health, known.maximum)},
                joined_with={},
                status=rules.status(),
                vital=rules.vital,
                hidden=known.hidden,
                present=False,
                reactions=known.reactions,
                tally=known.tally or Tally(),
            )
        return self._stand_ins[key]

    def everyone(self) -> dict[FighterId, Fighter[SheetT, StatusT]]:
        """Returns all the fighters in joining order, removed NPCs included."""
        return {key: self[key] for key in sorted((*self.state.fighters, *self.state.removed))}

    def present(self) -> list[Fighter[SheetT, StatusT]]:
        return [fighter for fighter in self.state.fighters.values() if fighter.present]

    def standing(self) -> list[Fighter[SheetT, StatusT]]:
        return [fighter for fighter in self.state.fighters.values() if fighter.standing]

    def foes_of(self, fighter: Fighter[SheetT, StatusT]) -> list[Fighter[SheetT, StatusT]]:
        return [other for other in self.standing() if other.side != fighter.side]

    def find(self, name: str | FighterId) -> Fighter[SheetT, StatusT]:
        """Returns the fighter with that typed name or id, standing or not. Refuses one who has left."""
        if not isinstance(name, str):
            if not self[name].present:
                raise Refusal("fighter-gone", name=self[name].name)
            return self[name]
        for fighter in self.state.fighters.values():
            if fighter.base.name == name and fighter.present:
                return fighter
        return pick(name, self.present(), "fighter")

    def victim(self, name: str | None, attacker: Fighter[SheetT, StatusT]) -> Fighter[SheetT, StatusT]:
        """Returns the named target, or refuses if `attacker` may not attack it now."""
        if attacker.has("held"):
            raise Refusal("actor-held", name=attacker.name)
        if name is None:
            raise Refusal("target-needed")
        target = self.find(name)
        if target is attacker:
            raise Refusal("target-is-actor", name=target.name)
        if not target.standing:
            raise Refusal("target-out" if target.out else "target-fled", name=target.name)
        return target

    def tell(self, event: Event) -> None:
        self.budget.spend()
        self.events.append(event)

    def then(self, *steps: Step) -> None:
        """Pushes steps to run in the order given, ahead of those that were waiting."""
        self.state.steps += steps[::-1]

    def offer(self, wording: Phrase, *choices: OfferChoice) -> None:
        offer = Offer(self.next_number(), self.state.entry, wording, choices)
        self.state.offers = (*self.state.offers, offer)[-MOST_OPEN_OFFERS:]
        self.tell(events.Offered(wording=wording))

    def flag(self, wording: Phrase) -> None:
        """Tells the GM of something to settle by hand: an offer with no button."""
        self.tell(events.Offered(wording=wording))

    def next_number(self) -> int:
        self.state.last_number += 1
        return self.state.last_number

    def label(self, key: str) -> Phrase:
        """Returns the ruleset's word for a sheet key or a gauge."""
        return Phrase(f"{self.rules.id}:key-{key}")

    def roll(self, fighter: Fighter[SheetT, StatusT], label: str, count: int, sides: int) -> tuple[int, ...]:
        faces = self.draw(fighter, label, count, sides)
        if good := self.rules.good_rolls.get(label):
            fighter.tally = fighter.tally.after_roll(label, sum(faces), count, count * sides, good)
        return faces

    def draw(self, fighter: Fighter[SheetT, StatusT], label: str, count: int, sides: int) -> tuple[int, ...]:
        """Rolls dice that do not count for the summary's best and worst rolls."""
        self.budget.spend(0, count)
        faces = tuple(self.dice.roll(count, sides, who=fighter.name, label=label))
        self.rolls.append(Roll(fighter.id, label, sides, faces))
        return faces

    def roll_die(self, fighter: Fighter[SheetT, StatusT], label: str, sides: int) -> Term:
        return Term(self.roll(fighter, label, 1, sides)[0], is_die=True)

    def roll_sum(
        self, fighter: Fighter[SheetT, StatusT], label: str, formula: str, *, maximized: bool = False
    ) -> tuple[Term, ...]:
        """Rolls a sheet's formula. Returns a term for each die, then one for the flat part, even if 0."""
        parsed = parse_sum(formula)
        terms: list[Term] = []
        for group in parsed.dice:
            if maximized:
                self.budget.spend(0, group.count)
                faces = (group.sides if group.sign > 0 else 1,) * group.count
            else:
                faces = self.draw(fighter, label, group.count, group.sides)
            terms += (Term(group.sign * face, is_die=True) for face in faces)
        if not maximized and (good := self.rules.good_rolls.get(label)):
            lowest, highest = parsed.minimum - parsed.flat, parsed.maximum - parsed.flat
            shown = sum(term.value for term in terms)
            fighter.tally = fighter.tally.after_roll(label, shown, lowest, highest, good)
        return (*terms, fighter.term(parsed.flat))

    def available(self, fighter: Fighter[SheetT, StatusT], gauge: str) -> int:
        """Returns what is left in a gauge once the fighter's declarations are paid for."""
        left = fighter.gauges[gauge].current
        for submitted in self.state.declarations:
            if submitted.fighter == fighter.id:
                left -= submitted.action.reserves(self, fighter).get(gauge, 0)
        return max(0, left)

    def spend(self, fighter: Fighter[SheetT, StatusT], gauge: str, amount: int) -> None:
        """Takes a cost from a gauge without an event, for a cost that the heading shows."""
        fighter.gauges[gauge] = fighter.gauges[gauge].shifted(-amount)

    def shift(
        self,
        fighter: Fighter[SheetT, StatusT],
        gauge: str,
        amount: int,
        *,
        by: Fighter[SheetT, StatusT] | None = None,
    ) -> None:
        """Adds `amount` to a gauge and tells the change. Damage is credited to `by`."""
        self.set_gauge(fighter, gauge, fighter.gauges[gauge].shifted(amount), amount=amount, by=by)

    def count_damage(
        self, fighter: Fighter[SheetT, StatusT], damage: int, *, by: Fighter[SheetT, StatusT] | None
    ) -> None:
        """Adds damage to the summary. `shift` does so by itself."""
        fighter.tally = fighter.tally.after_damage(taken=damage)
        if by is not None and by is not fighter:
            by.tally = by.tally.after_damage(dealt=damage)

    def set_gauge(
        self,
        fighter: Fighter[SheetT, StatusT],
        gauge: str,
        after: Gauge,
        *,
        amount: int = 0,
        by: Fighter[SheetT, StatusT] | None = None,
    ) -> None:
        if gauge == NO_VITAL:
            return
        before, was_out = fighter.gauges[gauge], fighter.out
        fighter.gauges[gauge] = after
        if amount < 0 and gauge == fighter.vital:
            self.count_damage(fighter, -amount, by=by)
        self.tell(
            events.GaugeChanged(
                fighter=fighter.id,
                gauge=gauge,
                amount=amount,
                before=fighter.figure(before.current),
                after=fighter.figure(after.current),
                maximum=fighter.figure(after.maximum),
                by=by.id if by else None,
            )
        )
        self._tell_if_out_changed(fighter, was_out=was_out)

    def check_if_out(self, fighter: Fighter[SheetT, StatusT]) -> None:
        """Asks the rules again whether they put the fighter out, after a change to it."""
        if self.rules.has_other_way_out:
            self._tell_if_out_changed(fighter, was_out=fighter.out)

    def _tell_if_out_changed(self, fighter: Fighter[SheetT, StatusT], *, was_out: bool) -> None:
        if self.rules.has_other_way_out:
            fighter.is_put_out = self.rules.puts_out(self, fighter)
        if fighter.out != was_out:
            self.tell(events.Recovered(fighter=fighter.id) if was_out else events.WentOut(fighter=fighter.id))


AnyFight: TypeAlias = Fight[Any, Any, Any, Any]
