"""A test outside combat: an efficiency roll with any value of the sheet."""

from bot.core.checks import Check, read_stat, typed_number
from bot.core.options import if_lower, if_positive
from bot.core.phrases import Phrase, phrase
from bot.core.totals import Term
from bot.rulesets.pa import events
from bot.rulesets.pa.efficiency import band_of, roll_efficiency
from bot.rulesets.pa.sheet import USUAL_DIFFICULTY
from bot.rulesets.pa.status import PaFight, PaFighter


class PaCheck(Check, tag="pa-check"):
    stat: str = "physical"
    threshold: int = USUAL_DIFFICULTY
    modifier: int = 0

    def check(self, fight: PaFight, actor: PaFighter) -> None:
        read_stat(fight, actor, self.stat)

    def perform(self, fight: PaFight, actor: PaFighter) -> None:
        aptitude, stat = read_stat(fight, actor, self.stat)
        title = phrase("with-details", name=self.label(), details=stat) if stat else self.label()
        fight.tell(events.CheckAnnounced(fighter=actor.id, action=title))
        roll = roll_efficiency(fight, actor, aptitude, "check")
        result = roll.total.plus(Term(self.modifier, label=Phrase("term-modifier")))
        fight.tell(
            events.Checked(
                result=result,
                threshold=self.threshold,
                verdict="fumble" if roll.fumble else band_of(result.value, self.threshold, fight.house),
                critical=roll.critical,
            )
        )

    def favors(self, fight: PaFight, actor: PaFighter) -> dict[str, int | str]:
        favors = if_lower("threshold", self.threshold, USUAL_DIFFICULTY)
        if (number := typed_number(self.stat)) is not None:
            favors["stat"] = number
        return favors | if_positive("modifier", self.modifier)
