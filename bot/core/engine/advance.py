"""One pure function that advances a fight until it needs a person."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.core.base.phrases import FighterId, Refusal
from bot.core.dice.source import Dice
from bot.core.engine import actions, autopilot, consent, questions, removal, slices, turns
from bot.core.engine.roster import add_fighter
from bot.core.model import events
from bot.core.model.budget import WorkBudget
from bot.core.model.commands import Action, Caller, Command
from bot.core.model.events import Event
from bot.core.model.fight import AnyFight, Fight, Roll
from bot.core.model.fighter import PLAYERS, side_label
from bot.core.model.rules import AnyRules
from bot.core.model.state import AnyState, State, SubmittedAction
from bot.core.model.steps import Question
from bot.core.sheets.sheet import HouseRules, Sheet


@dataclass(frozen=True, slots=True)
class CommandResult:
    """The state after a command, with what happened and the dice that were rolled."""

    state: AnyState
    events: tuple[Event, ...]
    rolls: tuple[Roll, ...]


class _NoDice:
    def roll(self, count: int, sides: int, *, who: str, label: str) -> list[int]:
        raise RuntimeError("looking at a fight must not roll dice")


def new_state(rules: AnyRules, house: HouseRules | None = None) -> AnyState:
    return State(house=house or rules.house(), scene=rules.scene())


def look_at(rules: AnyRules, state: AnyState, caller: Caller | None = None) -> AnyFight:
    """Returns a fight for reading only. It shares the state, and cannot roll dice."""
    return Fight(rules, state, caller or Caller(0), _NoDice())


def advance(
    rules: AnyRules,
    state: AnyState,
    command: Command,
    caller: Caller,
    dice: Dice,
    earlier: AnyState | None = None,
    budget: WorkBudget | None = None,
) -> CommandResult:
    """Applies a command to a copy of `state`, or raises `Refusal`. An undo needs the `earlier` state.

    If the new state is `suspended`, the command is not done: `Resume` carries it on.
    """
    if state.closed:
        raise Refusal("encounter-closed")
    consent.require_allowed(state, command, caller)
    if not (command.lasting or isinstance(command, slices.Resume)):
        slices.require_not_suspended(state)
    fight = Fight(rules, state.copy(), caller, dice, budget)
    fight.state.entry, fight.earlier = state.entry + 1, earlier
    consent.drop_settled_request(fight, command)
    command.apply(fight)
    if rules.has_other_way_out and not fight.state.closed:
        _check_who_is_out(fight, 0)
    if not (fight.state.closed or fight.state.suspended or command.inert):
        _run_until_waiting(fight)
    removal.shrink_removed(fight)
    return CommandResult(fight.state, tuple(fight.events), tuple(fight.rolls))


def roll_alone(
    rules: AnyRules, house: HouseRules, sheet: Sheet, action: Action, dice: Dice, *, noted: bool = False
) -> CommandResult:
    """Rolls an action from a sheet, outside any fight. Its note, if any, is that of entry 0."""
    caller = Caller(1)
    fight = Fight(rules, new_state(rules, house), caller, dice)
    actor = add_fighter(fight, sheet, PLAYERS)
    actor.owner = caller.seat
    action.roll_alone(fight, actor)
    submitted = SubmittedAction(actor.id, action, caller, 0 if noted else None)
    fight.events[1:1] = actions.remarks_on(fight, submitted)
    fight.tell(events.RolledAlone())
    return CommandResult(fight.state, tuple(fight.events), tuple(fight.rolls))


def _run_until_waiting(fight: AnyFight) -> None:
    """Advances until a person is needed, or until the slice's budget is spent."""
    budget = fight.budget
    while move := _next_move(fight):
        state = fight.state
        if state.prompt is None and budget.ends_slice(mid_action=bool(state.steps)):
            slices.suspend(fight)
            return
        budget.spend()
        budget.moves += 1
        told = len(fight.events)
        if move(fight) is False:
            return
        if fight.rules.has_other_way_out:
            _check_who_is_out(fight, told)
    if fight.state.turns.active:
        fight.state.pilot = None
        _tell_if_decided(fight)
    elif fight.state.begun:
        _pause(fight)
    slices.tell_who_is_awaited(fight)


