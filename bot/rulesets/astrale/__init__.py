"""Guerre Astrale's optional combat rules: surprise, outnumbering, range, wind and cover, on 2d10."""

from pathlib import Path

from bot.rulesets.astrale import narration  # noqa: F401  Registers how an attack's heading is told.
from bot.rulesets.astrale.help import explain
from bot.rulesets.astrale.rules import AstraleRules
from bot.rulesets.astrale.samples import make_samples
from bot.rulesets.astrale.usual_effects import USUAL_EFFECTS
from bot.rulesets.contract import Ruleset

RULESET = Ruleset(
    AstraleRules(), Path(__file__).parent / "locales", make_samples, explain, usual_effects=USUAL_EFFECTS
)
