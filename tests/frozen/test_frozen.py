"""What an earlier Estoc stored opens whole, and plays on. On PostgreSQL, it gets there by `copy-database`."""

import shutil

import pytest
from sqlalchemy import select

from bot.sandbox.parser import parse_scenario
from bot.sandbox.runner import Runner
from bot.sandbox.table import Table
from bot.services.admin.maintenance import copy_database
from bot.services.log.verify import verify
from bot.store.fights.journal import unpacked
from bot.store.fights.lookup_columns import lookup_columns
from bot.store.shared.database import Database
from bot.store.shared.tables import fights, journal
from tests.conftest import POSTGRES
from tests.frozen.freeze import FOLDER, RULESETS, play_turns, seat_everyone
from tests.services.log.exports import exported

FROZEN = sorted(FOLDER.glob("*.sqlite3"))


def test_the_first_release_is_kept():
    assert FROZEN[0].name == "revision-001.sqlite3"


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: path.stem)
async def test_it_opens_and_plays_on(frozen, tmp_path, database_url):
    shutil.copy(frozen, tmp_path / "estoc.db")
    if POSTGRES:
        await copy_database(str(tmp_path / "estoc.db"), database_url)
    table = Table(tmp_path, database_url=database_url)
    channels = seat_everyone(table)
    # Later than all that it holds, so that no id comes twice.
    table.simulator.env.backend.advance_clock(3600)

    async def play(text):
        await Runner(table).play(parse_scenario(text, folder=FOLDER))

    async with table.running():
        await play('p1: /macro list\nexpect text 1d20+3\np1: /rolls\nexpect text "Hidden roll #1 · p1"')
        await play("p1: /roll dice:Saut\nexpect text #2\ngm: /config rules ruleset:pa\nexpect text 3")
        assert "Il était une fois" in await exported(table, "p1", "html")
        assert ["73519" in await exported(table, user, "json") for user in ("gm", "p1")] == [True, False]
        for ruleset in RULESETS:
            table.channel = channels[ruleset]
            await play("gm: /gm undo steps:2")
            await play_turns(table, ruleset, 3)
            finding = verify((await exported(table, "gm", "json")).encode(), table.bot.app.rulesets)
            assert finding.difference is None or finding.other_versions
            await play(f"gm: /combat close\np1: /sheet show character:Hero-{ruleset}")
            await play(f"gm: /combat open ruleset:{ruleset}")
        table.channel = channels["paused"]
        await play("expect prompt Cible dodge none\ngm: /combat answer choice:none\nexpect Cible.hp=15")
        await play('expect text "Il frappe"')
        await play('language fr\ngm: /gm panel\ngm: click undo\nexpect text "Cible : PV 20 ⇒ 15"')
        if frozen.name >= "revision-004":
            table.channel = channels["custom"]
            await play("gm: /combat answer choice:Parade\nexpect Spectre.PV=8 Spectre.Mana=4")
            assert (
                verify((await exported(table, "gm", "json")).encode(), table.bot.app.rulesets).difference
                is None
            )


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: path.stem)
async def test_old_entries_get_the_lookup_columns_of_new_ones(frozen, tmp_path):
    shutil.copy(frozen, tmp_path / "estoc.db")
    database = Database(f"sqlite+aiosqlite:///{tmp_path / 'estoc.db'}")
    await database.open()
    async with database.reading() as connection:
        rows = (await connection.execute(select(journal, fights.c.ruleset).join_from(journal, fights))).all()
    await database.close()
    assert any(row.starts_turns_of for row in rows) and any(row.ends_turns_of for row in rows)
    for row in rows:
        wanted = lookup_columns(unpacked(row.data, row.schema, row.ruleset).events)
        assert {name: getattr(row, name) for name in wanted} == wanted
