"""The `App` and the `Request` that every service takes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bot.core.dice.source import Dice
from bot.custom.ruleset import CustomRuleset, ServerRegistry, without_custom_rulesets
from bot.rulesets.contract import Ruleset
from bot.services.shared.job_limit import JobQueue
from bot.services.shared.recent_states import RecentStates
from bot.services.shared.server_rulesets import ServerRulesets
from bot.services.shared.workers import Workers
from bot.store.admin import facts
from bot.store.backends.backend import OWN_RECORDS
from bot.store.fights.outbox import Outbox
from bot.store.shared.database import Database, cause_of
from bot.store.shared.database import StorageError as StorageError
from bot.store.shared.shards import Shards as Shards
from bot.store.sheets.sheets import Owner
from bot.text.catalogue import Language

__all__ = ["App", "Member", "Owner", "Request", "StartupError"]

EVERY_SHARD = Shards()


class StartupError(Exception):
    """The database cannot be used. The message is one line."""


@dataclass(frozen=True, slots=True)
class Member:
    """A user whom an option names."""

    id: int
    name: str
    is_bot: bool = False


@dataclass(frozen=True, slots=True)
class Request:
    """Who asks, where and when. `at` is in Unix seconds; `server_id` is 0 outside a server."""

    server_id: int
    channel_id: int
    user_id: int
    user_name: str
    language: Language
    at: int
    interaction_id: int | None = None
    manages_server: bool = False
    # `None` if they are unknown, because Discord has not sent the server yet.
    role_ids: frozenset[int] | None = frozenset()
    # In a direct message, or in a server that the bot is not a member of.
    is_guest: bool = False
    # In a thread, the channel that it belongs to.
    parent_channel_id: int | None = None
    # The player whose sheets a member of staff works on.
    player: Member | None = None

    @property
    def owner(self) -> Owner:
        return Owner(self.server_id, self.player.id if self.player else self.user_id)


@dataclass(frozen=True, slots=True)
class App:
    database: Database
    # The built-in ones and, in the app that `for_server` returns, that server's own.
    rulesets: ServerRegistry
    dice: Dice
    shards: Shards
    workers: Workers
    outbox: Outbox
    server_rulesets: ServerRulesets
    # Copies of one turn or sheet have their own queue, so that they never wait behind a whole fight.
    exports: JobQueue = field(default_factory=lambda: JobQueue("exports", most=20, at_once=2))
    copies: JobQueue = field(default_factory=lambda: JobQueue("copies", most=100, at_once=2))
    states: RecentStates = field(default_factory=RecentStates)
    # Each is called as one of an owner's sheets is saved, before the transaction is committed.
    sheet_listeners: list[Callable[[Owner], None]] = field(default_factory=list)

    @classmethod
    async def start(
        cls, database_url: str, dice: Dice, shards: Shards = EVERY_SHARD, workers: int = 1
    ) -> "App":
        database = None
        try:
            database = Database(database_url)
            await database.open()
        # Each driver has errors of its own for a wrong password or a missing database.
        except Exception as error:
            if database is not None:
                await database.close()
            raise StartupError(cause_of(error)) from error
        rulesets, outbox = without_custom_rulesets(), Outbox(database, shards)
        return cls(database, rulesets, dice, shards, Workers(workers), outbox, ServerRulesets(database))

    async def for_server(self, server_id: int) -> "App":
        """Returns the app as one server sees it: with its custom rulesets, and no other server's."""
        return self._with_rulesets(await self.server_rulesets.of_server(server_id))

    def under(self, ruleset: Ruleset) -> "App":
        """Returns the app as a fight sees it: its ruleset's id stands for the revision that it plays."""
        return (
            self._with_rulesets(self.rulesets.including(ruleset))
            if isinstance(ruleset, CustomRuleset)
            else self
        )

    def _with_rulesets(self, rulesets: ServerRegistry) -> "App":
        return self if rulesets is self.rulesets else replace(self, rulesets=rulesets)

    async def stop(self) -> None:
        await self.workers.stop()
        try:
            await self.outbox.save()
        finally:
            await self.database.close()

    async def recall(self, key: str) -> str | None:
        async with self.database.reading() as connection:
            return await facts.recall(connection, key)

    async def remember(self, key: str, value: str) -> None:
        async with self.database.writing(OWN_RECORDS) as connection:
            await facts.remember(connection, key, value)
