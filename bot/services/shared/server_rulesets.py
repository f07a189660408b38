"""Each server's rulesets, read from the database and kept in memory within a bound."""

import asyncio
from collections import OrderedDict

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.custom.ruleset import (
    CustomRuleset,
    ServerRegistry,
    already_compiled,
    compiled,
    without_custom_rulesets,
)
from bot.store.custom import rules_files
from bot.store.shared.database import Database

# A compiled ruleset weighs its file's length, and this much more for its classes.
_WEIGHT_OF_ANY = 6_000
_MOST_WEIGHT = 500_000
_MOST_PLAIN_SERVERS, _MOST_REVISIONS = 20_000, 32


async def compiled_off_loop(source: str) -> CustomRuleset:
    """Returns a file's ruleset. A large one takes a while to read, so that is done in a thread."""
    return already_compiled(source) or await asyncio.to_thread(compiled, source)


class ServerRulesets:
    """One process serves a server, and calls `forget` once it has changed that server's rules files."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # The least recently used first.
        self._registries: OrderedDict[int, ServerRegistry] = OrderedDict()
        self._plain_servers: OrderedDict[int, None] = OrderedDict()
        self._revisions: OrderedDict[int, CustomRuleset] = OrderedDict()
        self._changes = 0

    async def of_server(self, server_id: int) -> ServerRegistry:
        if not server_id or server_id in self._plain_servers:
            return without_custom_rulesets()
        if registry := self._registries.get(server_id):
            self._registries.move_to_end(server_id)
            return registry
        changes = self._changes
        async with self._database.reading() as connection:
            revisions = await rules_files.latest_of_server(connection, server_id)
        rulesets = {each: await compiled_off_loop(each.source) for each in revisions}
        own = [ruleset for each, ruleset in rulesets.items() if each.status == "current"]
        removed = [ruleset for each, ruleset in rulesets.items() if each.status == "removed"]
        registry = ServerRegistry(own, removed) if rulesets else without_custom_rulesets()
        # What was read may be out of date already.
        if changes == self._changes:
            self._keep(server_id, registry)
        return registry

    async def revision(self, connection: AsyncConnection, server_id: int, revision_id: int) -> CustomRuleset:
        """Returns the ruleset that a fight opened with."""
        if (ruleset := self._revisions.pop(revision_id, None)) is None:
            stored = await rules_files.by_id(connection, server_id, revision_id)
            assert stored is not None
            ruleset = await compiled_off_loop(stored.source)
        self._revisions[revision_id] = ruleset
        if len(self._revisions) > _MOST_REVISIONS:
            self._revisions.popitem(last=False)
        return ruleset

    def forget(self, server_id: int) -> None:
        self._changes += 1
        self._registries.pop(server_id, None)
        self._plain_servers.pop(server_id, None)

    def _keep(self, server_id: int, registry: ServerRegistry) -> None:
        if not (registry.own or registry.removed):
            self._plain_servers[server_id] = None
            if len(self._plain_servers) > _MOST_PLAIN_SERVERS:
                self._plain_servers.popitem(last=False)
            return
        self._registries[server_id] = registry
        weight = sum(map(_weight_of, self._registries.values()))
        # The latest stays, however heavy.
        while weight > _MOST_WEIGHT and len(self._registries) > 1:
            weight -= _weight_of(self._registries.popitem(last=False)[1])


def _weight_of(registry: ServerRegistry) -> int:
    return sum(_WEIGHT_OF_ANY + len(ruleset.source) for ruleset in (*registry.own, *registry.removed))