def _next_move(fight: AnyFight) -> Callable[[AnyFight], bool | None] | None:
    """Returns what the engine can do next without a person, if anything. A move that asks returns False."""
    state = fight.state
    if state.steps:
        return _run_step
    if not state.begun:
        return None
    if state.declarations and not state.turns.sealing:
        return actions.perform_declared
    if spent := [f for f in state.turns.active if _has_finished(fight, f)]:
        return partial(_stop_acting, spent=spent)
    if state.queue:
        return actions.play_queued
    if state.turns.active:
        actor = autopilot.next_actor(fight)
        return partial(autopilot.play, actor=actor) if actor else None
    if state.turns.sealing:
        return actions.unseal_declarations
    if state.turns.slot:
        return partial(turns.end_turn, fighter=fight[state.turns.slot[0]])
    if state.turns.upcoming:
        return _open_slot
    return _start_next_round if not fight.round_started and _may_go_on(fight) else None


def _open_slot(fight: AnyFight) -> None:
    _tell_if_decided(fight)
    turns.open_slot(fight)


def _start_next_round(fight: AnyFight) -> None:
    busy = any(f.able and not f.away and fight.rules.is_busy(f) for f in fight.standing())
    # No GM would move a duel on, and each of its stuns wears off.
    busy |= fight.state.duel is not None and any(not (f.able or f.away) for f in fight.standing())
    fight.state.turns.paused, fight.round_started = False, not busy
    fight.rules.end_round(fight)
    turns.start_round(fight, fight.round + 1)


def resolve(fight: AnyFight) -> None:
    """Runs the steps and the unsealed declarations up to a question, without advancing the turns."""
    while fight.state.steps or fight.state.declarations:
        fight.budget.spend()
        if not fight.state.steps:
            actions.perform_declared(fight)
        elif not _run_step(fight):
            return


def _has_finished(fight: AnyFight, fighter: FighterId) -> bool:
    """Returns whether a fighter is done acting. What its player queued before going away is played."""
    absent = fight[fighter].away and all(submitted.fighter != fighter for submitted in fight.state.queue)
    return absent or turns.is_spent(fight, fight[fighter])


def _stop_acting(fight: AnyFight, spent: list[FighterId]) -> None:
    if fight.state.turns.sealing:
        # Sealed together, so that none is told to wait for another of the same batch.
        fight.state.turns.active = tuple(f for f in fight.state.turns.active if f not in spent)
    for fighter in spent:
        turns.stop_acting(fight, fight[fighter])


def _run_step(fight: AnyFight) -> bool:
    state = fight.state
    step = state.steps[-1]
    abandoned = not all(fight[fighter].present for fighter in step.involves())
    if isinstance(step, Question) and not abandoned:
        return questions.ask(fight, step)
    if state.prompt is not None:
        fight.tell(events.Abandoned(fighter=state.prompt.fighter))
    state.steps, state.prompt = state.steps[:-1], None
    if not abandoned:
        step.run(fight)
    return True


def _may_go_on(fight: AnyFight) -> bool:
    standing = fight.standing()
    if fight.state.turns.paused:
        return any(fight.rules.will_act(fight, fighter) and not fighter.away for fighter in standing)
    return any(not fighter.away for fighter in standing)


def _pause(fight: AnyFight) -> None:
    """Pauses a fight in which nobody can act, so that it waits for the GM instead of looping."""
    _tell_if_decided(fight)
    if not fight.state.turns.paused and fight.standing():
        fight.tell(events.Paused())
    fight.state.turns.paused, fight.state.pilot = True, None


def _tell_if_decided(fight: AnyFight) -> None:
    state = fight.state
    contending = state.contending_sides()
    if len(contending) > 1:
        state.decided = None
    elif state.decided is None and (state.victory or len(contending) < len(state.sides())):
        state.decided, side = state.entry, side_label(contending[0]) if contending else None
        if state.victory:
            fight.tell(events.Won(side=side, by_round_limit=state.victory.by_round_limit))
        else:
            fight.tell(events.Decided(side=side))


def _check_who_is_out(fight: AnyFight, since: int) -> None:
    """Asks the rules again about the fighters whom the events from that index on may have changed."""
    told = fight.events[since:]
    is_new_round = any(type(event) is events.RoundStarted for event in told)
    named = [vars(event).get("fighter") for event in told]
    for fighter in fight.present():
        if is_new_round or fighter.id in named:
            fight.check_if_out(fighter)
