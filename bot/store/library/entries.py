"""The entries of a server's library: items, effects and creatures."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base import limits
from bot.core.base.names import fold
from bot.core.model.codec import schema_version, upgraded
from bot.store.shared.tables import library_entries as entries

_NAMES_AT_ONCE = 500
_IS_LIVE = entries.c.removed_at.is_(None)
# The `removed_at` of an entry whose ruleset, or kind of item, the server does not have for now.
_SET_ASIDE = -1
_BY_NAME = (entries.c.folded_name, entries.c.ruleset, entries.c.kind)


@dataclass(frozen=True, slots=True)
class LibraryEntry:
    """An entry, with its values as JSON. Its `id` is 0 until it is stored."""

    ruleset: str
    kind: str
    name: str
    secret: bool
    data: str
    id: int = 0
    is_removed: bool = False
    # Removed only for as long as its rules file lacks its kind.
    is_set_aside: bool = False


@dataclass(frozen=True, slots=True)
class LibraryPart:
    """The part of a server's library that a query reads. Secret entries are left out unless it says so."""

    server_id: int
    ruleset: str | None = None
    kinds: Collection[str] = ()
    with_secrets: bool = False

    def conditions(self) -> list[ColumnElement[bool]]:
        conditions = [entries.c.server_id == self.server_id, _IS_LIVE]
        if self.ruleset:
            conditions.append(entries.c.ruleset == self.ruleset)
        if self.kinds:
            conditions.append(entries.c.kind.in_(self.kinds))
        return conditions if self.with_secrets else [*conditions, ~entries.c.secret]


async def named(connection: AsyncConnection, server_id: int, names: Collection[str]) -> list[LibraryEntry]:
    """Returns the entries that have one of those names, secret and removed ones included."""
    folded, found = sorted(set(map(fold, names))), []
    for start in range(0, len(folded), _NAMES_AT_ONCE):
        is_named = entries.c.folded_name.in_(folded[start : start + _NAMES_AT_ONCE])
        found += await _read(connection, select(entries).where(entries.c.server_id == server_id, is_named))
    return found


async def found_in(
    connection: AsyncConnection, part: LibraryPart, *, name: str | None = None, entry_id: int | None = None
) -> list[LibraryEntry]:
    """Returns the part's entries that have that name or that id."""
    wanted = entries.c.id == entry_id if name is None else entries.c.folded_name == fold(name)
    return await _read(connection, select(entries).where(*part.conditions(), wanted).order_by(*_BY_NAME))


async def page(connection: AsyncConnection, part: LibraryPart, start: int, most: int) -> list[LibraryEntry]:
    """Returns up to `most` of the part's entries, by name."""
    query = select(entries).where(*part.conditions()).order_by(*_BY_NAME)
    return await _read(connection, query.offset(start).limit(most))


async def counts(connection: AsyncConnection, part: LibraryPart) -> dict[tuple[str, str], int]:
    """Returns how many entries the part has of each ruleset and kind."""
    group = entries.c.ruleset, entries.c.kind
    query = select(*group, func.count()).where(*part.conditions()).group_by(*group).order_by(*group)
    return {(ruleset, kind): count for ruleset, kind, count in await connection.execute(query)}


async def names_holding(connection: AsyncConnection, part: LibraryPart, typed: str, most: int) -> list[str]:
    """Returns up to `most` names that hold the typed text, those that start with it first."""
    wanted, name = fold(typed), entries.c.folded_name
    query = select(entries.c.name).where(*part.conditions()).order_by(name).limit(most)
    # The range lets the index skip to the names that may start with it.
    is_start = name >= wanted, name < wanted + "\U0010ffff", name.startswith(wanted, autoescape=True)
    found = list(await connection.scalars(query.where(*is_start) if wanted else query))
    if wanted and len(found) < most:
        found += await connection.scalars(query.where(name.contains(wanted, autoescape=True)))
    return list(dict.fromkeys(found))[:most]


async def save(connection: AsyncConnection, server_id: int, changed: Sequence[LibraryEntry]) -> None:
    """Stores the entries: those with an id in place of their row, the others as new ones."""
    rows = [
        {"name": e.name, "secret": e.secret, "data": e.data, "schema": schema_version(), "removed_at": None}
        | ({"row": e.id} if e.id else {"server_id": server_id, "ruleset": e.ruleset, "kind": e.kind})
        | {"folded_name": fold(e.name)}
        for e in changed
    ]
    if known := [row for row in rows if "row" in row]:
        await connection.execute(update(entries).where(entries.c.id == bindparam("row")), known)
    if new := [row for row in rows if "row" not in row]:
        await connection.execute(insert(entries), new)


async def remove(connection: AsyncConnection, server_id: int, entry_id: int, *, at: int) -> None:
    """Marks an entry as removed, and forgets the server's oldest such entries beyond the limit."""
    await connection.execute(update(entries).where(entries.c.id == entry_id).values(removed_at=at))
    removed = select(entries.c.id).where(entries.c.server_id == server_id, entries.c.removed_at > _SET_ASIDE)
    oldest = removed.order_by(entries.c.removed_at.desc(), entries.c.id.desc()).offset(limits.LIBRARY_ENTRIES)
    await connection.execute(delete(entries).where(entries.c.id.in_(oldest)))


async def keep_only_kinds(
    connection: AsyncConnection, server_id: int, ruleset: str, kinds: Collection[str]
) -> int:
    """Brings back a ruleset's entries of those kinds, sets the others aside, and returns how many."""
    own = update(entries).where(entries.c.server_id == server_id, entries.c.ruleset == ruleset)
    is_kept = entries.c.kind.in_(kinds)
    await connection.execute(own.where(is_kept, entries.c.removed_at == _SET_ASIDE).values(removed_at=None))
    return (await connection.execute(own.where(~is_kept, _IS_LIVE).values(removed_at=_SET_ASIDE))).rowcount


async def _read(connection: AsyncConnection, query: Select[Any]) -> list[LibraryEntry]:
    return [_entry(row) for row in await connection.execute(query)]


def _entry(row: Row[Any]) -> LibraryEntry:
    data = upgraded(row.data, row.schema, row.ruleset, "library")
    removal = row.removed_at is not None, row.removed_at == _SET_ASIDE
    return LibraryEntry(row.ruleset, row.kind, row.name, row.secret, data, row.id, *removal)
