"""Critical effects, which the GM chooses, and the blood that they cost."""

from typing import Literal, TypeAlias, get_args

from bot.core.downtime import Decree
from bot.core.effects import add_effect, lift_effect
from bot.core.fighter import condition
from bot.core.phrases import Phrase, Refusal, phrase
from bot.core.state import Proposal
from bot.rulesets.garde import events
from bot.rulesets.garde.status import CONFUSED, KNOCKED_OUT, GardeFight, GardeFighter, replace_wound
from bot.rulesets.garde.wording import describe, effect_label, find_wound, value_label
from bot.rulesets.garde.wounds import FLOWS, INJURIES, Wound, bounded

CriticalEffect: TypeAlias = Literal[
    "bleeding",
    "hemorrhage",
    "cracked_bone",
    "broken_bone",
    "shattered_bone",
    "severed_muscle",
    "confused",
    "knocked_out",
    "fatigue",
]

_EFFECTS: tuple[CriticalEffect, ...] = get_args(CriticalEffect)
_WITH_AMOUNT = (*FLOWS, "fatigue")


class Critical(Decree, tag="garde-critical"):
    effect: CriticalEffect | None = None
    amount: int | None = None
    wound: str | None = None
    remove: bool = False

    def run(self, fight: GardeFight, subject: GardeFighter, helper: GardeFighter) -> None:
        if self.effect in (CONFUSED, KNOCKED_OUT):
            raise Refusal("garde-effect-needs-fight", effect=effect_label(self.effect))
        self.enact(fight, subject)

    def enact(self, fight: GardeFight, target: GardeFighter) -> None:
        self._check_options()
        if self.effect is None:
            wound = find_wound(target, self.wound)
            fight.tell(events.Afflicted(fighter=target.id, effect=describe(target, wound), removed=True))
            replace_wound(target, wound, None)
            return
        label = effect_label(self.effect)
        fight.tell(events.Afflicted(fighter=target.id, effect=label, removed=self.remove))
        if self.effect == "fatigue":
            _tire(fight, target, -(self.amount or 0) if self.remove else self.amount or 0)
        elif self.effect in FLOWS or self.effect in INJURIES:
            self._change_wound(fight, target, self.effect)
        elif not self.remove:
            add_effect(fight, target, condition(self.effect, turns=1 if self.effect == CONFUSED else None))
        elif target.has(self.effect):
            lift_effect(fight, target, self.effect)
        else:
            raise Refusal("garde-effect-absent", name=target.name, effect=label)

    def _check_options(self) -> None:
        if self.effect is None and not self.remove:
            raise Refusal("garde-effect-needed")
        takes_amount = self.effect == "fatigue" or (self.effect in FLOWS and not self.remove)
        if takes_amount and (self.amount or 0) < 1:
            raise Refusal("garde-amount-needed")
        if not takes_amount and self.amount is not None:
            raise Refusal("garde-amount-unused")
        if self.wound is not None and self.effect in (CONFUSED, KNOCKED_OUT, "fatigue"):
            raise Refusal("garde-wound-unused", effect=effect_label(self.effect))

    def _change_wound(self, fight: GardeFight, target: GardeFighter, effect: str) -> None:
        old = find_wound(target, self.wound)
        if self.remove:
            candidates = target.base.wounds if self.wound is None else (old,)
            bearers = [wound for wound in candidates if getattr(wound, effect)]
            if not bearers:
                raise Refusal("garde-effect-absent", name=target.name, effect=effect_label(effect))
            old = bearers[-1]
        if effect in FLOWS:
            new = old.changed(**{effect: self.amount or 0, f"{effect}_stopped": False})
        elif self.remove:
            new = old.changed(**{effect: False})
        else:
            # A new injury opens a new first week, but undoes earlier care only if it calls for its own.
            care = "none" if INJURIES[effect].grade else old.care
            new = old.changed(**{effect: True}, days=0, care=care)
        replace_wound(target, old, new)
        fight.tell(events.WoundShown(wound=describe(target, new)))
        if not self.remove:
            _explain(fight, effect, self.amount or 0)


def _explain(fight: GardeFight, effect: str, amount: int) -> None:
    if effect in FLOWS:
        fight.tell(events.FlowExplained(amount=amount, grade=value_label(FLOWS[effect].grade)))
        return
    injury = INJURIES[effect]
    fight.tell(events.InjuryExplained(days=injury.days))
    if injury.grade:
        fight.tell(events.PenaltyLooms(grade=value_label(injury.grade), penalty=injury.penalty))


def _tire(fight: GardeFight, target: GardeFighter, amount: int) -> None:
    before = target.base.fatigue
    after = bounded(before - amount)
    target.base = target.base.with_values({"fatigue": after})
    target.status.fatigue_lost += before - after
    fight.tell(events.FatigueChanged(before=target.figure(before), after=target.figure(after)))


class Strain(Decree, tag="garde-strain"):
    """Reopens what was stopped; enough rest would have taken it off the wound."""

    wound: str | None = None

    def enact(self, fight: GardeFight, target: GardeFighter) -> None:
        candidates = target.base.wounds if self.wound is None else (find_wound(target, self.wound),)
        old = next((wound for wound in reversed(candidates) if wound.flows(stopped=True)), None)
        if old is None:
            raise Refusal("garde-nothing-to-reopen", name=target.name)
        new = old.changed(bleeding_stopped=False, hemorrhage_stopped=False, rested=0)
        replace_wound(target, old, new)
        fight.tell(events.Strained(fighter=target.id))
        fight.tell(events.WoundShown(wound=describe(target, new)))


def offer(fight: GardeFight, target: GardeFighter, wound: Wound) -> None:
    proposals = (
        Proposal(
            effect,
            Critical(
                target=target.id,
                effect=effect,
                wound=wound.name if effect in FLOWS or effect in INJURIES else None,
            ),
            asks_amount=effect in _WITH_AMOUNT,
        )
        for effect in _EFFECTS
    )
    wording: Phrase = phrase("garde-offer-critical", name=target.name, wound=wound.name)
    fight.offer(wording, *proposals)


def bleed(fight: GardeFight, fighter: GardeFighter) -> None:
    if losses := [wound.blood_loss for wound in fighter.base.wounds if wound.blood_loss]:
        fight.tell(events.Bled(fighter=fighter.id, losses=tuple(map(fighter.figure, losses))))
        fight.shift(fighter, "energy", -sum(losses))
