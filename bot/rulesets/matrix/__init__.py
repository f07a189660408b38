"""Matrix, au cœur de la Machine: one-second exchanges, declared in secret and decided by Faith."""

from pathlib import Path

from bot.rulesets.contract import Ruleset
from bot.rulesets.matrix import narration  # noqa: F401  Registers how rolls and blows are told.
from bot.rulesets.matrix.help import explain
from bot.rulesets.matrix.rules import MatrixRules
from bot.rulesets.matrix.samples import make_samples
from bot.rulesets.matrix.usual_effects import USUAL_EFFECTS

RULESET = Ruleset(
    MatrixRules(), Path(__file__).parent / "locales", make_samples, explain, usual_effects=USUAL_EFFECTS
)
