"""A spell of any of the four kinds."""

from bot.core.commands import Action
from bot.core.names import pick, shorten
from bot.core.options import aimed, if_lower, refuse_against, split_names
from bot.core.phrases import Phrase, Refusal, phrase
from bot.rulesets.pa import alone, costs, damage, events, focus, offers, points, positions, resolution
from bot.rulesets.pa.actions import options
from bot.rulesets.pa.blows import Attempt
from bot.rulesets.pa.efficiency import band_of, roll_efficiency
from bot.rulesets.pa.sheet import USUAL_DIFFICULTY, Spell
from bot.rulesets.pa.status import Defense, PaFight, PaFighter


class Cast(Action, tag="pa-cast"):
    """`target` names several fighters, parted by commas, for an area spell."""

    spell: str
    target: str | None = None
    aim_threshold: int | None = None
    difficulty: int | None = None
    against: int | None = None

    def check(self, fight: PaFight, actor: PaFighter) -> None:
        refuse_against(self.against)
        spell = self._spell(actor)
        if spell.kind == "offensive" and self.difficulty is not None:
            raise Refusal("pa-difficulty-is-the-targets")
        self._targets(fight, actor, spell)
        self._check_means(fight, actor, spell)

    def perform(self, fight: PaFight, actor: PaFighter) -> None:
        spell = self._spell(actor)
        targets = self._targets(fight, actor, spell)
        points.pay(fight, actor, costs.spell(spell), _public_title(actor, spell), targets)
        _warn_of_overcast(fight, actor, spell)
        if spell.mana:
            fight.shift(actor, "mana", -spell.mana)
        if spell.kind == "offensive":
            reached = positions.intercept(fight, actor, targets)
            resolution.launch(fight, actor, self._attempt(fight, actor, spell), reached)
        elif spell.kind == "defensive":
            [ally] = targets
            ally.status.barriers += (Defense("barrier", actor.id, fight.round, spell.name),)
            fight.tell(events.BarrierRaised(fighter=ally.id))
        else:
            self._cast_unopposed(fight, actor, spell, targets)

    def roll_alone(self, fight: PaFight, actor: PaFighter) -> None:
        spell = self._spell(actor)
        self._check_means(fight, actor, spell)
        alone.announce(fight, actor, aimed(_title(spell), self.target), costs.spell(spell), spell.mana)
        _warn_of_overcast(fight, actor, spell)
        if spell.kind == "offensive":
            alone.strike(fight, actor, self._attempt(fight, actor, spell), self.against, self._difficulty())
        elif spell.kind == "defensive":
            alone.defend(fight, actor, "barrier", self.against)
        else:
            self._cast_unopposed(fight, actor, spell, [])

    def favors(self, fight: PaFight, actor: PaFighter) -> dict[str, int | str]:
        aim = if_lower("aim_threshold", self.aim_threshold, fight.house.aim_threshold)
        return aim | if_lower("difficulty", self.difficulty, USUAL_DIFFICULTY)

    def reserves(self, fight: PaFight, actor: PaFighter) -> dict[str, int]:
        spell = self._spell(actor)
        return {"pa": costs.spell(spell), "mana": spell.mana}

    def label(self) -> Phrase:
        return aimed(phrase(self.tag, spell=shorten(self.spell)), self.target)

    def _spell(self, actor: PaFighter) -> Spell:
        return pick(self.spell, actor.base.spells, "pa-spell")

    def _difficulty(self) -> int:
        return USUAL_DIFFICULTY if self.difficulty is None else self.difficulty

    def _targets(self, fight: PaFight, actor: PaFighter, spell: Spell) -> list[PaFighter]:
        names = [None] if self.target is None else split_names(fight, self.target)
        match spell.kind:
            case "offensive":
                targets = [fight.victim(name, actor) for name in names]
            case "defensive" if len(names) > 1:
                raise Refusal("pa-barrier-shields-one", spell=spell.name)
            case "defensive":
                targets = [options.standing_recipient(fight, names[0], actor)]
            case "utility" if self.target is None:
                targets = []
            case _:
                targets = [options.recipient(fight, name, actor) for name in names]
        for index, target in enumerate(targets):
            if any(target is earlier for earlier in targets[:index]):
                raise Refusal("pa-target-named-twice", name=target.name)
        return targets

    def _check_means(self, fight: PaFight, actor: PaFighter, spell: Spell) -> None:
        if spell.kind == "defensive":
            options.refuse_given(_title(spell), aim_threshold=self.aim_threshold, difficulty=self.difficulty)
        elif spell.kind != "offensive":
            options.refuse_given(_title(spell), aim_threshold=self.aim_threshold, against=self.against)
        points.require(actor, costs.spell(spell), _title(spell))
        mana = actor.gauges["mana"].current
        if spell.mana > mana and not fight.house.overcast:
            cost, left = actor.figure(spell.mana), actor.figure(mana)
            raise Refusal("pa-too-little-mana", name=actor.name, spell=spell.name, cost=cost, left=left)

    def _attempt(self, fight: PaFight, actor: PaFighter, spell: Spell) -> Attempt:
        bonus = focus.take(actor, fight.house)
        return Attempt(
            _public_title(actor, spell), "spell", spell.damage, aim_threshold=self.aim_threshold, focus=bonus
        )

    def _cast_unopposed(
        self, fight: PaFight, actor: PaFighter, spell: Spell, targets: list[PaFighter]
    ) -> None:
        """Healing and utility spells roll their efficiency alone."""
        extra = (focus.take_for_healing(actor, fight.house),) if spell.kind == "healing" else ()
        efficiency = roll_efficiency(fight, actor, actor.term(actor.sheet.magical))
        if efficiency.fumble:
            fight.tell(events.Fumbled(efficiency=efficiency.total, penalty=0))
            offers.backfire(fight, actor)
            return
        difficulty, critical = self._difficulty(), efficiency.critical
        band = band_of(efficiency.total.value, difficulty, fight.house)
        fight.tell(
            events.SpellWeighed(
                efficiency=efficiency.total, difficulty=difficulty, critical=critical, band=band
            )
        )
        if band == "none":
            return
        if spell.kind == "utility":
            fight.flag(phrase("pa-offer-utility", critical=critical))
            return
        healing = damage.healing(
            (*fight.roll_sum(actor, "heal", spell.damage, maximized=critical), *extra), band
        )
        fight.tell(events.Healed(healing=healing))
        for target in targets:
            fight.shift(target, "hp", healing.value, by=actor)


def _title(spell: Spell) -> Phrase:
    return phrase(Cast.tag, spell=spell.name)


def _public_title(caster: PaFighter, spell: Spell) -> Phrase:
    return caster.secret(_title(spell), Phrase("pa-some-spell"))


def _warn_of_overcast(fight: PaFight, actor: PaFighter, spell: Spell) -> None:
    if (missing := spell.mana - actor.gauges["mana"].current) > 0:
        fight.tell(events.Overcast(fighter=actor.id, missing=actor.figure(missing)))
