"""How a worker process starts, and the limits that it puts on itself."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from bot.custom.ruleset import without_custom_rulesets

ResultT = TypeVar("ResultT")


def start(memory_bytes: int) -> None:
    # The bot stops its workers itself, once the commands under way are done.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    without_custom_rulesets()
    gc.freeze()
    _limit_memory(memory_bytes)


def perform(call: Callable[[], ResultT]) -> ResultT:
    """Returns what the call returns. If it runs out of memory, frees that memory before raising."""
    # The first error's traceback holds the call's variables, and sending an error takes memory too.
    with suppress(MemoryError):
        return call()
    gc.collect()
    raise MemoryError


def _limit_memory(memory_bytes: int) -> None:
    """Makes allocations past the limit fail, on Linux. Windows has no such limit, and macOS ignores it."""
    if sys.platform == "linux":
        import resource

        inherited, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if inherited == resource.RLIM_INFINITY or inherited > memory_bytes:
            resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, hard))


def _exit_with_parent() -> None:
    """Ends this process when the bot's ends, since a killed bot cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
