"""The pages of `/help` for a custom ruleset, written from its file."""

from collections.abc import Iterator
from itertools import islice

from bot.core.base.names import shorten, shorten_list
from bot.core.base.phrases import Phrase, phrase
from bot.core.engine.advance import look_at, new_state
from bot.core.engine.effects import effect_summary
from bot.custom.model import steps
from bot.custom.model.bands import BandLines
from bot.custom.model.definition import ActionDefinition, RulesDefinition, StatDefinition
from bot.custom.model.formulas import ParsedFormula
from bot.custom.model.steps import BlockId, FileStep
from bot.custom.play.rules import CustomRules
from bot.custom.reading.texts import PLACEHOLDER
from bot.text.document import Line, Section, Text, join, strong, text
from bot.text.voice import Sayable, Voice

_PAGE_LENGTH, _ONLY_PAGE_LENGTH, _LINE_LENGTH = 1_800, 3_000, 600
_MOST_NAMED = 12
# A message has only so many buttons, and the house rules take one.
_MOST_PAGES = 18
_INDENT = "\u2003"


def help_pages(rules: CustomRules, voice: Voice) -> list[Section]:
    """Returns one page if all fits in it, and else a page or more for each topic."""
    writer = _HelpWriter(rules, voice)
    topics = {
        "turns": writer.turns(),
        "sheet": writer.sheet(),
        "actions": writer.actions(),
        "tables": writer.tables(),
    }
    pages = []
    for topic, groups in topics.items():
        own = list(islice(_paged(groups), _MOST_PAGES + 1))
        for number, lines in enumerate(own, 1):
            heading = voice.say(f"custom-help.{topic}") + (f" {number}/{len(own)}" if len(own) > 1 else "")
            pages.append(Section((Line(heading, "heading"), *lines)))
    together = tuple(line for page in pages for line in page.lines)
    if sum(len(str(line.text)) + 1 for line in together) <= _ONLY_PAGE_LENGTH:
        return [Section(together)]
    pages[0] = Section((*pages[0].lines, *writer.contents()))
    if len(pages) > _MOST_PAGES:
        pages[_MOST_PAGES - 1 :] = [Section((Line(text("…"), "heading"), Line(voice.say("custom-help.cut"))))]
    return pages


def _paged(groups: Iterator[list[Line]]) -> Iterator[list[Line]]:
    """Yields pages of lines. A group of lines is cut only if it is longer than a page."""
    page: list[Line] = []
    length = 0
    for group in groups:
        lines = [_shortened(line) for line in group]
        lengths = [len(str(line.text)) + 1 for line in lines]
        for index, line in enumerate(lines):
            if page and length + (lengths[index] if index else sum(lengths)) > _PAGE_LENGTH:
                yield page
                page, length = [], 0
            page.append(line)
            length += lengths[index]
    if page:
        yield page


def _shortened(line: Line) -> Line:
    written = str(line.text)
    return Line(text(shorten(written, _LINE_LENGTH)), line.kind) if len(written) > _LINE_LENGTH else line


