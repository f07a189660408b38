import pytest

from bot.sandbox import script
from bot.sandbox.failure import Failure
from bot.sandbox.parser import parse_scenario, read_scenario


def instructions(scenario):
    return [line.instruction for line in scenario.lines]


@pytest.mark.parametrize(
    ("line", "instruction"),
    [
        ("gm: /combat begin", script.Slash("gm", "combat begin", {})),
        (
            'p1: /roll dice:"1d20 # l\'assaut : 2"',
            script.Slash("p1", "roll", {"dice": "1d20 # l'assaut : 2"}),
        ),
        ("p1: /roll dice:6#4d6", script.Slash("p1", "roll", {"dice": "6#4d6"})),
        ("p1 : /roll dice:« 1d6 + l'as »", script.Slash("p1", "roll", {"dice": "1d6 + l'as"})),
        ("p1: /roll dice:“1d6 + 2”", script.Slash("p1", "roll", {"dice": "1d6 + 2"})),
        ("p1: /sheet import file:@../a.csv", script.Slash("p1", "sheet import", {"file": "@../a.csv"})),
        ('p1: say "« Halte\u00a0! »"', script.Say("p1", "« Halte\u00a0! »")),
        ("Éloi: click parry", script.Click("Éloi", "parry")),
        ("restart", script.Restart()),
        ("wait 25h", script.Wait(90_000)),
        ("wait 1.5m", script.Wait(90)),
        ("wait 2 d", script.Wait(172_800)),
        ("language fr", script.Speak("fr")),
        (
            'dice "Dr. No 1.attack=6,5" roll=3',
            script.QueueDice((("Dr. No 1", "attack", (6, 5)), ("", "roll", (3,)))),
        ),
        (
            'expect "Dr. No.hp=-4" Lyra.out=no',
            script.ExpectValues((("Dr. No", "hp", "-4"), ("Lyra", "out", "no"))),
        ),
        ('expect turn Nain "Bandit 1"', script.ExpectTurn(("Nain", "Bandit 1"))),
        ("expect round 0", script.ExpectRound(0)),
        ("expect prompt Orc dodge none", script.ExpectPrompt(("Orc", ("dodge", "none")))),
        ("expect no prompt", script.ExpectPrompt(None)),
        ("expect refused", script.ExpectRefused()),
        ('expect text "a.b=c"', script.ExpectText("a.b=c", present=True)),
        ("expect no text text", script.ExpectText("text", present=False)),
        ("expect total −3", script.ExpectTotal(-3)),
    ],
)
def test_each_form_of_line(line, instruction):
    assert instructions(parse_scenario(f"# A comment's quote\n\n  {line}  \n")) == [instruction]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/roll dice:1d6", "cannot start with “/roll”"),
        ("p1:", "write a /command"),
        ("p1: click", "write a /command"),
        ("p1: roll", "write a /command"),
        ("p1: /roll dice:1d6 + 2", "“+” is not an option"),
        ("p1: /roll dice:1 dice:2", "given twice"),
        ("p1: say l'orc", "never closed"),
        ("dice", "Write faces"),
        ("dice Lyra.attack=high", "Write faces"),
        ("dice roll=4,,3", "Write faces"),
        ("language de", "language fr"),
        ("restart now", "alone"),
        ("wait 5", "wait 25h"),
        ("expect", "After “expect”"),
        ("expect turn", "After “expect”"),
        ("expect round two", "After “expect”"),
        ("expect prompt Orc", "After “expect”"),
        ('expect no text ""', "After “expect”"),
        ("expect text two words", "After “expect”"),
        ("expect Orc.hp=4 hp=3", "After “expect”"),
    ],
)
def test_a_malformed_line_is_named_with_the_way_forward(line, said):
    with pytest.raises(Failure) as caught:
        parse_scenario(f"restart\n\n{line}", "duel.scn")
    assert str(caught.value).startswith("duel.scn:3: ")
    assert said in str(caught.value)
    assert caught.value.describe("fr").startswith("duel.scn:3: ")


CLEAN = '# Le gué\np1: /sheet show character:"Maëlle d’Orgeval"\nexpect Héros.hp=4\n'


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("ë", "e\u0308").encode(),
        CLEAN.replace("p1: /sheet ", "p1\u00a0:\u00a0/sheet\u202f").replace("\n", "\u00a0\n").encode("utf-8"),
        CLEAN.encode() + b"\x1a",
    ],
    ids=["bom", "crlf", "cr", "utf16", "utf16le", "utf16be", "utf32", "cp1252", "nfd", "nbsp", "dos"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    path = tmp_path / "saved.scn"
    path.write_bytes(saved)
    assert [(line.number, line.instruction) for line in read_scenario(path).lines] == [
        (2, script.Slash("p1", "sheet show", {"character": "Maëlle d’Orgeval"})),
        (3, script.ExpectValues((("Héros", "hp", "4"),))),
    ]


@pytest.mark.parametrize(
    ("saved", "said"),
    [(b"", "no line to play"), (b"# only this\n", "no line to play"), (b"PK\3\4\0\0word/doc", "not a text")],
)
def test_a_file_with_nothing_to_play_does_not_pass(tmp_path, saved, said):
    path = tmp_path / "saved.scn"
    path.write_bytes(saved)
    with pytest.raises(Failure, match=said):
        read_scenario(path)
