"""A blow against each of its targets in turn: barriers, stance, band, damage."""

from collections.abc import Sequence

from bot.core.phrases import FighterId
from bot.core.steps import Step
from bot.core.totals import Total
from bot.rulesets.pa import damage, defenses, early_stance, events, offers
from bot.rulesets.pa.blows import Attempt, Blow, roll_blow
from bot.rulesets.pa.efficiency import band_of
from bot.rulesets.pa.events import Band
from bot.rulesets.pa.status import PaFight, PaFighter


def launch(fight: PaFight, attacker: PaFighter, attempt: Attempt, targets: Sequence[PaFighter]) -> None:
    blow = roll_blow(fight, attacker, attempt, in_cover=any(target.status.in_cover for target in targets))
    if blow is not None:
        fight.then(MeetBarriers(blow=blow, targets=tuple(t.id for t in targets), area=len(targets) > 1))


class _Meeting(Step):
    """Deals with the first of `targets`."""

    blow: Blow
    targets: tuple[FighterId, ...]
    area: bool

    def involves(self) -> tuple[FighterId, ...]:
        return (self.blow.attacker,)

    def run(self, fight: PaFight) -> None:
        target = fight[self.targets[0]]
        if target.standing:
            self.meet(fight, target)
        else:
            fight.tell(events.TargetGone(fighter=target.id))
            self.move_on(fight, self.blow)

    def meet(self, fight: PaFight, target: PaFighter) -> None:
        raise NotImplementedError

    def move_on(self, fight: PaFight, blow: Blow) -> None:
        if rest := self.targets[1:]:
            fight.then(MeetBarriers(blow=blow, targets=rest, area=self.area))


class MeetBarriers(_Meeting, tag="pa-meet-barriers"):
    """In casting order. The first that holds stops the blow; one that falls weakens a spell."""

    def meet(self, fight: PaFight, target: PaFighter) -> None:
        if self.area:
            fight.tell(events.AreaReached(fighter=target.id))
        blow, efficiency, status = self.blow, self.blow.efficiency, target.status
        barriers = status.barriers if target.able else ()
        for index, barrier in enumerate(barriers):
            clash = defenses.oppose(fight, barrier, blow)
            status.barriers = (*status.barriers[:index], clash.defense, *status.barriers[index + 1 :])
            if clash.holds:
                self.move_on(fight, blow)
                return
            if blow.attempt.is_spell:
                efficiency = clash.weaken(efficiency)
        opposed = bool(barriers)
        fight.then(
            MeetStance(
                blow=blow, targets=self.targets, area=self.area, efficiency=efficiency, opposed=opposed
            )
        )
        if early_stance.is_due(target):
            if not opposed:
                fight.tell(events.AttackRolled(attack=blow.attack))
            difficulty = target.figure(target.sheet.difficulty)
            fight.tell(
                events.EfficiencyRolled(efficiency=efficiency, difficulty=difficulty, critical=blow.critical)
            )
            fight.then(early_stance.EarlyStance(fighter=target.id, blow=blow))


class MeetStance(_Meeting, tag="pa-meet-stance"):
    """`efficiency` is what the barriers left of it, and `opposed` whether there were any."""

    efficiency: Total
    opposed: bool

    def meet(self, fight: PaFight, target: PaFighter) -> None:
        blow, band = self.blow, self._weigh(fight, target, self._clash(fight, target))
        if band != "none":
            blow = damage.with_damage_rolled(fight, blow)
            _hurt(fight, target, blow, band)
        self.move_on(fight, blow)

    def _clash(self, fight: PaFight, target: PaFighter) -> defenses.Clash | None:
        stance = target.status.stance if target.able else None
        if stance and defenses.can_oppose(fight, stance, self.blow.attempt):
            clash = defenses.oppose(fight, stance, self.blow)
            target.status.stance = clash.defense
            return clash
        if stance:
            fight.tell(events.DefenseIgnored(kind=stance.kind))
        if not self.opposed:
            fight.tell(events.Unopposed(attack=self.blow.attack))
        return None

    def _weigh(self, fight: PaFight, target: PaFighter, clash: defenses.Clash | None) -> Band:
        """A dodge is all or nothing. A parry that falls weakens the blow, and none cancels a strong spell."""
        efficiency, difficulty = self.efficiency, target.sheet.difficulty
        parry = clash if clash and clash.defense.kind == "parry" else None
        parried_spell = parry is not None and self.blow.attempt.is_spell
        if clash and clash.holds and not parried_spell:
            return "none"
        if parry and not parry.holds:
            efficiency = parry.weaken(efficiency)
        band = "none" if parry and parry.holds else band_of(efficiency.value, difficulty, fight.house)
        seeps_through = parried_spell and band == "none" and self.efficiency.value > difficulty
        band = "half" if seeps_through else band
        fight.tell(
            events.Weighed(
                efficiency=efficiency,
                difficulty=target.figure(difficulty),
                critical=self.blow.critical,
                band=band,
                parried=seeps_through,
            )
        )
        return band


def _hurt(fight: PaFight, target: PaFighter, blow: Blow, band: Band) -> None:
    attacker, attempt = fight[blow.attacker], blow.attempt
    unarmored = damage.before_armor(blow, band)
    dealt = damage.after_armor(unarmored, blow, target)
    fight.tell(events.Damaged(damage=dealt, maximized=damage.is_maximized(blow)))
    if dealt.value:
        fight.shift(target, "hp", -dealt.value, by=attacker)
    if target.out:
        return
    if blow.perfect_aim:
        offers.perfect_aim(fight, attacker, target)
    if attempt.style == "targeted" or (attempt.style == "power" and dealt.value):
        offers.consequence(fight, attacker, target, max(0, unarmored.value) - dealt.value)
