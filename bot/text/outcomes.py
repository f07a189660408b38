"""How each kind of outcome looks, and the headline that tells it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from bot.core.base.phrases import FighterId, Phrase
from bot.core.base.totals import Total
from bot.core.model import events
from bot.core.model.events import Event, Outcome
from bot.text.document import Document, Line, Text, Tone, text

if TYPE_CHECKING:
    from bot.text.event_wording import EventWriter

# The gravest first: of several outcomes, it gives a card its color and a post its gist.
LOOKS: dict[Outcome, tuple[str, Tone]] = {
    "fall": ("💀", Tone.FALL),
    "critical": ("✨", Tone.CRITICAL),
    "hit": ("💥", Tone.HIT),
    "harm": ("🩸", Tone.HIT),
    "fumble": ("💢", Tone.FUMBLE),
    "healing": ("💚", Tone.HEALING),
    "success": ("✅", Tone.SUCCESS),
    "partial": ("🔸", Tone.ACTION),
    "defense": ("🛡️", Tone.DEFENSE),
    "miss": ("💨", Tone.MISS),
    "failure": ("❌", Tone.MISS),
    "roll": ("🎲", Tone.ACTION),
}
_TONES = list(dict.fromkeys(tone for _, tone in LOOKS.values()))
# An action's outcome is the last that its events give, except that these stand when the others follow.
_OUTLASTS: dict[Outcome | None, tuple[Outcome, ...]] = {
    "critical": ("hit", "healing", "success"),
    "defense": ("miss", "defense"),
    "hit": ("success",),
    "roll": ("success",),
}


@dataclass(slots=True)
class TargetOutcome:
    """What an action has come to for one target, as its events are read in turn."""

    actor: FighterId | None = None
    declared: Outcome | None = None
    # The event that gave it, whose message's `.outcome` may word it.
    source: Event | None = None
    target: FighterId | str | None = None
    # The changes of the target's vital gauge.
    changes: list[events.GaugeChanged] = field(default_factory=list)
    falls: bool = False
    # The effect that the action put on the target.
    effect: Phrase | None = None
    # The latest total of each field name, for `.outcome`.
    totals: dict[str, Total] = field(default_factory=dict)
    # These two are those of the action's heading.
    keeps_target: bool = False
    names_answers: bool = False

    def read(self, event: Event, vital: str) -> None:
        is_change = isinstance(event, events.GaugeChanged | events.WentOut)
        if self.keeps_target and is_change and vars(event)["fighter"] != self.target:
            return
        if moves_health(event, vital):
            assert isinstance(event, events.GaugeChanged)
            self.target = event.fighter
            self.changes.append(event)
        elif isinstance(event, events.WentOut):
            # An actor who falls from the action's cost is not its outcome.
            if event.fighter != self.actor or self.changes:
                self.target, self.falls = event.fighter, True
        elif isinstance(event, events.EffectAdded) and event.fighter == self.target:
            self.effect = event.name
        elif (target := event.aimed_at()) is not None and not self.changes:
            self.target = target
        if (kind := event.outcome()) and kind not in _OUTLASTS.get(self.declared, ()):
            self.declared, self.source = kind, event
        if event.working:
            self.totals |= {name: value for name, value in vars(event).items() if type(value) is Total}

    def tells(self, event: Event) -> bool:
        """Returns whether the headline says all that the event does."""
        if isinstance(event, events.WentOut):
            return self.falls and event.fighter == self.target
        return event.layout == "target" and not event.working

    @property
    def amount(self) -> int:
        return sum(change.amount for change in self.changes)

    @property
    def kind(self) -> Outcome | None:
        if self.falls:
            return "fall"
        if self.amount > 0:
            return "critical" if self.declared == "critical" else "healing"
        if self.amount < 0:
            is_blow = self.declared in ("critical", "hit") or (
                self.keeps_target and self.declared == "partial"
            )
            return self.declared if is_blow else "harm"
        return self.declared


def moves_health(event: Event, vital: str) -> bool:
    """Returns whether the event deals damage or heals, rather than sets a gauge to a figure."""
    return isinstance(event, events.GaugeChanged) and event.gauge == vital and event.amount != 0


def gravest(kinds: Iterable[Outcome]) -> Outcome:
    return min(kinds, key=list(LOOKS).index)


def gist_of(shown: Document) -> Text:
    """Returns the headline of a document's gravest outcome, or no text."""
    headlines = [(_TONES.index(section.tone), section.headline) for section in shown if section.headline]
    return min(headlines, key=lambda pair: pair[0])[1] if headlines else Text()


def is_headline(line: Line) -> bool:
    return line.kind == "heading" and str(line.text).startswith(tuple(icon for icon, _ in LOOKS.values()))


