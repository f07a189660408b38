"""A file as people really save it reads like a clean one."""

import pytest

from bot.core.base.phrases import Refusal
from bot.custom.checking import check_file
from bot.custom.ruleset import compiled
from bot.custom.starters import starter_source
from bot.text.voice import Voice
from tests.custom.playing import Game

CLEAN = starter_source("d100", "fr")
SAVED = {
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "tabs": CLEAN.replace("  ", "\t").encode(),
    "four spaces": CLEAN.replace("  ", "    ").encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "french colons": CLEAN.replace(":", "\u202f:").encode(),
    "curly quotes": CLEAN.replace('"{', "“{").replace('."', ".”").encode(),
    "code block": f"```yaml\n---\n{CLEAN}```\n".encode(),
    "trailing spaces": CLEAN.replace("\n", "  \n\n").encode(),
    "capitals": CLEAN.replace("dégâts:", "DEGATS:").replace("Lame +", "lame +").encode(),
    "comments": CLEAN.replace("PV: 24", "PV: 24 # au moins").replace("jauges:", "jauges: #vie").encode(),
}


def explained(source):
    ruleset = compiled(source)
    pages = ruleset.explain(Voice(ruleset.catalogue, "fr"), None)
    return [" ".join(str(line.text).lower().split()) for page in pages for line in page.lines]


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_it_reads_like_the_clean_file(saved):
    result = check_file(saved)
    assert result.problems == ()
    assert explained(result.source) == explained(CLEAN)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"PK\x03\x04word", "rules-not-text"),
        (b"\x89PNG\0\0\0", "rules-not-text"),
        (b"#" * 65_537, "rules-too-large"),
    ],
    ids=["word", "picture", "large"],
)
def test_what_is_no_rules_file_is_refused(data, key):
    with pytest.raises(Refusal, match=key):
        check_file(data)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        *(
            (text, text)
            for text in ("**Critique !**", "Raté : dommage", "Coup #1", "no", "010", "[Bis]", "*ouf*")
        ),
        ('"Un : deux"', "Un : deux"),
        ("{self} dit : {target}", "Ana dit : Bob"),
        ("|\n          Un : deux\n          # trois", "Un : deux # trois"),
        ("Un\n          deux", "Un deux"),
    ],
)
def test_a_value_is_the_rest_of_its_line(written, shown):
    game = Game(f"actions:\n  Go:\n    roll: 10\n    results:\n      >=10: {written}\n")
    assert shown in game.act("Go").splitlines()
