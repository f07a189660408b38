"""`/roll`."""

from functools import partial

from discord import app_commands
from discord.app_commands import Range

from bot.core import limits
from bot.services import rolling
from bot.ui.cog import EstocCog
from bot.ui.requests import Interaction


class DiceCog(EstocCog):
    @app_commands.command()
    async def roll(
        self, interaction: Interaction, dice: str, label: Range[str, 1, limits.NOTATION_LENGTH] | None = None
    ) -> None:
        await self.report(interaction, partial(rolling.roll_dice, dice=dice, label=label))
