"""Where faces come from. The rules see one interface, whatever is behind it."""

from typing import Protocol


class Dice(Protocol):
    def roll(self, count: int, sides: int, *, who: str, label: str) -> list[int]:
        """`count` faces from 1 to `sides`. `who` is a fighter's name, or empty for `/roll`."""
        ...
