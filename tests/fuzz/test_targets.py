import random
import re

import pytest

from tests.fuzz.targets import SEEDS, TARGETS


@pytest.mark.parametrize(
    ("target", "text"), [pytest.param(name, text, id=name) for name in SEEDS for text in SEEDS[name]]
)
def test_the_seeds_pass_their_target(target, text):
    TARGETS[target](text)


def mutated(seeds, choice):
    """Returns a seed in which a few words, signs or lines gave way to others."""
    pattern = choice.choice([r"\w+|\s+|.", r".*\n|.+", r": .*|[^:]+|:"])
    pieces, others = (re.findall(pattern, choice.choice(seeds)) for _ in range(2))
    for _ in range(choice.randint(1, 2)):
        at = choice.randrange(len(pieces))
        pieces[at : at + choice.randint(0, 1)] = [choice.choice(["", choice.choice([*pieces, *others])])]
    return "".join(pieces)


@pytest.mark.parametrize(("target", "count"), [("rules", 60), ("formula", 150)])
def test_mutated_seeds_pass_their_target(target, count):
    choice = random.Random(0)
    for _ in range(count):
        TARGETS[target](mutated(SEEDS[target], choice))
