"""`/sheet`, with its forms and buttons."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

import discord
from discord import Attachment, app_commands
from discord.app_commands import Transform

from bot.services.autocomplete import fights as fight_suggestions
from bot.services.autocomplete import sheets as sheet_suggestions
from bot.services.library import forms as library_forms
from bot.services.shared import characters, gms
from bot.services.shared.app import Member
from bot.services.shared.posts import number_in
from bot.services.sheets import card_buttons, card_controls, guided_forms, text_form
from bot.services.sheets import edit as sheet_edit
from bot.services.sheets import files as sheet_files
from bot.services.sheets import forms as sheet_forms
from bot.services.sheets import history as sheet_history
from bot.services.sheets import items as sheet_items
from bot.services.sheets import review as sheet_review
from bot.services.sheets import show as sheet_show
from bot.services.sheets.drafts import REOPEN, SheetForm
from bot.ui.delivery.reply import Reply
from bot.ui.delivery.review_notices import with_owner_told
from bot.ui.inbound.cog import GroupCog, pressed
from bot.ui.inbound.options import Character, Note, RulesetId, Suggested
from bot.ui.render.components import Press
from bot.ui.shared.requests import Interaction, app_of, request_of


class SheetCog(GroupCog, group_name="sheet"):
    @app_commands.command()
    async def create(
        self,
        interaction: Interaction,
        ruleset: RulesetId,
        name: str | None = None,
        values: str | None = None,
        sample: Transform[str, Suggested(fight_suggestions.samples)] | None = None,
        text: bool = False,
    ) -> None:
        if values is None and sample is None:
            await self._open(interaction, text_form.blank if text else guided_forms.blank, ruleset, name)
        else:
            await self.show(interaction, sheet_edit.create, ruleset, name, values, sample)

    @app_commands.command()
    async def edit(
        self, interaction: Interaction, character: Character | None = None, text: bool = False
    ) -> None:
        if text:
            await self._open(interaction, text_form.filled, character)
        else:
            await self.show(interaction, card_buttons.start_editing, character)

    @app_commands.command()
    async def item(
        self,
        interaction: Interaction,
        kind: Transform[str, Suggested(sheet_suggestions.item_kinds)],
        name: Transform[str, Suggested(sheet_suggestions.item_names)],
        values: str | None = None,
        remove: bool = False,
        character: Character | None = None,
        player: discord.User | None = None,
    ) -> None:
        await self.show_for(
            interaction, player, sheet_items.change_item, character, kind, name, values, remove
        )

    @app_commands.command(name="set")
    async def set_values(
        self,
        interaction: Interaction,
        values: str,
        character: Character | None = None,
        player: discord.User | None = None,
    ) -> None:
        await self.show_for(interaction, player, sheet_edit.change, character, values)

    @app_commands.command(name="show")
    async def show_sheet(
        self,
        interaction: Interaction,
        character: Transform[str, Suggested(sheet_suggestions.readable)] | None = None,
        player: discord.User | None = None,
    ) -> None:
        await self.show_for(interaction, player, sheet_show.show, character)

    @app_commands.command(name="list")
    async def list_sheets(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.show_for(interaction, player, sheet_show.list_owned)

    @app_commands.command()
    async def use(self, interaction: Interaction, character: Character | None = None) -> None:
        await self.show(interaction, sheet_edit.use, character)

    @app_commands.command()
    async def refill(
        self, interaction: Interaction, character: Character | None = None, player: discord.User | None = None
    ) -> None:
        await self.show_for(interaction, player, sheet_edit.refill, character)

    @app_commands.command()
    async def history(
        self, interaction: Interaction, character: Character | None = None, player: discord.User | None = None
    ) -> None:
        await self.show_for(interaction, player, sheet_history.first_page, character)

    @app_commands.command()
    async def review(self, interaction: Interaction) -> None:
        await self.show(interaction, sheet_review.next_proposal)

    @app_commands.command()
    async def approve(
        self, interaction: Interaction, player: discord.User | None = None, character: Character | None = None
    ) -> None:
        await self._answer(interaction, player, character, approves=True)

    @app_commands.command()
    async def reject(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        character: Character | None = None,
        reason: Note | None = None,
    ) -> None:
        await self._answer(interaction, player, character, approves=False, reason=reason or "")

    @app_commands.command()
    async def delete(self, interaction: Interaction, character: Character | None = None) -> None:
        await self.show(interaction, sheet_edit.deletion_question, character)

    @app_commands.command(name="import")
    async def import_sheets(
        self, interaction: Interaction, file: Attachment, ruleset: RulesetId | None = None
    ) -> None:
        await self.show(interaction, sheet_files.import_file, file, ruleset)

    @app_commands.command()
    async def export(
        self,
        interaction: Interaction,
        character: Character | None = None,
        format: Literal["json", "csv", "text", "bbcode"] = "text",
    ) -> None:
        await self.show(interaction, sheet_files.export, character, format)

    @pressed(characters.NEW_SHEET)
    async def new_button(self, interaction: Interaction, press: Press) -> None:
        await self._open(interaction, guided_forms.blank, press.key, None)

    @pressed(characters.SAMPLE_SHEET)
    async def sample_menu(self, interaction: Interaction, press: Press) -> None:
        await self.show_in_place(interaction, sheet_edit.create_picked, press.key)

    @pressed(card_controls.CARD)
    async def card_button(self, interaction: Interaction, press: Press) -> None:
        await self.show_in_place(interaction, card_buttons.press, press.subject, press.number, press.key)

    @pressed(card_controls.OPEN_FORM)
    async def form_button(self, interaction: Interaction, press: Press) -> None:
        await self._open(interaction, card_buttons.open_form, press.subject, press.number, press.key)

    @pressed(sheet_forms.FORM)
    async def form_sent(self, interaction: Interaction, press: Press) -> None:
        await self.show_in_place(interaction, library_forms.submit, press.subject, press.texts)

    @pressed(REOPEN)
    async def reopen_button(self, interaction: Interaction, press: Press) -> None:
        await self._open(interaction, sheet_forms.reopened, press.subject)

    @pressed(sheet_show.PAGE)
    async def page_menu(self, interaction: Interaction, press: Press) -> None:
        app, page = app_of(interaction), number_in(press.key)
        player = Member(press.subject, "") if press.subject else None
        request = await gms.for_player(app, request_of(interaction), player)
        await Reply.to(interaction).privately(await sheet_show.list_owned(app, request, page))

    @pressed(sheet_history.PAGE)
    async def history_button(self, interaction: Interaction, press: Press) -> None:
        page = number_in(press.key)
        await self.show_in_place(interaction, sheet_history.page, press.subject, page)

    @pressed(sheet_edit.DELETION)
    async def deletion_button(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, sheet_edit.answer_deletion, press.subject, press.key)

    async def _answer(
        self,
        interaction: Interaction,
        player: discord.User | None,
        character: str | None,
        *,
        approves: bool,
        reason: str = "",
    ) -> None:
        app = app_of(interaction)
        request = await self.request_about(interaction, player)
        answered = await sheet_review.answer_sheet(app, request, character, approves, reason)
        await Reply.to(interaction).privately(await with_owner_told(interaction, answered))

    async def _open(
        self, interaction: Interaction, use_case: Callable[..., Awaitable[SheetForm]], *args: Any
    ) -> None:
        form = await use_case(app_of(interaction), request_of(interaction), *args)
        await self.ask(interaction, Press(sheet_forms.FORM, form.draft_id, 0), form.title, *form.fields)
