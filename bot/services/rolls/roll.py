"""`/roll` in a server, and its buttons."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.names import one_line
from bot.core.base.phrases import Refusal
from bot.core.dice.roller import roll_all
from bot.core.dice.syntax import Notation
from bot.core.dice.typed import read_roll
from bot.services.rolls import history, macros, references, show, worded_dice
from bot.services.shared import gms
from bot.services.shared.app import App, Request
from bot.services.shared.attachments import to_paste_in_forum
from bot.services.shared.loaded_fight import open_in
from bot.services.shared.posts import Post, Report
from bot.services.shared.words import public_language
from bot.store.rolls import gms as gms_store
from bot.store.rolls import rolls
from bot.store.rolls.gms import Gm
from bot.store.rolls.rolls import StoredRoll, TypedRoll
from bot.store.rolls.rolls import Visibility as Visibility
from bot.text.bbcode import render_document
from bot.text.document import Document, document


async def roll_dice(
    app: App, request: Request, dice: str, label: str | None, visibility: Visibility = "public"
) -> Report:
    async with app.database.writing(request.server_id) as connection:
        heading = one_line(label or "")
        try:
            notations, macro = await macros.expand(connection, request, dice)
        except Refusal:
            if (worded := await worded_dice.roll_if_named(app, connection, request, dice)) is None:
                raise
            return await _keep_and_show(app, connection, request, worded, heading, visibility)
        heading = heading or ("" if notations[0].label else macro)
        content = await _rolled(app, connection, request, notations)
        return await _keep_and_show(app, connection, request, content, heading, visibility)


async def roll_again(app: App, request: Request, roll_id: int) -> Report:
    """Repeats a roll's notation, label and visibility, with the sheet's values as they are now."""
    async with app.database.writing(request.server_id) as connection:
        earlier = await _pressed(connection, request, roll_id)
        if earlier.user_id != request.user_id or not isinstance(earlier.content, TypedRoll):
            raise Refusal("roll-not-yours")
        if not earlier.content.words:
            notations = [read_roll(dice) for dice in (earlier.content.dice, *earlier.content.others)]
            content = await _rolled(app, connection, request, notations)
        elif worded := await worded_dice.roll_if_named(app, connection, request, earlier.content.dice):
            content = worded
        else:
            raise Refusal("ruleset-gone")
        return await _keep_and_show(app, connection, request, content, earlier.label, earlier.visibility)


async def reveal(app: App, request: Request, roll_id: int) -> Report:
    """Posts a hidden roll. Once it is revealed, it is shown privately to whoever presses its button."""
    async with app.database.writing(request.server_id) as connection:
        hidden = await _pressed(connection, request, roll_id, "hidden")
        if hidden.revealed:
            return Report(private=show.in_full(app, hidden, app.rulesets.voice(request.language)))
        if hidden.user_id != request.user_id and not await _is_gm_of(app, connection, request, hidden):
            raise Refusal("roll-reveal-forbidden")
        await rolls.reveal(connection, hidden.id)
        voice = app.rulesets.voice(await public_language(connection, request))
        return Report(show.with_copy_button(app, replace(hidden, revealed=True), voice))


async def open_for_gm(app: App, request: Request, roll_id: int) -> Document:
    async with app.database.reading() as connection:
        sealed = await _pressed(connection, request, roll_id, "gm", "blind")
        if not await _is_gm_of(app, connection, request, sealed):
            raise Refusal("roll-open-forbidden")
    return show.in_full(app, sealed, app.rulesets.voice(request.language))


async def copy_for_forum(app: App, request: Request, roll_id: int) -> Post:
    async with app.database.reading() as connection:
        stored = await _pressed(connection, request, roll_id)
        voice = app.rulesets.voice(await public_language(connection, request))
    if not stored.is_open and stored.user_id != request.user_id:
        raise Refusal("roll-not-yours")
    shown = show.unsigned(app, stored, voice, for_forum=True)
    if stored.number is not None:
        shown = show.signed(shown, voice.say("roll-copy-signature", number=stored.number))
    return to_paste_in_forum(render_document(shown), "roll.txt", app.rulesets.voice(request.language))


async def _rolled(
    app: App, connection: AsyncConnection, request: Request, notations: Sequence[Notation]
) -> TypedRoll:
    sheet = await references.values_for(app, connection, request, *notations)
    rolled = roll_all(notations, app.dice, sheet.numbers)
    first, *others = (notation.text for notation in notations)
    draws = tuple(draw for outcome in rolled for draw in outcome.draws)
    values = {key: value for outcome in rolled for key, value in outcome.values.items()}
    return TypedRoll(first, draws, values, sheet.portrait, tuple(others))


async def _keep_and_show(
    app: App,
    connection: AsyncConnection,
    request: Request,
    content: TypedRoll,
    label: str,
    visibility: Visibility,
) -> Report:
    readers = await _gms_now(app, connection, request) if visibility in ("gm", "hidden", "blind") else []
    if visibility == "blind" and not readers:
        raise Refusal("roll-blind-no-gm")
    stored = await history.keep(connection, request, content, label, visibility)
    if readers:
        await gms_store.save(connection, stored.id, readers)
    public = app.rulesets.voice(await public_language(connection, request))
    voice = public if visibility == "public" else app.rulesets.voice(request.language)
    if visibility == "blind":
        said = document(voice.say("roll-blind-made", dice=content.as_typed))
        again = (show.again_control(stored, voice),)
        return Report(show.stub(stored, public), said, private_controls=again, is_secret=True)
    result = show.with_copy_button(app, stored, voice)
    controls = (show.again_control(stored, voice), *result.controls)
    if visibility == "public":
        return Report(replace(result, controls=controls))
    stub = None if visibility == "private" else show.stub(stored, public)
    return Report(stub, result.document, private_controls=controls, is_secret=True)


async def _pressed(
    connection: AsyncConnection, request: Request, roll_id: int, *visibilities: Visibility
) -> StoredRoll:
    """Returns the roll that a button names. Another user's private roll is refused like a missing one."""
    found = None if request.is_guest else await rolls.by_id(connection, request.channel_id, roll_id)
    if (
        found is None
        or (visibilities and found.visibility not in visibilities)
        or (found.visibility == "private" and found.user_id != request.user_id)
    ):
        raise Refusal("roll-gone")
    return found


async def _is_gm_of(app: App, connection: AsyncConnection, request: Request, stub: StoredRoll) -> bool:
    """Returns whether the caller was a GM when the roll was made, as anyone can open a fight later."""
    made_for = await gms_store.of_roll(connection, stub.id) or await _gms_now(app, connection, request)
    return gms.is_among(request, made_for)


async def _gms_now(app: App, connection: AsyncConnection, request: Request) -> list[Gm]:
    if loaded := await open_in(app, connection, request.channel_id):
        return [Gm(user_id) for user_id in loaded.gms()]
    return await gms.between_fights(connection, request)
