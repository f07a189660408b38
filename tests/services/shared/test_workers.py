import asyncio
import multiprocessing
import os
import subprocess
import sys
import time

import pytest

from bot.core.base import limits
from bot.core.base.phrases import Refusal
from bot.custom.ruleset import without_custom_rulesets
from bot.rulesets.registry import installed
from bot.services.shared.workers import Overrun, Workers
from bot.worker.sheets import read_sheets
from tests.heavy_files import workbook_of_styles

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux's limits")


@pytest.fixture
async def workers(speedups):
    yield (workers := Workers(1))
    await workers.stop()


def living():
    return {child.pid: child for child in multiprocessing.active_children()}


async def test_a_worker_outlives_a_refusal_but_not_the_bot(workers):
    pid = await workers.call(os.getpid)
    with pytest.raises(Refusal, match="import-unknown-format"):
        await workers.read_file(1, read_sheets, without_custom_rulesets(), b"%PDF", None, None)
    assert await workers.call(os.getpid) == pid != os.getpid()
    await workers.stop()
    assert pid not in living()


async def test_a_slow_call_is_refused_and_its_worker_replaced(workers, monkeypatch):
    pid = await workers.call(os.getpid)
    with monkeypatch.context() as patch, pytest.raises(Overrun) as raised:
        patch.setattr(limits, "WORKER_SECONDS", 0)
        await workers.call(time.sleep, 600)
    assert "0 secondes" in str(installed().voice("fr").word(raised.value.reason))
    assert pid not in living() and await workers.call(abs, -1) == 1


@on_linux
async def test_a_call_that_wants_too_much_memory_is_refused_and_its_worker_replaced(workers):
    pid = await workers.call(os.getpid)
    with pytest.raises(Overrun, match="workers-file-overrun"):
        await workers.read_file(1, bytearray, limits.WORKER_MIB * 2**20)
    assert pid not in living() and await workers.call(abs, -1) == 1


async def test_a_worker_that_the_system_killed_is_replaced(workers):
    pid = await workers.call(os.getpid)
    living()[pid].kill()
    with pytest.raises(Refusal, match="workers-lost"):
        await workers.call(os.getpid)
    assert await workers.call(os.getpid) != pid


async def test_one_users_slow_file_leaves_a_worker_to_the_others(workers):
    pid = await workers.call(os.getpid)
    slow = asyncio.create_task(workers.read_file(1, time.sleep, 600))
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="workers-yours-first"):
        await workers.read_file(1, os.getpid)
    assert await workers.read_file(2, os.getpid) != pid and not slow.done()
    slow.cancel()
    await asyncio.wait([slow])
    assert pid not in living()


async def test_a_heavy_workbook_is_refused_and_the_next_file_is_read(table, play, tmp_path, monkeypatch):
    (tmp_path / "styles.xlsx").write_bytes(workbook_of_styles(600_000))
    with monkeypatch.context() as patch:
        patch.setattr(limits, "WORKER_SECONDS", 1)
        await play(f"""
            gm: /sheet import file:@{tmp_path / "styles.xlsx"} ruleset:basic
            expect refused
            expect text "That file takes too much"
        """)
    await play("gm: /sheet import file:@inputs/roster.csv\nexpect Osbur.dex=13")


def test_running_out_of_memory_is_not_taken_for_a_damaged_workbook(monkeypatch):
    def exhausted(*args, **options):
        raise MemoryError

    monkeypatch.setattr("openpyxl.load_workbook", exhausted)
    with pytest.raises(MemoryError):
        read_sheets(without_custom_rulesets(), workbook_of_styles(1), "basic", None)


def test_a_worker_loads_the_pure_packages_alone():
    script = (
        "import sys, bot.cli, bot.odds.attacks, bot.odds.dice, bot.odds.simulation, bot.worker.sheets;"
        "from bot.worker.process import start; start(2**30); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "bot.rulesets.basic" in loaded
    assert not {"discord", "sqlalchemy", "PIL", "jinja2", "bot.services"} & set(loaded)
