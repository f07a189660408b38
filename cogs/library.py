"""`/library`, with its forms and buttons."""

from typing import Literal, TypeAlias

from discord import Attachment, app_commands
from discord.app_commands import Transform

from bot.services.autocomplete import library as suggestions
from bot.services.library import edit, files, forms, show
from bot.services.shared.posts import Post, number_in
from bot.services.sheets.drafts import SheetForm
from bot.services.sheets.forms import FORM
from bot.ui.delivery.reply import Reply
from bot.ui.inbound.cog import GroupCog, pressed
from bot.ui.inbound.options import RulesetId, Suggested
from bot.ui.render.components import Press
from bot.ui.shared.requests import Interaction, app_of, request_of

Kind: TypeAlias = Transform[str, Suggested(suggestions.entry_kinds)]
EntryName: TypeAlias = Transform[str, Suggested(suggestions.entry_names)]


class LibraryCog(GroupCog, group_name="library"):
    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        ruleset: RulesetId,
        kind: Kind,
        name: EntryName | None = None,
        values: str | None = None,
        secret: bool | None = None,
    ) -> None:
        if values is not None:
            await self.show(interaction, edit.add, ruleset, kind, name, values, secret)
        else:
            request = request_of(interaction)
            await self._answer(
                interaction, await forms.for_name(app_of(interaction), request, ruleset, kind, name, secret)
            )

    @app_commands.command(name="show")
    async def show_entry(
        self,
        interaction: Interaction,
        name: EntryName,
        kind: Kind | None = None,
        ruleset: RulesetId | None = None,
    ) -> None:
        await self.show(interaction, show.show, name, kind, ruleset)

    @app_commands.command(name="list")
    async def list_entries(
        self, interaction: Interaction, kind: Kind | None = None, ruleset: RulesetId | None = None
    ) -> None:
        await self.show(interaction, show.first_page, kind, ruleset)

    @app_commands.command()
    async def remove(
        self,
        interaction: Interaction,
        name: EntryName,
        kind: Kind | None = None,
        ruleset: RulesetId | None = None,
    ) -> None:
        await self.show(interaction, edit.remove, name, kind, ruleset)

    @app_commands.command(name="import")
    async def import_entries(
        self,
        interaction: Interaction,
        file: Attachment,
        ruleset: RulesetId | None = None,
        kind: Kind | None = None,
    ) -> None:
        await self.show(interaction, files.import_file, file, ruleset, kind)

    @app_commands.command()
    async def export(
        self,
        interaction: Interaction,
        format: Literal["json", "csv", "text", "bbcode"] = "json",
        ruleset: RulesetId | None = None,
        kind: Kind | None = None,
    ) -> None:
        await self.show(interaction, files.export, format, ruleset, kind)

    @pressed(show.LIST)
    async def page_button(self, interaction: Interaction, press: Press) -> None:
        await self.show_in_place(interaction, show.turn_page, press.key)

    @pressed(show.OPEN)
    async def entry_menu(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, show.open_entry, number_in(press.key))

    @pressed(show.FORM_MENU)
    async def form_menu(self, interaction: Interaction, press: Press) -> None:
        form = await forms.for_page(app_of(interaction), request_of(interaction), press.subject, press.key)
        await self._answer(interaction, form)

    @pressed(show.SECRECY)
    async def secrecy_button(self, interaction: Interaction, press: Press) -> None:
        await self.show_in_place(interaction, edit.set_secret, press.subject, press.key == "secret")

    async def _answer(self, interaction: Interaction, answer: SheetForm | Post) -> None:
        if isinstance(answer, Post):
            await Reply.to(interaction).privately(answer)
        else:
            await self.ask(interaction, Press(FORM, answer.draft_id, 0), answer.title, *answer.fields)
