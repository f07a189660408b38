"""`/sheet`, with its form and buttons."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from discord import Attachment, app_commands
from discord.app_commands import Transform

from bot.services import (
    characters,
    sheet_forms,
    sheet_items,
    sheet_suggestions,
    sheet_views,
    sheets,
    suggestions,
    transfers,
)
from bot.ui.cog import GroupCog, pressed
from bot.ui.components import Field, Press
from bot.ui.options import Character, RulesetId, Suggested
from bot.ui.requests import Interaction, request_of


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
        if values is None and sample is None:
            await self._open(interaction, sheet_forms.blank, ruleset, name)
        else:
            await self.show(interaction, sheets.create, ruleset, name, values, sample)

    @app_commands.command()
    async def edit(self, interaction: Interaction, character: Character | None = None) -> None:
        await self._open(interaction, sheet_forms.filled, character)

    @app_commands.command()
    async def item(
        self,
        interaction: Interaction,
        kind: Transform[str, Suggested(sheet_suggestions.item_kinds)],
        name: Transform[str, Suggested(sheet_suggestions.item_names)],
        values: str | None = None,
        remove: bool = False,
        character: Character | None = None,
    ) -> None:
        await self.show(interaction, sheet_items.change_item, character, kind, name, values, remove)

    @app_commands.command(name="set")
    async def set_values(
        self, interaction: Interaction, values: str, character: Character | None = None
    ) -> None:
        await self.show(interaction, sheets.change, character, values)

    @app_commands.command(name="show")
    async def show_sheet(
        self,
        interaction: Interaction,
        character: Transform[str, Suggested(sheet_suggestions.readable)] | None = None,
    ) -> None:
        await self.show(interaction, sheet_views.show, character)

    @app_commands.command(name="list")
    async def list_sheets(self, interaction: Interaction) -> None:
        await self.show(interaction, sheet_views.list_owned)

    @app_commands.command()
    async def use(self, interaction: Interaction, character: Character | None = None) -> None:
        await self.show(interaction, sheets.use, character)

    @app_commands.command()
    async def refill(self, interaction: Interaction, character: Character | None = None) -> None:
        await self.show(interaction, sheets.refill, character)

    @app_commands.command()
    async def delete(self, interaction: Interaction, character: Character | None = None) -> None:
        await self.show(interaction, sheets.deletion_question, character)

    @app_commands.command(name="import")
    async def import_sheets(
        self, interaction: Interaction, file: Attachment, ruleset: RulesetId | None = None
    ) -> None:
        await self.show(interaction, transfers.import_file, file, ruleset)

    @app_commands.command()
    async def export(
        self,
        interaction: Interaction,
        character: Character | None = None,
        format: Literal["json", "csv", "text", "bbcode"] = "text",
    ) -> None:
        await self.show(interaction, transfers.export, character, format)

    @pressed(characters.NEW_SHEET)
    async def new_button(self, interaction: Interaction, press: Press) -> None:
        await self._open(interaction, sheet_forms.blank, press.key, None)

    @pressed(characters.SAMPLE_SHEET)
    async def sample_menu(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, sheets.create_picked, press.key)

    @pressed(sheet_forms.FORM)
    async def form_sent(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, sheet_forms.submit, press.subject, press.texts)

    @pressed(sheet_forms.REOPEN)
    async def reopen_button(self, interaction: Interaction, press: Press) -> None:
        await self._open(interaction, sheet_forms.reopened, press.subject)

    @pressed(sheet_views.PAGE)
    async def page_menu(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, sheet_views.list_owned, int(press.key) if press.key.isdecimal() else 0)

    @pressed(sheets.DELETION)
    async def deletion_button(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, sheets.answer_deletion, press.subject, press.key)

    async def _open(
        self, interaction: Interaction, use_case: Callable[..., Awaitable[sheet_forms.Form]], *args: Any
    ) -> None:
        form = await use_case(self.bot.app, request_of(interaction), *args)
        name, *others = form.boxes
        fields = (Field(*name), *(Field(*box, is_long=True, is_required=False) for box in others))
        await self.ask(interaction, Press(sheet_forms.FORM, form.draft_id, 0), form.title, *fields)
