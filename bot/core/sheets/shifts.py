"""Lists of shifts as an effect's terms store them: `hp-3, armor+2`."""

import re
from collections.abc import Iterable

from bot.core.sheets.edits import Shift

_SHIFT = re.compile(r"(\w+)([+-][0-9d+-]+)")


def shifts_in(stored: str) -> tuple[Shift, ...]:
    return tuple(Shift(key, amount.removeprefix("+")) for key, amount in _SHIFT.findall(stored))


def stored_shifts(shifts: Iterable[Shift]) -> str:
    return ", ".join(shift.key + signed_amount(shift.amount).replace("−", "-") for shift in shifts)


def signed_amount(amount: str) -> str:
    """Returns a shift's amount as a reader sees it, with its sign."""
    return (amount if amount.startswith("-") else f"+{amount}").replace("-", "−")
