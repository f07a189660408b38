"""`/sheet`."""

from discord import app_commands
from discord.app_commands import Transform

from bot.services import sheets, suggestions
from bot.ui.cog import GroupCog
from bot.ui.options import Character, RulesetId, Suggested
from bot.ui.requests import Interaction


class SheetCog(GroupCog, group_name="sheet"):
    @app_commands.command()
    async def create(
        self,
        interaction: Interaction,
        ruleset: RulesetId,
        name: str | None = None,
        values: str | None = None,
        sample: Transform[str, Suggested(suggestions.samples)] | None = None,
    ) -> None:
        await self.show(interaction, sheets.create, ruleset, name, values, sample)

    @app_commands.command(name="set")
    async def set_values(
        self, interaction: Interaction, values: str, character: Character | None = None
    ) -> None:
        await self.show(interaction, sheets.change, character, values)

    @app_commands.command(name="show")
    async def show_sheet(self, interaction: Interaction, character: Character | None = None) -> None:
        await self.show(interaction, sheets.show, character)

    @app_commands.command(name="list")
    async def list_sheets(self, interaction: Interaction) -> None:
        await self.show(interaction, sheets.list_owned)
