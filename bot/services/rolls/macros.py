"""`/macro`, and what the option `dice` means and suggests."""

from collections.abc import Callable, Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base import limits
from bot.core.base.names import clean_name, fold, lookup, one_line, pick
from bot.core.base.phrases import Refusal
from bot.core.dice.parser import parse
from bot.core.dice.syntax import Notation
from bot.core.dice.typed import read_roll, read_rolls
from bot.services.rolls import macro_calls
from bot.services.rolls.worded_dice import die_names
from bot.services.shared import gms
from bot.services.shared.app import App, Request
from bot.services.shared.autocomplete import Typing
from bot.store.rolls import macros, rolls
from bot.store.rolls.macros import Macro
from bot.store.sheets.sheets import Owner
from bot.text.document import Document, Line, Tone, document, strong

_RECENT_ROLLS = 100


async def save(app: App, request: Request, name: str, dice: str, shared: bool = False) -> Document:
    macro = Macro(clean_name(name), "; ".join(notation.text for notation in read_rolls(dice)))
    if _is_notation(macro.name) or _is_notation(fold(macro.name)):
        raise Refusal("macro-name-is-notation", name=macro.name)
    async with app.database.writing(request.server_id) as connection:
        if shared:
            await gms.require_staff(connection, request)
        owner = _server(request) if shared else request.owner
        owned = await macros.owned_by(connection, owner)
        former = lookup(macro.name, owned)
        if former is None and len(owned) >= limits.MACROS_PER_USER:
            raise Refusal("macro-shared-limit" if shared else "macro-limit", limit=limits.MACROS_PER_USER)
        await macros.save(connection, owner, macro)
    voice = app.rulesets.voice(request.language)
    lines = [voice.say("macro-saved", name=macro.name, dice=macro.dice)]
    if shared:
        lines.append(voice.say("macro-is-shared"))
    if former is not None and former.dice != macro.dice:
        lines.append(voice.say("macro-replaced", dice=former.dice))
    return document(*lines, tone=Tone.SUCCESS)


async def listing(app: App, request: Request) -> Document:
    async with app.database.reading() as connection:
        owned = await macros.owned_by(connection, request.owner)
        shared = await macros.owned_by(connection, _server(request))
    voice, lines = app.rulesets.voice(request.language), []
    for title, listed in (("macro-heading", owned), ("macro-shared-heading", shared)):
        lines += [Line(voice.say(title), "heading")] if listed else []
        lines += (Line(voice.say("macro-line", name=strong(m.name), dice=m.dice), "bullet") for m in listed)
    return document(*lines) if lines else document(voice.say("macro-none"))


async def delete(app: App, request: Request, name: str) -> Document:
    """Deletes the caller's macro of that name or, for staff, else the server's."""
    async with app.database.writing(request.server_id) as connection:
        macro = pick(name, await _usable(connection, request), "macro")
        is_own = lookup(name, await macros.owned_by(connection, request.owner)) is not None
        if not is_own:
            await gms.require_staff(connection, request)
        await macros.remove(connection, request.owner if is_own else _server(request), macro)
    said = app.rulesets.voice(request.language).say("macro-deleted", name=macro.name, dice=macro.dice)
    return document(said, tone=Tone.SUCCESS)


async def expand(connection: AsyncConnection, request: Request, typed: str) -> tuple[Sequence[Notation], str]:
    """Returns the rolls that were typed or named, and the name of the macro if it is the whole of them."""
    # No macro has a name that parses, so most rolls need no query.
    if ";" not in typed and "," not in typed and _is_notation(typed, parse):
        return [read_roll(typed)], ""
    return macro_calls.expanded(one_line(typed), await _usable(connection, request))


async def names(typing: Typing) -> list[str]:
    async with typing.app.database.reading() as connection:
        return typing.among(macro.name for macro in await _usable(connection, typing.request))


async def dice_suggestions(typing: Typing) -> list[str]:
    """Returns macros, worded dice, then recent rolls. Valid typed dice come first, as Enter picks it."""
    if typing.request.is_guest:
        return []
    async with typing.app.database.reading() as connection:
        recent = await rolls.recent_dice(connection, typing.request.owner, _RECENT_ROLLS)
    typed = one_line(typing.typed)
    whole = [typed] if _is_notation(typed) else []
    return list(
        dict.fromkeys((*whole, *await names(typing), *typing.among((*die_names(typing.app), *recent))))
    )


def _server(request: Request) -> Owner:
    """Returns the owner of the macros that a whole server shares."""
    return Owner(request.server_id, 0)


async def _usable(connection: AsyncConnection, request: Request) -> list[Macro]:
    """Returns the caller's macros, then those of the server's that have other names."""
    owned, shared = [await macros.owned_by(connection, owner) for owner in (request.owner, _server(request))]
    return [*owned, *(macro for macro in shared if not lookup(macro.name, owned))]


def _is_notation(typed: str, read: Callable[[str], object] = read_rolls) -> bool:
    try:
        read(typed)
    except Refusal:
        return False
    return True
