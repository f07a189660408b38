import asyncio
import json
import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.core import codec
from bot.core.dice.source import SeededDice
from bot.services.app import App, StartupError
from bot.store import facts
from bot.store.tables import metadata


def url_of(path):
    return f"sqlite+aiosqlite:///{path}"


@pytest.fixture
async def app(tmp_path):
    app = await App.start(url_of(tmp_path / "new folder" / "estoc.db"), SeededDice(0))
    yield app
    await app.database.close()


async def test_the_migrations_build_the_declared_tables(app):
    async with app.database.reading() as connection:
        assert (
            await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
            == []
        )


async def test_commits_are_durable(app):
    async with app.database.writing() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [(await connection.exec_driver_sql(f"PRAGMA {p}")).scalar() for p in pragmas] == ["wal", 2, 1]


async def test_concurrent_transactions_lose_no_update(app):
    async def add_one():
        async with app.database.writing() as connection:
            await facts.remember(connection, "n", str(int(await facts.recall(connection, "n") or 0) + 1))

    await asyncio.gather(*(add_one() for _ in range(50)))
    assert await app.recall("n") == "50"


async def test_a_transaction_that_fails_leaves_nothing(app):
    with pytest.raises(ZeroDivisionError):
        async with app.database.writing() as connection:
            await facts.remember(connection, "n", "1")
            raise ZeroDivisionError
    assert await app.recall("n") is None


async def test_a_database_from_a_newer_estoc_is_refused_untouched(tmp_path):
    path = tmp_path / "estoc.db"
    await (await App.start(url_of(path), SeededDice(0))).database.close()
    connection = sqlite3.connect(path)
    with connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    connection.close()
    before = path.read_bytes()
    with pytest.raises(StartupError, match="newer Estoc"):
        await App.start(url_of(path), SeededDice(0))
    assert path.read_bytes() == before


def test_stored_json_goes_through_each_later_upgrade(monkeypatch):
    upgrades = [lambda ruleset, kind, data, n=n: [*data, f"{ruleset} {kind} {n}"] for n in (2, 3)]
    monkeypatch.setattr(codec, "UPGRADES", upgrades)
    assert json.loads(codec.upgraded("[]", 1, "r", "sheet")) == ["r sheet 2", "r sheet 3"]
    assert json.loads(codec.upgraded("[]", 2, "r", "state")) == ["r state 3"]
    with pytest.raises(codec.NewerSchemaError):
        codec.upgraded("[]", 4, "r", "state")
