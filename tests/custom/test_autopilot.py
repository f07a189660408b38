import pytest

from bot.core.commands.placing import Place
from bot.core.engine.autopilot import Auto
from bot.custom.ruleset import compiled
from bot.custom.starters import STARTERS, starter_source
from bot.odds.simulation import simulate
from tests.custom.playing import Game
from tests.custom.samples import sample_fight

RULES = """
stats: {Armor: 0}
gauges: {HP: 40, Mana: 2}
actions:
  Slip: {loses: {HP: 1}}
  Gamble:
    roll: 1d20
    results: {1-19: Nothing., 20: {damage: 30}}
  Pierce: {damage: 3}
  Bash: {damage: 1d6 + 3 - target.Armor}
  Mend: {target: anyone, cost: {Mana: 2}, heal: 14}
"""


@pytest.mark.parametrize(
    ("ana", "bob", "hidden", "played"),
    [
        ("", "HP=20/40", [], "Bash"),
        ("", "Armor=6", [], "Pierce"),
        ("", "Armor=6", ["Bob"], "Bash"),
        ("HP=8/40", "", [], "Mend"),
        ("HP=8/40; Mana=0/2", "", [], "Bash"),
    ],
)
def test_it_plays_the_best_mean_result_that_it_can_know_of(ana, bob, hidden, played):
    assert f"Ana · {played}" in Game(RULES, hidden, Ana=ana, Bob=bob).send(Auto())


def test_it_closes_in():
    game = Game(RULES)
    game.send(Place(targets=("Bob",), at=30))
    game.send(Auto())
    assert game.fight.find("Ana").position == 10


def test_it_learns_from_the_files_conditions_which_way_a_gauge_should_go():
    game = Game("""
        gauges: {Stress: {max: 10, start: 4}}
        out when: Stress >= 10
        actions:
          Soothe: {target loses: {Stress: 3}}
          Taunt: {target gains: {Stress: 2}}
    """)
    assert "Ana · Taunt" in game.send(Auto())


def test_it_answers_with_the_best_option_rather_than_the_default():
    game = Game("""
        gauges: {HP: 20, Mana: 9}
        actions:
          Hit:
            target chooses:
              Take it: {damage: 8}
              Parry: {cost: {Mana: 1}, damage: 1}
    """)
    game.act("Hit")
    game.send(Auto(actor="Bob"))
    assert (game["Bob.HP"], game["Bob.Mana"]) == (19, 8)


@pytest.mark.parametrize("starter", [starter for starter in STARTERS if starter != "tracker"])
def test_a_starters_samples_fight_to_an_end_the_same_way_in_both_languages(starter):
    rulesets = (compiled(starter_source(starter, language)) for language in ("en", "fr"))
    english, french = (simulate(ruleset.rules, sample_fight(ruleset), 10, seed=1) for ruleset in rulesets)
    assert english == french
    assert (english.runs, english.stalemates) == (10, 0)
