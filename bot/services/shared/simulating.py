"""Runs a simulation in workers, as short calls that let other jobs through."""

import secrets
import time
from collections.abc import Awaitable, Callable

from bot.core.model.fight import AnyFight
from bot.odds.simulation import Simulation, simulate
from bot.services.shared.app import App

_CALL_SECONDS = 0.4
# A call to a worker plays a number of slices, adjusted from this one to last `_CALL_SECONDS`.
_FIRST_SLICES = 20


async def simulated(
    app: App,
    fight: AnyFight,
    runs: int,
    seconds: float,
    on_progress: Callable[[int, float], Awaitable[None]] | None = None,
) -> Simulation:
    """Plays the fight up to that many times, within about that many seconds. Call it within a job's limit.

    `on_progress` gets the runs done and the seconds spent, before each call.
    """
    result, slices = Simulation(), _FIRST_SLICES
    start, elapsed = time.perf_counter(), 0.0
    while result.runs < runs and elapsed <= seconds:
        if on_progress:
            await on_progress(result.runs, elapsed)
        called_at = time.perf_counter()
        batch = (runs - result.runs, secrets.randbits(64), slices, result.unfinished)
        result.add(await app.workers.call(simulate, fight.rules, fight.state, *batch))
        slices = max(1, min(4 * slices, int(slices * _CALL_SECONDS / (time.perf_counter() - called_at))))
        elapsed = time.perf_counter() - start
    return result
