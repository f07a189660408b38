"""One roll against every attack of the second."""

from bot.core.commands import Action
from bot.core.options import if_positive, refuse_against
from bot.core.totals import Total, total
from bot.rulesets.matrix import alone, events
from bot.rulesets.matrix.percentile import modifier_term
from bot.rulesets.matrix.status import MatrixFight, MatrixFighter


class Dodge(Action, tag="matrix-dodge"):
    """Never performed by itself: the exchange settles it."""

    modifier: int = 0
    against: int | None = None

    def check(self, fight: MatrixFight, actor: MatrixFighter) -> None:
        refuse_against(self.against)

    def threshold(self, actor: MatrixFighter) -> Total:
        return total(actor.term(actor.sheet.dodge_score), modifier_term(self.modifier))

    def ends_turn(self) -> bool:
        return True

    def roll_alone(self, fight: MatrixFight, actor: MatrixFighter) -> None:
        fight.tell(events.Acted(fighter=actor.id, action=self.label()))
        alone.dodge(fight, actor, self.threshold(actor), self.against)

    def favors(self, fight: MatrixFight, actor: MatrixFighter) -> dict[str, int | str]:
        return if_positive("modifier", self.modifier)
