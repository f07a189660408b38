"""`/gm`, and the GM's buttons. Options may be secret, so every answer is private."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.core import limits
from bot.core.absence import SetAway, SetDeadline
from bot.core.autopilot import Auto
from bot.core.corrections import Reveal
from bot.core.ordering import Reorder
from bot.core.prompts import Accept
from bot.core.roster import Remove
from bot.services import offers, orders, staffing, suggestions, undoing
from bot.services.controls import AUTO
from bot.services.odds import forecasting
from bot.ui.cog import GroupCog, pressed
from bot.ui.components import Field, Press
from bot.ui.options import Actor, AnyFighter, Side, Suggested
from bot.ui.reply import Reply
from bot.ui.requests import Interaction, request_of, voice_of


class GmCog(GroupCog, group_name="gm"):
    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: str | None = None,
        sheet: Transform[str, Suggested(suggestions.npc_sheets)] | None = None,
        values: str | None = None,
        count: int = 1,
        side: Side | None = None,
        hidden: bool = False,
    ) -> None:
        order = partial(
            orders.add_npcs, name=name, sheet=sheet, values=values, count=count, side=side, hidden=hidden
        )
        await self.command(interaction, order, discreet=True)

    @app_commands.command()
    async def adjust(self, interaction: Interaction, target: AnyFighter, values: str) -> None:
        await self.command(interaction, partial(orders.adjust, target=target, values=values), discreet=True)

    @app_commands.command()
    async def effect(
        self,
        interaction: Interaction,
        target: AnyFighter,
        name: Transform[str, Suggested(suggestions.effects)],
        turns: Range[int, 1, limits.NUMBER] | None = None,
        modifiers: str | None = None,
        each_turn: str | None = None,
        remove: bool = False,
    ) -> None:
        order = partial(
            orders.effect,
            target=target,
            name=name,
            turns=turns,
            modifiers=modifiers,
            each_turn=each_turn,
            remove=remove,
        )
        await self.command(interaction, order, discreet=True)

    @app_commands.command()
    async def remove(self, interaction: Interaction, target: AnyFighter) -> None:
        await self.command(interaction, Remove(target=target), discreet=True)

    @app_commands.command()
    async def reveal(self, interaction: Interaction, target: AnyFighter) -> None:
        await self.command(interaction, Reveal(target=target), discreet=True)

    @app_commands.command()
    async def reorder(
        self, interaction: Interaction, target: AnyFighter, after: AnyFighter | None = None
    ) -> None:
        await self.command(interaction, Reorder(target=target, after=after), discreet=True)

    @app_commands.command()
    async def undo(self, interaction: Interaction, steps: Range[int, 1, limits.NUMBER] | None = None) -> None:
        await self.report(interaction, partial(undoing.undo, steps=steps), discreet=True)

    @app_commands.command()
    async def deadline(
        self, interaction: Interaction, hours: Range[int, 0, limits.DEADLINE_HOURS] = 0
    ) -> None:
        await self.command(interaction, SetDeadline(hours=hours), discreet=True)

    @app_commands.command()
    async def away(self, interaction: Interaction, target: AnyFighter, on: bool = True) -> None:
        await self.command(interaction, SetAway(target=target, on=on), discreet=True)

    @app_commands.command()
    async def assistant(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        appoint = partial(staffing.appoint, user_id=user.id, is_bot=user.bot, remove=remove)
        await self.report(interaction, appoint, discreet=True)

    @app_commands.command()
    async def auto(self, interaction: Interaction, actor: Actor | None = None, all: bool = False) -> None:
        await self.command(interaction, Auto(actor=actor, everyone=all), discreet=True)

    @app_commands.command()
    async def simulate(
        self, interaction: Interaction, runs: Range[int, 1, forecasting.MOST_RUNS] = forecasting.USUAL_RUNS
    ) -> None:
        await self.show(interaction, forecasting.forecast, runs, Reply.to(interaction).meanwhile)

    @pressed(AUTO)
    async def auto_button(self, interaction: Interaction, press: Press) -> None:
        await self.command(interaction, Auto(turn=press.number), press=press)

    @pressed("undo")
    async def undo_menu(self, interaction: Interaction, press: Press) -> None:
        undo = partial(undoing.undo, steps=None, encounter_id=press.subject, back_to=press.key)
        await self.report(interaction, undo, discreet=True)

    @pressed("offer")
    async def offer_button(self, interaction: Interaction, press: Press) -> None:
        request = request_of(interaction)
        if title := await offers.amount_question(
            self.bot.app, request, press.subject, press.number, press.key
        ):
            field = Field(voice_of(interaction).plain("form-amount"))
            await self.ask(interaction, replace(press, kind="amount"), title, field)
        else:
            await self.command(interaction, Accept(number=press.number, choice=press.key), press=press)

    @pressed("amount")
    async def amount_form(self, interaction: Interaction, press: Press) -> None:
        amount = offers.read_amount("".join(press.texts))
        await self.command(
            interaction, Accept(number=press.number, choice=press.key, amount=amount), press=press
        )
