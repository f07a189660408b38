"""The finer points of actions and steps."""

import pytest

from bot.core.base.phrases import Refusal
from bot.core.commands.corrections import Adjust
from bot.core.commands.placing import Place
from bot.core.commands.turn import SubmitAction
from bot.core.engine.actions import legal_actions
from bot.core.engine.effects import AddEffect
from bot.core.engine.questions import SetReactions
from bot.core.engine.roster import Remove
from bot.core.model.fighter import Effect, condition
from bot.core.sheets.edits import Shift
from tests.custom.playing import Game

BANDS = """
gauges:
  HP: 50
actions:
  Hit:
    roll: 1d6
    results:
      1-2: {damage: 1}
      3-5: {damage: 2}
      natural 6: {damage: 9}
"""
CHOICE = """
gauges:
  HP: 10
  Mana: 3
actions:
  Hit:
    targets: 2
    roll: 1d6
    target chooses:
      Parry:
        cost: {Mana: 2}
        stop: yes
      Duck:
        uses: 1
        let: {Less: 2.5}
      Take it:
    damage: roll - Less
"""


@pytest.mark.parametrize(("face", "modifier", "left"), [(1, -5, 49), (5, 4, 48), (2, 1, 48), (6, -5, 41)])
def test_a_roll_that_a_modifier_pushes_out_takes_the_nearest_band(face, modifier, left):
    game = Game(BANDS)
    game.act("Hit", dice=f"Ana.roll={face}", modifier=modifier)
    assert game["Bob.HP"] == left


@pytest.mark.parametrize(
    ("comparison", "lines", "said"),
    [
        ("against", "success: Won., failure: Lost.", "Lost."),
        ("at least", "success: Won., failure: Lost.", "Won."),
        ("at most", "success: Won., tie: Even.", "Even."),
        ("against", "1+: Won., else: Other.", "Other."),
    ],
)
def test_a_tie(comparison, lines, said):
    game = Game(f"actions:\n  Go:\n    roll: 3\n    {comparison}: 3.9\n    results: {{{lines}}}")
    assert said in game.act("Go").splitlines()


def test_a_face_may_be_called_like_a_keyword():
    game = Game(
        """
        dés: {Sort: [réussite, échec]}
        actions:
          Go:
            jet: Sort
            résultats:
              échec: Vu {jet}.
    """
    )
    assert "Vu échec." in game.act("Go", dice="Ana.roll=2")


def test_each_target_is_asked_in_turn_and_has_its_own_names():
    game = Game(CHOICE, Ana="", Bob="", Cy="")
    game.act("Hit", "Cy, Bob", dice="Ana.roll=6,5")
    assert game.state.prompt.default == "take_it"
    game.answer("Duck")
    post = game.answer("Take it")
    assert (game["Cy.HP"], game["Bob.HP"], game.turn) == (7, 5, "Bob")
    assert "Bob loses 5 HP" in post


def test_stop_in_an_option_ends_the_action_and_the_chooser_pays():
    game = Game(CHOICE)
    game.act("Hit")
    game.answer("Parry")
    assert (game["Bob.HP"], game["Bob.Mana"], game["Ana.Mana"]) == (10, 1, 3)


def test_a_stunned_target_takes_the_default_and_a_reaction_answers_for_another():
    game = Game(CHOICE, Ana="", Bob="", Cy="")
    game.send(AddEffect(target="Bob", effect=condition("stunned")))
    game.send(SetReactions(choices=("parry",), actor="Cy"))
    game.act("Hit", "Bob, Cy", dice="Ana.roll=4,4")
    assert (game["Bob.HP"], game["Cy.HP"], game["Cy.Mana"], game.state.prompt) == (6, 10, 1, None)


def test_the_action_goes_on_when_the_asked_target_is_removed():
    game = Game(CHOICE, Ana="", Bob="", Cy="")
    game.act("Hit", "Bob, Cy")
    game.send(Remove(target="Bob"))
    assert game.fight[game.state.prompt.fighter].name == "Cy"


