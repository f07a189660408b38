"""Posts each channel's results in the order in which they were committed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.services import backlog
from bot.services.app import App
from bot.services.posts import Post, Report
from bot.text.document import Document, Tone, document
from bot.ui.components import view_of
from bot.ui.messages import messages_of
from bot.ui.reply import Reply
from bot.ui.requests import Interaction, voice_of

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
# Marks ride on the next command; on a quiet bot they are saved after this many seconds.
MARKS_DELAY = 30

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, client: discord.Client, app: App) -> None:
        self._client, self._app = client, app
        self._behind: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._saving: asyncio.Task[None] | None = None

    async def serve(
        self, interaction: Interaction, work: Callable[[], Awaitable[Report]], *, discreet: bool = False
    ) -> None:
        """Do the work and show its report. With `discreet`, the command's options are not shown."""
        channel_id, reply = interaction.channel_id or 0, Reply.to(interaction)
        async with self._lock(channel_id):
            await self._catch_up(channel_id)
            report = await work()
            private = report.private
            # Clients show a command's options beside its public answer.
            if discreet or report.public is None or report.is_secret:
                await self._tell(reply, Post(private or reply.done(), report.private_controls))
                private = ()
            if report.public is not None and not await self._post(channel_id, report, reply):
                # Only a fight's posts are tried again.
                failure = "post-failed" if report.encounter_id else "roll-post-failed"
                private += document(voice_of(interaction).say(failure), tone=Tone.QUESTION)
            if private:
                await self._tell(reply, private)
            await reply.finish()
            await self._refresh(channel_id, report)

    async def find_unposted(self) -> None:
        self._behind |= await backlog.channels_behind(self._app)

    async def catch_up(self) -> None:
        for channel_id in list(self._behind):
            async with self._lock(channel_id):
                await self._catch_up(channel_id)

    def stop(self) -> None:
        if self._saving is not None:
            self._saving.cancel()

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())

    async def _catch_up(self, channel_id: int) -> None:
        if channel_id in self._behind:
            self._behind.discard(channel_id)
            for report in await backlog.owed_to(self._app, channel_id):
                if not await self._post(channel_id, report, None):
                    return

    async def _tell(self, reply: Reply, private: Post | Document) -> None:
        try:
            await reply.privately(private)
        except SEND_ERRORS as error:
            log.warning("Could not answer interaction %s: %s", reply.interaction.id, error)

    async def _post(self, channel_id: int, report: Report, reply: Reply | None) -> bool:
        assert report.public is not None
        message_id = None
        try:
            for index, message in enumerate(messages_of(report.public)):
                nonce = f"{report.encounter_id}-{report.entry}-{index}" if report.encounter_id else None
                message_id = await self._send(channel_id, message, nonce, reply)
        except SEND_ERRORS as error:
            log.warning("Could not post in channel %s: %s", channel_id, error)
            self._behind.add(channel_id)
            return False
        backlog.mark_posted(self._app, report, message_id)
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save_marks())
        return True

    async def _send(
        self, channel_id: int, message: dict[str, Any], nonce: str | None, reply: Reply | None
    ) -> int:
        if reply is not None:
            try:
                if message_id := await reply.publicly(message):
                    return message_id
            except SEND_ERRORS as error:
                log.warning("Could not answer interaction %s: %s", reply.interaction.id, error)
        channel = self._client.get_partial_messageable(channel_id)
        try:
            options: dict[str, Any] = {**message, "nonce": nonce}
            sent: discord.Message = await channel.send(**options)
            return sent.id
        except discord.Forbidden:
            if reply is None:
                raise
            return await reply.follow_up(message)

    async def _refresh(self, channel_id: int, report: Report) -> None:
        """Old buttons refuse by themselves, so taking them down is only a courtesy."""
        channel = self._client.get_partial_messageable(channel_id)
        for entry, message_id in (await backlog.messages_to_refresh(self._app, report)).items():
            controls = report.refreshed[entry]
            try:
                await channel.get_partial_message(message_id).edit(
                    view=view_of(controls) if controls else None
                )
            except SEND_ERRORS as error:
                log.info("Could not update the buttons of message %s: %s", message_id, error)

    async def _save_marks(self) -> None:
        await asyncio.sleep(MARKS_DELAY)
        await asyncio.shield(self._app.database.save_marks())