def headline(outcome: TargetOutcome, writer: EventWriter, *, short: bool = False) -> Text:
    """Returns `💥 Hit: Orc loses 11 HP`. The `short` form is for one target among several."""
    kind = outcome.kind
    assert kind is not None
    return text(f"{LOOKS[kind][0]} ") + _sentence(outcome, kind, writer, short=short)


def headline_of_several(outcomes: list[TargetOutcome], kind: Outcome, writer: EventWriter) -> Text:
    """Returns `💥 2 of 3 targets hit`, with the icon of `kind`."""
    healed = sum(outcome.amount > 0 for outcome in outcomes)
    hit = sum(outcome.amount < 0 or outcome.kind in ("hit", "fall") for outcome in outcomes)
    if healed and not hit:
        said = writer.voice.say("outcome-several-healed", count=healed)
    else:
        falls = sum(outcome.falls for outcome in outcomes)
        said = writer.voice.say("outcome-several-hit", count=hit, targets=len(outcomes), falls=falls)
    return text(f"{LOOKS[kind][0]} ") + said


def headline_of_blows(outcomes: list[TargetOutcome], kind: Outcome, writer: EventWriter) -> Text | None:
    """Returns `💥 2 hits: Orc loses 19 HP`, if several actions harmed one fighter and nobody else."""
    blows = [outcome for outcome in outcomes if outcome.amount]
    if len(blows) <= 1 or any(blow.amount > 0 or blow.target != blows[0].target for blow in blows):
        return None
    together = replace(blows[-1], changes=[change for blow in blows for change in blow.changes])
    assert together.target is not None
    detail = _change(together, name_of(together.target, writer), writer)
    word = writer.voice.say("outcome-blows", count=len(blows))
    return text(f"{LOOKS[kind][0]} ") + writer.voice.say("outcome-with", word=word, detail=detail)


def name_of(target: FighterId | str, writer: EventWriter) -> str:
    return target if isinstance(target, str) else writer.names[target]


def _sentence(outcome: TargetOutcome, kind: Outcome, writer: EventWriter, *, short: bool) -> Text:
    voice, scope = writer.voice, f"{writer.ruleset}:outcome"
    target = None if outcome.target is None else name_of(outcome.target, writer)
    if outcome.falls or outcome.amount:
        change = _change(outcome, target, writer)
        if kind == "fall" and outcome.declared == "critical":
            kind = "critical"
        if kind in ("fall", "harm") or (short and kind != "critical"):
            return change
        return voice.say("outcome-with", word=_word(outcome, kind, writer), detail=change)
    if sentence := _from_source(outcome, kind, "headline", writer):
        return sentence
    word, actor = _word(outcome, kind, writer), outcome.actor
    if target is not None and kind in ("miss", "defense"):
        return voice.say("outcome-with", word=word, detail=voice.say(f"{scope}-unharmed", target=target))
    if target is not None and outcome.effect and kind in ("hit", "critical", "success", "partial"):
        detail = voice.say("outcome-effect", target=target, effect=outcome.effect)
        return voice.say("outcome-with", word=word, detail=detail)
    if target is not None and (short or kind == "hit"):
        return voice.say("outcome-with", word=word, detail=target)
    if actor is not None and kind in ("critical", "fumble", "success", "partial", "failure"):
        return voice.say("outcome-for", word=word, actor=writer.names[actor])
    return word


def _word(outcome: TargetOutcome, kind: Outcome, writer: EventWriter) -> Text:
    own = _from_source(outcome, kind, kind, writer) or _from_source(outcome, kind, "outcome", writer)
    return own or writer.voice.say(f"{writer.ruleset}:outcome-{kind}", is_blow=outcome.amount < 0)


def _from_source(outcome: TargetOutcome, kind: Outcome, attribute: str, writer: EventWriter) -> Text:
    """Returns that attribute of the message of the event which gave the outcome, or no text."""
    source = outcome.source
    key = writer.voice.catalogue.find(f"{source.tag}.{attribute}") if source else None
    if source is None or key is None or kind != outcome.declared:
        return Text()
    return writer.say(source, key, **{name: total.figure for name, total in outcome.totals.items()})


def _change(outcome: TargetOutcome, target: str | None, writer: EventWriter) -> Text:
    """Words a gain or a loss. Of a hidden fighter it gives what was dealt, not what its gauge took."""
    changes, hidden = outcome.changes, outcome.target in writer.voice.hidden
    moved = outcome.amount if hidden or not changes else changes[-1].after.value - changes[0].before.value
    key = "fall" if outcome.falls else "gain" if outcome.amount > 0 else "loss"
    label = Phrase(
        writer.voice.catalogue.find(f"{writer.ruleset}-vital-unit") or f"{writer.ruleset}:key-{writer.vital}"
    )
    return writer.voice.say(
        f"{writer.ruleset}:outcome-{key}", target=target, amount=abs(moved), label=label, hidden=hidden
    )
