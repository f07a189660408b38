from fractions import Fraction

import pytest

from bot.custom.play.evaluation import Evaluator, Subject
from tests.custom.playing import Game

FILE = """
stats:
  Force: 3
  Force brute: 7
  Sang-froid: 4
  Max: 8
  items: 1
  value: 2
  Lame: 1d4+1
  Rang: [fer, or]
  Niveau: [1, 2, 3]
derived:
  Demi: Force / 2
gauges:
  PV: 10 + Demi
items:
  Sort:
    Puissance: 5
    Type: [feu, eau]
tables:
  Palier:
    <=1: 10
    2-3: Force
  Types:
    feu: {{or: 1.5, else: 1}}
    eau: 4
actions:
  Go:
    let:
      X: {formula}
"""


def worked(formula, faces=()):
    game = Game(FILE.format(formula=formula), Ana="Sort=Onde, Puissance=9, Type=eau; PV=6/11", Bob="Rang=or")
    (step,) = game.ruleset.definition.all_steps
    actor, target = (Subject.of(game.fight.find(name)) for name in ("Ana", "Bob"))
    queue = list(faces)
    result = Evaluator(game.ruleset.definition, actor, target, 2).worked(
        step.values[0][2], lambda count, *_: [queue.pop(0) for _ in range(count)]
    )
    assert not queue
    return result


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("FORCE BRUTE-force", 4),
        ("Sang-froid-1", 3),
        ("items + value", 3),
        ("1/3 + 1/3 + 1/3", 1),
        ("1,5 * 1.5", Fraction(9, 4)),
        ("2 x Force × 2 ÷ 4", 3),
        ("Demi * 2", 2),
        ("5 / (Force - 3)", 0),
        ("PV.max - PV + cible.PV", 16),
        ("min(1,5; 2) + max(1, 5, 2) + abs(-2)", Fraction(17, 2)),
        ("Sort.Puissance - cible.Sort.Puissance", 4),
        ("Palier(1,9) + Palier(Niveau + 1) + Palier(9)", 13),
        ("Types(Sort.Type; Rang) + Types(cible.Sort.Type; cible.Rang) + Types(feu; fer)", Fraction(13, 2)),
        ("Rang = or or cible.Rang = or", 1),
        ("Rang != cible.Rang et non Force > 3", 1),
        ("not 0 and 0", 0),
        ("(Force >= 3) + (Force ≤ 2) + étourdi + round", 3),
        ("(Force - 3)d6 + (0 - 2)d6", 0),
    ],
)
def test_a_formula_is_exact(formula, value):
    assert worked(formula).value == value


@pytest.mark.parametrize(
    ("formula", "faces", "value", "natural"),
    [
        ("(1 + Force)d6cs>=(Force + 1) + 1", [4, 3, 6, 1], 3, 2),
        ("1d(Max) + Force", [8], 11, 8),
        ("2d20kh1 - 1d4", [5, 17, 2], 15, 15),
        ("Lame + Lame", [1, 4], 7, 5),
        ("(1d4)d6", [2, 5, 6], 11, 11),
        ("(Force / 2)d6kh3", [4], 4, 4),
        ("1d6! + 4dF", [6, 2, 1, 1, 2, 3], 7, 7),
        ("1d6!=3", [3], 0, 3),
        ("0 and 1d6 or 1d%", [2, 100], 1, 102),
    ],
)
def test_dice_are_rolled_in_the_order_written(formula, faces, value, natural):
    result = worked(formula, faces)
    assert (result.value, result.natural) == (value, natural)


def test_the_working_shows_each_part():
    working = worked("2 * (2d6 + Lame) - cible.Force / 2", [1, 5, 3]).working.replace("\u00a0", " ")
    assert working == "2 × (🎲1 + 🎲5 + (🎲3 + 1) Lame) − 3 Force ÷ 2"


@pytest.mark.parametrize(("rounding", "values"), [("down", [2, -3]), ("proche", [3, -2]), ("up", [3, -2])])
def test_a_derived_value_is_rounded_as_the_file_says(rounding, values):
    game = Game(f"rounding: {rounding}\nderived:\n  A: 5 / 2\n  B: -5 / 2")
    assert [game["Ana.A"], game["Ana.B"]] == values


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2 * down(Force / 2)", 2),
        ("2 * supérieur(Force / 2)", 4),
        ("PROCHE(-Force / 2)", -1),
        ("up(Force)", 3),
    ],
)
def test_a_value_may_be_rounded_at_once(formula, value):
    assert worked(formula).value == value
