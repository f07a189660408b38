"""Seeded random play of any ruleset, by players and by a GM who meddles."""

import random
from dataclasses import dataclass, replace
from functools import cache

from bot.core.base.phrases import Refusal
from bot.core.commands.corrections import Adjust
from bot.core.commands.deadlines import ComeBack, SetAway
from bot.core.commands.lifecycle import Begin
from bot.core.commands.ordering import Reorder
from bot.core.commands.placing import Place
from bot.core.commands.turn import Delay, EndTurn, RecoverWeapon, SubmitAction, Withdraw
from bot.core.dice.source import SeededDice
from bot.core.engine.actions import legal_actions, legal_closings
from bot.core.engine.advance import CommandResult, look_at, new_state
from bot.core.engine.autopilot import Auto
from bot.core.engine.effects import AddEffect, LiftEffect
from bot.core.engine.questions import Accept, Answer, SetReactions
from bot.core.engine.roster import AddNpcs, Join, Leave, Remove
from bot.core.exchanges import advance_and_group
from bot.core.model.commands import Caller, Command
from bot.core.model.fighter import Effect, condition
from bot.core.sheets.edits import RemoveItem, SetGauge, Shift
from bot.core.sheets.sheet import item_types
from bot.services.shared.known_effects import effects_of_sample
from tests.contract.rulesets import voice_for

GM = Caller(1, is_gm=True)


@dataclass
class Move:
    before: object
    command: Command
    caller: Caller
    result: CommandResult | Refusal


def dump(sheet):
    return sheet.model_dump(mode="json", by_alias=True)


def random_fight(ruleset, seed, *, length=120, meddling=0.25, watch=lambda state: None):
    """Yields each move. `watch` sees the state just before a command is applied to it."""
    rules, choice, dice = ruleset.rules, random.Random(seed), SeededDice(seed)
    samples = ruleset.samples("en")
    effects = {
        k: e
        for s in samples.sheets
        for k, e in effects_of_sample(ruleset, voice_for(ruleset, "en"), s).items()
    }
    opening = [
        (Join(sheet=dump(sheet), sheet_id=seat, item_effects=effects), Caller(seat))
        for seat, sheet in enumerate(choice.sample(samples.characters, 2), start=2)
    ]
    # A copy of a character among the foes makes sure of a tie in the order.
    twin = opening[0][0].sheet | {"name": "Twin"}
    foes = (twin, *map(dump, choice.sample(samples.foes, 2)))
    by_sides, approvals = seed % 3 == 2 and rules.ties != "always", seed % 2 == 0
    opening += [
        *((AddNpcs(sheet=sheet, item_effects=effects), GM) for sheet in foes),
        (Begin(by_sides=by_sides), GM),
    ]
    if seed % 4 == 1:
        opening.insert(-1, (Place(targets=("Twin", foes[1]["name"]), at=choice.choice([-12, 2, 30])), GM))
    if rules.has_pets and seed % 5 < 2:
        opening.insert(-1, (AddNpcs(sheet=foes[2] | {"name": "Pet"}, master="Twin"), GM))
    state = new_state(rules)
    for number in range(length):
        fight = look_at(rules, state)
        if number < len(opening):
            command, caller = opening[number]
        elif choice.random() < meddling and fight.present():
            command, caller = _meddle(fight, samples, choice), GM
        elif choice.random() < meddling / 3:
            command, caller = _come_and_go(fight, choice)
        else:
            command, caller = _play(fight, samples, choice)
        caller = replace(caller, needs_approval=approvals and not caller.is_gm)
        watch(state)
        try:
            result = advance_and_group(rules, state, command, caller, dice)
        except Refusal as refusal:
            yield Move(state, command, caller, refusal)
        else:
            yield Move(state, command, caller, result)
            state = result.state


@cache
def recorded_fight(ruleset, seed):
    """Returns the moves of `random_fight`. Tests share them, and must not change them."""
    return tuple(random_fight(ruleset, seed))


def _play(fight, samples, choice):
    state = fight.state
    if state.prompt and (choice.random() < 0.8 or not state.turns.active):
        return Answer(choice=choice.choice(state.prompt.options).key, number=state.prompt.number), GM
    if len({fighter.side for fighter in fight.standing()}) < 2 and len(fight.present()) < 12:
        side = "players" if any(fighter.side == "foes" for fighter in fight.standing()) else "foes"
        return AddNpcs(sheet=dump(choice.choice(samples.sheets)), count=2, side=side), GM
    if not state.turns.active:
        return EndTurn(), GM
    actor = fight[choice.choice(state.turns.active)]
    caller = GM if actor.owner is None else Caller(actor.owner)
    actions = legal_actions(fight, actor)
    if actions and choice.random() < 0.85:
        # Attacks come first in the list, and should come most often.
        action = actions[int(len(actions) * choice.random() ** 2)]
        if hasattr(action, "modifier") and choice.random() < 0.4:
            action = replace(action, modifier=5)
        return SubmitAction(action=action, actor=actor.name), caller
    closing = choice.choice([None, *legal_closings(fight, actor)])
    return EndTurn(actor=actor.name, closing=closing), caller


def _come_and_go(fight, choice):
    fighter = choice.choice([f for f in fight.state.fighters.values() if f.owner is not None])
    if fighter.away:
        command = ComeBack()
    elif fighter.present:
        command = Leave(actor=fighter.name)
    else:
        command = Join(sheet=dump(fighter.base), sheet_id=fighter.sheet_id)
    return command, Caller(fighter.owner)


def _meddle(fight, samples, choice):
    rules, state = fight.rules, fight.state
    involved = [fight[state.prompt.fighter]] if state.prompt else []
    target = choice.choice([*fight.present(), *involved * 3, *(fight[f] for f in state.turns.active)])
    name, vital = target.name, target.leading_gauge
    commands = [
        Adjust(target=name, edits=(SetGauge(vital, choice.choice([0, 1, 500]), None),)),
        Adjust(
            target=name,
            edits=(
                Shift(choice.choice([key for key in target.gauges if key]), choice.choice(["-3", "1d6"])),
            ),
        ),
        AddEffect(target=name, effect=condition(choice.choice(rules.conditions), choice.choice([1, 2]))),
        AddEffect(target=name, effect=Effect("Venom", turns=2, each_turn=(Shift(vital, "-1d4"),))),
        LiftEffect(target=name, name=choice.choice(rules.conditions)),
        Remove(target=name),
        AddNpcs(sheet=dump(choice.choice(samples.foes)), hidden=True),
        Reorder(target=name, after=choice.choice([None, *(fighter.name for fighter in fight.present())])),
        SetAway(target=name, on=not target.away),
        Delay(actor=name),
        Withdraw(actor=name),
        RecoverWeapon(actor=name),
        EndTurn(everyone=True),
        Auto(everyone=choice.random() < 0.5),
        SetReactions(choices=tuple(choice.sample(rules.reactions, min(2, len(rules.reactions)))), actor=name),
    ]
    commands += [SubmitAction(action=action, actor=name) for action in list(rules.actions(fight, target))[:2]]
    for key in item_types(rules.sheet):
        commands += [
            Adjust(target=name, edits=(RemoveItem(key, i.name),)) for i in target.base.items(key)[:1]
        ]
    for offer in state.offers[-3:]:
        proposal = choice.choice(offer.proposals)
        commands.append(
            Accept(number=offer.number, choice=proposal.key, amount=2 if proposal.asks_amount else None)
        )
    return choice.choice(commands)
