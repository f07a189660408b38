"""One `pa` attack among 12 fighters, against a bare transaction and against a long history."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Column, Integer, MetaData, Table, Text, bindparam, event, insert, select, update
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from benchmarks.fights import BUILD, Brawl, deliver, request_in, scratch_app
from bot.services import playing
from bot.store.sqlite import PRAGMAS
from bot.ui.messages import messages_of

FIGHTERS, REPEATS = 12, 250

_metadata = MetaData()
_counters = Table("counters", _metadata, Column("id", Integer, primary_key=True), Column("value", Integer))
_entries = Table("entries", _metadata, Column("id", Integer, primary_key=True), Column("data", Text))
_READ, _INSERT = select(_counters.c.value).where(_counters.c.id == 1), insert(_entries)
_UPDATE = update(_counters).where(_counters.c.id == 1).values(value=bindparam("next"))


@asynccontextmanager
async def _bare_engine() -> AsyncIterator[AsyncEngine]:
    """SQLAlchemy and aiosqlite as they come, with the bot's pragmas and its kind of transaction."""
    with TemporaryDirectory(dir=BUILD) as folder:
        engine = create_async_engine(f"sqlite+aiosqlite:///{folder}/bare.db", pool_size=1)

        @event.listens_for(engine.sync_engine, "connect")
        def configure(connection: Any, _: object) -> None:
            connection.isolation_level = None
            for pragma in ("foreign_keys=ON", *PRAGMAS):
                connection.cursor().execute(f"PRAGMA {pragma}")

        event.listen(
            engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE")
        )
        async with engine.begin() as connection:
            await connection.run_sync(_metadata.create_all)
            await connection.execute(insert(_counters), {"id": 1, "value": 0})
        yield engine
        await engine.dispose()


async def _bare_transaction(engine: AsyncEngine) -> None:
    async with engine.begin() as connection:
        value = (await connection.execute(_READ)).scalar_one()
        await connection.execute(_UPDATE, {"next": value + 1})
        await connection.execute(_INSERT, {"data": "entry"})


async def _seconds(work: Callable[[], Awaitable[None]]) -> float:
    start = time.perf_counter()
    await work()
    return time.perf_counter() - start


async def _attack(brawl: Brawl) -> float:
    """Load, resolve, commit and render, down to the arguments of Discord's message."""
    command, request, start = brawl.next_command(), request_in(brawl.channel_id), time.perf_counter()
    report = await playing.play(brawl.app, request, command)
    assert report.public is not None
    messages_of(report.public)
    seconds = time.perf_counter() - start
    await deliver(brawl.app, report)
    return seconds


async def measure() -> dict[str, float]:
    """Means, since some attacks pay for pruning and marks. All three take turns, to share the noise."""
    async with scratch_app() as small, scratch_app() as large, _bare_engine() as bare:
        young, old = await Brawl(small, 1).open(FIGHTERS), await Brawl(large, 1).open(FIGHTERS)
        for brawl, entries in ((young, 500), (old, 5_000)):
            await brawl.stand_ready()
            await brawl.grow_to(entries)
        times: tuple[list[float], ...] = [], [], []
        for _ in range(REPEATS):
            times[0].append(await _seconds(lambda: _bare_transaction(bare)))
            for brawl, timed in zip((young, old), times[1:], strict=True):
                if not brawl.attacks_next:
                    await brawl.play()
                timed.append(await _attack(brawl))
    transaction, attack, late_attack = map(fmean, times)
    return {
        "attack_vs_bare_transaction": attack / transaction,
        "history_10x": late_attack / attack,
        "attack_ms": 1000 * attack,
        "bare_transaction_ms": 1000 * transaction,
    }
