"""How a stored roll is shown: in full, as a stub, or in a list."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.base.custom_keys import is_custom
from bot.core.base.names import shorten
from bot.core.dice.doubts import doubt_about
from bot.core.dice.outcome import RollOutcome
from bot.core.dice.parser import parse
from bot.core.dice.roller import replay
from bot.core.model.fighter import NO_VITAL
from bot.services.shared.app import App
from bot.services.shared.posts import Choice, Control, Post
from bot.services.views.copy_buttons import COPY_ROLL, copy_control
from bot.store.rolls.rolls import SheetRoll, StoredRoll, TypedRoll
from bot.text import outcomes
from bot.text.document import Document, Line, Text, Tone, document, join, strong, text
from bot.text.event_wording import EventWriter
from bot.text.rolls import outcome_first, outcome_icon, outcome_words, roll_lines, roll_summary
from bot.text.voice import DIE, Voice

AGAIN, REVEAL, OPEN = "roll_again", "roll_reveal", "roll_open"
_GIST_LENGTH = 300


def result_of(rolled: Sequence[RollOutcome], label: str, voice: Voice, portrait: str = "") -> Document:
    """Returns a card for each roll: its outcome, its labels, its working, and a hint if it is doubtful."""
    cards: Document = ()
    for outcome in rolled:
        lead, *working = outcome_first(voice, outcome)
        # As headings, labels would stand a blank line away from the outcome.
        below = [replace(line, kind="plain") for line in (*_label_lines("" if cards else label), *working)]
        if doubt := doubt_about(outcome.notation, outcome.values):
            below.append(Line(voice.word(doubt)))
        cards += document(lead, *below, tone=Tone.ACTION, picture="" if cards else portrait)
    return cards


def working_of(rolled: Sequence[RollOutcome], label: str, voice: Voice) -> Document:
    return document(*_label_lines(label), *(line for each in rolled for line in roll_lines(voice, each)))


def gist_of(rolled: Sequence[RollOutcome], author: Text | str, voice: Voice) -> Text:
    """Returns what a notification says of rolls. Labels are left out, as a link in one would unfold."""
    said = join((outcome_words(voice, outcome) for outcome in rolled), " · ")
    if len(str(said)) > _GIST_LENGTH:
        said = text(shorten(str(said), _GIST_LENGTH))
    return voice.say("roll-gist", icon=outcome_icon(*rolled), user=author, outcome=said)


def in_full(app: App, roll: StoredRoll, voice: Voice) -> Document:
    return with_copy_button(app, roll, voice).document


def unsigned(app: App, roll: StoredRoll, voice: Voice, *, for_forum: bool = False) -> Document:
    """Returns a roll as exports give it: its working, with no signature. A blind one keeps its secret."""
    if isinstance(roll.content, SheetRoll):
        return _sheet_roll(app, roll.content, roll.label, voice, for_forum=for_forum)
    if roll.visibility == "blind":
        return document(*_label_lines(roll.label), text(roll.content.as_typed))
    if roll.content.words:
        return document(*_label_lines(roll.label), _words_rolled(roll.content, voice))
    return working_of(_outcomes(roll.content), roll.label, voice)


def with_copy_button(app: App, roll: StoredRoll, voice: Voice) -> Post:
    """Returns a roll's post. That of a secret roll has no gist."""
    content, gist = roll.content, Text()
    if isinstance(content, SheetRoll):
        first, *others = _sheet_roll(app, content, roll.label, voice)
        shown = (replace(first, picture=content.portrait), *others)
        gist = outcomes.gist_of(shown)
    elif content.words:
        faces = join(content.words)
        labels = (replace(line, kind="plain") for line in _label_lines(roll.label))
        lead = Line(text(f"{DIE} ") + faces, "heading")
        shown = document(lead, *labels, _words_rolled(content, voice), tone=Tone.ACTION)
        if roll.is_open:
            gist = voice.say(
                "roll-gist", icon=DIE, user=_author(roll, voice), outcome=shorten(str(faces), _GIST_LENGTH)
            )
    else:
        rolled = _outcomes(content)
        shown = result_of(rolled, roll.label, voice, content.portrait)
        if roll.is_open:
            gist = gist_of(rolled, _author(roll, voice), voice)
    return Post(
        signed(shown, signature(roll, voice)), (copy_control(COPY_ROLL, roll.id, 0, voice),), gist=gist
    )


def stub(roll: StoredRoll, voice: Voice) -> Post:
    """Returns the public notice of a secret roll. It omits the label and notation, which may be secret."""
    return Post(document(signature(roll, voice)), stub_controls(roll, voice))


def in_brief(app: App, roll: StoredRoll, voice: Voice) -> list[Line]:
    lines = [Line(signature(roll, voice), "heading")]
    if not roll.is_open:
        return lines
    if isinstance(roll.content, SheetRoll):
        shown = _sheet_roll(app, roll.content, "", voice)
        return [*lines, *(Line(line.text) for section in shown for line in section.lines)]
    if roll.content.words:
        start = text(f"{shorten(roll.label)} · ") if roll.label else Text()
        return [*lines, Line(start + _words_rolled(roll.content, voice))]
    for index, outcome in enumerate(_outcomes(roll.content)):
        label = shorten(outcome.notation.label if index else roll.label or outcome.notation.label)
        summary = roll_summary(voice, outcome)
        lines.append(Line(text(f"{label} · ") + summary if label else summary))
    return lines


def signature(roll: StoredRoll, voice: Voice) -> Text:
    kind = "revealed" if roll.revealed else roll.visibility
    return voice.say("roll-signature", kind=kind, number=roll.number, user=_author(roll, voice))


def signed(shown: Document, closing: Text) -> Document:
    *others, last = shown
    return (*others, replace(last, lines=(*last.lines, Line(closing))))


def again_control(roll: StoredRoll, voice: Voice) -> Control:
    return Control(AGAIN, roll.id, 0, (Choice("again", voice.plain("button-roll-again")),))


def stub_controls(roll: StoredRoll, voice: Voice) -> tuple[Control, ...]:
    if roll.visibility in ("gm", "blind"):
        return (Control(OPEN, roll.id, 0, (Choice("open", voice.plain("button-roll-open"), "main"),)),)
    if roll.visibility == "hidden" and not roll.revealed:
        return (Control(REVEAL, roll.id, 0, (Choice("reveal", voice.plain("button-roll-reveal"), "main"),)),)
    return ()


def _author(roll: StoredRoll, voice: Voice) -> Text | str:
    return roll.user_name or voice.say("roll-unnamed-author", id=str(roll.user_id))


def _label_lines(label: str) -> list[Line]:
    return [Line(text(label), "heading", is_free_text=True)] if label else []


def _words_rolled(roll: TypedRoll, voice: Voice) -> Text:
    return voice.say("custom-face", die=roll.dice, face=strong(join(roll.words)))


def _outcomes(roll: TypedRoll) -> list[RollOutcome]:
    return replay([parse(dice) for dice in (roll.dice, *roll.others)], roll.draws, roll.values)


def _sheet_roll(app: App, roll: SheetRoll, note: str, voice: Voice, *, for_forum: bool = False) -> Document:
    # A custom ruleset may be gone by now, and its rolls hold their own words.
    vital = NO_VITAL if is_custom(roll.ruleset) else app.rulesets[roll.ruleset].rules.vital
    writer = EventWriter(voice, roll.ruleset, vital, roll.names, notes={0: note}, for_forum=for_forum)
    return writer.tell(roll.events)
