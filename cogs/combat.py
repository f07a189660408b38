"""`/combat`, and the buttons of a fight."""

from functools import partial
from typing import Literal

from discord import app_commands
from discord.app_commands import Transform

from bot.core.acting import Delay, EndTurn, RecoverWeapon, Withdraw
from bot.core.lifecycle import Begin, Close
from bot.core.prompts import Answer
from bot.core.roster import Leave
from bot.services import menus, narrating, offers, orders, playing, status, suggestions
from bot.services.controls import BEGIN, END_TURN
from bot.services.log import history
from bot.services.log.exports import Wish
from bot.services.log.rendering import Format
from bot.services.log.scopes import Scope
from bot.ui.access import Doorman
from bot.ui.cog import GroupCog, pressed
from bot.ui.components import Field, Press
from bot.ui.options import Actor, AnyFighter, Count, PastFight, RulesetId, Side, Suggested
from bot.ui.requests import Interaction, request_of, voice_of
from cogs.log import send_export


class CombatCog(GroupCog, group_name="combat"):
    @app_commands.command()
    async def open(self, interaction: Interaction, ruleset: RulesetId, title: str | None = None) -> None:
        captures = self.bot.settings.message_content_intent
        await self.report(
            interaction, partial(playing.open_encounter, ruleset_id=ruleset, title=title, captures=captures)
        )

    @app_commands.command()
    async def join(
        self,
        interaction: Interaction,
        character: Transform[str, Suggested(suggestions.joinable)] | None = None,
        side: Side | None = None,
    ) -> None:
        await self.command(interaction, partial(orders.join, character=character, side=side))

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
    async def withdraw(self, interaction: Interaction, actor: Actor | None = None) -> None:
        await self.command(interaction, Withdraw(actor=actor))

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        await self.report(interaction, status.status)

    @app_commands.command()
    async def answer(
        self,
        interaction: Interaction,
        choice: Transform[str, Suggested(suggestions.answers)],
        actor: Actor | None = None,
        amount: Count | None = None,
    ) -> None:
        await self.command(interaction, partial(orders.answer, choice=choice, actor=actor, amount=amount))

    @app_commands.command()
    async def reactions(
        self,
        interaction: Interaction,
        choices: Transform[str, Suggested(suggestions.reactions)],
        actor: Actor | None = None,
    ) -> None:
        await self.command(
            interaction, partial(orders.reactions, choices=choices, actor=actor), discreet=True
        )

    @app_commands.command()
    async def post(self, interaction: Interaction, text: str | None = None) -> None:
        if text is not None:
            await self.report(interaction, partial(narrating.post, text=text))
            return
        subject, voice = (
            await narrating.form_subject(self.bot.app, request_of(interaction)),
            voice_of(interaction),
        )
        field = Field(voice.plain("narration-field"), is_long=True)
        await self.ask(interaction, Press(narrating.FORM, subject, 0), voice.plain("narration-form"), field)

    @pressed(narrating.FORM)
    async def post_form(self, interaction: Interaction, press: Press) -> None:
        text = "".join(press.texts)
        await self.report(interaction, partial(narrating.post, text=text, encounter_id=press.subject))

    @app_commands.command()
    async def log(
        self,
        interaction: Interaction,
        format: Format = "bbcode",
        scope: Scope | None = None,
        round: Count | None = None,
        encounter: PastFight | None = None,
        as_player: bool = False,
    ) -> None:
        await send_export(interaction, Wish(format, scope, round, encounter, as_player))

    @app_commands.command()
    async def history(self, interaction: Interaction) -> None:
        await self.show(interaction, history.page, Doorman(interaction))

    @app_commands.command()
    async def close(self, interaction: Interaction, keep: bool = True) -> None:
        await self.command(interaction, Close(keep=keep))

    @pressed("lobby")
    async def lobby_button(self, interaction: Interaction, press: Press) -> None:
        await self.command(interaction, Begin() if press.key == BEGIN else orders.join, press=press)

    @pressed("answer")
    async def answer_button(self, interaction: Interaction, press: Press) -> None:
        await self.command(interaction, Answer(choice=press.key, number=press.number), press=press)

    @pressed("turn")
    async def turn_button(self, interaction: Interaction, press: Press) -> None:
        if press.key == menus.PANEL:
            await self.panel_menu(interaction, press)
        else:
            closing = None if press.key == END_TURN else press.key
            await self.command(interaction, EndTurn(turn=press.number, closing=closing), press=press)

    @pressed("act")
    async def action_menu(self, interaction: Interaction, press: Press) -> None:
        if press.key.startswith(menus.PANEL):
            await self.panel_menu(interaction, press)
        else:
            await self.command(
                interaction, partial(orders.pick, turn=press.number, key=press.key), press=press
            )

    @pressed("panel")
    async def panel_menu(self, interaction: Interaction, press: Press) -> None:
        await self.report(
            interaction, partial(menus.panel, encounter_id=press.subject, turn=press.number, key=press.key)
        )

    @pressed("close")
    async def close_button(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, offers.closing_question, press.subject)

    @pressed("closing")
    async def closing_button(self, interaction: Interaction, press: Press) -> None:
        await self.command(interaction, Close(keep=press.key == offers.KEEP), press=press, discreet=True)
