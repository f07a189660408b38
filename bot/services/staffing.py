"""Who is a GM of a fight."""

from dataclasses import replace

from bot.core.lifecycle import Appoint
from bot.core.phrases import Refusal
from bot.services.app import App, Request
from bot.services.encounter import open_in, required
from bot.services.posts import Report
from bot.services.recording import Visit, record
from bot.store import encounters


async def appoint(app: App, request: Request, user_id: int, *, is_bot: bool, remove: bool) -> Report:
    """Manage Server may always do this, so that a fight whose GM has vanished can be taken over."""
    async with app.database.writing(request.server_id) as connection:
        encounter = required(await open_in(app, connection, request.channel_id))
        if not (request.manages_server or encounter.caller(request.user_id).is_gm):
            raise Refusal("gm-or-manager-only")
        seat = encounter.seat_of(user_id)
        if seat.is_gm != remove:
            raise Refusal("gm-is-not" if remove else "gm-already")
        if is_bot:
            raise Refusal("gm-is-bot")
        if remove and len(encounter.gms()) == 1:
            raise Refusal("gm-last")
        seat = replace(seat, is_gm=not remove)
        await encounters.save_seat(connection, encounter.id, seat)
        seats = (*(other for other in encounter.seats if other.number != seat.number), seat)
        visit = Visit(app, connection, request, replace(encounter, seats=seats))
        return await record(visit, Appoint(seat=seat.number, is_gm=seat.is_gm))
