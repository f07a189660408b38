"""A test outside combat: 2d10 and a value, above a threshold."""

from bot.core.checks import Check, read_stat, typed_number
from bot.core.options import if_positive
from bot.core.phrases import Phrase
from bot.core.totals import Term
from bot.rulesets.astrale import events
from bot.rulesets.astrale.rolls import roll_test
from bot.rulesets.astrale.status import AstraleFight, AstraleFighter


class AstraleCheck(Check, tag="astrale-check"):
    threshold: int | None = None
    modifier: int = 0

    def check(self, fight: AstraleFight, actor: AstraleFighter) -> None:
        read_stat(fight, actor, self.stat)

    def perform(self, fight: AstraleFight, actor: AstraleFighter) -> None:
        value, stat = read_stat(fight, actor, self.stat)
        fight.tell(events.CheckAnnounced(fighter=actor.id, stat=stat))
        result = roll_test(fight, actor, "check", value, Term(self.modifier, label=Phrase("term-modifier")))
        succeeds = None if self.threshold is None else result.value > self.threshold
        fight.tell(events.Checked(result=result, threshold=self.threshold, succeeds=succeeds))

    def favors(self, fight: AstraleFight, actor: AstraleFighter) -> dict[str, int | str]:
        return if_positive("stat", typed_number(self.stat) or 0) | if_positive("modifier", self.modifier)
