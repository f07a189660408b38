"""The worded dice of a server's custom rulesets, as `/roll` takes them: `Wind`, or `3#Wind`."""

import re

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base import limits
from bot.core.base.custom_keys import key_for
from bot.core.base.phrases import Refusal
from bot.core.dice.roller import ROLL_LABEL
from bot.custom.ruleset import CustomRuleset
from bot.services.shared.app import App, Request
from bot.services.shared.loaded_fight import open_in
from bot.store.rolls.rolls import TypedRoll

_COUNTED = re.compile(r"\s*(?:(?P<count>[0-9]{1,6})\s*[#x×]?\s*)?(?P<name>.*)", re.DOTALL)


def die_names(app: App) -> list[str]:
    return [die.name for ruleset in app.rulesets.own for die in ruleset.definition.dice.values()]


async def roll_if_named(
    app: App, connection: AsyncConnection, request: Request, typed: str
) -> TypedRoll | None:
    """Rolls the worded die that the text names, if any. That of the channel's fight comes first."""
    found = _COUNTED.fullmatch(typed)
    assert found is not None
    key, count = key_for(found["name"]), int(found["count"] or 1)
    loaded = await open_in(app, connection, request.channel_id)
    rulesets = ([loaded.ruleset] if loaded else []) + list(app.rulesets.own)
    dice = (each.definition.dice.get(key) for each in rulesets if isinstance(each, CustomRuleset))
    if (die := next(filter(None, dice), None)) is None:
        return None
    if not 1 <= count <= limits.REPEATS:
        raise Refusal("dice-limit-repeats", limit=limits.REPEATS)
    draws = tuple(app.dice.roll(count, len(die.faces), who="", label=ROLL_LABEL))
    words = tuple(die.faces[draw - 1] for draw in draws)
    return TypedRoll(f"{count}#{die.name}" if count > 1 else die.name, draws, {}, words=words)
