import re

import pytest

from bot.core.dice.parser import parse
from bot.core.dice.roller import roll
from bot.core.dice.source import SeededDice
from bot.text.catalogue import LANGUAGES, Catalogue
from bot.text.markdown import render_lines
from bot.text.rolls import roll_lines
from bot.text.voice import Voice
from tests.core.dice.rolling import rolled

CATALOGUE = Catalogue()
TOTAL = re.compile(r"= \*\*(−?[0-9]+)\*\*$", re.MULTILINE)


def shown(outcome, language="en"):
    return "\n".join(render_lines(roll_lines(Voice(CATALOGUE, language), outcome)))


@pytest.mark.parametrize(
    ("text", "draws", "expected"),
    [
        ("D20+5", [14], "1d20 (14) + 5 = **19**"),
        ("3d6", [6, 1, 3], "3d6 (**6**, __1__, 3) = **10**"),
        ("2d1", [1, 1], "2d1 (1, 1) = **2**"),
        ("3dF", [1, 2, 3], "3dF (__−1__, 0, **1**) = **0**"),
        ("4d6kh3", [6, 1, 4, 5], "4d6kh3 (**6**, ~~1~~, 4, 5) = **15**"),
        ("2d6ro1", [1, 4, 1], "2d6ro1 (~~1~~, __1__, 4) = **5**"),
        ("2d6!", [6, 3, 2], "2d6! (**6!**, 2, 3) = **11**"),
        ("1d6!!ro1", [6, 1, 2], "1d6!!ro1 (**6!**+~~1~~ 2→8) = **8**"),
        ("2d6!!kl1", [6, 3, 2], "2d6!!kl1 (~~6!~~+~~2→8~~, 3) = **3**"),
        ("2d6min3", [2, 4], "2d6min3 (2→3, 4) = **7**"),
        ("3d10cs>=7", [7, 6, 10], "3d10cs>=7 (7✓, 6, **10**✓) = **2**"),
        ("-(d4+@malus)*3/2-9", [2], "−(1d4 (2) + @malus (−3)) × 3 ÷ 2 − 9 = **−8**"),
        ("2#d6 dague", [2, 5], "**dague**\n1d6 (2) = **2**\n1d6 (5) = **5**"),
        ("d6 # = **9** [a](b)", [2], "**= \\*\\*9\\*\\* \\[a\\](b)**\n1d6 (2) = **2**"),
    ],
)
def test_every_face_is_shown(text, draws, expected):
    assert shown(rolled(text, *draws)) == expected


@pytest.mark.parametrize(
    ("text", "draws", "language", "verdict"),
    [
        ("1d20+5>=15", [14], "en", "**Success** (target ≥ 15, margin +4)"),
        ("1d100<=45", [45], "fr", "**Réussite** (seuil ≤ 45, marge 0)"),
        ("1d100<=@physical", [70], "fr", "**Échec** (seuil ≤ @physical (65), marge −5)"),
        ("1d20>1d20+2", [5, 20], "en", "**Failure** (target > 1d20 (**20**) + 2 → 22, margin −17)"),
        ("1d4>-1", [2], "en", "**Success** (target > −1, margin +3)"),
    ],
)
def test_verdict_follows_the_total(text, draws, language, verdict):
    total_line, verdict_line = shown(rolled(text, *draws), language).splitlines()
    assert TOTAL.search(total_line)
    assert verdict_line == verdict


def test_long_pool_says_how_many_faces_it_hides():
    assert shown(rolled("1000d1000", *[500] * 1000)) == f"1000d1000 ({'500, ' * 400}… 600 more) = **500000**"


def test_pool_that_fits_is_not_shortened():
    assert shown(rolled("1000d6", *[3] * 1000)).count("3") == 1001


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "text",
    [
        "1000d1000000",
        "1000d2",
        "20#50d1000000kh1>=5",
        "20#25d2min1000000000>25d2min1000000000",
        "1d300!!>1",
        "20#" + "+".join(["d2"] * 50),
        "20#" + "+".join(["@a_b"] * 99),
        "20#@_________________-d1>=-@_________________ # " + "*" * 450,
        "@c+@c+@c+@c>@c+@c+@c",
    ],
    ids=lambda text: text[:24],
)
def test_longest_results_fit_an_embed_and_keep_their_totals(text, language):
    values = {"a_b": -100_000, "_" * 17: -(10**12) + 1, "c": -(10**11)}
    outcome = roll(parse(text), SeededDice(1), values)
    post = shown(outcome, language)
    assert len(post) < 3900
    assert [int(total.replace("−", "-")) for total in TOTAL.findall(post)] == outcome.totals
