"""The rulebook's extracts give a fumble no effect, so it is left to the GM."""

from bot.core.corrections import Harm
from bot.core.effects import AddEffect
from bot.core.fighter import condition
from bot.core.phrases import phrase
from bot.core.state import Proposal
from bot.rulesets.basic.status import BasicFight, BasicFighter


def offer_mishap(fight: BasicFight, fumbler: BasicFighter) -> None:
    if not fumbler.standing:
        return
    disarm = Proposal("disarm", AddEffect(target=fumbler.id, effect=condition("disarmed")))
    # A missing button would tell that a hidden fighter has no weapon.
    may_be_armed = not fumbler.has("disarmed") and (fumbler.hidden or fumbler.base.weapons)
    fight.offer(
        phrase("basic-offer-fumble", name=fumbler.name),
        *([disarm] if may_be_armed else []),
        Proposal("stun", AddEffect(target=fumbler.id, effect=condition("stunned", turns=1))),
        Proposal("harm", Harm(target=fumbler.id), asks_amount=True),
    )
