"""How a worker process starts."""

import gc
import multiprocessing
import os
import signal
import threading

from bot.rulesets.registry import installed


def start() -> None:
    # The bot stops its workers itself, once the commands under way are done.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    installed()
    gc.freeze()


def _leave_with_parent() -> None:
    """A bot that is killed cannot say so."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
