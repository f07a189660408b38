"""A file comes from a stranger: it can neither go past the limits nor tell a hidden figure."""

import gc
import pickle
import weakref

import pytest

from bot.core.base.phrases import Refusal
from bot.core.engine.actions import legal_actions
from bot.core.engine.autopilot import Auto
from bot.core.sheets.sheet import Gauge
from bot.custom.ruleset import compiled
from tests.custom.playing import Game, whole

DOUBLING = "routines:\n  R0: {damage: 0}\n" + "".join(
    f"  R{n + 1}: [{{do: R{n}}}, {{do: R{n}}}]\n" for n in range(40)
)
LONG = "derived:\n  Long: " + "+".join(["1"] * 240) + "\n" + DOUBLING.replace("damage: 0", "damage: 0 * Long")


@pytest.mark.parametrize(
    ("steps", "more", "key"),
    [
        ("do: R40", DOUBLING, "custom-limit-steps"),
        ("do: R7", LONG, "custom-limit-parts"),
        ("do: R6", DOUBLING.replace("{damage: 0}", "Ha" * 200), "custom-limit-text"),
        ("roll: (HP * 11)d6", "", "custom-limit-dice"),
        ("roll: 1d1000!>=2 + 1d1000!>=2 + 990d6", "", "custom-limit-dice"),
        ("roll: 1d(HP * HP * HP * HP)", "", "dice-limit-sides"),
        ("roll: 1d6!>=(HP - HP)", "", "custom-limit-pool"),
        ("roll: 1000000 * 1000000 * HP", "", "custom-limit-number"),
    ],
    ids=["steps", "parts", "text", "dice", "explosions", "sides", "endless", "number"],
)
def test_a_limit_refuses_the_action_and_changes_nothing(steps, more, key):
    game = Game(f"gauges: {{HP: 99}}\nactions:\n  Go:\n    cost: {{HP: 1}}\n    heal: 1\n    {steps}\n{more}")
    before = game.state
    with pytest.raises(Refusal, match=key):
        game.act("Go")
    assert game.state == before
    game.send(Auto())
    assert (game["Ana.HP"], game.turn) == (99, "Bob")


def test_a_limit_after_an_answer_stops_the_action_and_frees_the_fight():
    options = "{A: {cost: {HP: 2}, damage: 5, roll: (HP * 99)d6}, B: Fine.}"
    game = Game(f"gauges: {{HP: 99}}\nactions:\n  Go:\n    target chooses: {options}")
    game.act("Go")
    assert "The action stops here" in game.answer("A")
    assert (game["Bob.HP"], game.turn) == (99, "Bob")


def test_the_autopilot_goes_on_past_a_limit_that_only_all_its_targets_reach():
    game = Game(
        "gauges: {HP: 99}\nactions: {Go: {target: all foes, damage: 1, roll: 600d6}}", Ana="", Bob="", Cid=""
    )
    assert "The action stops here." in game.send(Auto())
    assert game["Bob.HP"] == 98


def test_a_formula_outside_an_action_counts_as_zero_past_a_limit():
    huge = "1000000 * 1000000 * 2"
    game = Game(
        f"derived: {{D: {huge}}}\ngauges: {{HP: {{max: 5, each turn: 51d6}}}}\norder: 51d6\nout when: {huge}"
    )
    assert "counts as 0" in game.end_turn()
    assert (game["Ana.D"], game.turn) == (0, "Bob")


def test_a_fraction_cannot_grow_without_end():
    squares = "\n".join("    - let: {X: X * X + 1 / 7}" for _ in range(60))
    assert "Ana · Go" in Game(f"actions:\n  Go:\n{squares}").act("Go")


def test_a_menu_lists_only_what_is_quick_to_check():
    condition = "+".join(["1"] * 200)
    actions = "".join(f"  A{n}: {{with: Spell, requires: {condition}}}\n" for n in range(100))
    game = Game(
        f"items: {{Spell: {{}}}}\nactions:\n{actions}",
        Ana="; ".join(f"Spell=S{n}" for n in range(30)),
        Bob="",
    )
    assert 100 < len(legal_actions(game.fight, game.fight.find("Ana"))) < 300
    assert "A99 (S29)" in game.act("A99", item="S29")


SECRETS = """
stats:
  Code: 0
  Rank: [iron, gold]
derived:
  Twice: 2 * Code
gauges:
  HP: 5000
  Mana: {max: 9000, start: Code, each turn: 1}
items:
  Relic: {Charm: 1}
tables:
  Echo: {else: target.Code}
actions:
  Pry:
    target: anyone
    cost: {Mana: 1}
    steps:
      - let: {Seen: target.Code + 0}
        roll: 1d6 + Seen
        against: target.Twice + Code
        text: "{target.Code} {Seen / 2} {roll} {margin} {target.HP} {target.Rank} {target.Relic} {Echo(1)}"
        target gains: {Mana: target.Code}
        damage: target.HP / 2
      - roll: (target.Code / 1000)d1cs>=(target.Code / 1000)
        text: "{natural} {target.Relic.Charm} {Code} {Relic}"
        if: 1d1 < target.Code
        then: Yes.
"""


@pytest.mark.parametrize("first", ["Ana", "Bob"])
def test_two_hidden_fighters_that_differ_in_every_figure_read_the_same(first):
    posts = []
    for values in ("Code=4321; HP=8000; Rank=gold; Relic=Orb, Charm=77", "Code=7654; HP=6000; Relic=Rod"):
        fighters = {"Ana": "Code=5", "Bob": values}
        game = Game(SECRETS, hidden=["Bob"], **{first: fighters.pop(first)}, **fighters)
        posts.append(game.act("Pry", "Bob", dice=f"{first}.roll=3"))
    assert posts[0] == posts[1]
    assert "🎲3" in posts[0] and "Yes." in posts[0]


def test_a_sheet_does_not_keep_its_rules_in_memory_and_outlives_them():
    source = whole("stats: {Might: 2}\ngauges: {HP: 5 * Might}", name="Dropped")
    sheet, ruleset = compiled(source).rules.sheet(name="Ana"), weakref.ref(compiled(source))
    for number in range(20):
        compiled(whole("", name=f"Other {number}"))
    gc.collect()
    assert ruleset() is None
    assert pickle.loads(pickle.dumps(sheet)).gauge("hp") == sheet.gauge("hp") == Gauge(10, 10)
