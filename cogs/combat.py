"""`/combat`, and the buttons of a fight."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Transform

from bot.core.base import limits
from bot.core.commands.lifecycle import Begin, Close
from bot.core.commands.turn import Delay, EndTurn, RecoverWeapon, Withdraw
from bot.core.engine.fleeing import flight_of
from bot.core.engine.movement import move_of
from bot.core.engine.questions import Answer
from bot.core.engine.roster import Leave
from bot.services.autocomplete import fights as fight_suggestions
from bot.services.fights import duels, offers, on_sheets, opening, panel_presses, parse
from bot.services.fights.actions import act_in_any_ruleset
from bot.services.log import history
from bot.services.log.exports import ExportOptions
from bot.services.log.rendering import Format
from bot.services.log.scopes import Scope
from bot.services.log.story import LogStyle
from bot.services.prose import drafting
from bot.services.shared.app import App, Request
from bot.services.shared.posts import Report
from bot.services.views import menus, open_fights, status
from bot.services.views.controls import BEGIN
from bot.services.views.duel_controls import DUEL
from bot.services.views.panel_buttons import END_TURN, MY_PANEL
from bot.ui.delivery.reply import Reply
from bot.ui.inbound.cog import GroupCog, pressed
from bot.ui.inbound.options import (
    Actor,
    AnyFighter,
    Character,
    Count,
    Fighters,
    Meters,
    Note,
    PastFight,
    RulesetId,
    Side,
    Suggested,
    Target,
    item_names,
)
from bot.ui.render.components import Press
from bot.ui.shared.access import ChannelAccess
from bot.ui.shared.requests import Interaction, app_of, is_from_private_message, member_of, request_of
from cogs.log import send_export
from cogs.prose import open_new_form


class CombatCog(GroupCog, group_name="combat"):
    @app_commands.command()
    async def open(self, interaction: Interaction, ruleset: RulesetId, title: str | None = None) -> None:
        captures = self.bot.intents.message_content
        work = partial(opening.open_fight, ruleset_id=ruleset, title=title, captures=captures)
        await self.report(interaction, work)

    @app_commands.command()
    async def join(
        self,
        interaction: Interaction,
        character: Transform[str, Suggested(fight_suggestions.joinable)] | None = None,
        side: Side | None = None,
        master: AnyFighter | None = None,
    ) -> None:
        await self.command(interaction, partial(parse.join, character=character, side=side, master=master))

    @app_commands.command()
    async def leave(self, interaction: Interaction, character: Actor | None = None) -> None:
        await self.command(interaction, Leave(actor=character))

    @app_commands.command()
    async def begin(self, interaction: Interaction, order: Literal["rules", "sides"] = "rules") -> None:
        await self.command(interaction, Begin(by_sides=order == "sides"))

    @app_commands.command(name="end-turn")
    async def end_turn(self, interaction: Interaction, actor: Actor | None = None, all: bool = False) -> None:
        await self.command(interaction, EndTurn(actor=actor, everyone=all))

    @app_commands.command()
    async def delay(
        self, interaction: Interaction, after: AnyFighter | None = None, actor: Actor | None = None
    ) -> None:
        await self.command(interaction, Delay(actor=actor, after=after))

    @app_commands.command(name="pick-up")
    async def pick_up(self, interaction: Interaction, actor: Actor | None = None) -> None:
        await self.command(interaction, RecoverWeapon(actor=actor))

    @app_commands.command()
    async def use(
        self,
        interaction: Interaction,
        item: Transform[str, item_names("consumable")],
        target: AnyFighter | None = None,
        note: Note | None = None,
        actor: Actor | None = None,
    ) -> None:
        await self.report(
            interaction, partial(on_sheets.use, item=item, target=target, actor=actor, note=note)
        )

    @app_commands.command()
    async def move(
        self,
        interaction: Interaction,
        toward: Target | None = None,
        away_from: Target | None = None,
        metres: Meters | None = None,
        note: Note | None = None,
        actor: Actor | None = None,
    ) -> None:
        make = partial(move_of, toward=toward, away_from=away_from, metres=metres)
        await self.report(interaction, partial(act_in_any_ruleset, make=make, actor=actor, note=note))

    @app_commands.command()
    async def flee(
        self, interaction: Interaction, note: Note | None = None, actor: Actor | None = None
    ) -> None:
        await self.report(interaction, partial(act_in_any_ruleset, make=flight_of, actor=actor, note=note))

    @app_commands.command()
    async def withdraw(self, interaction: Interaction, actor: Actor | None = None) -> None:
        await self.command(interaction, Withdraw(actor=actor))

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        await self.report(interaction, status.status)

    @app_commands.command()
    async def answer(
        self,
        interaction: Interaction,
        choice: Transform[str, Suggested(fight_suggestions.answers)],
        actor: Actor | None = None,
        amount: Count | None = None,
    ) -> None:
        await self.command(interaction, partial(parse.answer, choice=choice, actor=actor, amount=amount))

    @app_commands.command()
    async def reactions(
        self,
        interaction: Interaction,
        choices: Transform[str, Suggested(fight_suggestions.reactions)],
        actor: Fighters | None = None,
    ) -> None:
        source = partial(parse.reactions, choices=choices, actor=actor)
        await self.command(interaction, source, hide_options=True)

    @app_commands.command()
    async def post(
        self, interaction: Interaction, text: str | None = None, actor: Fighters | None = None
    ) -> None:
        if text is None:
            await open_new_form(self, interaction, actor)
        else:
            await self.report(interaction, partial(drafting.submit, text=text, actor=actor))

    @app_commands.command()
    async def log(
        self,
        interaction: Interaction,
        format: Format = "bbcode",
        scope: Scope | None = None,
        round: Count | None = None,
        encounter: PastFight | None = None,
        as_player: bool = False,
        style: LogStyle = "full",
    ) -> None:
        await send_export(interaction, ExportOptions(format, scope, round, encounter, as_player, style=style))

    @app_commands.command()
    async def history(self, interaction: Interaction) -> None:
        await self.show(interaction, history.page, ChannelAccess(interaction))

    @app_commands.command(name="list")
    async def list_open(self, interaction: Interaction) -> None:
        await self.show(interaction, open_fights.listing)

    @app_commands.command()
    async def duel(
        self,
        interaction: Interaction,
        opponent: discord.User,
        ruleset: RulesetId | None = None,
        character: Character | None = None,
        hours: app_commands.Range[int, 1, limits.DEADLINE_HOURS] = duels.USUAL_HOURS,
        keep: bool = False,
    ) -> None:
        terms = duels.Terms(ruleset, character, hours, keep, self.bot.intents.message_content)
        await self.report(interaction, partial(duels.challenge, opponent=member_of(opponent), terms=terms))

    @pressed(DUEL)
    async def duel_button(self, interaction: Interaction, press: Press) -> None:
        await self.press_command(
            interaction, partial(duels.pressed, number=press.number, key=press.key), press
        )

    @app_commands.command()
    async def close(self, interaction: Interaction, keep: bool = True, xp: Count = 0) -> None:
        await self.command(interaction, Close(keep=keep, xp=xp))

    @pressed("lobby")
    async def lobby_button(self, interaction: Interaction, press: Press) -> None:
        await self.press_command(interaction, Begin() if press.key == BEGIN else parse.join, press)

    @pressed("answer")
    async def answer_button(self, interaction: Interaction, press: Press) -> None:
        await self.press_command(interaction, Answer(choice=press.key, number=press.number), press)

    @pressed("turn")
    async def turn_button(self, interaction: Interaction, press: Press) -> None:
        if press.key == menus.PANEL:
            await self.panel_menu(interaction, press)
        else:
            closing = None if press.key == END_TURN else press.key
            await self.press_command(
                interaction, EndTurn(turn=press.number, closing=closing), press, menus.PANEL
            )

    @pressed("act")
    async def action_menu(self, interaction: Interaction, press: Press) -> None:
        if press.key.startswith(menus.PANEL):
            await self.panel_menu(interaction, press)
        else:
            source = partial(parse.pick, turn=press.number, key=press.key)
            await self.press_command(interaction, source, press, view=press.key.partition("_")[0])

    @pressed("panel")
    async def panel_menu(self, interaction: Interaction, press: Press) -> None:
        work = partial(panel_presses.open_actions, turn=press.number, key=press.key)
        await self._show_panel(interaction, press, work)

    @pressed(MY_PANEL)
    async def my_panel_button(self, interaction: Interaction, press: Press) -> None:
        await self._show_panel(interaction, press, partial(panel_presses.open_panel, key=press.key))

    @pressed("close")
    async def close_button(self, interaction: Interaction, press: Press) -> None:
        question = await offers.closing_question(app_of(interaction), request_of(interaction), press.subject)
        await Reply.to(interaction).in_place(question)

    @pressed("closing")
    async def closing_button(self, interaction: Interaction, press: Press) -> None:
        await self.press_command(interaction, Close(keep=press.key == offers.KEEP), press)

    async def _show_panel(
        self, interaction: Interaction, press: Press, open_it: Callable[..., Awaitable[Report]]
    ) -> None:
        """Shows what `open_it` returns. A refusal of what was pressed in a panel stays in that panel."""

        async def work(app: App, request: Request) -> Report:
            opened = open_it(app, request, fight_id=press.subject)
            if is_from_private_message(interaction):
                return await panel_presses.in_panel(app, request, opened, press.subject, menus.PANEL)
            return await opened

        await self.report(interaction, work)
