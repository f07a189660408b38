"""The message menu that imports a sheet, and the buttons of any import."""

import discord
from discord import app_commands

from bot.services import transfers
from bot.ui.cog import EstocCog, pressed
from bot.ui.components import Press
from bot.ui.requests import Interaction

_MEDIA = ("image/", "video/", "audio/")


class ImportCog(EstocCog):
    async def cog_load(self) -> None:
        self.bot.tree.add_command(
            app_commands.ContextMenu(name="Import as sheet", callback=self.from_message)
        )

    async def from_message(self, interaction: Interaction, message: discord.Message) -> None:
        files = [file for file in message.attachments if not (file.content_type or "").startswith(_MEDIA)]
        await self.show(interaction, transfers.import_message, message.content, files)

    @pressed(transfers.RULESET_BUTTON)
    async def choose_ruleset(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, transfers.choose_ruleset, press.subject, press.key)

    @pressed(transfers.OVERWRITE_BUTTON)
    async def confirm(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, transfers.confirm, press.subject, press.number, press.key)
