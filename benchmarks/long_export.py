"""How long another channel waits while a fight of 5,000 entries is exported."""

import asyncio
import gc
import time
from statistics import median
from typing import get_args

from benchmarks.fights import Brawl, request_in, scratch_app
from bot.services.log import exports
from bot.services.log.history import Standing
from bot.services.log.rendering import Format

ENTRIES = 5_000


async def _reads(channel_id: int) -> Standing:
    return "reads"


async def main() -> None:
    async with scratch_app() as app:
        long, other = await Brawl(app, 1).open(8), await Brawl(app, 2).open(8)
        for brawl in (long, other):
            await brawl.stand_ready()
        await long.grow_to(ENTRIES)
        # As the bot does once it has started.
        gc.freeze()
        alone = [await other.timed() for _ in range(200)]
        print(f"no export: a command takes {median(alone):.0f} ms, at worst {max(alone):.0f}")
        for format in get_args(Format):
            start, waits = time.perf_counter(), []
            exporting = asyncio.create_task(exports.export(app, request_in(1), _reads, exports.Wish(format)))
            while not exporting.done():
                waits.append(await other.timed())
                await asyncio.sleep(0.05)
            (file,) = exporting.result().post.files
            print(
                f"{file.name}: {len(file.data) / 2**20:.1f} MiB in {time.perf_counter() - start:.1f} s;"
                f" meanwhile a command takes {median(waits):.0f} ms, at worst {max(waits):.0f}"
            )


if __name__ == "__main__":
    asyncio.run(main())
