"""A test outside combat: a percentile roll under a talent or a number."""

from bot.core.checks import Check, read_stat, typed_number
from bot.core.options import if_positive
from bot.core.phrases import Refusal, phrase
from bot.core.totals import Term, total
from bot.rulesets.matrix import events
from bot.rulesets.matrix.percentile import modifier_term, roll_under
from bot.rulesets.matrix.status import MatrixFight, MatrixFighter


class MatrixCheck(Check, tag="matrix-check"):
    """A `threshold` from the GM takes the place of the talent's own figure."""

    threshold: int | None = None
    modifier: int = 0

    @classmethod
    def typed(cls, stat: str | None, threshold: int | None, modifier: int) -> "MatrixCheck":
        """A threshold alone is the number to roll under."""
        if stat is not None:
            return cls(stat=stat, threshold=threshold, modifier=modifier)
        if threshold is None:
            raise Refusal("matrix-nothing-to-check")
        return cls(stat=str(threshold), modifier=modifier)

    def check(self, fight: MatrixFight, actor: MatrixFighter) -> None:
        _, label = read_stat(fight, actor, self.stat)
        if label is None and self.threshold is not None:
            raise Refusal("matrix-two-thresholds")

    def perform(self, fight: MatrixFight, actor: MatrixFighter) -> None:
        score, label = read_stat(fight, actor, self.stat)
        title = phrase("with-details", name=self.label(), details=label) if label else self.label()
        fight.tell(events.Acted(fighter=actor.id, action=title))
        threshold = total(
            score if self.threshold is None else Term(self.threshold), modifier_term(self.modifier)
        )
        fight.tell(
            events.Rolled(fighter=actor.id, talent=None, roll=roll_under(fight, actor, threshold, "check"))
        )

    def favors(self, fight: MatrixFight, actor: MatrixFighter) -> dict[str, int | str]:
        favors: dict[str, int | str] = {}
        if (number := typed_number(self.stat)) is not None:
            favors["threshold"] = number
        elif self.threshold is not None and self.threshold > read_stat(fight, actor, self.stat)[0].value:
            favors["threshold"] = self.threshold
        return favors | if_positive("modifier", self.modifier)
