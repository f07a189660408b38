"""What an attack must beat: the Defense, under cover, outnumbering and Forteresse."""

from bot.core.phrases import Phrase
from bot.core.totals import Term, Total, total
from bot.rulesets.astrale import events
from bot.rulesets.astrale.sheet import MOST_FORTRESS
from bot.rulesets.astrale.status import AstraleFight, AstraleFighter

COVER_BONUS = 8
OUTNUMBERING_STEP = 3
FORTRESS_COST = 1

_COVER = Term(COVER_BONUS, label=Phrase("astrale-term-cover"))


def defense_of(fighter: AstraleFighter, outnumbering: int = 0) -> Total:
    sheet = fighter.sheet
    return total(
        fighter.term(sheet.natural_defense),
        _COVER if fighter.status.in_cover else fighter.term(sheet.speed, "astrale-term-speed"),
        fighter.term(sheet.defense_bonus, "astrale-term-bonus"),
        fighter.term(-outnumbering, "astrale-term-outnumbering"),
    )


def meet(fight: AstraleFight, target: AstraleFighter, attacker: AstraleFighter) -> Total:
    """Count the attacker among this round's, and give the Defense that it meets."""
    attackers = target.status.attackers
    outnumbering = dict(attackers).get(attacker.id)
    if outnumbering is None:
        outnumbering = attackers[-1][1] + _next_step(fight, target) if attackers else 0
        target.status.attackers += ((attacker.id, outnumbering),)
    return defense_of(target, outnumbering)


def fortress_rank(fighter: AstraleFighter) -> int:
    """Effects may push the sheet's figure out of its bounds."""
    return max(0, min(MOST_FORTRESS, fighter.sheet.fortress))


def _next_step(fight: AstraleFight, target: AstraleFighter) -> int:
    """What one more attacker takes off, once Forteresse is paid for if it is due."""
    status, rank = target.status, fortress_rank(target)
    if not rank or target.has("stunned"):
        return OUTNUMBERING_STEP
    step = OUTNUMBERING_STEP - rank
    if status.uses_fortress and not status.fortress_paid:
        if fight.available(target, "pc") < FORTRESS_COST:
            fight.tell(events.FortressUnpaid(fighter=target.id))
        else:
            status.fortress_paid = True
            fight.tell(events.FortressUsed(fighter=target.id, step=target.figure(step)))
            fight.shift(target, "pc", -FORTRESS_COST)
    return step if status.fortress_paid else OUTNUMBERING_STEP
