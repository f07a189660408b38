"""The three stabilizations: whole turns in a fight, immediate outside one."""

from dataclasses import dataclass, replace

from bot.core.commands import Action
from bot.core.downtime import Errand
from bot.core.effects import lift_effect
from bot.core.names import lookup
from bot.core.options import aimed
from bot.core.phrases import Phrase, Refusal, phrase
from bot.rulesets.garde import events, scores
from bot.rulesets.garde.attack import Attack
from bot.rulesets.garde.house import GardeHouse
from bot.rulesets.garde.status import KNOCKED_OUT, Care, GardeFight, GardeFighter, replace_wound
from bot.rulesets.garde.wording import describe, find_wound, value_label
from bot.rulesets.garde.wounds import Grade, Wound, covers


@dataclass(frozen=True, slots=True)
class Thresholds:
    medicine: int | None
    endurance: int


THRESHOLDS: dict[Grade, Thresholds] = {
    "simple": Thresholds(None, 18),
    "normal": Thresholds(21, 18),
    "grave": Thresholds(26, 20),
}


def turns_of(grade: Grade, house: GardeHouse) -> int:
    return {"simple": 1, "normal": 2, "grave": house.grave_turns}[grade]


class Stabilize(Action, Errand, tag="garde-stabilize"):
    """With no `target`, the medic is its own patient."""

    grade: Grade
    target: str | None = None
    wound: str | None = None

    def check(self, fight: GardeFight, actor: GardeFighter) -> None:
        patient = self._patient(fight, actor)
        if actor.has(KNOCKED_OUT) and (self.grade != "simple" or patient is not actor):
            raise Refusal("garde-unconscious", name=actor.name)
        if any(isinstance(action, Attack) for action in actor.played):
            raise Refusal("garde-care-after-attack", name=actor.name)
        if patient.has("fled"):
            raise Refusal("target-fled", name=patient.name)
        self._treated(patient)

    def perform(self, fight: GardeFight, actor: GardeFighter) -> None:
        self._start(fight, actor, self._patient(fight, actor), turns_of(self.grade, fight.house))

    def run(self, fight: GardeFight, subject: GardeFighter, helper: GardeFighter) -> None:
        self._start(fight, helper, subject, turns=1)

    def ends_turn(self) -> bool:
        return True

    def label(self) -> Phrase:
        return aimed(_title(self.grade), self.target)

    def _patient(self, fight: GardeFight, actor: GardeFighter) -> GardeFighter:
        return actor if self.target is None else fight.find(self.target)

    def _start(self, fight: GardeFight, medic: GardeFighter, patient: GardeFighter, turns: int) -> None:
        wound = self._treated(patient)
        care = Care(patient.id, self.grade, wound.name if wound else None, turns)
        _announce(fight, medic, care)
        if turns == 1:
            _conclude(fight, medic, care)
        else:
            medic.status.care = care

    def _treated(self, patient: GardeFighter) -> Wound | None:
        """Critical effects come first, then waking the patient, then a wound with no effect."""
        wounds = patient.base.wounds if self.wound is None else (find_wound(patient, self.wound),)
        needy = [(wound, need) for wound in reversed(wounds) if (need := wound.need)]
        if helped := next((wound for wound, need in needy if covers(self.grade, need)), None):
            return helped
        if patient.has(KNOCKED_OUT) and self.wound is None:
            return None
        plain = [wound for wound in wounds if wound.is_plain and wound.care == "none"]
        if plain and (self.grade == "simple" or not needy):
            return plain[-1]
        if needy:
            raise Refusal("garde-grade-too-low", wound=needy[0][0].name, grade=value_label(needy[0][1]))
        raise Refusal(
            "garde-nothing-to-stabilize", name=patient.name, wound=wounds[0].name if self.wound else None
        )


def _title(grade: Grade) -> Phrase:
    return phrase("garde-stabilize", grade=value_label(grade))


def _announce(fight: GardeFight, medic: GardeFighter, care: Care) -> None:
    action = aimed(_title(care.grade), None if care.patient == medic.id else fight[care.patient].name)
    if care.wound is not None:
        action = scores.detailed(action, phrase("garde-of-wound", wound=care.wound))
    fight.tell(events.Announced(fighter=medic.id, action=action))


def interrupt_if_impossible(fight: GardeFight, medic: GardeFighter) -> None:
    if care := medic.status.care:
        patient = fight[care.patient]
        if not medic.able or medic.has(KNOCKED_OUT) or not patient.reachable:
            medic.status.care = None
            fight.tell(events.CareInterrupted(fighter=medic.id))


def spend_turn(fight: GardeFight, medic: GardeFighter) -> None:
    interrupt_if_impossible(fight, medic)
    if (care := medic.status.care) is None:
        return
    if care.turns_left > 1:
        medic.status.care = replace(care, turns_left=care.turns_left - 1)
        fight.tell(events.CareGoesOn(fighter=medic.id, turns=care.turns_left - 1))
    else:
        medic.status.care = None
        _announce(fight, medic, care)
        _conclude(fight, medic, care)


def _conclude(fight: GardeFight, medic: GardeFighter, care: Care) -> None:
    patient, thresholds = fight[care.patient], THRESHOLDS[care.grade]
    skilled = thresholds.medicine is None or _test(
        fight, medic, "medicine", thresholds.medicine, medic.sheet.dexterity, medic.sheet.medicine
    )
    sheet = patient.sheet
    endured = _test(fight, patient, "endurance", thresholds.endurance, sheet.constitution, sheet.willpower)
    fight.tell(events.CareEnded(fighter=patient.id, succeeded=skilled and endured))
    if not (skilled and endured):
        return
    if care.wound is not None and (old := lookup(care.wound, patient.base.wounds)):
        new = old.stabilized(care.grade)
        replace_wound(patient, old, new)
        fight.tell(events.WoundShown(wound=describe(patient, new)))
    lift_effect(fight, patient, KNOCKED_OUT)


def _test(fight: GardeFight, fighter: GardeFighter, label: str, threshold: int, *values: int) -> bool:
    score = scores.roll_score(fight, fighter, label, *map(fighter.term, values))
    passes = fight.house.passes(score.value, threshold)
    fight.tell(events.Tested(roll=label, score=score, threshold=threshold, passes=passes))
    return passes
