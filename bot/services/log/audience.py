"""Whether one channel could show something to people who cannot see another.

Members cannot be listed without a privileged intent, so this considers every member there could be.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations_with_replacement


@dataclass(frozen=True, slots=True)
class Door:
    """A channel's overwrites of one permission: true allows, false denies."""

    everyone: bool | None
    roles: Mapping[int, bool]
    members: Mapping[int, bool]


@dataclass(frozen=True, slots=True)
class _Role:
    grants: bool
    overwrites: tuple[bool | None, bool | None]


def admits_more(wider: Door, narrower: Door, by_default: bool, grants: Mapping[int, bool]) -> bool:
    """`by_default` is what @everyone has on the server; `grants`, each role but the administrators'.

    Two roles are enough to try: one that opens the first door, and one that shuts the second.
    """
    kinds = {_Role(grant, (wider.roles.get(key), narrower.roles.get(key))) for key, grant in grants.items()}
    kinds.add(_Role(False, (None, None)))
    members = {
        (wider.members.get(key), narrower.members.get(key)) for key in (*wider.members, *narrower.members)
    }
    return any(
        _passes(wider, 0, roles, member[0], by_default)
        and not _passes(narrower, 1, roles, member[1], by_default)
        for member in (*members, (None, None))
        for roles in combinations_with_replacement(kinds, 2)
    )


def _passes(door: Door, side: int, roles: Iterable[_Role], member: bool | None, by_default: bool) -> bool:
    """In Discord's order: the member's overwrite, the roles', @everyone's, then the server's settings."""
    held = list(roles)
    overwrites = {role.overwrites[side] for role in held}
    by_roles = True if True in overwrites else False if False in overwrites else None
    on_server = by_default or any(role.grants for role in held)
    return next(verdict for verdict in (member, by_roles, door.everyone, on_server) if verdict is not None)
