"""The real bot on a simulated Discord, for any test that asks for `table` or `play`."""

import signal
from pathlib import Path

import pytest

TESTS = Path(__file__).parent

# A shell's background job ignores Ctrl-C, and so would the processes that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
async def table(tmp_path):
    """A running `bot.sandbox.table.Table` on an empty database."""
    # Imported here so that tests of the pure packages do not load Discord.
    from bot.sandbox.table import Table

    async with Table(tmp_path).running() as table:
        yield table


@pytest.fixture
def play(table):
    """`await play(text)` plays an inline scenario at `table`, and returns what its last step showed.

    Attachments are relative to `tests/`. Faces still queued when the test ends fail it.
    """
    from bot.sandbox.parser import parse_scenario
    from bot.sandbox.runner import Runner

    runner = Runner(table)

    async def play(text):
        __tracebackhide__ = True
        return await runner.play(parse_scenario(text, folder=TESTS))

    yield play
    runner.finish()
