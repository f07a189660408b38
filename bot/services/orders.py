"""Makes commands out of typed text, once the encounter and so its ruleset are known."""

import re
from dataclasses import replace

from bot.core.commands import Command
from bot.core.corrections import Adjust
from bot.core.dice.sums import parse_sum
from bot.core.edits import Shift
from bot.core.effects import AddEffect, LiftEffect
from bot.core.fighter import FOES, Effect
from bot.core.names import clean_name, lookup, shorten, unknown
from bot.core.phrases import Refusal
from bot.core.prompts import Answer, SetReactions
from bot.core.roster import AddNpcs, Join
from bot.core.sheet import Sheet
from bot.services import characters, menus, usual_effects, words
from bot.services.encounter import Encounter
from bot.services.playing import Visit
from bot.services.sheets import build_sheet
from bot.store import sheets
from bot.values.reading import read_edits
from bot.values.writing import differences

ASK = "ask"


async def join(visit: Visit, character: str | None = None, side: str | None = None) -> Command:
    encounter = visit.encounter
    chosen = await characters.choose(
        visit.app, visit.connection, visit.request, character, encounter.ruleset.id
    )
    stored, sheet = chosen.stored, chosen.sheet
    last = encounter.rules.sheet.model_validate_json(stored.last_fought or stored.data)
    # If the GM says no, the next request must still show what changed.
    waits = encounter.state.begun and encounter.caller(visit.request.user_id).needs_approval
    if not waits and all(fighter.sheet_id != stored.id for fighter in encounter.state.fighters.values()):
        await sheets.save(visit.connection, stored, sheet, at=visit.request.at, fought=sheet)
    return Join(
        sheet=sheet.model_dump(mode="json", by_alias=True),
        sheet_id=stored.id,
        side=side and words.side_key(encounter, side),
        changes=differences(last, sheet, encounter.catalogue),
    )


async def add_npcs(
    visit: Visit,
    name: str | None,
    sheet: str | None,
    values: str | None,
    count: int,
    side: str | None,
    hidden: bool,
) -> Command:
    visit.require_gm()
    base = await _saved_or_sample(visit, sheet) if sheet else None
    built = build_sheet(visit.app, visit.encounter.ruleset, base, name, values)
    return AddNpcs(
        sheet=built.model_dump(mode="json", by_alias=True),
        count=count,
        side=words.side_key(visit.encounter, side) if side else FOES,
        hidden=hidden,
    )


async def _saved_or_sample(visit: Visit, name: str) -> Sheet:
    ruleset, request = visit.encounter.ruleset, visit.request
    owned = await sheets.listings(visit.connection, request.owner)
    fitting = [listing for listing in owned if listing.ruleset == ruleset.id]
    sample = characters.find_sample(ruleset, visit.encounter.language, name)
    if lookup(name, owned if sample is None else fitting):
        return (await characters.choose(visit.app, visit.connection, request, name, ruleset.id)).sheet
    if sample is None:
        known = (
            *(listing.name for listing in fitting),
            *(s.name for s in ruleset.samples(request.language).sheets),
        )
        raise unknown(name, list(known), "npc-sheet")
    return sample


async def adjust(visit: Visit, target: str, values: str) -> Command:
    visit.require_gm()
    rules = visit.encounter.rules
    edits = read_edits(values, rules.sheet, visit.encounter.catalogue, gauges=rules.fight_gauges)
    if not edits:
        raise Refusal("nothing-to-adjust")
    return Adjust(target=target, edits=edits)


async def effect(
    visit: Visit,
    target: str,
    name: str,
    turns: int | None,
    modifiers: str | None,
    each_turn: str | None,
    remove: bool,
) -> Command:
    visit.require_gm()
    condition = words.key_of(visit.encounter, "effect", visit.encounter.rules.conditions, name)
    usual = None if condition else usual_effects.meant_by(visit.encounter, name)
    made = usual or Effect(condition or clean_name(name), is_condition=bool(condition))
    if remove:
        return LiftEffect(target=target, name=made.name)
    if modifiers is not None:
        made = replace(made, modifiers=_modifiers(visit, modifiers))
    if each_turn is not None:
        made = replace(made, each_turn=_shifts(visit, each_turn))
    return AddEffect(target=target, effect=replace(made, turns=turns or made.turns))


def _modifiers(visit: Visit, values: str) -> tuple[tuple[str, int], ...]:
    shifts = _shifts(visit, values)
    if any(parse_sum(shift.amount).dice for shift in shifts):
        raise Refusal("modifier-has-dice")
    return tuple((shift.key, parse_sum(shift.amount).flat) for shift in shifts)


def _shifts(visit: Visit, values: str) -> tuple[Shift, ...]:
    rules = visit.encounter.rules
    edits = read_edits(values, rules.sheet, visit.encounter.catalogue, gauges=rules.fight_gauges)
    shifts = tuple(edit for edit in edits if isinstance(edit, Shift))
    if len(shifts) != len(edits):
        raise Refusal("effect-needs-shifts", text=shorten(values))
    return shifts


async def answer(visit: Visit, choice: str, actor: str | None, amount: int | None) -> Command:
    keys = answer_keys(visit.encounter, visit.request.user_id)
    key = words.key_of(visit.encounter, "choice", keys, choice) or shorten(choice)
    return Answer(choice=key, actor=actor, amount=amount)


def answer_keys(encounter: Encounter, user_id: int) -> list[str]:
    """The open prompt's options; for the GM, the offers' too."""
    state = encounter.state
    is_gm, asked = encounter.caller(user_id).is_gm, []
    offers = reversed(state.offers) if is_gm else ()
    if prompt := state.prompt:
        asked = [option.key for option in prompt.options] if is_gm else list(prompt.public_keys)
    return list(dict.fromkeys((*asked, *(proposal.key for offer in offers for proposal in offer.proposals))))


async def pick(visit: Visit, turn: int, key: str) -> Command:
    return menus.picked(visit.encounter.seen_by(visit.request.user_id), turn, key)


async def reactions(visit: Visit, choices: str, actor: str | None) -> Command:
    encounter = visit.encounter
    known = [*encounter.rules.reactions, ASK]
    typed = [part for part in re.split(r"[,;>]", choices) if part.strip()] or [choices]
    if len(typed) == 1 and words.key_of(encounter, "choice", known, choices) is None:
        typed = typed[0].split() or typed
    keys = [words.choice_key(encounter, visit.request.language, known, part.strip()) for part in typed]
    # Nothing that comes after "ask" could ever be reached.
    standing = keys[: keys.index(ASK)] if ASK in keys else keys
    return SetReactions(choices=tuple(dict.fromkeys(standing)), actor=actor)
