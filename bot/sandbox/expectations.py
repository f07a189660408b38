"""Compares a table with what a scenario expects of it."""

import re
from collections.abc import Iterable

from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold, shorten
from bot.core.base.phrases import Argument, Phrase, phrase
from bot.sandbox import script
from bot.sandbox.failure import Failure
from bot.sandbox.shown import Shown
from bot.sandbox.simulator import server_of
from bot.sandbox.table import Table
from bot.services.admin.inspection import read_value, view_fight

_TOTAL = re.compile(r"= \*\*([-−]?\d+)\*\*")
_LONGEST_QUOTE = 600


def mismatch(expected: Argument, actual: Argument) -> Failure:
    return Failure("mismatch", expected=expected, actual=actual)


def quoted(shown: Shown) -> Phrase:
    return (
        phrase("seen-text", text=shorten(shown.text, _LONGEST_QUOTE))
        if shown.text
        else phrase("seen-nothing")
    )


async def check_values(table: Table, expected: script.ExpectValues) -> None:
    for name, key, value in expected.values:
        try:
            actual = await read_value(table.bot.app, server_of(table.channel).id, table.channel.id, name, key)
        except LookupError as error:
            raise mismatch(f"{name}.{key}={value}", phrase("seen-no-value", reason=str(error))) from None
        if fold(actual) != fold(value.replace("−", "-")):
            raise mismatch(f"{name}.{key}={value}", f"{name}.{key}={actual}")


async def check_fight(table: Table, expected: script.FightExpectation) -> None:
    fight = await view_fight(table.bot.app, table.channel.id)
    actual: script.FightExpectation | None
    if isinstance(expected, script.ExpectPrompt):
        actual = script.ExpectPrompt(fight.question if fight else None)
    elif fight is None:
        raise mismatch(_written(expected), phrase("seen-no-fight"))
    elif isinstance(expected, script.ExpectRound):
        actual = script.ExpectRound(fight.round)
    elif isinstance(expected, script.ExpectWinner):
        names = fight.winner or ()
        side = next(
            (name for name in names if fold(name) == fold(expected.side or "")), next(iter(names), None)
        )
        actual = script.ExpectWinner(side, is_decided=fight.winner is not None)
    else:
        actual = script.ExpectTurn(fight.turn)
    if _comparable(actual) != _comparable(expected):
        raise mismatch(_written(expected), _written(actual))


def check_text(shown: Shown, expected: script.ExpectText) -> None:
    if (expected.text in (shown if expected.present else shown.without_menus())) != expected.present:
        raise mismatch(f'{"" if expected.present else "no "}text "{expected.text}"', quoted(shown))


def check_total(roll: Shown, expected: script.ExpectTotal) -> None:
    totals = _TOTAL.findall(roll.markdown)
    if not totals:
        raise mismatch(f"total {expected.total}", phrase("seen-no-total"))
    if (total := int(totals[-1].replace("−", "-"))) != expected.total:
        raise mismatch(f"total {expected.total}", f"total {total}")


def _comparable(expectation: script.FightExpectation) -> object:
    match expectation:
        case script.ExpectTurn(names):
            return sorted(map(fold, names))
        case script.ExpectPrompt((fighter, options)):
            return fold(fighter), sorted(key_for(option.replace("_", " ")) for option in options)
        case script.ExpectWinner(str(side)):
            return fold(side)
    return expectation


def _written(expectation: script.FightExpectation) -> Argument:
    """Returns the expectation as a scenario would write it."""
    match expectation:
        case script.ExpectRound(number):
            return f"round {number}"
        case script.ExpectTurn(names):
            return _line("turn", names) if names else phrase("seen-no-turn")
        case script.ExpectPrompt((fighter, options)):
            return _line("prompt", (fighter, *options))
        case script.ExpectWinner(side, is_decided):
            return _line("winner", [side]) if side else "draw" if is_decided else "no winner"
    return "no prompt"


def _line(keyword: str, words: Iterable[str]) -> str:
    return " ".join([keyword, *(f'"{word}"' if " " in word else word for word in words)])
