import io
import random
from collections import Counter

import pytest

from bot.core.dice.source import ScriptedDice, SeededDice, SystemDice

DRAWS = 60_000
# Chi-squared values that fair dice pass 999 times in 1,000, by number of bins.
CRITICAL = {6: 20.52, 20: 43.82}
SIDES = [6, 20, 100, 240, 300, 40_000, 1_000_000]


def roll(dice, count, sides):
    return dice.roll(count, sides, who="", label="roll")


def looks_fair(faces, sides):
    bins = min(sides, 20)
    seen = Counter((face - 1) * bins // sides for face in faces)
    expected = len(faces) / bins
    assert set(seen) == set(range(bins))
    return sum((count - expected) ** 2 / expected for count in seen.values()) < CRITICAL[bins]


@pytest.mark.parametrize("sides", SIDES)
def test_bytes_give_fair_faces(sides):
    assert looks_fair(roll(SystemDice(random.Random(1).randbytes), DRAWS, sides), sides)


@pytest.mark.parametrize(("sides", "width"), [(20, 1), (100, 1), (40_000, 2), (1_000_000, 3)])
def test_the_same_measure_catches_modulo_bias(sides, width):
    source = random.Random(1)
    assert not looks_fair([source.getrandbits(8 * width) % sides + 1 for _ in range(DRAWS)], sides)


@pytest.mark.parametrize(("sides", "width"), [(1, 1), (6, 1), (100, 1), (255, 1), (256, 2), (1000, 2)])
def test_every_possible_draw_gives_each_face_equally(sides, width):
    # Downwards, so that the draws to throw away come first.
    stream = io.BytesIO(b"".join(draw.to_bytes(width) for draw in reversed(range(256**width))))
    share = 256**width // sides
    faces = roll(SystemDice(stream.read), share * sides, sides)
    assert Counter(faces) == dict.fromkeys(range(1, sides + 1), share)


def test_bytes_are_read_in_batches_and_used_once():
    source, reads = random.Random(2), []

    def read_bytes(size):
        reads.append(source.randbytes(size))
        return reads[-1]

    dice = SystemDice(read_bytes)
    faces = [face for _ in range(2000) for face in roll(dice, 3, 128)]
    assert len(reads) == 2
    assert faces == [byte % 128 + 1 for byte in b"".join(reads)[:6000]]


def test_system_dice_differ_from_each_other():
    assert roll(SystemDice(), 50, 1000) != roll(SystemDice(), 50, 1000)


def test_seeded_dice_are_fair_and_repeat():
    faces = roll(SeededDice(1), DRAWS, 20)
    assert looks_fair(faces, 20)
    one_by_one = SeededDice(1)
    assert [roll(one_by_one, 1, 20)[0] for _ in range(50)] == faces[:50] != roll(SeededDice(2), 50, 20)


def test_scripted_faces_come_first_and_only_for_their_roll():
    dice = ScriptedDice(SeededDice(1))
    dice.queue("Éloïse", "damage", [4])
    dice.queue("eloise", "damage", [3])
    dice.queue("Éloïse", "attack", [80])
    dice.queue("Orc", "damage", [2])
    assert dice.roll(4, 6, who="ELOISE", label="damage") == [4, 3, *roll(SeededDice(1), 2, 6)]
    assert dice.leftovers() == {("Éloïse", "attack"): [80], ("Orc", "damage"): [2]}
    assert dice.misfits == []


@pytest.mark.parametrize("face", [0, 7])
def test_scripted_face_must_fit_its_die(face):
    dice = ScriptedDice(SeededDice(1))
    dice.queue("Orc", "damage", [face])
    with pytest.raises(ValueError, match="does not fit"):
        dice.roll(1, 6, who="Orc", label="damage")
    assert dice.misfits == [f"Orc.damage={face} does not fit a d6"]
