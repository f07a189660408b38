"""The log's buttons and message menu, and the messages that it overhears."""

from dataclasses import replace
from typing import cast, get_args

import discord
from discord import app_commands

from bot.core.phrases import Refusal
from bot.services.app import App, Request
from bot.services.copy_buttons import COPY_TURN
from bot.services.log import capture, exports, history
from bot.services.log.exports import Wish
from bot.services.log.rendering import Format
from bot.services.posts import Report
from bot.ui.access import Doorman
from bot.ui.cog import EstocCog, pressed
from bot.ui.components import Press
from bot.ui.overhearing import Overhearing, is_from_proxy, said_in
from bot.ui.reply import Reply
from bot.ui.requests import Interaction, request_of


async def send_export(interaction: Interaction, wish: Wish) -> None:
    app, request = interaction.client.app, request_of(interaction)
    export = await exports.export(app, request, Doorman(interaction), wish)
    await Reply.to(interaction).privately(export.post)
    await exports.mark_read(app, request, export)


class LogCog(EstocCog):
    async def cog_load(self) -> None:
        self._overhearing = Overhearing(self.bot.app, self.bot.courier)
        self.bot.tree.add_command(
            app_commands.ContextMenu(name="Add to combat log", callback=self.add_message)
        )

    async def add_message(self, interaction: Interaction, message: discord.Message) -> None:
        said = said_in(message)
        if is_from_proxy(message):
            # Nothing says who stands behind a proxy, so it becomes the caller's.
            said = replace(said, user_id=interaction.user.id, user_name=interaction.user.display_name)
        elif message.author.bot:
            raise Refusal("narration-of-bot")

        async def add(app: App, request: Request) -> Report:
            report, logged = await capture.add_by_hand(app, request, said)
            self.bot.courier.mirrors.reword(logged)
            return report

        await self.report(interaction, add)

    @pressed(COPY_TURN)
    async def copy_turn(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, exports.copy_turn, Doorman(interaction), press.subject, press.number)

    @pressed(history.OLDER)
    async def older_fights(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, history.page, Doorman(interaction), press.subject)

    @pressed(history.PICK)
    async def pick_fight(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, history.formats_of, Doorman(interaction), press.key)

    @pressed(history.EXPORT)
    async def pick_format(self, interaction: Interaction, press: Press) -> None:
        if press.key not in get_args(Format):
            raise Refusal("button-unknown")
        await send_export(interaction, Wish(cast(Format, press.key), encounter=press.subject))

    @EstocCog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self._overhearing.posted(message)

    @EstocCog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        await self._overhearing.edited(event.message)

    @EstocCog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._overhearing.deleted(event.channel_id, event.message_id)

    @EstocCog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self._overhearing.deleted(event.channel_id, message_id)
