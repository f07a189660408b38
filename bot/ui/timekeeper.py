"""Sleeps until the earliest of some stored times, and serves those that are due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.services.app import StorageError
from bot.ui.background import Background
from bot.ui.requests import now

RETRY_SECONDS = 300

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Schedule:
    """`due` gives the ids whose time has come, and `serve` deals with one. `subject` names them in logs."""

    subject: str
    due: Callable[[int], Awaitable[list[int]]]
    serve: Callable[[int], Awaitable[None]]
    following: Callable[[], Awaitable[int | None]]


class Timekeeper:
    def __init__(self, background: Background, schedule: Schedule) -> None:
        self._background, self._schedule = background, schedule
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
        moment, schedule = int(now()), self._schedule
        try:
            for key in await schedule.due(moment):
                try:
                    await schedule.serve(key)
                except StorageError:
                    # The database has logged why.
                    break
                except Exception:
                    log.exception("Could not serve the %s %s", schedule.subject, key)
            following = await schedule.following()
        except Exception as error:
            if not isinstance(error, StorageError):
                log.exception("Could not read the next %s", schedule.subject)
            following = moment
        if following is not None:
            # Only one that could not be served is put off.
            self.wake_at(following if following > moment else now() + RETRY_SECONDS)
