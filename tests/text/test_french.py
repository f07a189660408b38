"""A French reader meets no English key, in the catalogue's own words or in what fills it in."""

import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import bot
from bot.core.sheets.sheet import field_specs, item_types
from bot.rulesets.registry import installed
from bot.values.reading import read_edits
from bot.values.vocabulary import Vocabulary, vocabulary_of
from bot.values.wording import worded
from tests.help_pages import read_topic

SOURCE = Path(bot.__file__).parent
NAMES = (SOURCE.parent / "tests" / "frozen" / "names.txt").read_text(encoding="utf-8")
FRENCH_FILES = sorted((*SOURCE.glob("text/locales/fr/*.ftl"), *SOURCE.glob("rulesets/*/locales/fr/*.ftl")))
# English keys that French writes the same way, or that are names.
ALSO_FRENCH = """
    absent action actions agent arc assistant astrale auto basic bbcode botte chance combat complications
    con condition config constitution csv description dex distance duel en export faces fatigue format fr
    garde grave html import initiative json large long macro mana markdown matrix modifier normal note notes
    on pa pc perception place points portrait post potion public riposte round secret simple style table
    talent techniques trait type violent xp zigzag zone
"""


def models(rules):
    return (rules.sheet, rules.house, *item_types(rules.sheet).values())


@cache
def english_keys():
    """Returns the English words of commands, options and choices, and the keys of every ruleset."""
    keys = {"players", "foes"}
    for command in re.findall(r"(?m)^command ([^=\n]+)", NAMES):
        if command.islower():
            keys |= set(re.findall(r"[a-z_]{2,}", command))
    for ruleset in installed().ids:
        rules = installed()[ruleset].rules
        keys |= {*rules.conditions, *rules.reactions, *rules.fight_gauges, *rules.sheet(name="?").derived()}
        keys |= {effect.name for effect in installed()[ruleset].usual_effects}
        for model in models(rules):
            for key, spec in field_specs(model).items():
                keys |= {key, *(choice for choice in spec.choices if isinstance(choice, str))}
    return keys - set(ALSO_FRENCH.split())


def english_in(text):
    """Keys are in lower case, unlike a name such as Troll."""
    return set(re.findall(r"[\w’]+", text)) & english_keys()


class Words(Visitor):
    """Collects the text and the variables of messages. Aliases are read, and never shown."""

    def __init__(self):
        self.texts, self.variables = [], set()

    def visit_Attribute(self, node: ast.Attribute):
        if node.id.name != "aliases":
            self.generic_visit(node)

    def visit_TextElement(self, node):
        self.texts.append(node.value)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)


def test_the_catalogue_writes_no_english_key():
    found = {}
    for path in FRENCH_FILES:
        words = Words()
        words.visit(FluentParser().parse(path.read_text(encoding="utf-8")))
        if keys := english_in(" ".join(words.texts)) | (words.variables & {"key", "item_key"}):
            found[str(path.relative_to(SOURCE))] = keys
    assert found == {}


def test_the_check_sees_a_key():
    assert english_in("Garde fumble_to bas, avec /gm adjust : hp-2 pour foes") == {
        *("fumble_to", "gm", "adjust", "hp", "foes")
    }


@pytest.mark.parametrize("ruleset", installed().ids)
def test_every_label_is_french_and_can_be_typed_back(ruleset):
    rules, voice = installed()[ruleset].rules, installed().voice("fr")
    for model in models(rules):
        vocabulary = Vocabulary(voice.catalogue, model, ruleset)
        for key, spec in vocabulary.specs.items():
            label = str(voice.word(vocabulary.label(key)))
            choices = [str(voice.word(vocabulary.choice_label(key, choice))) for choice in spec.choices]
            assert not english_in(" ".join((label, *choices)))
            assert vocabulary.labels.meaning(label) == key
    house = vocabulary_of(rules.house, voice.catalogue)
    for key, spec in house.specs.items():
        typed = f"{voice.word(house.label(key))} : {voice.word(worded(house, key, spec.default))}"
        (edit,) = read_edits(typed, rules.house, voice.catalogue)
        assert (edit.key, edit.value) == (key, spec.default)


@pytest.mark.parametrize("ruleset", installed().ids)
async def test_a_fight_and_its_mistakes_show_no_english_key(table, ruleset):
    table.speak("fr")
    rules, samples = installed()[ruleset].rules, installed()[ruleset].samples("fr")
    hero, foe = samples.characters[0].name, samples.foes[0].name
    mistakes = ("zzz=1", f"{rules.vital}=-5", f"{rules.vital}=", "portrai=1", "damage=3", "weapon=Os, zzz=1")
    steps = [
        ("gm", "config rules", {"ruleset": ruleset}),
        ("gm", "config rules", {"ruleset": ruleset, "values": "zzz=1"}),
        ("p1", "sheet create", {"ruleset": ruleset, "sample": hero, "name": hero}),
        *(("p1", "sheet set", {"values": values}) for values in mistakes),
        ("p1", "sheet item", {"kind": "zzz", "name": "Os"}),
        ("p1", "roll", {"dice": "1d6+@zzz"}),
        ("gm", "combat open", {"ruleset": ruleset}),
        ("p1", "combat join", {}),
        ("gm", "gm add", {"sheet": foe}),
        ("gm", "combat begin", {}),
        ("p1", "combat reactions", {"choices": "zzz"}),
        *(
            ("gm", "gm adjust", {"target": foe, "values": f"{key}-1"})
            for key in (rules.vital, *rules.fight_gauges)
        ),
        (
            "gm",
            "gm effect",
            {"target": foe, "name": "Mal", "modifiers": "armor-1", "each_turn": f"{rules.vital}-1"},
        ),
        *(("gm", "gm auto", {"actor": name}) for name in (hero, foe)),
        *(("gm", "gm effect", {"target": foe, "name": key}) for key in rules.conditions),
        ("gm", "combat status", {}),
        ("gm", "gm undo", {}),
        ("gm", "combat close", {"keep": True}),
    ]
    assert english_in((await read_topic(table, ruleset)).text) == set()
    for user, command, options in steps:
        shown = await table.slash(user, command, **options)
        # Discord words its notice of a pin in each reader's language.
        said = shown.text.replace("pinned a message to this channel.", "")
        assert said
        assert english_in(said) == set(), (command, options)


async def test_a_french_label_names_a_house_rule_and_a_value_in_a_roll(play):
    await play("""
        language fr
        gm: /config rules ruleset:pa values:"Échec critique jusqu'à=7 ; marge des demi-degats : 12"
        expect text "Échec critique jusqu’à : 7, au lieu de"
        expect text "Marge des demi-dégâts : 12"
        p1: /sheet create ruleset:pa name:Lyra values:"Maîtrise d'armure=3"
        p1: /sheet set values:Charisme=12
        expect refused
        expect no text "voulais dire"
        p1: /roll dice:1d1+@Maitrise_darmur
        expect refused
        expect text "« Maîtrise_d_armure »"
        p1: /roll dice:1d1+@Maîtrise_d_armure
        expect total 4
    """)
