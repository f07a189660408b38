"""Every ruleset that ships with Estoc: the built-in ones, and each starter in each language."""

import pytest

from bot.custom.ruleset import CustomRuleset, compiled
from bot.custom.starters import STARTERS, starter_source
from bot.rulesets.registry import installed
from bot.text.catalogue import LANGUAGES
from bot.text.voice import Voice

SHIPPED = [*installed(), *(compiled(starter_source(key, each)) for key in STARTERS for each in LANGUAGES)]
each_ruleset = pytest.mark.parametrize("ruleset", SHIPPED, ids=lambda ruleset: ruleset.id)


def each_ruleset_and_seed(count):
    """A starter's two languages play alike, so each takes a different sixth of the seeds."""
    pairs = [
        pytest.param(ruleset, seed, id=f"{ruleset.id}-{seed}")
        for number, ruleset in enumerate(SHIPPED)
        for seed in range(count)
        if not isinstance(ruleset, CustomRuleset) or seed % min(count, 6) == number % min(count, 6)
    ]
    return pytest.mark.parametrize(("ruleset", "seed"), pairs)


def voice_for(ruleset, language):
    return Voice(ruleset.catalogue if isinstance(ruleset, CustomRuleset) else installed().catalogue, language)
