"""Rolls a formula's pool of dice, once its count, size and thresholds are known."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from bot.core.base import limits
from bot.core.base.phrases import Refusal
from bot.core.dice.modifiers import read_modifiers
from bot.core.dice.pools import apply_modifiers
from bot.core.dice.syntax import FUDGE_FACES, Modifiers
from bot.custom.play.status import LimitReached, WorkCount
from bot.text.voice import DIE, MOST_DICE_SHOWN, signed

# Takes a count, a number of sides, and whether only the dice's sum matters. Returns the faces.
DrawDice: TypeAlias = Callable[[int, int, bool], Sequence[int]]


def roll_pool(
    count: int, sides: int | None, modifiers: str, draw: DrawDice, work: WorkCount
) -> tuple[int, list[int], str]:
    """Returns a pool's value, its faces and its working. With no `sides`, the dice are Fudge dice."""
    if sides is not None and sides > limits.SIDES:
        raise LimitReached("dice-limit-sides", limit=limits.SIDES)
    faces = FUDGE_FACES if sides is None else range(1, sides + 1)
    if count <= 0 or not faces:
        return 0, [], "0"
    work.add_dice(count)
    if not modifiers:
        rolled = [faces[drawn - 1] for drawn in draw(count, len(faces), True)]
        return sum(rolled), rolled, shown_dice(rolled)

    def one_more() -> list[int]:
        work.add_dice(1)
        return [faces[draw(1, len(faces), False)[0] - 1]]

    notation = f"{count}d{sides or 'F'}{modifiers}"
    # One at a time, since the odds tell apart only the sums of dice that are drawn together.
    first = [faces[draw(1, len(faces), False)[0] - 1] for _ in range(count)]
    value, dice = apply_modifiers(_modifiers(modifiers, faces), first, one_more)
    rolled = [die.value for die in dice]
    notation = notation.replace(">=", "≥").replace("<=", "≤")
    return value, rolled, f"{signed(value)}\u00a0{notation} [{shown_dice(rolled, separator=' ')}]"


def shown_dice(faces: Sequence[int], flat: int = 0, separator: str = " + ") -> str:
    """Returns `🎲3 + 🎲5 + 2`. A long run of dice is cut short."""
    shown = [DIE + signed(face) for face in faces[:MOST_DICE_SHOWN]] + ["…"] * (len(faces) > MOST_DICE_SHOWN)
    if not shown:
        return signed(flat)
    return separator.join(shown) + (f" {'+' if flat > 0 else '−'} {abs(flat)}" if flat else "")


def _modifiers(text: str, faces: range) -> Modifiers:
    try:
        # With this count, keeping or dropping more dice than there are is no fault.
        modifiers, end = read_modifiers(text, 0, limits.DICE_PER_ACTION + 1, faces)
    except Refusal:
        modifiers, end = None, 0
    if modifiers is None or end < len(text):
        raise LimitReached("custom-limit-pool")
    return modifiers
