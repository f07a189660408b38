"""Points d'action: a French role-play forum's rules, where each deed has its price in PA."""

from pathlib import Path

from bot.rulesets.contract import Ruleset
from bot.rulesets.pa import narration  # noqa: F401  Registers how the accounts and wear are told.
from bot.rulesets.pa.help import explain
from bot.rulesets.pa.rules import PaRules
from bot.rulesets.pa.samples import make_samples
from bot.rulesets.pa.usual_effects import USUAL_EFFECTS

RULESET = Ruleset(
    PaRules(),
    Path(__file__).parent / "locales",
    make_samples,
    explain,
    featured=True,
    usual_effects=USUAL_EFFECTS,
)
