"""The path of every command that changes a fight: load, advance, commit, report."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.commands.deadlines import ComeBack
from bot.core.model.commands import Command
from bot.core.model.fighter import ItemEffects
from bot.core.sheets.sheet import Item
from bot.services.fights.commit import commit
from bot.services.shared import gms, library
from bot.services.shared.app import App, Request
from bot.services.shared.loaded_fight import LoadedFight, open_in, required
from bot.services.shared.posts import Report
from bot.services.sheets.linking import Linker
from bot.store.fights import fights
from bot.store.fights.fights import Seat
from bot.store.fights.journal import AlreadyRecordedError as AlreadyRecordedError
from bot.store.fights.notes import Note
from bot.text.document import Text, document


@dataclass(frozen=True, slots=True)
class FightTransaction:
    """A request and its fight, inside a database transaction."""

    app: App
    connection: AsyncConnection
    request: Request
    loaded: LoadedFight
    # What the caller is to be told in private about how their text was read.
    remarks: list[Text] = field(default_factory=list)

    def __post_init__(self) -> None:
        # Sheets that come into the fight are read as its own revision of the rules has them.
        object.__setattr__(self, "app", self.app.under(self.loaded.ruleset))

    def require_gm(self) -> None:
        self.loaded.require_gm(self.request.user_id)

    async def is_staff(self) -> bool:
        return await gms.is_staff(self.connection, self.request)

    async def linker(self) -> Linker:
        return await Linker.of(self.app, self.connection, self.request, self.loaded.ruleset)

    async def effects_of(self, items: Iterable[Item], *, by_staff: bool = False) -> ItemEffects:
        """Returns the effects that items name, as the fight will keep them."""
        loaded = self.loaded
        return await library.item_effects(
            self.connection, loaded.server_id, loaded.ruleset, items, loaded.voice(), by_staff=by_staff
        )

    async def with_seat(self, seat: Seat) -> "FightTransaction":
        """Stores a new or changed seat, and returns the transaction with it."""
        await fights.save_seat(self.connection, self.loaded.id, seat)
        seats = (*(other for other in self.loaded.seats if other.number != seat.number), seat)
        return replace(self, loaded=replace(self.loaded, seats=seats))

    async def play(self, command: Command, note: Note | None = None) -> Report:
        """Advances the fight by one command, stores the result, and returns what to show."""
        report = await commit(self.app, self.connection, self.request, self.loaded, command, note)
        return replace(report, private=report.private + document(*self.remarks)) if self.remarks else report


# A command, or a function that makes one from typed text once the fight is known.
CommandSource: TypeAlias = Command | Callable[[FightTransaction], Awaitable[Command]]


@asynccontextmanager
async def transaction_in(
    app: App, request: Request, fight_id: int | None = None, *, allow_away: bool = False
) -> AsyncIterator[FightTransaction]:
    """Gives a transaction on the channel's open fight, which must be `fight_id` if a button names one."""
    async with app.outbox.writing(request.server_id) as connection:
        loaded = required(await open_in(app, connection, request.channel_id), fight_id)
        if not allow_away:
            loaded.require_present(request.user_id)
        yield FightTransaction(app, connection, request, loaded)


async def play(app: App, request: Request, source: CommandSource, *, fight_id: int | None = None) -> Report:
    """Plays one command in a transaction of its own."""
    async with transaction_in(app, request, fight_id) as transaction:
        return await transaction.play(source if isinstance(source, Command) else await source(transaction))


async def come_back(app: App, request: Request) -> Report:
    """Ends the caller's absence. The interaction's id is left for the command that follows."""
    async with transaction_in(app, replace(request, interaction_id=None), allow_away=True) as transaction:
        return await transaction.play(ComeBack())
