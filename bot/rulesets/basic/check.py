"""A test outside combat: a d100 under any percentage of the sheet."""

from bot.core.checks import Check, typed_number
from bot.core.names import lookup, unknown
from bot.core.options import if_positive
from bot.core.phrases import Phrase, Refusal, phrase
from bot.core.totals import Term
from bot.rulesets.basic import events
from bot.rulesets.basic.percentile import modified, roll_under
from bot.rulesets.basic.status import BasicFight, BasicFighter

PERCENT_KEYS = ("dodge", "shield_skill")


class BasicCheck(Check, tag="basic-check"):
    """`key` is the sheet key that `stat` spells, if any. A skill or a weapon of that name comes first."""

    key: str | None = None
    modifier: int = 0

    def check(self, fight: BasicFight, actor: BasicFighter) -> None:
        self._read(fight, actor)

    def perform(self, fight: BasicFight, actor: BasicFighter) -> None:
        skill, name = self._read(fight, actor)
        title = phrase("with-details", name=self.label(), details=name) if name else self.label()
        fight.tell(events.Announced(fighter=actor.id, action=title))
        verdict = roll_under(fight, actor, "check", modified(skill, self.modifier))
        if verdict == "fumble" and fight.state.begun:
            fight.flag(phrase("basic-offer-fumble", name=actor.name))

    def favors(self, fight: BasicFight, actor: BasicFighter) -> dict[str, int | str]:
        number = typed_number(self.stat)
        typed: dict[str, int | str] = {} if number is None else {"stat": number}
        return typed | if_positive("modifier", self.modifier)

    def _read(self, fight: BasicFight, actor: BasicFighter) -> tuple[Term, Phrase | str | None]:
        if (number := typed_number(self.stat)) is not None:
            return Term(number), None
        sheet = actor.sheet
        if skill := lookup(self.stat, sheet.skills):
            return actor.term(skill.value), skill.name
        if weapon := lookup(self.stat, sheet.weapons):
            return actor.term(weapon.skill), weapon.name
        if self.key == "dodge":
            return actor.term(sheet.dodge_skill), fight.label("dodge")
        if self.key == "parry":
            return actor.term(sheet.parry_skill), fight.label("parry")
        if self.key in ("shield", "shield_skill"):
            return actor.term(sheet.shield_skill), fight.label("shield")
        if self.key is not None:
            raise Refusal("basic-not-a-percentage", label=fight.label(self.key))
        raise unknown(self.stat, [item.name for item in (*sheet.skills, *sheet.weapons)], "basic-skill")
