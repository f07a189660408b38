"""The whole check of a rules file, and the report that its author reads."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.base import limits
from bot.core.base.names import shorten_list
from bot.core.base.phrases import Refusal
from bot.custom.model.definition import RulesDefinition
from bot.custom.play.evaluation import Evaluator, Subject
from bot.custom.reading.file import read_rules
from bot.custom.reading.problems import MOST_PROBLEMS, FileProblem, FileProblems
from bot.custom.ruleset import CustomRuleset, compiled
from bot.custom.samples import samples_of
from bot.custom.words import catalogue_with, words_of_file
from bot.rulesets.registry import installed
from bot.text.catalogue import Language
from bot.text.document import Line, Style, Text, strong, styled, text
from bot.text.encoding import decoded
from bot.text.voice import Voice

_MOST_NAMED = 15
_OTHER_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True, slots=True)
class CheckedFile:
    source: str
    # The errors, then the warnings.
    problems: tuple[FileProblem, ...]
    # The file's own words, which the problems of its samples name.
    words: dict[str, str]

    @property
    def errors(self) -> int:
        return sum(not problem.is_warning for problem in self.problems)


def require_small(size: int) -> None:
    if size > limits.RULES_FILE_BYTES:
        raise Refusal("rules-too-large", limit=limits.RULES_FILE_BYTES // 1_024)


def check_file(data: bytes) -> CheckedFile:
    """Returns a file's text with all its problems. Refuses one that is too large, or is not text."""
    require_small(len(data))
    try:
        source = decoded(data)
    except UnicodeDecodeError:
        raise Refusal("rules-not-text") from None
    if "\0" in source or data.startswith(_OTHER_DOCUMENTS):
        raise Refusal("rules-not-text")
    return check_source(source)


def check_source(source: str) -> CheckedFile:
    definition, problems = read_rules(source)
    if problems.are_sheets_sound:
        _check_sheets(CustomRuleset.of(source, definition), problems)
    return CheckedFile(source, tuple(problems.in_order()), words_of_file(definition))


def report_lines(checked: CheckedFile, language: Language) -> Iterator[Line]:
    """Yields the whole report of a check: its problems or, with no error, what was understood."""
    voice = installed().voice(language)
    if checked.errors:
        yield Line(voice.say("rules-errors", count=checked.errors), "heading")
    else:
        definition = compiled(checked.source).definition
        yield Line(voice.say("rules-valid", name=definition.name), "heading")
        yield from understood_lines(definition, voice)
    yield from problem_lines(checked, language)


def problem_lines(checked: CheckedFile, language: Language) -> Iterator[Line]:
    """Yields a line for each problem, which quotes its place in the file."""
    voice = Voice(catalogue_with(installed().catalogue, checked.words), language)
    for problem in checked.problems:
        place = voice.say("rules-place", line=problem.line, is_warning=problem.is_warning)
        quoted = text(" ") + styled(problem.text, Style.CODE) if problem.text else Text()
        yield Line(strong(place) + quoted + "\n" + voice.word(problem.message))
    if len(checked.problems) >= MOST_PROBLEMS:
        yield Line(voice.say("rules-more-problems"))


def understood_lines(definition: RulesDefinition, voice: Voice) -> Iterator[Line]:
    """Yields what a file defines, for its author to check."""
    gauges = [
        f"{gauge.name}{' ❤️' if key == definition.vital else ''}" for key, gauge in definition.gauges.items()
    ]
    names = {
        "stats": [each.name for each in definition.stats.values()],
        "derived": [each.name for each in definition.derived.values()],
        "gauges": gauges,
        "items": [each.name for each in definition.items.values()],
        "effects": [each.name for each in definition.effects.values()],
        "tables": [each.name for each in definition.tables.values()],
        "dice": [each.name for each in definition.dice.values()],
        "actions": [each.name for each in definition.actions.values()],
        "samples": [each.name for each in (*definition.characters, *definition.foes)],
    }
    for key, listed in names.items():
        if listed:
            yield Line(
                voice.say(f"rules-understood.{key}", names=shorten_list(listed, _MOST_NAMED)), "bullet"
            )
    if not definition.actions:
        yield Line(voice.say("rules-understood.tracker"), "bullet")
    if not definition.can_end:
        yield Line(voice.say("rules-understood.endless"), "bullet")


def _check_sheets(ruleset: CustomRuleset, problems: FileProblems) -> None:
    """Reports what only a sheet can show: faulty samples, and gauges that the defaults leave unusable."""
    samples_of(ruleset.rules, ruleset.catalogue, problems)
    if problems.has_errors:
        return
    definition, blank = ruleset.definition, ruleset.rules.blank_fighter
    for key, gauge in definition.gauges.items():
        maximum = blank.gauges[key].maximum
        if maximum == limits.NUMBER or (maximum == 0 and key == definition.vital):
            kind = "gauge-capped" if maximum else "vital-empty"
            problems.warn(gauge.maximum.line, kind, name=gauge.name, limit=limits.NUMBER)
    if definition.out_when and Evaluator(definition, Subject.of(blank)).holds(definition.out_when):
        problems.warn(definition.out_when.line, "out-at-once")
