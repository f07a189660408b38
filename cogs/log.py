"""The log's buttons and message menu, and the listeners that capture chat messages."""

from typing import cast, get_args

import discord
from discord import app_commands

from bot.core.base.phrases import Refusal
from bot.services.log import capture, exports, history
from bot.services.log.exports import ExportOptions
from bot.services.log.rendering import Format
from bot.services.shared.app import App, Request
from bot.services.shared.posts import Report
from bot.services.views.copy_buttons import COPY_TURN
from bot.ui.delivery.reply import Reply
from bot.ui.inbound.capture import MessageCapture, chat_message_for
from bot.ui.inbound.cog import EstocCog, pressed
from bot.ui.render.components import Press
from bot.ui.shared.access import ChannelAccess
from bot.ui.shared.requests import Interaction, app_of, request_of


async def send_export(interaction: Interaction, options: ExportOptions) -> None:
    app, request = app_of(interaction), request_of(interaction)
    export = await exports.export(app, request, ChannelAccess(interaction), options)
    await Reply.to(interaction).privately(export.post)
    await exports.mark_read(app, request, export)


class LogCog(EstocCog):
    async def cog_load(self) -> None:
        self._capture = MessageCapture(self.bot.app, self.delivery)
        menu = app_commands.ContextMenu(name="Add to combat log", callback=self.add_message)
        self.bot.tree.add_command(menu)

    async def add_message(self, interaction: Interaction, message: discord.Message) -> None:
        chat = chat_message_for(interaction, message)

        async def add(app: App, request: Request) -> Report:
            report, note = await capture.add_from_menu(app, request, chat)
            self.delivery.mirrors.reword(note)
            return report

        await self.report(interaction, add)

    @pressed(COPY_TURN)
    async def copy_turn(self, interaction: Interaction, press: Press) -> None:
        access = ChannelAccess(interaction)
        await self.show(interaction, exports.copy_turn, access, press.subject, press.number)

    @pressed(history.OLDER)
    async def older_fights(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, history.page, ChannelAccess(interaction), press.subject)

    @pressed(history.PICK)
    async def pick_fight(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, history.formats_of, ChannelAccess(interaction), press.key)

    @pressed(history.EXPORT)
    async def pick_format(self, interaction: Interaction, press: Press) -> None:
        if press.key not in get_args(Format):
            raise Refusal("button-unknown")
        await send_export(interaction, ExportOptions(cast(Format, press.key), fight=press.subject))

    @pressed(exports.PLAYERS_VERSION)
    async def players_version(self, interaction: Interaction, press: Press) -> None:
        await send_export(interaction, exports.players_version(press.subject, press.number, press.key))

    @EstocCog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        self.delivery.mirrors.resume(server.id)

    @EstocCog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self._capture.posted(message)

    @EstocCog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        await self._capture.edited(event.message)

    @EstocCog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._capture.deleted(event.channel_id, event.message_id)

    @EstocCog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self._capture.deleted(event.channel_id, message_id)
