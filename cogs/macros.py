"""`/macro`."""

from typing import TypeAlias

from discord import app_commands
from discord.app_commands import Transform

from bot.services import macros
from bot.ui.cog import GroupCog
from bot.ui.options import Suggested
from bot.ui.requests import Interaction

MacroName: TypeAlias = Transform[str, Suggested(macros.names)]


class MacroCog(GroupCog, group_name="macro"):
    @app_commands.command()
    async def save(self, interaction: Interaction, name: str, dice: str) -> None:
        await self.show(interaction, macros.save, name, dice)

    @app_commands.command(name="list")
    async def listing(self, interaction: Interaction) -> None:
        await self.show(interaction, macros.listing)

    @app_commands.command()
    async def delete(self, interaction: Interaction, name: MacroName) -> None:
        await self.show(interaction, macros.delete, name)
