import pytest

from tests.fuzz.targets import SEEDS, TARGETS


@pytest.mark.parametrize(("target", "text"), [(name, text) for name in SEEDS for text in SEEDS[name]])
def test_the_seeds_pass_their_target(target, text):
    TARGETS[target](text)
