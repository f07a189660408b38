"""`/roll` and `/rolls`."""

from functools import partial
from typing import TypeAlias

from discord import app_commands
from discord.app_commands import Range, Transform

from bot.core import limits
from bot.services import guest_rolls, macros, roll_log, roll_posts, rolling
from bot.services.copy_buttons import COPY_GUEST_ROLL, COPY_ROLL
from bot.services.rolling import Visibility
from bot.ui.cog import EstocCog, pressed
from bot.ui.components import Press
from bot.ui.messages import messages_of
from bot.ui.options import Suggested
from bot.ui.reply import Reply
from bot.ui.requests import Interaction, request_of

DiceOrMacro: TypeAlias = Transform[str, Suggested(macros.dice_suggestions)]


class DiceCog(EstocCog):
    @app_commands.command()
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    async def roll(
        self,
        interaction: Interaction,
        dice: DiceOrMacro,
        label: Range[str, 1, limits.NOTATION_LENGTH] | None = None,
        visibility: Visibility = "public",
    ) -> None:
        await self._roll(interaction, dice, label, visibility)

    @app_commands.command()
    async def rolls(self, interaction: Interaction, number: Range[int, 1] | None = None) -> None:
        if number is None:
            await self.show(interaction, roll_log.recent)
        else:
            await self.show(interaction, roll_log.numbered, number)

    @pressed(roll_posts.AGAIN)
    async def roll_again(self, interaction: Interaction, press: Press) -> None:
        await self.report(interaction, partial(rolling.roll_again, roll_id=press.subject))

    @pressed(roll_posts.REVEAL)
    async def reveal(self, interaction: Interaction, press: Press) -> None:
        await self.report(interaction, partial(rolling.reveal, roll_id=press.subject))

    @pressed(roll_posts.OPEN)
    async def open_for_gm(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, rolling.open_for_gm, press.subject)

    @pressed(COPY_ROLL)
    async def copy_roll(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, rolling.copy_for_forum, press.subject)

    @pressed(COPY_GUEST_ROLL)
    async def copy_guest_roll(self, interaction: Interaction, press: Press) -> None:
        await Reply.to(interaction).privately(
            guest_rolls.copy_for_forum(self.bot.app, request_of(interaction), press.key)
        )

    @pressed(guest_rolls.AGAIN)
    async def roll_guest_again(self, interaction: Interaction, press: Press) -> None:
        """If the bot has joined the server since, the roll is stored like any other."""
        dice, label, visibility = guest_rolls.asked_again(press.number, press.key)
        await self._roll(interaction, dice, label, visibility)

    async def _roll(
        self, interaction: Interaction, dice: str, label: str | None, visibility: Visibility
    ) -> None:
        request, reply = request_of(interaction), Reply.to(interaction)
        if not request.is_guest:
            work = partial(rolling.roll_dice, dice=dice, label=label, visibility=visibility)
            await self.report(interaction, work)
            return
        post = guest_rolls.roll_dice(self.bot.app, request, dice, label, visibility)
        if visibility == "private":
            await reply.privately(post)
            return
        for message in messages_of(post):
            if await reply.publicly(message) is None:
                await reply.follow_up(message)
