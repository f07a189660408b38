"""A thousand open fights, and commands that arrive on schedule whether or not the last is done.

It runs in a process of its own, on a database that needs no migration: its memory is that of a bot.
"""

import asyncio
import gc
import json
import random
import sys
import time
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.fights import Brawl, scratch_app
from bot.core.dice.source import SystemDice
from bot.services.app import App
from bot.store.tables import journal
from bot.ui.client import EstocBot
from bot.ui.settings import Settings

FIGHTS, FIGHTERS, PER_SECOND, SECONDS = 1_000, 8, 100, 30


async def _posted(app: App) -> int:
    await app.database.save_marks()
    async with app.database.reading() as connection:
        return await connection.scalar(select(func.count(journal.c.message_id))) or 0


async def _answer(brawl: Brawl, turn: asyncio.Lock, due: float) -> float:
    """From when it was due, so that a loop that falls behind cannot hide it."""
    async with turn:
        await brawl.play()
    return time.perf_counter() - due


def _resident_mib() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


async def measure() -> dict[str, float]:
    async with scratch_app() as app:
        url = str(app.database.backend.writer.url)
        command = (sys.executable, "-m", "benchmarks.load", url)
        process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        measured: dict[str, float] = json.loads((await process.communicate())[0])
    return measured


async def _under_load(url: str) -> dict[str, float]:
    app = await App.start(url, SystemDice())
    try:
        bot = EstocBot(Settings.model_construct())
        await bot.load(app)
        bot.command_payloads()
        gc.freeze()
        fights = [
            (await Brawl(app, channel).open(FIGHTERS), asyncio.Lock()) for channel in range(1, FIGHTS + 1)
        ]
        choice, before, start, answers = random.Random(0), await _posted(app), time.perf_counter(), []
        for number in range(PER_SECOND * SECONDS):
            due = start + number / PER_SECOND
            await asyncio.sleep(due - time.perf_counter())
            answers.append(asyncio.create_task(_answer(*choice.choice(fights), due)))
        waits = sorted(
            w for w in await asyncio.gather(*answers, return_exceptions=True) if isinstance(w, float)
        )
        return {
            "load_p99_ms": 1000 * waits[len(waits) * 99 // 100],
            "load_lost": len(answers) - min(len(waits), await _posted(app) - before),
            "rss_mib": _resident_mib(),
            "load_median_ms": 1000 * waits[len(waits) // 2],
        }
    finally:
        await app.stop()


if __name__ == "__main__":
    json.dump(asyncio.run(_under_load(sys.argv[1])), sys.stdout)
