"""Asking questions, and taking the answers to questions and offers."""

from dataclasses import replace
from typing import Any, cast

from bot.core.base.phrases import FighterId, Phrase, Refusal
from bot.core.engine.authority import choose_actor, controls, may_judge, plays
from bot.core.model import events
from bot.core.model.commands import Command
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import AnyFighter
from bot.core.model.state import OpenQuestion
from bot.core.model.steps import Question


def choice_label(ruleset: str, key: str) -> Phrase:
    return Phrase(f"{ruleset}:choice-{key}")


def ask(fight: AnyFight, question: Question) -> bool:
    """Answers the top question if it needs no person, else asks it. Returns whether it is answered."""
    state = fight.state
    options = question.options(fight)
    keys = [option.key for option in options]
    reactions = () if question.for_gm else fight[question.fighter].reactions
    reaction = next((key for key in reactions if key in keys), None)
    conceivable = question.conceivable(fight) if keys and fight[question.fighter].hidden else ()
    if reactions and len(keys) == 1:
        reaction = keys[0]
    if len(keys) <= 1 and not conceivable:
        _pop(fight)
        if keys:
            question.answer(fight, keys[0])
    elif reaction is not None:
        _take(fight, question, reaction, "reaction")
    elif question.for_gm and (judges := state.judges(question.fighter)) and not _can_answer(judges[0]):
        # A question's last option is the one that grants nothing.
        _take(fight, question, keys[-1], "default")
    elif (by := _automatic_answerer(fight, question.fighter)) and (default := question.default(options)):
        _take(fight, question, question.best(fight, options) if by == "autopilot" else default, by)
    elif state.prompt is not None and state.prompt.public_keys == (conceivable or tuple(keys)):
        state.prompt = replace(
            state.prompt, options=tuple(options), default=question.default(options), conceivable=conceivable
        )
        return False
    else:
        state.prompt = OpenQuestion(
            number=fight.next_number(),
            entry=state.entry,
            fighter=question.fighter,
            for_gm=question.for_gm,
            question=question.wording(fight),
            options=tuple(options),
            default=question.default(options),
            conceivable=conceivable,
        )
        fight.tell(events.Asked(fighter=question.fighter, question=state.prompt.question))
        return False
    return True


def _can_answer(judge: AnyFighter) -> bool:
    return judge.present and not judge.away


def _automatic_answerer(fight: AnyFight, fighter: FighterId) -> events.Answerer | None:
    run = fight.state.pilot
    return "autopilot" if run and fighter in run.turns else "default" if fight[fighter].away else None


def _pop(fight: AnyFight) -> None:
    fight.state.steps, fight.state.prompt = fight.state.steps[:-1], None


def take(fight: AnyFight, choice: str, by: events.Answerer) -> None:
    """Answers the open question."""
    _take(fight, cast(Question, fight.state.steps[-1]), choice, by)


def _take(fight: AnyFight, question: Question, choice: str, by: events.Answerer) -> None:
    _pop(fight)
    fight.tell(events.Answered(fighter=question.fighter, choice=choice_label(fight.rules.id, choice), by=by))
    question.answer(fight, choice)


class Answer(Command, tag="answer"):
    """Answers the open question, or an offer. A button gives the `number`, so it can answer no other."""

    choice: str
    number: int | None = None
    actor: str | None = None
    amount: int | None = None

    def apply(self, fight: AnyFight) -> None:
        asked = fight.state.prompt
        if (offer := self._offer(fight)) is not None:
            Accept(number=offer, choice=self.choice, amount=self.amount).apply(fight)
            return
        if asked is None or self.number not in (None, asked.number):
            raise Refusal("no-prompt" if self.number is None else "prompt-stale")
        fighter = fight[asked.fighter]
        if asked.for_gm and not may_judge(fight, asked.fighter):
            raise Refusal("duel-for-opponent" if fight.state.duel else "prompt-for-gm")
        may_answer = asked.for_gm or controls(fight.caller, fighter)
        if not may_answer or (self.actor and fight.find(self.actor) is not fighter):
            raise Refusal("prompt-not-yours", name=fighter.name)
        if all(option.key != self.choice for option in asked.options):
            labels = tuple(choice_label(fight.rules.id, option.key) for option in asked.options)
            raise Refusal("choice-not-offered", choices=labels)
        own = plays(fight.caller, fighter) and not asked.for_gm
        take(fight, self.choice, "player" if own else "gm")

    def _offer(self, fight: AnyFight) -> int | None:
        """Returns the number of the latest offer that a GM's typed answer fits, unless the question does."""
        state = fight.state
        asked = state.prompt and any(option.key == self.choice for option in state.prompt.options)
        if asked or self.number is not None or not fight.caller.is_gm:
            return None
        offers = state.offers
        if self.actor:
            name = fight.find(self.actor).name
            offers = tuple(offer for offer in offers if offer.wording.args.get("name", name) == name)
        fitting = (o.number for o in reversed(offers) for choice in o.proposals if choice.key == self.choice)
        return next(fitting, None)


class SetReactions(Command, tag="set-reactions"):
    """Sets a fighter's standing answers, in order of preference. With none, it is asked each time."""

    lasting = True

    choices: tuple[str, ...]
    actor: str | FighterId | None = None

    def apply(self, fight: AnyFight) -> None:
        actor = choose_actor(fight, self.actor)
        actor.reactions = self.choices
        labels = tuple(choice_label(fight.rules.id, choice) for choice in self.choices)
        fight.tell(events.ReactionsSet(fighter=actor.id, choices=labels))


class Accept(Command, tag="accept"):
    """Carries out the GM's choice on an offer."""

    gm_only = True
    by_consent = "ruling"

    number: int
    choice: str
    amount: int | None = None

    def apply(self, fight: AnyFight) -> None:
        offers = fight.state.offers
        choices = (choice for offer in offers if offer.number == self.number for choice in offer.proposals)
        chosen = next((choice for choice in choices if choice.key == self.choice), None)
        if chosen is None:
            raise Refusal("offer-stale")
        if chosen.asks_amount != (self.amount is not None):
            raise Refusal("offer-amount", needed=chosen.asks_amount)
        fight.state.offers = tuple(offer for offer in offers if offer.number != self.number)
        command: Any = chosen.command
        (replace(command, amount=self.amount) if chosen.asks_amount else command).apply(fight)
