"""BaSIC Medfan: Jeepee's advanced combat rules, where everything is a d100 under a skill."""

from pathlib import Path

from bot.rulesets.basic import narration  # noqa: F401  Registers how a hidden fighter's weapon is told.
from bot.rulesets.basic.help import explain
from bot.rulesets.basic.rules import BasicRules
from bot.rulesets.basic.samples import make_samples
from bot.rulesets.basic.usual_effects import USUAL_EFFECTS
from bot.rulesets.contract import Ruleset

RULESET = Ruleset(
    BasicRules(), Path(__file__).parent / "locales", make_samples, explain, usual_effects=USUAL_EFFECTS
)
