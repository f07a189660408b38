"""Fights played straight through the engine, for tables and long runs."""

from bot.core.commands import Caller
from bot.core.engine import advance, new_state
from bot.core.lifecycle import Begin
from bot.core.roster import AddNpcs
from bot.rulesets.astrale import RULESET

GM = Caller(1, is_gm=True)
RULES = RULESET.rules


def begun(players, foes, dice, *commands):
    state, sides = new_state(RULES), {"players": players, "foes": foes}
    added = [AddNpcs(sheet=sheet.model_dump(), side=side) for side in sides for sheet in sides[side]]
    for command in (*added, *commands, Begin()):
        state = advance(RULES, state, command, GM, dice).state
    return state
