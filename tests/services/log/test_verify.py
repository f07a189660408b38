import json
import subprocess
import sys
from itertools import takewhile

import bbcode
import pytest

from bot.cli import main
from bot.core.base.records import Record, tagged
from bot.core.engine.advance import CommandResult
from bot.rulesets.registry import installed
from bot.sandbox.parser import parse_scenario
from bot.sandbox.runner import Runner
from bot.services.log.json_format import FORMAT, VERSION
from bot.services.log.verify import verify
from bot.store.fights.journal import Entry, entry_data
from tests.conftest import TESTS
from tests.contract.random_play import random_fight
from tests.fights import PROMPTED
from tests.services.log.exports import Page, exported


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def check(log, encoding="utf-8"):
        path = tmp_path / "log.json"
        path.write_text(log if isinstance(log, str) else json.dumps(log, indent=2), encoding=encoding)
        return main(["verify", str(path)]), "".join(capsys.readouterr())

    return check


@pytest.fixture
async def log(table, play):
    await play(PROMPTED + "gm: click none\ngm: /gm undo\np1: /combat post text:Été\np1: /combat end-turn")
    return json.loads(await exported(table, "gm", "json"))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("ruleset", installed().ids)
async def test_a_sample_fight_exports_in_every_format_and_verifies(table, check, ruleset, language):
    steps = (TESTS / "scenarios" / f"{ruleset}-worked-fight.scn").read_text(encoding="utf-8").splitlines()
    steps = takewhile(lambda step: "/combat close" not in step, steps)
    steps = [step for step in steps if not step.startswith(("language", "expect text"))]
    await Runner(table).play(
        parse_scenario("\n".join([f"language {language}", *steps, "gm: /combat close"]), folder=TESTS)
    )
    standing = {"en": "Still standing", "fr": "Encore debout"}[language]
    for user in ("gm", "p1"):
        assert standing in Page(bbcode.render_html(await exported(table, user))).text
        for format in ("markdown", "html", "json"):
            assert standing in await exported(table, user, format)
        for format in ("bbcode", "html"):
            assert await exported(table, user, format, scope="turn")
    status, said = check(await exported(table, "gm", "json"))
    assert status == 0 and "match their replay" in said


@pytest.mark.parametrize("ruleset_id", installed().ids)
def test_whatever_is_played_replays(ruleset_id):
    ruleset = installed()[ruleset_id]
    for seed in range(3):
        moves = [move for move in random_fight(ruleset, seed) if isinstance(move.result, CommandResult)]
        entries = (
            Entry(number, m.caller, m.command, m.result.rolls, m.result.events, m.result.continues)
            for number, m in enumerate(moves, start=1)
        )
        journal = [entry_data(entry) | {"rules_version": ruleset.rules.version} for entry in entries]
        log = {"format": FORMAT, "version": VERSION, "schema": 1, "ruleset": ruleset_id, "journal": journal}
        finding = verify(json.dumps(log).encode(), installed())
        assert (finding.entries, finding.difference) == (len(moves), None)


async def test_the_first_entry_that_differs_is_named(log, check):
    assert check(log, "utf-16") == (0, "All 9 entries match their replay.\n")
    blow = next(entry for entry in log["journal"] if entry["rolls"])
    blow["rolls"][0]["faces"] = [41]
    status, said = check(log)
    assert status == 1 and said.startswith(f"Entry {blow['number']} differs at events[") and "101" in said
    del log["journal"][2]
    assert check(log)[1].startswith("Entry 3 differs at number")
    log["journal"][1]["command"] = {"type": "fly"}
    assert check(log)[1].startswith("Entry 2 differs: it cannot be replayed")


def test_a_process_that_loads_no_cog_knows_every_record(table):
    listing = (
        "import bot.services.log.verify, bot.rulesets.registry as r, bot.core.base.records as c;"
        "r.installed(); print(*c._TAGGED)"
    )
    known = subprocess.run([sys.executable, "-c", listing], capture_output=True, text=True, check=True).stdout
    ours = (record for record in tagged(Record) if record.__module__.startswith(("bot.", "cogs.")))
    assert set(known.split()) == {record.tag for record in ours if "brawl" not in record.__module__}


async def test_entries_of_other_rule_versions_are_listed(log, check):
    for entry in log["journal"][1:4]:
        entry["rules_version"] = 7
    status, said = check(log)
    assert status == 0 and "Entries 2 to 4 were played under version 7" in said


async def test_a_part_of_a_fight_verifies_and_a_players_export_does_not(table, log, check):
    assert check(await exported(table, "gm", "json", round=1))[0] == 0
    for content, cause in (
        (await exported(table, "p1", "json"), "player’s export"),
        ("{\n oops", "not JSON (line 2)"),
        ("[" * 100_000, "not JSON"),
        ([], "not an Estoc log"),
        (log | {"version": 99}, "newer Estoc"),
        (log | {"ruleset": "dnd"}, "not installed"),
        (log | {"journal": []}, "damaged at “journal”"),
    ):
        status, said = check(content)
        assert status == 1 and cause in said and said.count("\n") == 1
