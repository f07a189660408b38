"""The database refuses. Nothing is half done, and the fight goes on afterwards."""

import sqlite3
from contextlib import closing

import asyncpg
import pytest

from bot.services.inspection import fingerprint
from bot.store import postgres, sqlite
from tests.fights import PROMPTED

NARRATION = "Il pleut. " * 2000


async def refused_whole(table, cause):
    before, posts = await fingerprint(table.bot.app), len(table.history())
    shown = await table.slash("p1", "combat post", text=NARRATION)
    assert shown.refused and cause in shown
    assert (await fingerprint(table.bot.app), len(table.history())) == (before, posts)
    assert "Lyra" in await table.slash("p1", "combat status")


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("max_page_count=1", "max_page_count=1000000", "disk is full"),
        ("query_only=1", "query_only=0", "cannot write"),
    ],
)
async def test_a_full_or_read_only_file(table, play, fault, cure, cause):
    await play(PROMPTED)
    async with table.bot.app.database.backend.writer.connect() as connection:
        driver = (await connection.get_raw_connection()).driver_connection
    await driver.execute_fetchall(f"PRAGMA {fault}")
    await refused_whole(table, cause)
    await play("wait 1m")
    await driver.execute_fetchall(f"PRAGMA {cure}")
    await play("gm: click none\nexpect Loup.hp=27")


@pytest.mark.sqlite
async def test_a_locked_file(table, play, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_MILLISECONDS", 50)
    await play(PROMPTED + "restart")
    with closing(sqlite3.connect(table.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await refused_whole(table, "busy")
    await play("gm: click none\nexpect Loup.hp=27")


@pytest.mark.postgres
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("BEGIN; LOCK TABLE notes IN EXCLUSIVE MODE", "busy"),
        ("ALTER DATABASE {} SET default_transaction_read_only=on", "cannot write"),
    ],
)
async def test_a_locked_or_read_only_server(table, play, database_url, monkeypatch, fault, cause):
    monkeypatch.setattr(postgres, "BUSY_MILLISECONDS", 50)
    await play(PROMPTED + "restart")
    intruder, name = await asyncpg.connect(database_url), database_url.rpartition("/")[2]
    others = f"pg_stat_activity WHERE datname = '{name}' AND pid <> pg_backend_pid()"
    hang_up = f"SELECT pg_terminate_backend(pid, 5000) FROM {others}"
    await intruder.execute(fault.format(name))
    # The bot connects again by itself.
    await intruder.execute(hang_up)
    await refused_whole(table, cause)
    await intruder.execute(f"ROLLBACK; ALTER DATABASE {name} RESET ALL")
    await intruder.execute(hang_up)
    await intruder.close()
    await play("gm: click none\nexpect Loup.hp=27")


async def test_any_typed_number_or_character_is_taken(table, play):
    await play(f"p1: /rolls number:{2**53 - 1}\nexpect refused\n" + PROMPTED)
    assert not (await table.slash("p1", "combat post", text="a\0b")).refused
