"""The authors' guides and the starters: every example is a file with no problem, and plays."""

import re
from pathlib import Path

import pytest

from bot.custom.checking import check_source
from bot.custom.reading import keywords
from bot.custom.ruleset import compiled
from bot.custom.starters import STARTERS, starter_source
from bot.odds.simulation import simulate
from bot.services.custom.installing import FORM_LENGTH
from bot.text.catalogue import LANGUAGES
from tests.custom.playing import whole
from tests.custom.samples import sample_fight

DOCS = Path(__file__).parents[2] / "docs"
GUIDES = [(DOCS / name).read_text(encoding="utf-8") for name in ("rules-files.md", "fichiers-de-regles.md")]
ENGLISH, FRENCH = (re.findall(r"(?s)```yaml\n(.*?)```", guide) for guide in GUIDES)


@pytest.mark.parametrize("examples", list(zip(ENGLISH, FRENCH, strict=True)), ids=range(len(ENGLISH)))
def test_an_example_is_sound_and_plays_the_same_in_both_guides(examples):
    results = []
    for example in examples:
        source = example if example.startswith("estoc") else whole(example)
        assert check_source(source).problems == ()
        results.append(simulate(compiled(source).rules, sample_fight(compiled(source)), 5, seed=0))
    assert results[0] == results[1]
    assert results[0].stalemates == 0


def test_the_first_file_has_ten_lines():
    assert [len(examples[0].splitlines()) for examples in (ENGLISH, FRENCH)] == [10, 10]


@pytest.mark.parametrize("guide", GUIDES, ids=LANGUAGES)
def test_a_guide_names_every_key_in_both_languages(guide):
    tables = (keywords.FILE_KEYS, keywords.ACTION_KEYS, keywords.STEP_KEYS, keywords.EFFECT_KEYS)
    spellings = {word for table in tables for key, others in table.items() for word in (key, others[0])}
    assert {word for word in spellings if f"`{word}" not in guide} <= {"each turn"}


@pytest.mark.parametrize("starter", STARTERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_starter_is_sound_and_fits_a_form(starter, language):
    source = starter_source(starter, language)
    assert check_source(source).problems == ()
    assert len(source) < FORM_LENGTH - 1_000
