"""Writes a closing fight's results to its fighters' sheets, and says what went to each."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base import limits
from bot.core.base.phrases import Phrase, phrase
from bot.core.commands.lifecycle import Close
from bot.core.engine.write_back import corrected, written_back
from bot.core.model.events import SheetResult
from bot.core.model.fighter import AnyFighter, Correction
from bot.core.model.tally import Tally
from bot.core.sheets.edits import SetGauge
from bot.core.sheets.sheet import Sheet
from bot.services.shared import characters, gms
from bot.services.shared.app import App, Request
from bot.services.shared.characters import abridged
from bot.services.shared.loaded_fight import LoadedFight
from bot.store.sheets import proposals
from bot.text.catalogue import Catalogue
from bot.values.writing import differences, label


async def with_sheets_written(
    app: App, connection: AsyncConnection, request: Request, loaded: LoadedFight, close: Close
) -> Close:
    """Writes the sheets, and returns the command with its results. A refusal of it undoes this too."""
    by_staff = bool(request.user_id) and await gms.is_staff(connection, request)
    results = [
        await _write(app, connection, request, loaded, close, fighter, by_staff=by_staff)
        for fighter in loaded.state.fighters.values()
        if fighter.sheet_id is not None
    ]
    return replace(close, results=tuple(each for each in results if each != SheetResult(each.fighter)))


async def _write(
    app: App,
    connection: AsyncConnection,
    request: Request,
    loaded: LoadedFight,
    close: Close,
    fighter: AnyFighter,
    *,
    by_staff: bool,
) -> SheetResult:
    character = await characters.behind_fighter(connection, fighter.sheet_id, loaded.ruleset)
    if character is None:
        return SheetResult(fighter.id, is_deleted=close.keep or bool(close.xp))
    stored, catalogue = character.stored, loaded.catalogue
    xp = close.xp if fighter.present or fighter.tally != Tally() else 0

    def result(sheet: Sheet, *, with_waiting: bool = False) -> Sheet:
        def applies(correction: Correction) -> bool:
            return with_waiting or (by_staff if correction.by_staff is None else correction.by_staff)

        sheet = written_back(loaded.rules, sheet, fighter, applies) if close.keep else sheet
        return (
            sheet.with_values({"xp": min(sheet.xp + xp, limits.NUMBER)})
            if by_staff or with_waiting
            else sheet
        )

    written, whole = result(character.sheet), result(character.sheet, with_waiting=True)
    is_checked = await characters.needs_approval(connection, loaded.server_id)
    if is_checked and not by_staff and loaded.seat_of(stored.owner.user_id).is_gm:
        # These gains wait for staff. Otherwise a player could refill a sheet by opening a fight for it.
        written = loaded.rules.without_gains(character.sheet, written)
    fought = result(
        await characters.read(connection, stored, loaded.ruleset, stored.last_fought or stored.data)
    )
    changes = await characters.store(
        app, connection, request, character, written, "fight", remark=loaded.title, fought=fought
    )
    if waiting := differences(written, whole, catalogue, describes=True):
        await proposals.add(connection, stored.id, (written, whole), at=request.at, fight_id=loaded.id)
    return SheetResult(
        fighter.id,
        abridged(differences(character.sheet, written, catalogue, describes=True)) if changes else (),
        abridged(waiting),
        abridged(_not_written(character.sheet, fighter, catalogue, keep=close.keep)),
        waits_for_staff=bool(waiting) and is_checked,
    )


def _not_written(
    sheet: Sheet, fighter: AnyFighter, catalogue: Catalogue, *, keep: bool
) -> tuple[Phrase, ...]:
    """Returns the corrections that end with the fight, as the changes that they would have made."""
    for correction in fighter.corrections:
        sheet = corrected(sheet, fighter, correction) if correction.lasting and keep else sheet
    changed, maximums = sheet, {}
    for correction in (each for each in fighter.corrections if not (each.lasting and keep)):
        edit = correction.edit
        if not isinstance(edit, SetGauge):
            changed = corrected(changed, fighter, correction)
        elif (gauge := sheet.gauges().get(edit.key)) and gauge.maximum != edit.maximum:
            name = label(catalogue, type(sheet), edit.key)
            maximums[edit.key] = phrase(
                "sheet-result.maximum", label=name, old=gauge.maximum, new=edit.maximum
            )
    return (*maximums.values(), *differences(sheet, changed, catalogue))
