"""Garde et Blessures: Kanuga's forum rules, where blows drain Energy and leave wounds that last."""

from pathlib import Path

from bot.rulesets.contract import Ruleset
from bot.rulesets.garde.help import explain
from bot.rulesets.garde.rules import GardeRules
from bot.rulesets.garde.samples import make_samples
from bot.rulesets.garde.usual_effects import USUAL_EFFECTS

RULESET = Ruleset(
    GardeRules(), Path(__file__).parent / "locales", make_samples, explain, usual_effects=USUAL_EFFECTS
)
