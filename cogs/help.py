"""`/help`."""

from discord import app_commands

from bot.services.help import TOPICS, explain
from bot.ui.cog import EstocCog
from bot.ui.requests import Interaction


class HelpCog(EstocCog):
    @app_commands.command()
    async def help(self, interaction: Interaction, topic: str = TOPICS[0]) -> None:
        await self.show(interaction, explain, topic)
