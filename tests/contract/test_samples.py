import pytest

from bot.core.base.names import fold
from bot.core.sheets.edits import apply_edits
from bot.core.sheets.sheet import field_specs
from bot.rulesets.registry import installed
from bot.text.catalogue import LANGUAGES
from bot.values.reading import read_edits
from bot.values.writing import write_values
from tests.contract.rulesets import each_ruleset, voice_for

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize("ruleset", list(installed()), ids=installed().ids)
def test_there_is_enough_for_a_first_fight(ruleset, language):
    samples = ruleset.samples(language)
    assert len(samples.characters) >= 4
    assert len(samples.foes) >= 6
    assert sum(item.key == "weapon" for item in samples.items) >= 8
    assert len({fold(sheet.name) for sheet in samples.sheets}) == len(samples.sheets)


@each_ruleset
def test_each_sample_reads_back_from_its_text(ruleset, language):
    voice, model = voice_for(ruleset, language), ruleset.rules.sheet
    for sheet in ruleset.samples(language).sheets:
        edits = read_edits(write_values(sheet, voice), model, voice.catalogue)
        assert apply_edits(model(name="?"), edits).model_dump() == sheet.model_dump()


@each_ruleset
def test_every_key_gauge_condition_and_house_rule_has_a_label(ruleset, language):
    rules, catalogue = ruleset.rules, voice_for(ruleset, language).catalogue
    keys = (*field_specs(rules.sheet), *rules.sheet(name="?").derived(), *rules.fight_gauges)
    messages = [f"key-{key}" for key in keys]
    messages += [f"effect-{key}" for key in rules.conditions]
    messages += [f"choice-{key}" for key in rules.reactions]
    messages += [f"house-{key}{part}" for key in field_specs(rules.house) for part in ("", ".about")]
    assert all(catalogue.format(language, f"{ruleset.id}:{message}") for message in messages)
