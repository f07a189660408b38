"""Dodges, parries and barriers: what they are worth, and how they wear."""

from dataclasses import dataclass, replace

from bot.core.phrases import Figure, Phrase, phrase
from bot.core.totals import Term, Total, total
from bot.rulesets.pa import counters, events
from bot.rulesets.pa.blows import Attempt, Blow
from bot.rulesets.pa.costs import is_stance
from bot.rulesets.pa.efficiency import PERCENTILE, take_fumble_penalty
from bot.rulesets.pa.status import Defense, PaFight, PaFighter


@dataclass(frozen=True, slots=True)
class Clash:
    """A defense as a blow leaves it, with the value that it opposed to that blow."""

    defense: Defense
    value: Total
    holds: bool

    def weaken(self, efficiency: Total) -> Total:
        """Some defenses that fall still take half their value off the efficiency."""
        label = phrase("pa-term-defense", kind=self.defense.kind)
        return efficiency.plus(Term(-(self.value.value // 2), self.value.of, label))


def value_of(fight: PaFight, defense: Defense, *, against_spell: bool = False) -> Total:
    owner = fight[defense.owner]
    sheet = owner.sheet
    match defense.kind:
        case "dodge":
            aptitude, bonus = sheet.physical, sheet.dex_bonus
        case "parry":
            aptitude, bonus = sheet.physical, sheet.con_bonus if against_spell else sheet.str_bonus
        case "barrier":
            aptitude, bonus = sheet.magical, sheet.blue_bonus
    wear = Term(-defense.wear.value, defense.wear.of, Phrase("pa-term-wear"))
    return total(owner.term(aptitude), *defense.roll, owner.term(bonus), wear).at_least(0)


def spell_of(fight: PaFight, defense: Defense) -> Phrase | str:
    """A barrier's name, which is on its caster's sheet."""
    caster = fight[defense.owner]
    if not (defense.spell and caster.hidden):
        return defense.spell
    return caster.secret(phrase("verbatim", text=defense.spell), phrase("pa-defense", kind=defense.kind))


def rolled(fight: PaFight, defense: Defense) -> Defense:
    """A defense is rolled once, the first time that an attack tests it."""
    if defense.roll:
        return defense
    owner = fight[defense.owner]
    return replace(defense, roll=(fight.roll_die(owner, "defense", PERCENTILE), take_fumble_penalty(owner)))


def can_oppose(fight: PaFight, stance: Defense, attempt: Attempt) -> bool:
    """No dodge meets a counter-attack, and it takes a shield to parry a shot."""
    if stance.kind == "dodge":
        return attempt.style != "counter"
    return attempt.nature != "shot" or fight[stance.owner].sheet.shield


def oppose(fight: PaFight, defense: Defense, blow: Blow) -> Clash:
    """The attack must be strictly above the defense. A defense that holds wears."""
    defense = rolled(fight, defense)
    value = value_of(fight, defense, against_spell=blow.attempt.is_spell)
    holds = value.value >= blow.attack.value
    fight.tell(
        events.Opposed(
            attack=blow.attack, kind=defense.kind, spell=spell_of(fight, defense), defense=value, holds=holds
        )
    )
    if holds:
        defense = _worn(defense, blow.efficiency)
        after = value_of(fight, defense, against_spell=blow.attempt.is_spell)
        fight.tell(events.Worn(efficiency=blow.efficiency, before=value.figure, after=after.figure))
        if defense.kind == "dodge":
            margin = Figure(value.value - blow.attack.value, (*value.of, *blow.attack.of))
            counters.reward_dodge(fight, fight[defense.owner], blow.attacker, margin)
    return Clash(defense, value, holds)


def chance_to_hold(fight: PaFight, stance: Defense, blow: Blow) -> Figure:
    """In thousandths, for a stance that is yet to be rolled."""
    penalty = fight[stance.owner].status.fumble_penalty
    best = replace(stance, roll=(Term(PERCENTILE), Term(-penalty)))
    slack = value_of(fight, best, against_spell=blow.attempt.is_spell).value - blow.attack.value
    # A value stops at 0, so every face holds against an attack that is no higher.
    faces = PERCENTILE if blow.attack.value <= 0 else max(0, min(PERCENTILE, slack + 1))
    chance = faces * 1000 // PERCENTILE if can_oppose(fight, stance, blow.attempt) else 0
    return Figure(chance, (stance.owner, *blow.attack.of))


def brace(fight: PaFight, target: PaFighter, kind: str | None) -> bool:
    """A stance that the target already has keeps its roll and wear, and its barriers come first."""

    def is_known(defense: Defense) -> bool:
        return not any(fight[fighter].hidden for fighter in (defense.owner, *defense.wear.of))

    status, held = target.status, target.status.stance
    status.asked_early, status.stance = True, None
    status.barriers = tuple(filter(is_known, status.barriers)) if kind else ()
    if kind and is_stance(kind):
        is_kept = held is not None and held.kind == kind and is_known(held)
        status.stance = held if is_kept else Defense(kind, target.id, fight.round)
    return target.able and bool(status.stance or status.barriers)


def lapse(fight: PaFight, starting: PaFighter) -> None:
    """As a turn starts, end its fighter's stance and the barriers whose time is up."""
    starting.status.stance = None
    for fighter in fight.state.fighters.values():
        if barriers := fighter.status.barriers:
            fighter.status.barriers = tuple(b for b in barriers if not _time_is_up(fight, b, starting))


def _time_is_up(fight: PaFight, barrier: Defense, starting: PaFighter) -> bool:
    """A caster who is down or gone starts no turn: the barrier then ends once that turn is missed."""
    missed = fight.round - barrier.round > (0 if barrier.owner in fight.state.turns.passed else 1)
    return barrier.owner == starting.id or missed


def _worn(defense: Defense, efficiency: Total) -> Defense:
    attackers = tuple(dict.fromkeys((*defense.wear.of, *efficiency.of)))
    return replace(defense, wear=Figure(defense.wear.value + max(0, efficiency.value) // 2, attackers))
