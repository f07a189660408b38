"""What cogs build on."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from discord.ext import commands

from bot.core.commands import Action, Command
from bot.core.phrases import Refusal
from bot.services import downtime, playing
from bot.services.app import App, Request
from bot.services.playing import Order, Visit
from bot.services.posts import Post, Report
from bot.text.document import Document
from bot.ui.components import Field, Press, form_of
from bot.ui.reply import Reply
from bot.ui.requests import Interaction, request_of

if TYPE_CHECKING:
    from bot.ui.client import EstocBot

PressHandler: TypeAlias = Callable[[Interaction, Press], Awaitable[None]]
MethodT = TypeVar("MethodT", bound=Callable[..., Awaitable[None]])


def pressed(kind: str) -> Callable[[MethodT], MethodT]:
    """Marks the method that handles a kind of button, menu or form. Kinds are in ids: never rename one."""

    def mark(method: MethodT) -> MethodT:
        method.__dict__["press_kind"] = kind
        return method

    return mark


class EstocCog(commands.Cog):
    """Every subclass that a module of `cogs` defines is loaded."""

    def __init__(self, bot: "EstocBot") -> None:
        self.bot = bot

    def press_handlers(self) -> dict[str, PressHandler]:
        kinds = {name: getattr(member, "press_kind", None) for name, member in vars(type(self)).items()}
        return {kind: getattr(self, name) for name, kind in kinds.items() if kind}

    async def show(
        self, interaction: Interaction, use_case: Callable[..., Awaitable[Post | Document]], *args: Any
    ) -> None:
        """Answer privately with `use_case(app, request, *args)`."""
        await Reply.to(interaction).privately(await use_case(self.bot.app, request_of(interaction), *args))

    async def report(
        self,
        interaction: Interaction,
        work: Callable[[App, Request], Awaitable[Report]],
        *,
        discreet: bool = False,
    ) -> None:
        await self.bot.courier.serve(
            interaction, lambda: work(self.bot.app, request_of(interaction)), discreet=discreet
        )

    async def command(
        self, interaction: Interaction, order: Order, *, press: Press | None = None, discreet: bool = False
    ) -> None:
        """Send a command to the channel's encounter; from a `press`, only if that is the button's own."""
        encounter_id = press.subject if press else None
        await self.report(
            interaction,
            lambda app, request: playing.play(app, request, order, encounter_id=encounter_id),
            discreet=discreet,
        )

    async def ask(self, interaction: Interaction, press: Press, title: str, *fields: Field) -> None:
        if not await Reply.to(interaction).open_form(form_of(press, title, fields)):
            raise Refusal("form-too-late")


class GroupCog(EstocCog, commands.GroupCog):
    """A cog whose commands are subcommands of its `group_name`."""


class RulesetCog(GroupCog):
    """Its `group_name` is the ruleset's id."""

    async def play(
        self, interaction: Interaction, action: Action, *, actor: str | None = None, note: str | None = None
    ) -> None:
        ruleset = self.__cog_group_name__
        await self.report(
            interaction, lambda app, request: playing.act(app, request, str(ruleset), action, actor, note)
        )

    async def carry_out(self, interaction: Interaction, job: downtime.Job) -> None:
        """For what works both in an encounter and on stored sheets."""
        ruleset = str(self.__cog_group_name__)
        await self.report(interaction, lambda app, request: downtime.carry_out(app, request, ruleset, job))

    async def decree(self, interaction: Interaction, command: Order) -> None:
        """Send one of the ruleset's own commands, which needs an encounter of that ruleset."""

        async def order(visit: Visit) -> Command:
            playing.require_ruleset(visit.encounter, str(self.__cog_group_name__))
            return command if isinstance(command, Command) else await command(visit)

        await self.command(interaction, order)
