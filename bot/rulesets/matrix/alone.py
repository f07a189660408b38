"""Rolls with no encounter, where a typed number stands for the opponent's successful roll."""

from bot.core.events import DamageIfItLands
from bot.core.totals import Total
from bot.rulesets.matrix import blows, events
from bot.rulesets.matrix.blows import Blow
from bot.rulesets.matrix.percentile import contest, roll_under
from bot.rulesets.matrix.status import MatrixFight, MatrixFighter

# The opponent's sheet is unknown, so each contest is settled both ways.
_WITH_AND_WITHOUT_FAITH = (True, False)


def strike(fight: MatrixFight, actor: MatrixFighter, blow: Blow, against: int | None) -> None:
    roll = roll_under(fight, actor, blow.threshold)
    fight.tell(events.Rolled(fighter=actor.id, talent=fight.label(blows.talent_of(blow.weapon)), roll=roll))
    if not roll.succeeds:
        return
    may_land = against is None
    if against is not None:
        has_faith = actor.sheet.faith_score > 0
        for other in _WITH_AND_WITHOUT_FAITH:
            verdict = contest(roll.face, against, attacker_has_faith=has_faith, opponent_has_faith=other)
            may_land |= verdict.lands
            fight.tell(
                events.ContestedAlone(
                    against=against, with_faith=other, attack=roll.face, opposition=against, verdict=verdict
                )
            )
    if blow.maneuver == "botte":
        may_land = True
        fight.tell(events.DodgeIgnored())
    if may_land and (damage := blows.roll_damage(fight, actor, blow)):
        fight.tell(DamageIfItLands(damage=blows.for_all_attacks(damage, blow)))


def dodge(fight: MatrixFight, actor: MatrixFighter, threshold: Total, against: int | None) -> None:
    roll = roll_under(fight, actor, threshold)
    fight.tell(events.Rolled(fighter=actor.id, talent=None, roll=roll))
    if roll.succeeds and against is not None:
        has_faith = actor.sheet.faith_score > 0
        for other in _WITH_AND_WITHOUT_FAITH:
            verdict = contest(against, roll.face, attacker_has_faith=other, opponent_has_faith=has_faith)
            fight.tell(
                events.ContestedAlone(
                    against=against, with_faith=other, attack=against, opposition=roll.face, verdict=verdict
                )
            )