def test_an_action_runs_to_its_end_when_its_cost_puts_its_actor_out():
    game = Game("gauges:\n  HP: 4\nactions:\n  Burst:\n    cost: {HP: 4}\n    damage: 4")
    assert "Nobody is left standing." in game.act("Burst")


def test_harm_to_the_actor_does_not_make_the_headline():
    game = Game("gauges:\n  HP: 9\nactions:\n  Ram:\n    loses: {HP: 1}\n    damage: 4\n    gains: {HP: -3}")
    assert game.act("Ram").splitlines()[0] == "💥 Hit: Bob loses 4 HP"
    assert game["Ana.HP"] == 8


def test_a_lost_turn_counts_for_a_cooldown():
    game = Game("actions:\n  Go:\n    cooldown: 2")
    game.act("Go")
    game.send(AddEffect(target="Ana", effect=condition("stunned", 1)))
    for _ in range(2):
        game.end_turn()
    with pytest.raises(Refusal, match="custom-cooling-down"):
        game.act("Go")
    for _ in range(2):
        game.end_turn()
    assert "Ana · Go" in game.act("Go")


def test_effects_reach_derived_values_dice_and_damage_but_not_a_maximum():
    game = Game("""
        stats: {Might: 2, Blade: 1d4}
        derived: {Guard: Might * 2}
        gauges: {HP: 20 + Might}
        effects:
          Rage: {modifiers: "Might+1, Guard+10, Blade+100, damage-108"}
        actions:
          Go:
            gets: Rage
            damage: Blade + Guard
    """)
    game.act("Go", dice="Ana.damage=1")
    assert (game["Ana.Guard"], game["Ana.HP"], game["Bob.HP"]) == (16, 22, 13)


def test_a_gauges_own_change_comes_before_that_of_effects():
    game = Game("gauges:\n  HP: {max: 9, each turn: 3}")
    game.send(AddEffect(target="Bob", effect=Effect("Burn", each_turn=(Shift("hp", "-2"),))))
    game.end_turn()
    assert game["Bob.HP"] == 7


def test_out_when_is_tested_after_any_change_and_the_fighter_returns():
    game = Game("stats: {Nerve: 1}\nout when: Nerve < 1 or round = 3", Ana="", Bob="", Cy="")
    assert "Bob is out" in game.send(Adjust(target="Bob", edits=(Shift("nerve", "-1"),)))
    game.send(AddEffect(target="Bob", effect=Effect("Rum", turns=1, modifiers=(("nerve", 1),))))
    assert not game["Bob.out"]
    game.end_turn()
    assert "Bob is out" in game.end_turn()
    posts = [game.end_turn() for _ in range(3)]
    assert "Nobody is left standing." in posts[-1]


def test_two_sides_that_win_at_once_draw():
    game = Game("""
        gauges: {Score: {max: 5, start: 0}}
        wins when: Score > 0
        actions:
          Share: {gains: {Score: 1}, target gains: {Score: 1}}
    """)
    assert "It is a draw." in game.act("Share")


def test_range_is_melee_on_a_foe_and_else_unlimited():
    game = Game("""
        actions:
          Punch: Bam.
          Throw: {range: 10}
          Shout: {target: anyone}
          Quake: {target: all foes, range: 6}
    """)
    game.send(Place(targets=("Bob",), at=8))
    labels = {(vars(a).get("action"), a.aims_at()) for a in legal_actions(game.fight, game.fight.find("Ana"))}
    assert labels == {("Throw", "Bob"), ("Shout", "Bob"), ("Shout", "Ana"), (None, None)}


