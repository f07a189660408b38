"""What remains to do mid-action, kept as plain data so that it survives a restart."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from bot.core.base.phrases import FighterId, Figure, Phrase
from bot.core.base.records import Record

if TYPE_CHECKING:
    from bot.core.model.fight import AnyFight


class Step(Record):
    def involves(self) -> tuple[FighterId, ...]:
        """Returns the fighters that the step needs. It is dropped if one of them has left."""
        return ()

    def run(self, fight: AnyFight) -> None:
        """Runs the step, and never refuses. The GM may have changed anything since it was pushed."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Option:
    """A legal answer, labeled by the message `choice-<key>`. `chance` is in thousandths."""

    key: str
    cost: Phrase | None = None
    chance: Figure | None = None


class Question(Step):
    """A step that waits for an answer from `fighter`'s player, or from the GM about `fighter`."""

    for_gm: ClassVar[bool] = False

    fighter: FighterId

    def involves(self) -> tuple[FighterId, ...]:
        return (self.fighter,)

    def wording(self, fight: AnyFight) -> Phrase:
        raise NotImplementedError

    def options(self, fight: AnyFight) -> list[Option]:
        """Returns the legal answers, anew after every command. A lone one is taken without asking."""
        raise NotImplementedError

    def conceivable(self, fight: AnyFight) -> tuple[str, ...]:
        """Returns every answer that onlookers could expect, if the legal ones depend on the sheet.

        A hidden fighter's question shows them all, and is asked even when only one is legal.
        """
        return ()

    def default(self, options: list[Option]) -> str | None:
        """Returns the option with the best chance, else the first. The GM's questions have no default."""
        if self.for_gm:
            return None
        return max(options, key=lambda option: option.chance.value if option.chance else -1).key

    def best(self, fight: AnyFight, options: list[Option]) -> str:
        """Returns the autopilot's answer to a question that has a default."""
        return self.default(options) or options[0].key

    def answer(self, fight: AnyFight, choice: str) -> None:
        raise NotImplementedError
