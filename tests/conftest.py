"""The real bot on a simulated Discord, for any test that asks for `table` or `play`."""

import os
import signal
import uuid
from pathlib import Path
from urllib.parse import urlsplit

import pytest

TESTS = Path(__file__).parent
POSTGRES = os.environ.get("ESTOC_TEST_POSTGRES")

# A shell's background job ignores Ctrl-C, and so would the processes that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_runtest_setup(item):
    if item.get_closest_marker("sqlite" if POSTGRES else "postgres"):
        pytest.skip("It is for the other kind of database.")


@pytest.fixture
async def database_url(tmp_path):
    """An empty database: a file, or with ESTOC_TEST_POSTGRES one on that server."""
    if not POSTGRES:
        yield f"sqlite+aiosqlite:///{tmp_path / 'estoc.db'}"
        return
    import asyncpg

    name, server = f"estoc_test_{uuid.uuid4().hex}", await asyncpg.connect(POSTGRES)
    await server.execute(f"CREATE DATABASE {name}")
    yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await server.close()


@pytest.fixture
async def stand_in(tmp_path):
    from tests.stand_in import StandIn

    async with StandIn(tmp_path).serving() as stand_in:
        yield stand_in


@pytest.fixture
async def table(tmp_path, database_url):
    """A running `bot.sandbox.table.Table` on an empty database."""
    # Imported here so that tests of the pure packages do not load Discord.
    from bot.sandbox.table import Table

    async with Table(tmp_path, database_url=database_url).running() as table:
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
