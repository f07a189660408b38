import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.cli import CATALOGUE, machine_language, main
from bot.text.catalogue import Catalogue

PASSING = (
    'dice roll=4\np1: /roll dice:"1d6+2 sneak_attack"\nexpect total 6\np2: /roll dice:1d6/0\nexpect refused\n'
)


@pytest.fixture
def estoc(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder; returns its status, its output and its lines of error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")

    def run(*arguments):
        status = main(arguments)
        printed = capsys.readouterr()
        return status, printed.out, printed.err.splitlines()

    return run


def test_play_prints_the_channel(estoc, tmp_path):
    (tmp_path / "good.scn").write_text(PASSING)
    status, out, errors = estoc("play", "good.scn")
    assert (status, errors) == (0, [])
    assert "│ " in out and "sneak_attack" in out.split("\n", 3)[3] and "**" not in out
    assert "Estoc, for p2 only" in out
    assert out.endswith("The scenario passed.\n")
    assert [path.name for path in tmp_path.iterdir()] == ["good.scn"]


def test_play_names_each_failure_and_goes_on(estoc, tmp_path):
    (tmp_path / "a-wrong.scn").write_text(PASSING.replace("total 6", "total 7"))
    (tmp_path / "b-malformed.scn").write_text("\nrestart now")
    (tmp_path / "c-leftover.scn").write_text("dice Orc.attack=3")
    (tmp_path / "d-good.scn").write_text(PASSING)
    status, out, errors = estoc("play", "missing.scn", "*.scn")
    assert status == 1
    assert errors == [
        "There is no file at missing.scn. Check its name and folder.",
        "a-wrong.scn:3: expected: total 7; actual: total 6",
        "b-malformed.scn:2: Write “restart” alone on its line.",
        "c-leftover.scn:1: These faces were never rolled: Orc.attack=3. "
        "Check the fighter’s name and the roll’s label.",
    ]
    assert out.endswith("1 of 5 scenarios passed.\n")


def test_out_keeps_each_database_and_never_overwrites(estoc, tmp_path):
    for name in ("Lyra", "Iris"):
        (tmp_path / "one.scn").write_text(f"p1: /sheet create ruleset:pa name:{name} values:hp=9")
        assert estoc("play", "one.scn", "--out", "kept")[0] == 0
    for folder, names in (("one", [True, False]), ("one-2", [False, True])):
        with closing(sqlite3.connect(tmp_path / "kept" / folder / "estoc.db")) as database:
            dump = "".join(database.iterdump())
        assert [name in dump for name in ("Lyra", "Iris")] == names
    status, _, (error,) = estoc("play", "one.scn", "--out", "one.scn")
    assert status == 1 and error.startswith("Nothing can be saved in one.scn")


@pytest.mark.parametrize("arguments", [["demo"], ["play", "any.scn"]])
def test_without_the_demo_extra(estoc, monkeypatch, arguments):
    monkeypatch.setitem(sys.modules, "simcord", None)
    status, _, (error,) = estoc(*arguments)
    assert status == 1 and 'pip install ".[demo]"' in error


def test_the_demo_refuses_an_unknown_ruleset_in_the_chosen_language(estoc):
    status, _, (error,) = estoc("demo", "--no-browser", "--ruleset", "chess", "--language", "fr")
    assert status == 1 and "chess" in error and "Au choix" in error


def test_the_demo_refuses_a_port_that_it_cannot_have(estoc):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70000):
            status, _, (error,) = estoc("demo", "--no-browser", "--port", str(port))
            assert status == 1 and error.startswith(f"Port {port} cannot be used.")


@pytest.mark.parametrize(
    ("environment", "system", "language"),
    [
        ({"LANG": "fr_CA.UTF-8"}, None, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, None, "en"),
        ({"LANG": "de_DE.UTF-8"}, "French_France", "en"),
        ({}, "French_France", "fr"),
        ({}, None, "en"),
    ],
)
def test_the_default_language_is_the_machines(monkeypatch, environment, system, language):
    monkeypatch.setattr("os.environ", environment)
    monkeypatch.setattr("locale.getlocale", lambda: (system, None))
    assert machine_language() == language


def test_the_command_line_has_the_same_messages_in_both_languages():
    english, french = (CATALOGUE.keys(language) - Catalogue().keys(language) for language in ("en", "fr"))
    assert english == french != set()


def test_check_rules_says_what_it_understood_or_what_to_correct(estoc, tmp_path):
    source = "estoc: 1\nnom: Rixe\njauges:\n  PV: 5\nactions:\n  Cogner:\n    dégâts: 1d6\n"
    (tmp_path / "good.yaml").write_bytes(source.encode("cp1252"))
    (tmp_path / "bad.yaml").write_text(source.replace("1d6", "PW"), encoding="utf-8")
    status, out, _ = estoc("check-rules", "good.yaml")
    assert status == 0 and "Actions: Cogner" in out
    status, out, _ = estoc("check-rules", "bad.yaml", "--language", "fr")
    assert status == 1 and "Ligne 7" in out and "PW" in out
    assert estoc("demo", "--no-browser", "--rules", "bad.yaml")[0] == 1
    status, _, (error,) = estoc("check-rules", "absent.yaml")
    assert status == 1 and "absent.yaml" in error
