"""Runs heavy work in other processes, and bounds how much."""

import asyncio
import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from bot.core.phrases import Refusal
from bot.odds import worker

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")

JOBS_PER_WORKER = 4


class Workers:
    """They start with the first job. A job is cut into short calls, which take turns with other jobs'."""

    def __init__(self, count: int = 1) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None
        self._users: set[int] = set()

    @contextmanager
    def job_for(self, user_id: int) -> Iterator[None]:
        if user_id in self._users:
            raise Refusal("workers-yours-first")
        if len(self._users) >= JOBS_PER_WORKER * self._count:
            raise Refusal("workers-busy")
        self._users.add(user_id)
        try:
            yield
        finally:
            self._users.remove(user_id)

    async def call(
        self, function: Callable[Arguments, ResultT], *args: Arguments.args, **options: Arguments.kwargs
    ) -> ResultT:
        if self._pool is None:
            # Spawned, since a fork would carry Discord's client and the database along.
            self._pool = ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), worker.start)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, partial(function, *args, **options))
        except BrokenExecutor:
            # The system killed a worker, for its memory say.
            if self._pool is pool:
                self._pool = None
            raise Refusal("workers-lost") from None

    async def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)
