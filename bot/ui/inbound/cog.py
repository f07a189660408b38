"""The base classes of cogs, and the decorator that routes presses to them."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar

import discord
from discord.ext import commands

from bot.core.base.phrases import Refusal
from bot.core.model.commands import Action, Command
from bot.services.fights import actions, downtime, panel_presses, play
from bot.services.fights.play import CommandSource, FightTransaction
from bot.services.shared import gms
from bot.services.shared.app import App, Request
from bot.services.shared.posts import Field, Post, Report
from bot.services.views.panel_buttons import HOME
from bot.text.document import Document
from bot.ui.delivery.delivery import Delivery
from bot.ui.delivery.reply import Reply
from bot.ui.render.components import Press, form_of
from bot.ui.shared.requests import (
    AppClient,
    Interaction,
    app_of,
    is_from_private_message,
    member_of,
    request_of,
)

PressHandler: TypeAlias = Callable[[Interaction, Press], Awaitable[None]]
MethodT = TypeVar("MethodT", bound=Callable[..., Awaitable[None]])


def pressed(kind: str, *, anywhere: bool = False) -> Callable[[MethodT], MethodT]:
    """Marks the method that handles a kind of button, menu or form. Kinds are in ids: never rename one.

    With `anywhere`, it also works in a server that the bot is not a member of.
    """

    def mark(method: MethodT) -> MethodT:
        method.__dict__.update(press_kind=kind, works_anywhere=anywhere)
        return method

    return mark


def works_anywhere(handler: PressHandler) -> bool:
    return bool(getattr(handler, "works_anywhere", False))


class EstocCog(commands.Cog):
    """The base of all cogs. Every subclass that a module of `cogs` defines is loaded."""

    def __init__(self, bot: AppClient, delivery: Delivery) -> None:
        self.bot, self.delivery = bot, delivery

    def press_handlers(self) -> dict[str, PressHandler]:
        kinds = {name: getattr(member, "press_kind", None) for name, member in vars(type(self)).items()}
        return {kind: getattr(self, name) for name, kind in kinds.items() if kind}

    async def show(
        self, interaction: Interaction, use_case: Callable[..., Awaitable[Post | Document]], *args: Any
    ) -> None:
        """Answers privately with `use_case(app, request, *args)`."""
        await Reply.to(interaction).privately(
            await use_case(app_of(interaction), request_of(interaction), *args)
        )

    async def show_in_place(
        self, interaction: Interaction, use_case: Callable[..., Awaitable[Post]], *args: Any
    ) -> None:
        """Does as `show`, in place of the private message whose button or menu was used."""
        await Reply.to(interaction).in_place(
            await use_case(app_of(interaction), request_of(interaction), *args)
        )

    async def show_for(
        self,
        interaction: Interaction,
        player: discord.User | None,
        use_case: Callable[..., Awaitable[Post]],
        *args: Any,
    ) -> None:
        """Does as `show`, about the sheets of the player whom staff named, if any."""
        request = await self.request_about(interaction, player)
        await Reply.to(interaction).privately(await use_case(app_of(interaction), request, *args))

    async def request_about(self, interaction: Interaction, player: discord.User | None) -> Request:
        """Returns the request, about that player's sheets if one is named. Only staff may name another."""
        return await gms.for_player(
            app_of(interaction), request_of(interaction), member_of(player) if player else None
        )

    async def report(
        self,
        interaction: Interaction,
        work: Callable[[App, Request], Awaitable[Report]],
        *,
        hide_options: bool = False,
    ) -> None:
        """Runs `work` under the channel's lock, and posts its report."""
        await self.delivery.serve(
            interaction, lambda: work(app_of(interaction), request_of(interaction)), hide_options=hide_options
        )

    async def command(
        self,
        interaction: Interaction,
        source: CommandSource,
        *,
        press: Press | None = None,
        hide_options: bool = False,
    ) -> None:
        """Sends a command to the channel's fight. A `press` must come from that same fight."""
        fight_id = press.subject if press else None
        await self.report(
            interaction,
            lambda app, request: play.play(app, request, source, fight_id=fight_id),
            hide_options=hide_options,
        )

    async def press_command(
        self, interaction: Interaction, source: CommandSource, press: Press, view: str = HOME
    ) -> None:
        """Sends the command of a control that is on posts and in panels. A panel then shows `view`."""
        if is_from_private_message(interaction):
            work = partial(panel_presses.play_in_panel, source=source, fight_id=press.subject, view=view)
            await self.report(interaction, work)
        else:
            await self.command(interaction, source, press=press)

    async def ask(self, interaction: Interaction, press: Press, title: str, *fields: Field) -> None:
        if not await Reply.to(interaction).open_form(form_of(press, title, fields)):
            raise Refusal("form-too-late")


class GroupCog(EstocCog, commands.GroupCog):
    """A cog whose commands are subcommands of its `group_name`."""


class RulesetCog(GroupCog):
    """The slash commands of one ruleset. Its `group_name` is the ruleset's id."""

    @property
    def _ruleset(self) -> str:
        assert self.app_command is not None
        return self.app_command.name

    async def play(
        self, interaction: Interaction, action: Action, *, actor: str | None = None, note: str | None = None
    ) -> None:
        await self.report(
            interaction, lambda app, request: actions.act(app, request, self._ruleset, action, actor, note)
        )

    async def carry_out(self, interaction: Interaction, job: downtime.DowntimeRequest) -> None:
        """Runs a request that works both in a fight and on stored sheets."""
        await self.report(
            interaction, lambda app, request: downtime.carry_out(app, request, self._ruleset, job)
        )

    async def ruleset_command(self, interaction: Interaction, command: CommandSource) -> None:
        """Sends one of the ruleset's own commands, which needs a fight of that ruleset."""

        async def source(transaction: FightTransaction) -> Command:
            transaction.loaded.require_ruleset(self._ruleset)
            return command if isinstance(command, Command) else await command(transaction)

        await self.command(interaction, source)
