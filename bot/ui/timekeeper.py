"""Sleeps until the earliest deadline of any fight, and serves those that are due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.services import clock
from bot.services.app import App
from bot.ui.background import Background
from bot.ui.requests import now

RETRY_SECONDS = 300

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(self, app: App, background: Background, serve: Callable[[int], Awaitable[None]]) -> None:
        """`serve` deals with the deadline of one channel."""
        self._app, self._background, self._serve = app, background, serve
        self._alarm: tuple[float, asyncio.Task[None]] | None = None

    def wake_at(self, at: float) -> None:
        if self._alarm is None or at < self._alarm[0]:
            if self._alarm is not None:
                self._alarm[1].cancel()
            self._alarm = at, self._background.start(self._ring(at))

    async def _ring(self, at: float) -> None:
        await asyncio.sleep(max(0, at - now()))
        # From here on it is no longer cancelled by an earlier alarm.
        self._alarm = None
        moment = int(now())
        try:
            for channel_id in await clock.channels_due(self._app, moment):
                try:
                    await self._serve(channel_id)
                except Exception:
                    log.exception("Could not serve the deadline of channel %s", channel_id)
            following = await clock.next_waking(self._app)
        except Exception:
            log.exception("Could not read the deadlines")
            following = moment
        if following is not None:
            # Only one that could not be served is put off.
            self.wake_at(following if following > moment else now() + RETRY_SECONDS)