class _HelpWriter:
    """Words a ruleset. The method of each topic yields its groups of lines."""

    def __init__(self, rules: CustomRules, voice: Voice) -> None:
        self._rules, self._voice = rules, voice
        self._definition: RulesDefinition = rules.definition

    def turns(self) -> Iterator[list[Line]]:
        definition = self._definition
        yield [Line(text(definition.about))] if definition.about else []
        facts: dict[str, Sayable] = {"order": _written(definition.order)}
        facts |= {"per-turn": definition.actions_per_turn.text} if definition.actions else {"by-hand": None}
        optional: dict[str, Sayable] = {
            "vital": definition.vital and definition.gauges[definition.vital].name,
            "out": _written(definition.out_when),
            "wins": _written(definition.wins_when),
        }
        facts |= {key: value for key, value in optional.items() if value}
        lines = [self._bullet(key, value=value) for key, value in facts.items()]
        if definition.round_limit:
            first = next((gauge.name for gauge in definition.gauges.values()), None)
            lines.append(self._bullet("limit", value=definition.round_limit, gauge=first))
        yield [*lines, self._bullet("rounding", value=definition.rounding)]

    def sheet(self) -> Iterator[list[Line]]:
        definition = self._definition
        yield from ([Line(self._stat(stat), "bullet")] for stat in definition.stats.values())
        for derived in definition.derived.values():
            yield [Line(strong(derived.name) + f" = {derived.formula.text}", "bullet")]
        for gauge in definition.gauges.values():
            start, each_turn = _written(gauge.start), _written(gauge.each_turn)
            yield [
                self._bullet(
                    "gauge", name=strong(gauge.name), max=gauge.maximum.text, start=start, each=each_turn
                )
            ]
        for kind in definition.items.values():
            properties = join(map(self._stat, kind.properties.values()), " · ")
            yield [self._bullet("item", name=strong(kind.name), properties=properties or None)]

    def actions(self) -> Iterator[list[Line]]:
        definition = self._definition
        for action in definition.actions.values():
            about = [Line(text(action.about))] if action.about else []
            yield [Line(self._title(action)), *about, *self._block(action.block)]
        calls = {
            step.block: step.name for step in definition.all_steps if isinstance(step, steps.RoutineStep)
        }
        for block, name in calls.items():
            yield [Line(self._say("routine", name=strong(name))), *self._block(block)]

    def tables(self) -> Iterator[list[Line]]:
        definition, fight = self._definition, look_at(self._rules, new_state(self._rules))
        for effect in definition.effects.values():
            yield [self._bullet("effect", summary=effect_summary(fight, effect))]
        for die in definition.dice.values():
            yield [self._bullet("die", name=strong(die.name), faces=die.faces)]
        for table in definition.tables.values():
            rows = (Line(text(f"{row.text} → {_cell(row.value)}"), "bullet") for row in table.rows.lines)
            yield [Line(strong(table.name)), *rows]

    def contents(self) -> Iterator[Line]:
        """Yields the names that the other pages explain."""
        for key, named in (("stats", self._definition.stats), ("actions", self._definition.actions)):
            if names := shorten_list([each.name for each in named.values()], _MOST_NAMED):
                yield Line(self._voice.say(f"rules-understood.{key}", names=names), "bullet")

    def _say(self, key: str, /, **args: Sayable) -> Text:
        return self._voice.say(f"custom-help.{key}", **args)

    def _bullet(self, key: str, /, **args: Sayable) -> Line:
        return Line(self._say(key, **args), "bullet")

    def _stat(self, stat: StatDefinition) -> Text:
        if stat.choices:
            return self._say("choice", name=strong(stat.name), words=tuple(stat.choices.values()))
        return self._say("stat", name=strong(stat.name), value=stat.default)

    def _title(self, action: ActionDefinition) -> Text:
        kind = action.item_kind and self._definition.items[action.item_kind].name
        terms = {
            "targets": None if action.targets.text == "1" else action.targets.text,
            "with": kind,
            "takes": None if action.takes.text == "1" else action.takes.text,
            "cooldown": _written(action.cooldown),
            "range": _written(action.range),
        }
        said = [self._say("target", value=action.target.replace(" ", "_"))]
        said += (self._say(key, value=value) for key, value in terms.items() if value)
        return strong(action.name) + " · " + join([*said, *self._limits(action)], " · ")

    def _limits(self, limited: ActionDefinition | steps.OptionDefinition) -> Iterator[Text]:
        terms = {
            "cost": self._amounts(limited.cost),
            "uses": _written(limited.uses),
            "requires": _written(limited.requires),
        }
        return (self._say(key, value=value) for key, value in terms.items() if value)

    def _amounts(self, amounts: tuple[tuple[str, ParsedFormula], ...]) -> tuple[Phrase, ...]:
        gauges = self._definition.gauges
        return tuple(phrase("cost", amount=formula.text, label=gauges[key].name) for key, formula in amounts)

    def _block(self, block: BlockId, depth: int = 0, lead: Text | None = None) -> Iterator[Line]:
        """Yields a block's lines. Steps in a row share one, which starts with the `lead`."""
        run: list[Text] = []
        # What follows the lead's line belongs under it.
        later = depth + bool(lead)
        for step in self._definition.blocks[block]:
            run += filter(None, [self._step(step)])
            if branches := list(self._branches(step)):
                inner_depth = depth + 1 if (run or lead) and not isinstance(step, steps.IfStep) else later
                yield from self._line(depth, lead, run)
                for label, inner in branches:
                    yield from self._block(inner, inner_depth, label)
                depth, run, lead = later, [], None
        yield from self._line(depth, lead, run or ([self._say("nothing")] if lead else []))

    def _line(self, depth: int, lead: Text | None, run: list[Text]) -> Iterator[Line]:
        if lead or run:
            yield Line(text(f"{_INDENT * depth}▸ ") + join(filter(None, (lead, join(run, " · "))), " → "))

    def _branches(self, step: FileStep) -> Iterator[tuple[Text, BlockId]]:
        if isinstance(step, steps.ResultsStep):
            yield from ((strong(line.text), line.value) for line in step.bands.lines)
        elif isinstance(step, steps.ChoiceStep):
            yield from ((join([strong(o.name), *self._limits(o)], " · "), o.block) for o in step.options)
        elif isinstance(step, steps.IfStep):
            if step.then:
                yield self._say("if", value=step.condition.text), step.then
            if step.otherwise:
                yield self._say("else" if step.then else "unless", value=step.condition.text), step.otherwise

    def _step(self, step: FileStep) -> Text | None:
        match step:
            case steps.RollStep(rolled=rolled):
                written = self._definition.dice[rolled].name if isinstance(rolled, str) else rolled.text
                return self._say("roll", value=written, theirs=step.by_target)
            case steps.CompareStep():
                return self._say(step.kind.replace(" ", "-"), value=step.threshold.text)
            case steps.GaugeStep(is_blow=True):
                return self._say("heal" if step.adds else "damage", value=step.amounts[0][1].text)
            case steps.GaugeStep():
                amounts = self._amounts(step.amounts)
                return self._say("gains" if step.adds else "loses", value=amounts, theirs=step.on_target)
            case steps.EffectStep():
                names = tuple(f"{e.name} (⏱ {e.turns.text})" if e.turns else e.name for e in step.effects)
                return self._say("sheds" if step.lifts else "gets", value=names, theirs=step.on_target)
            case steps.LetStep():
                return join(f"{name} = {formula.text}" for _, name, formula in step.values)
            case steps.ChoiceStep():
                return self._say("chooses", theirs=step.by_target)
            case steps.RoutineStep():
                return self._say("do", value=step.name)
            case steps.TextStep():
                return self._say("text", value=shorten(PLACEHOLDER.sub(r"‹\1›", step.written), 80))
            case steps.OutcomeStep():
                return self._voice.say(f"outcome-{step.outcome}", is_blow=False)
            case steps.StopStep():
                return self._say("stop")
        return None


def _written(formula: ParsedFormula | None) -> str | None:
    return formula.text if formula else None


def _cell(cell: ParsedFormula | BandLines[ParsedFormula]) -> str:
    if isinstance(cell, ParsedFormula):
        return cell.text
    return " · ".join(f"{line.text} {line.value.text}" for line in cell.lines)
