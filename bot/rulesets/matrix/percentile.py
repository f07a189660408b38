"""The one roll of the game, and the contest between two that succeed."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.core.chances import PERCENTILE
from bot.core.phrases import Phrase
from bot.core.totals import Term, Total
from bot.rulesets.matrix.status import MatrixFight, MatrixFighter

Reason: TypeAlias = Literal["tens", "same_tens", "faith", "lower", "identical"]


@dataclass(frozen=True, slots=True)
class TalentRoll:
    face: int
    threshold: Total
    succeeds: bool


@dataclass(frozen=True, slots=True)
class Verdict:
    lands: bool
    reason: Reason


def succeeds(face: int, threshold: int) -> bool:
    return face < min(threshold, PERCENTILE)


def tens(face: int) -> int:
    """The tens die: 70 reads 7, and both 05 and 100 read 0."""
    return face % PERCENTILE // 10


def modifier_term(modifier: int) -> Term:
    return Term(modifier, label=Phrase("term-modifier"))


def roll_under(
    fight: MatrixFight, fighter: MatrixFighter, threshold: Total, label: str = "roll"
) -> TalentRoll:
    [face] = fight.roll(fighter, label, 1, PERCENTILE)
    return TalentRoll(face, threshold, succeeds(face, threshold.value))


def contest(attack: int, opposition: int, *, attacker_has_faith: bool, opponent_has_faith: bool) -> Verdict:
    """Whether an attack lands, when both its roll and the one that opposes it succeeded."""
    if attacker_has_faith != opponent_has_faith:
        return Verdict(attacker_has_faith, "faith")
    if attack == opposition:
        return Verdict(True, "identical")
    if not attacker_has_faith:
        return Verdict(attack < opposition, "lower")
    if tens(attack) == tens(opposition):
        return Verdict(attack < opposition, "same_tens")
    return Verdict(tens(attack) > tens(opposition), "tens")
