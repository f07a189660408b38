"""The revisions of a server's rules files."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from sqlalchemy import ColumnElement, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.shared.tables import fights, rules_files, sheets

RevisionStatus: TypeAlias = Literal["current", "earlier", "removed"]

_FILES = rules_files.c


@dataclass(frozen=True, slots=True)
class RulesRevision:
    id: int
    server_id: int
    ruleset: str
    number: int
    status: RevisionStatus
    installed_at: int
    source: str


async def latest_of_server(connection: AsyncConnection, server_id: int) -> list[RulesRevision]:
    """Returns the last revision of each ruleset that is installed, or removed and still used by sheets."""
    return await _read(connection, _FILES.server_id == server_id, _FILES.status != "earlier")


async def current(connection: AsyncConnection, server_id: int, ruleset: str) -> RulesRevision | None:
    found = await _read(connection, *_of_ruleset(server_id, ruleset), _FILES.status == "current")
    return found[0] if found else None


async def by_id(connection: AsyncConnection, server_id: int, revision_id: int) -> RulesRevision | None:
    found = await _read(connection, _FILES.server_id == server_id, _FILES.id == revision_id)
    return found[0] if found else None


async def add(connection: AsyncConnection, server_id: int, ruleset: str, source: str, *, at: int) -> int:
    """Stores a ruleset's next revision, and returns its number."""
    own = _of_ruleset(server_id, ruleset)
    number = (await connection.scalar(select(func.max(_FILES.number)).where(*own)) or 0) + 1
    await connection.execute(update(rules_files).where(*own).values(status="earlier"))
    row = {"number": number, "status": "current", "installed_at": at, "source": source}
    await connection.execute(insert(rules_files).values(server_id=server_id, ruleset=ruleset, **row))
    return number


async def remove(connection: AsyncConnection, revision_id: int) -> None:
    await connection.execute(update(rules_files).where(_FILES.id == revision_id).values(status="removed"))


async def delete_unused(connection: AsyncConnection, server_id: int) -> None:
    """Deletes the server's revisions that are neither installed, nor needed by a sheet or a fight."""
    of_server = _FILES.server_id == server_id
    on_sheets = select(sheets.c.ruleset).where(sheets.c.server_id == server_id)
    unneeded = update(rules_files).where(
        of_server, _FILES.status == "removed", _FILES.ruleset.not_in(on_sheets)
    )
    await connection.execute(unneeded.values(status="earlier"))
    played = select(fights.c.rules_file_id).where(fights.c.server_id == server_id, fights.c.rules_file_id > 0)
    await connection.execute(
        delete(rules_files).where(of_server, _FILES.status == "earlier", _FILES.id.not_in(played))
    )


async def count_sheets(connection: AsyncConnection, server_id: int, ruleset: str) -> int:
    query = select(func.count()).select_from(sheets).filter_by(server_id=server_id, ruleset=ruleset)
    return await connection.scalar(query) or 0


def _of_ruleset(server_id: int, ruleset: str) -> tuple[ColumnElement[bool], ...]:
    return _FILES.server_id == server_id, _FILES.ruleset == ruleset


async def _read(connection: AsyncConnection, *conditions: ColumnElement[bool]) -> list[RulesRevision]:
    rows = await connection.execute(select(rules_files).where(*conditions).order_by(_FILES.ruleset))
    return [RulesRevision(*row) for row in rows]
