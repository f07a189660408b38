"""Sends one report to its channel, and tidies the messages that it outdates."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.services import backlog, undoing
from bot.services.app import App, StorageError
from bot.services.posts import Report
from bot.ui.background import Background
from bot.ui.components import view_of
from bot.ui.messages import messages_of
from bot.ui.reply import SEND_ERRORS, Reply

# Marks ride on the next command; on a quiet bot they are saved after this many seconds.
MARKS_DELAY = 30

log = logging.getLogger(__name__)


class Poster:
    def __init__(self, client: discord.Client, app: App, background: Background) -> None:
        self._client, self._app, self._background = client, app, background
        self._saving: asyncio.Task[None] | None = None

    async def post(self, channel_id: int, report: Report, reply: Reply | None) -> None:
        """Raises one of `SEND_ERRORS`."""
        assert report.public is not None
        message_id = None
        for index, message in enumerate(messages_of(report.public)):
            nonce = f"{report.encounter_id}-{report.entry}-{index}" if report.encounter_id else None
            message_id = await self._send(channel_id, message, nonce, reply)
        superseded: set[int] = set()
        with suppress(StorageError):
            superseded = await backlog.superseded(self._app, report)
        backlog.mark_posted(self._app, report, message_id)
        if self._saving is None or self._saving.done():
            self._saving = self._background.start(self._save_marks())
        for old in superseded - {message_id}:
            await _tidy(self._message(channel_id, old).delete())

    async def amend_earlier(self, channel_id: int, report: Report) -> None:
        refreshed = {}
        with suppress(StorageError):
            refreshed = await backlog.new_controls(self._app, report)
        for message_id, controls in refreshed.items():
            await _tidy(
                self._message(channel_id, message_id).edit(view=view_of(controls) if controls else None)
            )
        if report.undoes and report.encounter_id is not None:
            self._background.insist(partial(self._cross_out, channel_id, report.encounter_id, report.entry))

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
            reply.was_forbidden = True
            return await reply.follow_up(message)

    async def _cross_out(self, channel_id: int, encounter_id: int, undo_entry: int) -> None:
        for message_id, post in (await undoing.crossed_out(self._app, encounter_id, undo_entry)).items():
            await _tidy(self._message(channel_id, message_id).edit(content=None, **messages_of(post)[-1]))

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _save_marks(self) -> None:
        await asyncio.sleep(MARKS_DELAY)
        await asyncio.shield(self._app.database.save_marks())


async def _tidy(request: Awaitable[object]) -> None:
    """Old buttons refuse by themselves, so tidying an earlier message is only a courtesy."""
    try:
        await request
    except SEND_ERRORS as error:
        log.info("Could not tidy an earlier message: %s", error)
