"""Adding fighters to a fight, changing their side, and removing them."""

import re
from dataclasses import field, replace
from itertools import count
from typing import Any

from bot.core.base import limits
from bot.core.base.names import clean_name, fold, lookup
from bot.core.base.phrases import FighterId, Phrase, Refusal, phrase
from bot.core.engine import distance, lasting, turns
from bot.core.engine.authority import choose_actor
from bot.core.model import events
from bot.core.model.commands import Command
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import FOES, PLAYERS, AnyFighter, Fighter, ItemEffects, side_label
from bot.core.model.state import OfferChoice
from bot.core.sheets.sheet import Sheet


class Join(Command, tag="join"):
    """Adds a player's sheet as a fighter. `changes` is what differs on it since its last fight."""

    sheet: dict[str, Any]
    sheet_id: int
    side: str | None = None
    changes: tuple[Phrase, ...] = ()
    # The player's seat, when the caller is the GM who approves the join.
    seat: int | None = None
    item_effects: ItemEffects = field(default_factory=dict)
    follows_sheet: bool = False
    master: str | None = None

    def apply(self, fight: AnyFight) -> None:
        if fight.state.duel:
            raise Refusal("duel-no-joining")
        seat = self.seat or fight.caller.seat
        known = (fighter for fighter in fight.state.fighters.values() if fighter.sheet_id == self.sheet_id)
        # One that the GM handed to someone else is still this sheet's, and must not come in twice.
        fighter = next(known, None)
        if fighter is not None and fighter.present:
            raise Refusal("already-joined", name=fighter.name)
        name = fighter.name if fighter else self.sheet["name"]
        _check_room(fight, name)
        master = _master_named(fight, self.master, fighter)
        usual_side = master.side if master else fighter.side if fighter else PLAYERS
        side = _side_named(fight, self.side or usual_side)
        wording = phrase("approval-join", name=name, side=side_label(side))
        if _waits_for_approval(fight, replace(self, seat=seat), wording, name):
            return
        again, former_side = fighter is not None, fighter and fighter.side
        if fighter is None:
            fighter = add_fighter(
                fight, fight.rules.sheet.model_validate(self.sheet), side, self.item_effects
            )
            fighter.follows_sheet = self.follows_sheet
            # The player may have had their data deleted while the GM's approval was awaited.
            fighter.owner, fighter.sheet_id = None if seat in fight.state.vacated else seat, self.sheet_id
        else:
            fighter.present, fighter.side, fighter.master = True, side, None
            fighter.owner = None if seat in fight.state.vacated else seat
        fight.tell(events.Joined(fighters=(fighter.id,), side=side_label(fighter.side), again=again))
        if side != former_side:
            _tell_if_new_side(fight, [fighter])
        _give_master(fight, [fighter], master)
        if side != former_side:
            distance.place_newcomers(fight, [fighter], None)
        if not again:
            if self.changes:
                fight.tell(events.SheetChanged(changes=self.changes))
            fight.rules.entered(fight, fighter)
        _admit(fight, [fighter])


class AddNpcs(Command, tag="add-npcs"):
    gm_only = True

    sheet: dict[str, Any]
    count: int = 1
    side: str = FOES
    hidden: bool = False
    item_effects: ItemEffects = field(default_factory=dict)
    at: int | None = None
    master: str | None = None

    def apply(self, fight: AnyFight) -> None:
        master = _master_named(fight, self.master, None)
        sheet = fight.rules.sheet.model_validate(self.sheet)
        if self.count < 1:
            raise Refusal("count-too-low")
        added = []
        for _ in range(self.count):
            name = _free_name(fight, sheet.name) if self.count == 1 else _numbered(fight, sheet.name)
            added.append(add_fighter(fight, sheet.with_values({"name": name}), self.side, self.item_effects))
            added[-1].hidden = self.hidden
        fight.tell(events.Joined(fighters=tuple(f.id for f in added), side=side_label(added[0].side)))
        _tell_if_new_side(fight, added)
        _give_master(fight, added, master)
        distance.place_newcomers(fight, added, self.at)
        for fighter in added:
            fight.rules.entered(fight, fighter)
        _admit(fight, added)


class Leave(Command, tag="leave"):
    actor: str | FighterId | None = None

    def apply(self, fight: AnyFight) -> None:
        actor = choose_actor(fight, self.actor)
        wording = phrase("approval-leave", name=actor.name)
        if not _waits_for_approval(fight, Leave(actor=actor.id), wording, actor.name):
            _remove_fighter(fight, actor, removed=False)


class TurnDown(Command, tag="turn-down"):
    gm_only = True

    name: str

    def apply(self, fight: AnyFight) -> None:
        fight.tell(events.TurnedDown(name=self.name))


class Remove(Command, tag="remove"):
    gm_only = True

    target: str

    def apply(self, fight: AnyFight) -> None:
        _remove_fighter(fight, fight.find(self.target), removed=True)


class ChangeSide(Command, tag="change-side"):
    gm_only = True

    target: str
    side: str

    def apply(self, fight: AnyFight) -> None:
        target, side = fight.find(self.target), _side_named(fight, self.side)
        if side == target.side:
            raise Refusal("already-on-side", name=target.name, side=side_label(side))
        state = fight.state
        was_contested = state.begun and len(state.contending_sides()) > 1
        target.side = side
        fight.tell(events.SideChanged(fighter=target.id, side=side_label(side)))
        _tell_if_new_side(fight, [target])
        # The engine looks for a side that has fallen, and would miss one that is left empty.
        if was_contested and state.standing_sides() == [side]:
            state.decided = state.entry
            fight.tell(events.Decided(side=side_label(side)))


