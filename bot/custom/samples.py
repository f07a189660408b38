"""Builds the sample sheets of a rules file."""

from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold
from bot.core.base.phrases import Refusal, phrase
from bot.core.sheets.edits import Assign, apply_edits
from bot.core.sheets.sheet import EffectCarrier, Sheet, items_on
from bot.custom.model.definition import SampleLine
from bot.custom.play.rules import CustomRules
from bot.custom.reading.names import condition_words
from bot.custom.reading.problems import FileProblems
from bot.rulesets.contract import Samples
from bot.text.catalogue import Catalogue
from bot.values.reading import read_edits


def samples_of(rules: CustomRules, catalogue: Catalogue, problems: FileProblems) -> Samples:
    """Returns the samples that can be read, and reports the others."""
    definition, names = rules.definition, dict[str, int]()

    def sheets(lines: list[SampleLine]) -> tuple[Sheet, ...]:
        found = []
        for sample in lines:
            if (other := names.setdefault(fold(sample.name), sample.line)) != sample.line:
                problems.error(sample.line, "duplicate", name=sample.name, other=other)
            try:
                edits = (*read_edits(sample.values, rules.sheet, catalogue), Assign("name", sample.name))
                found.append(apply_edits(rules.sheet(name="?"), edits))
            except Refusal as refusal:
                problems.add(sample.line, phrase("fault-sample", name=sample.name, cause=refusal.reason))
            else:
                _check_effects(rules, found[-1], sample.line, problems)
        return tuple(found)

    return Samples(sheets(definition.characters), sheets(definition.foes))


def _check_effects(rules: CustomRules, sheet: Sheet, line: int, problems: FileProblems) -> None:
    effects = rules.definition.effects
    for name in (item.effect for item in items_on(sheet) if isinstance(item, EffectCarrier) and item.effect):
        if key_for(name) not in effects and not condition_words().meaning(name):
            problems.unknown(line, "effect", name, (effect.name for effect in effects.values()))
