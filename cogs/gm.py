"""`/gm`, and the GM's buttons. Options may be secret, so every answer is private."""

from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.app_commands import Range, Transform

from bot.core import limits
from bot.core.prompts import Accept
from bot.core.roster import Remove
from bot.services import offers, orders, suggestions
from bot.ui.cog import GroupCog, pressed
from bot.ui.components import Field, Press
from bot.ui.options import AnyFighter, Side, Suggested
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
