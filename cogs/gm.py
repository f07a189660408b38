"""`/gm`, and the GM's buttons. Options may be secret, so every answer is private."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.core.base import limits
from bot.core.commands.deadlines import SetAway, SetDeadline
from bot.core.commands.ordering import Reorder
from bot.core.engine.autopilot import Auto
from bot.core.engine.questions import Accept
from bot.services.autocomplete import fights as fight_suggestions
from bot.services.fights import effects, gms, groups, offers, parse
from bot.services.fights import undo as undo_service
from bot.services.fights.adjust import adjust
from bot.services.fights.handing_over import hand_over
from bot.services.gm_panel import presses
from bot.services.odds import simulation
from bot.services.shared.posts import Field
from bot.services.views.controls import AUTO
from bot.ui.delivery.reply import Reply
from bot.ui.inbound.cog import GroupCog, pressed
from bot.ui.inbound.options import Actor, AnyFighter, Fighters, Number, Side, Suggested
from bot.ui.render.components import Press
from bot.ui.shared.requests import Interaction, app_of, member_of, request_of, voice_of


class GmCog(GroupCog, group_name="gm"):
    @app_commands.command()
    async def panel(self, interaction: Interaction) -> None:
        await self.report(interaction, presses.open_panel)

    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: str | None = None,
        sheet: Transform[str, Suggested(fight_suggestions.npc_sheets)] | None = None,
        values: str | None = None,
        count: int = 1,
        side: Side | None = None,
        hidden: bool = False,
        at: Number | None = None,
        master: AnyFighter | None = None,
    ) -> None:
        source = partial(
            parse.add_npcs,
            name=name,
            sheet=sheet,
            values=values,
            count=count,
            side=side,
            hidden=hidden,
            at=at,
            master=master,
        )
        await self.command(interaction, source, hide_options=True)

    @app_commands.command()
    async def place(self, interaction: Interaction, target: Fighters, at: Number) -> None:
        await self.command(interaction, partial(groups.place, target=target, at=at), hide_options=True)

    @app_commands.command()
    async def adjust(
        self, interaction: Interaction, target: Fighters, values: str, lasting: bool = False
    ) -> None:
        work = partial(adjust, target=target, values=values, lasting=lasting)
        await self.report(interaction, work, hide_options=True)

    @app_commands.command()
    async def effect(
        self,
        interaction: Interaction,
        target: Fighters,
        name: Transform[str, Suggested(fight_suggestions.effects)],
        turns: Range[int, 1, limits.NUMBER] | None = None,
        modifiers: str | None = None,
        each_turn: str | None = None,
        remove: bool = False,
        lasting: bool | None = None,
    ) -> None:
        typed = effects.TypedEffect(name, turns, modifiers, each_turn, lasting)
        source = (
            partial(effects.lift, target=target, name=name)
            if remove
            else partial(effects.add, target=target, typed=typed)
        )
        await self.command(interaction, source, hide_options=True)

    @app_commands.command()
    async def remove(self, interaction: Interaction, target: Fighters) -> None:
        await self.command(interaction, partial(groups.remove, target=target), hide_options=True)

    @app_commands.command()
    async def reveal(self, interaction: Interaction, target: Fighters) -> None:
        await self.command(interaction, partial(groups.reveal, target=target), hide_options=True)

    @app_commands.command()
    async def hide(self, interaction: Interaction, target: Fighters) -> None:
        await self.command(interaction, partial(groups.hide, target=target), hide_options=True)

    @app_commands.command()
    async def side(self, interaction: Interaction, target: AnyFighter, side: Side) -> None:
        source = partial(parse.change_side, target=target, side=side)
        await self.command(interaction, source, hide_options=True)

    @app_commands.command()
    async def reorder(
        self, interaction: Interaction, target: AnyFighter, after: AnyFighter | None = None
    ) -> None:
        await self.command(interaction, Reorder(target=target, after=after), hide_options=True)

    @app_commands.command()
    async def undo(self, interaction: Interaction, steps: Range[int, 1, limits.NUMBER] | None = None) -> None:
        await self.report(interaction, partial(undo_service.undo, steps=steps), hide_options=True)

    @app_commands.command()
    async def deadline(
        self, interaction: Interaction, hours: Range[int, 0, limits.DEADLINE_HOURS] = 0
    ) -> None:
        await self.command(interaction, SetDeadline(hours=hours), hide_options=True)

    @app_commands.command()
    async def away(self, interaction: Interaction, target: AnyFighter, on: bool = True) -> None:
        await self.command(interaction, SetAway(target=target, on=on), hide_options=True)

    @app_commands.command()
    async def assistant(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        appoint = partial(
            gms.appoint, user_id=user.id, user_name=user.display_name, is_bot=user.bot, remove=remove
        )
        await self.report(interaction, appoint, hide_options=True)

    @app_commands.command()
    async def assign(
        self, interaction: Interaction, target: AnyFighter, player: discord.User | None = None
    ) -> None:
        work = partial(hand_over, target=target, player=member_of(player) if player else None)
        await self.report(interaction, work, hide_options=True)

    @app_commands.command()
    async def auto(self, interaction: Interaction, actor: Actor | None = None, all: bool = False) -> None:
        await self.command(interaction, Auto(actor=actor, everyone=all), hide_options=True)

    @app_commands.command()
    async def simulate(
        self, interaction: Interaction, runs: Range[int, 1, simulation.MOST_RUNS] = simulation.USUAL_RUNS
    ) -> None:
        await self.show(interaction, simulation.forecast, runs, Reply.to(interaction).show_progress)

    @pressed(AUTO)
    async def auto_button(self, interaction: Interaction, press: Press) -> None:
        await self.press_command(interaction, Auto(turn=press.number), press)

    @pressed(undo_service.MENU)
    async def undo_menu(self, interaction: Interaction, press: Press) -> None:
        work = partial(undo_service.pick, fight_id=press.subject, seen=press.number, key=press.key)
        await self.report(interaction, work)

    @pressed("offer")
    async def offer_button(self, interaction: Interaction, press: Press) -> None:
        request = request_of(interaction)
        title = await offers.amount_question(
            app_of(interaction), request, press.subject, press.number, press.key
        )
        if title:
            field = Field(voice_of(interaction).plain("form-amount"))
            await self.ask(interaction, replace(press, kind="amount"), title, field)
        else:
            await self.press_command(interaction, Accept(number=press.number, choice=press.key), press)

    @pressed("amount")
    async def amount_form(self, interaction: Interaction, press: Press) -> None:
        amount = offers.read_amount("".join(press.texts))
        accept = Accept(number=press.number, choice=press.key, amount=amount)
        await self.press_command(interaction, accept, press)
