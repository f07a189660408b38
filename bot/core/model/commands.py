"""The base classes of commands and actions, and the caller who sends them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal

from bot.core.base.phrases import Phrase, Refusal
from bot.core.base.records import Record
from bot.core.model.repertoire import ActionKind, ActionSummary

if TYPE_CHECKING:
    from bot.core.model.fight import AnyFight
    from bot.core.model.fighter import AnyFighter


@dataclass(frozen=True, slots=True)
class Caller:
    """Who sends a command. A seat stands for a user within one fight."""

    seat: int
    is_gm: bool = False
    # Whether the GM must approve what this player does in their own favor.
    needs_approval: bool = False


class Command(Record):
    """Anything that changes a fight. It applies at once, even while a question is open."""

    gm_only: ClassVar[bool] = False
    # An undo neither counts a lasting command nor takes it back.
    lasting: ClassVar[bool] = False
    # The engine does not advance after an inert command, so a paused fight stays paused.
    inert: ClassVar[bool] = False
    # A duelist may play this GM's command, once the opponent allows it.
    by_consent: ClassVar[Literal["never", "undo", "close", "ruling", "place"]] = "never"

    def apply(self, fight: AnyFight) -> None:
        """Changes the fight, or raises `Refusal`; whatever was done before a refusal is discarded."""
        raise NotImplementedError


class Action(Record):
    """What a fighter does on its turn. The engine may queue it, or seal it as a declaration.

    Names are kept as typed, since what they stand for may be gone by the time it is performed.
    """

    ends_turn: ClassVar[bool] = False
    # An action that takes the whole turn may still follow a free one.
    is_free: ClassVar[bool] = False
    action_kind: ClassVar[ActionKind] = "other"

    def authorize(self, caller: Caller) -> None:
        """Refuses a GM-only option. `check` cannot: it may run during another user's command."""

    def check(self, fight: AnyFight, actor: AnyFighter) -> None:
        """Raises `Refusal` if the action is illegal. This rolls nothing and changes nothing."""

    def perform(self, fight: AnyFight, actor: AnyFighter) -> None:
        """Pays the cost, tells a `Heading`, then acts or pushes steps.

        A declaration is performed without a second `check`: its actor or target may be out by then.
        """
        raise NotImplementedError

    def pinned(self, fight: AnyFight, actor: AnyFighter) -> Action:
        """Returns the checked action to store as a declaration: itself, or a copy with defaults fixed."""
        return self

    def roll_alone(self, fight: AnyFight, actor: AnyFighter) -> None:
        """Rolls the action outside a fight: `actor` is alone in a temporary one."""
        raise Refusal("no-encounter")

    def apply_alone(self, fight: AnyFight, actor: AnyFighter, target: AnyFighter) -> None:
        """Performs the action outside a fight, in a temporary one whose results go to the stored sheets."""
        raise Refusal("no-encounter")

    def needs_turn(self, fight: AnyFight, actor: AnyFighter) -> bool:
        """Returns whether the action needs the actor's turn. If not, it is performed at any moment."""
        return True

    def sealed_rank(self) -> int:
        """Returns when it resolves among sealed turns: those of a higher rank come later."""
        return 0

    def reserves(self, fight: AnyFight, actor: AnyFighter) -> dict[str, int]:
        """Returns the cost by gauge, which is shown on its button and set aside while it is declared."""
        return {}

    def destination(self, fight: AnyFight, actor: AnyFighter, start: int) -> int:
        """Returns the position to which the action takes an actor who stands at `start`."""
        return start

    def summary(self, fight: AnyFight, actor: AnyFighter) -> ActionSummary:
        """Returns what a menu says of a legal action: by default its kind, and the message `<tag>-hint`.

        It runs for each entry after every command, so it gives only figures that are quick to work out.
        """
        return ActionSummary(self.action_kind, hint=f"{self.tag}-hint")

    def favors(self, fight: AnyFight, actor: AnyFighter) -> dict[str, int | str]:
        """Returns the typed values that help the caller, by option name. The GM may have to approve."""
        return {}

    def aims_at(self) -> str | None:
        """Returns the target's name, by which menus group actions."""
        target: str | None = self.__dict__.get("target")
        return target

    def hits_every_foe(self, fight: AnyFight) -> bool:
        """Returns whether it falls on all the actor's foes, and so names no target."""
        return False

    def label(self) -> Phrase:
        """Returns a few words for a queue or a declaration: by default, the message that has its tag."""
        return Phrase(self.tag, dict(self.__dict__))
