"""Whom a post calls, and what their notification says."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.core.base.names import shorten_list
from bot.core.base.phrases import Argument, Phrase
from bot.core.engine.authority import plays
from bot.core.engine.questions import Answer
from bot.core.model import events
from bot.core.model.fighter import NO_VITAL, AnyFighter
from bot.core.model.state import OpenQuestion
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.views.fighter_lines import SEPARATOR
from bot.store.fights.journal import Entry
from bot.text.document import Text, join
from bot.text.event_wording import EventWriter

_OPENS_A_TURN = (events.TurnStarted, events.TurnResumed, events.TurnRestored, events.StillToPlay)
_FOR_THE_GMS = (events.Decided, events.Paused, events.Vacated)
_MOST_NAMED, _MOST_REASONS = 3, 3


@dataclass(frozen=True, slots=True)
class Call:
    """The users that a post notifies, and the words that follow their mentions."""

    users: tuple[int, ...]
    gist: Text


def call_of(loaded: LoadedFight, entries: Sequence[Entry], writer: EventWriter) -> Call | None:
    """Returns the call of an exchange's post: to those whom it concerns or leaves awaited, but its author."""
    question, entry = loaded.state.prompt, entries[-1]
    author = next((seat.user_id for seat in loaded.seats if seat.number == entry.caller.seat), None)
    concerned = [(users, why) for users, why in _concerned(loaded, entry) if set(users) - {author}]
    awaited = [f for f in newly_awaited(loaded, entries) if set(loaded.users_of(f)) - {author}]
    asks_gm = question is not None and question.for_gm and question.entry == entry.number
    asked_gms = [user for user in loaded.gms() if user != author] if asks_gm else []
    groups = (*(users for users, _ in concerned), *map(loaded.users_of, awaited), asked_gms)
    users = tuple(dict.fromkeys(user for group in groups for user in group if user != author))
    if not users:
        return None
    if loaded.state.decided == entry.number and question is None:
        return Call(users, writer.voice.say("call-decided"))
    reasons = [writer.voice.word(why) for _, why in concerned]
    if question is not None and (awaited or asked_gms):
        reasons.insert(0, _question_gist(loaded, question, users, writer))
    elif awaited:
        reasons.insert(0, _turn_gist(loaded, awaited, users, writer, resumes=not opens_a_turn(entry)))
    return Call(users, join(list(dict.fromkeys(reasons))[:_MOST_REASONS], SEPARATOR))


def reminder_call(loaded: LoadedFight, late: Sequence[AnyFighter]) -> Call:
    users = tuple(dict.fromkeys(user for fighter in late for user in loaded.users_of(fighter)))
    writer = loaded.writer()
    gist = writer.voice.say("call-reminder", count=len(users))
    return Call(users, gist + _health(late[0], writer) if len(late) == 1 else gist)


def opens_a_turn(entry: Entry) -> bool:
    return any(isinstance(event, _OPENS_A_TURN) for event in entry.events)


def newly_awaited(loaded: LoadedFight, entries: Sequence[Entry]) -> list[AnyFighter]:
    """Returns the fighters newly awaited. In a shared turn, an answer counts only for whoever awaited it."""
    question, entry, fighters = loaded.state.prompt, entries[-1], loaded.state.awaited()
    if question is not None:
        return fighters if question.entry == entry.number else []
    if opens_a_turn(entry):
        return fighters
    if not any(isinstance(event, events.Answered | events.Abandoned) for event in entry.events):
        return []
    first = entries[0]
    is_shared = loaded.state.by_sides or len(fighters) > 1
    # An exchange that opens with an answer, after an undo say, does not tell who was waiting.
    if not is_shared or isinstance(first.command, Answer):
        return fighters
    return [fighter for fighter in fighters if plays(first.caller, fighter)]


def _concerned(loaded: LoadedFight, entry: Entry) -> Iterator[tuple[list[int], Phrase]]:
    """Yields the users who must hear of an event though nothing waits for them, with the reason."""
    fighters = loaded.state.fighters
    for event in entry.events:
        if isinstance(event, events.Dropped | events.TimedOut):
            named = (event.fighter,) if isinstance(event, events.Dropped) else event.fighters
            known = [fighters[key] for key in named if key in fighters]
            users = [user for fighter in known for user in loaded.users_of(fighter)]
            yield users, Phrase(f"call-{event.tag}", {"names": _names(known)})
        elif isinstance(event, events.Offered):
            key = loaded.catalogue.find(f"{event.wording.key}-gist") or "call-offered"
            yield loaded.deciders(), Phrase(key, event.wording.args)
        elif isinstance(event, _FOR_THE_GMS):
            yield loaded.deciders(), Phrase(f"call-{event.tag}")
        elif isinstance(event, events.Challenged | events.HandedOver):
            name = loaded.state.names()[event.fighter]
            yield loaded.users_at(event.seat), Phrase(f"call-{event.tag}", {"name": name})
        elif isinstance(event, events.OpponentAsked | events.OpponentRefused | events.ChallengeEnded):
            duel = loaded.state.duel
            yield loaded.users_at(*(duel.seats if duel else ())), Phrase(f"call-{event.tag}")


def _turn_gist(
    loaded: LoadedFight,
    awaited: list[AnyFighter],
    users: tuple[int, ...],
    writer: EventWriter,
    *,
    resumes: bool,
) -> Text:
    is_sealed, (fighter, *others) = loaded.state.turns.sealing, awaited
    if others:
        return writer.voice.say("call-shared-turn", sealed=is_sealed, names=_names(awaited), count=len(users))
    key = "call-sealed-turn" if is_sealed else "call-resumed-turn" if resumes else "call-turn"
    gist = writer.voice.say(key, own=_is_own(loaded, fighter, users), name=fighter.name)
    return gist + _health(fighter, writer)


def _question_gist(
    loaded: LoadedFight, question: OpenQuestion, users: tuple[int, ...], writer: EventWriter
) -> Text:
    """Returns the message `<question>-gist`, given the question's arguments, or else one that suits any."""
    voice, asked, fighter = writer.voice, question.question, loaded.state.fighters[question.fighter]
    key = voice.catalogue.find(f"{asked.key}-gist") or ("call-gm" if question.for_gm else "call-question")
    args: dict[str, Argument] = {**asked.args, "name": fighter.name, "own": _is_own(loaded, fighter, users)}
    gist = voice.say(key, **args)
    return gist if question.for_gm else gist + _health(fighter, writer)


def _is_own(loaded: LoadedFight, fighter: AnyFighter, users: tuple[int, ...]) -> bool:
    """Returns whether "you" can only mean this fighter: one player is called, who has no other."""
    owned = [
        other for other in loaded.state.fighters.values() if other.present and other.owner == fighter.owner
    ]
    return fighter.owner is not None and len(users) == len(owned) == 1


def _health(fighter: AnyFighter, writer: EventWriter) -> Text:
    if fighter.id in writer.voice.hidden or fighter.vital == NO_VITAL:
        return Text()
    return Text() + " " + writer.health(fighter.id, fighter.gauges[fighter.vital])


def _names(fighters: Sequence[AnyFighter]) -> tuple[Phrase | str, ...]:
    return shorten_list([fighter.name for fighter in fighters], _MOST_NAMED)