def test_a_consumable_takes_one_action_of_the_turn():
    game = Game(
        "gauges: {HP: 9}\nactions per turn: 2\nactions: {Go: On.}",
        Ana="HP=1/9; consumable=Tea, heal=3",
        Bob="",
    )
    game.send(SubmitAction(action=game.rules.use("Tea", None)))
    assert (game["Ana.HP"], game.turn) == (4, "Ana")
    game.act("Go")
    assert game.turn == "Bob"


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"action": "Zap", "target": "Bob"}, "custom-item-needed"),
        ({"action": "Zap", "item": "Ice"}, "custom-target-needed"),
        ({"action": "Zap", "item": "Ice", "target": "Bob, Cy"}, "custom-too-many-targets"),
        ({"action": "Zap", "item": "Ice", "target": "Bob, bob"}, "custom-target-twice"),
        ({"action": "Zap", "item": "Ice", "target": "Ana"}, "custom-wrong-side"),
        ({"action": "Rest", "target": "Ana"}, "custom-takes-no-target"),
        ({"action": "Rest", "item": "Ice"}, "custom-takes-no-item"),
        ({"action": "Rest", "modifier": 1}, "custom-nothing-to-modify"),
        ({"action": "Rets"}, "unknown-with-suggestion"),
    ],
)
def test_a_wrong_option_is_refused(options, key):
    body = "items: {Spell: {}}\nactions: {Zap: {with: Spell}, Rest: {target: self}}"
    with pytest.raises(Refusal, match=key):
        Game(body, Ana="Spell=Ice; Spell=Fire", Bob="", Cy="").act(**options)


def test_a_step_may_set_how_long_an_effect_lasts_and_count_items():
    game = Game(
        "items: {Ward: {}}\nactions:\n  Go: {target: all foes, target gets: {held: 2 - target.Ward.count}}",
        Ana="",
        Bob="Ward=A",
        Cy="Ward=A; Ward=B",
    )
    game.act("Go")
    assert [[effect.turns for effect in game.fight.find(name).effects] for name in ("Bob", "Cy")] == [[1], []]


@pytest.mark.parametrize(
    ("steps", "headline"),
    [
        ("roll: 1, loses: {HP: 9}, damage: 0", "💀 Ana is out of the fight"),
        ("roll: 1, against: 1", "🎲 Tie"),
        ("outcome: partial, damage: 2", "🔸 Partial success: Bob loses 2 HP"),
        ("roll: 1, at least: 2, if: margin >= 0, then: {damage: 2}", "💨 Miss: Bob takes no damage"),
        ("damage: 2 - 5", "🛡️ Stopped: Bob takes no damage"),
        ("target: self, roll: 3, at most: 3", "✅ Success for Ana"),
    ],
)
def test_the_headline_says_what_came_of_the_action(steps, headline):
    assert Game(f"gauges: {{HP: 9}}\nactions:\n  Go: {{{steps}}}").act("Go").splitlines()[0] == headline


def test_a_gauge_can_lengthen_a_turn():
    game = Game("""
        gauges:
          Edge: {max: 5, start: 0, each turn: -5}
        actions per turn: 1 + Edge
        actions:
          Press: {gains: {Edge: 1}}
          Wait: Nothing.
    """)
    game.act("Press")
    assert game.turn == "Ana"
    game.act("Wait")
    game.act("Wait")
    assert (game.turn, game["Ana.edge"]) == ("Ana", 0)


def test_the_post_that_names_a_winner_calls_nobody():
    game = Game("""
        gauges:
          HP: 5
        round limit: 1
        actions:
          Hit: {damage: 1}
    """)
    assert "your turn" in game.end_turn()
    assert game.act("Hit").splitlines()[-1] == "🏆 The last round is over. Winner: b."


def test_nothing_harms_the_winner_once_the_fight_is_won():
    game = Game("""
        gauges:
          HP: {max: 9, each turn: -1}
          Mana: {max: 9, start: 0, each turn: 1}
        effects:
          Poison: {each turn: HP-9}
        actions:
          Hit: {gets: Poison, damage: 9}
    """)
    game.act("Hit")
    assert (game["Ana.HP"], game["Ana.Mana"]) == (8, 2)


def test_an_effect_that_puts_a_fighter_out_runs_out():
    body = "effects: {Sleep: {turns: 2}}\nout when: Sleep\nactions: {Lull: {target gets: Sleep}}"
    game = Game(body, Ana="", Bob="", Cid="")
    game.act("Lull", "Bob")
    turns = []
    for _ in range(5):
        turns.append(game.turn)
        game.end_turn()
    assert turns == ["Cid", "Ana", "Cid", "Ana", "Bob"]