class HandOver(Command, tag="hand-over"):
    """Gives a fighter to the player at `seat`, or with none to the GM. Its sheet stays its owner's."""

    gm_only = True
    # An undo keeps who plays whom.
    lasting = True

    target: str
    seat: int | None

    def apply(self, fight: AnyFight) -> None:
        target = fight.find(self.target)
        if target.hidden and self.seat is not None:
            raise Refusal("assign-hidden", name=target.name)
        if target.owner == self.seat:
            raise Refusal("assign-already", name=target.name, to_gm=self.seat is None)
        target.owner, target.away = self.seat, False
        fight.tell(events.HandedOver(fighter=target.id, seat=self.seat))


def _waits_for_approval(fight: AnyFight, command: Command, wording: Phrase, name: str) -> bool:
    """Returns whether the command needs approval, and if so offers it to the GM. The fight goes on."""
    if fight.state.duel or not (fight.caller.needs_approval and fight.state.begun):
        return False
    refuse, offers = OfferChoice("refuse", TurnDown(name=name)), fight.state.offers
    if any(refuse in o.proposals and type(o.proposals[0].command) is type(command) for o in offers):
        raise Refusal("approval-pending", name=name)
    fight.offer(wording, OfferChoice("allow", command), refuse)
    return True


def add_fighter(
    fight: AnyFight, sheet: Sheet, side: str, item_effects: ItemEffects | None = None
) -> AnyFighter:
    state = fight.state
    _check_room(fight, sheet.name)
    state.last_fighter += 1
    gauges = fight.rules.gauges(sheet, state.house)
    fighter = Fighter(
        id=FighterId(state.last_fighter),
        base=sheet,
        side=_side_named(fight, side),
        gauges=gauges,
        joined_with=lasting.starting_figures(sheet, gauges),
        status=fight.rules.status(),
        vital=fight.rules.vital,
        effects=lasting.effects_on(fight.rules, sheet),
        item_effects=item_effects or {},
    )
    state.fighters[fighter.id] = fighter
    return fighter


def _master_named(fight: AnyFight, name: str | None, pet: AnyFighter | None) -> AnyFighter | None:
    """Returns the named master. Refuses one who is a pet, or a `pet` that is itself a master."""
    if name is None:
        return None
    if not fight.rules.has_pets:
        raise Refusal("no-pets")
    master = fight.find(name)
    if master.master is not None or (pet and any(other.master == pet.id for other in fight.present())):
        raise Refusal("master-is-pet")
    return master


def _give_master(fight: AnyFight, pets: list[AnyFighter], master: AnyFighter | None) -> None:
    if master is not None:
        for pet in pets:
            pet.master = master.id
        fight.tell(events.MasterNamed(fighters=tuple(pet.id for pet in pets), master=master.id))


def _check_room(fight: AnyFight, name: str) -> None:
    present = fight.present()
    if len(present) >= limits.FIGHTERS:
        raise Refusal("too-many-fighters", limit=limits.FIGHTERS)
    if lookup(name, present):
        raise Refusal("fighter-name-taken", name=name)


def _side_named(fight: AnyFight, typed: str) -> str:
    """Returns the side of that name, spelled as it was first typed."""
    sides = (PLAYERS, FOES, *fight.state.sides())
    return next((side for side in sides if fold(side) == fold(typed)), None) or clean_name(typed)


def _free_name(fight: AnyFight, name: str) -> str:
    """Returns the name if nobody present has it. Else `Wolf` gives `Wolf 2`, and `Wolf 2` gives `Wolf 3`."""
    if not lookup(name, fight.present()):
        return name
    if numbered := re.fullmatch("(.+) ([0-9]{1,6})", name):
        return _numbered(fight, numbered[1], first=int(numbered[2]) + 1)
    return _numbered(fight, name, first=2)


def _numbered(fight: AnyFight, name: str, first: int = 1) -> str:
    """Returns the name with the first free number, cut if the number needs the room."""
    groups = (fight.state.fighters, fight.state.removed)
    taken = {fold(known.name) for group in groups for known in group.values()}
    names = (f"{name[: limits.NAME_LENGTH - len(f' {n}')].rstrip()} {n}" for n in count(first))
    return clean_name(next(numbered for numbered in names if fold(numbered) not in taken))


def _tell_if_new_side(fight: AnyFight, newcomers: list[AnyFighter]) -> None:
    side, ids = newcomers[0].side, {fighter.id for fighter in newcomers}
    if side not in (PLAYERS, FOES, *(other.side for other in fight.present() if other.id not in ids)):
        fight.tell(events.SideMade(side=side_label(side)))


def _admit(fight: AnyFight, fighters: list[AnyFighter]) -> None:
    fight.events += (events.JoinedOut(fighter=fighter.id) for fighter in fighters if fighter.out)
    if fight.state.begun and (late := tuple(f.id for f in fighters if not turns.admit(fight, f))):
        fight.tell(events.ActsNextRound(fighters=late))


def _remove_fighter(fight: AnyFight, fighter: AnyFighter, *, removed: bool) -> None:
    state = fight.state
    fighter.present = False
    state.queue = tuple(queued for queued in state.queue if queued.fighter != fighter.id)
    state.declarations = tuple(declared for declared in state.declarations if declared.fighter != fighter.id)
    fight.tell(events.Left(fighter=fighter.id, removed=removed))
