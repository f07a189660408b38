"""Timed effects and conditions: setting them, ticking them, lifting them."""

from collections.abc import Collection
from dataclasses import replace

from bot.core.base import limits
from bot.core.base.names import fold, lookup, unknown
from bot.core.base.phrases import FighterId, Phrase, Refusal, phrase
from bot.core.base.totals import total
from bot.core.dice.sums import parse_sum
from bot.core.engine import lasting
from bot.core.model import events
from bot.core.model.commands import Action, Command
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import DAMAGE, AnyFighter, Correction, Effect, condition
from bot.core.model.rules import AnyRules
from bot.core.sheets.edits import RemoveItem
from bot.core.sheets.sheet import LastingEffect, Sheet, field_names
from bot.core.sheets.shifts import signed_amount


def effect_name(fight: AnyFight, effect: Effect) -> Phrase:
    if effect.is_condition:
        return Phrase(f"{fight.rules.id}:effect-{effect.name}")
    return phrase("verbatim", text=effect.name)


def summary_on(fight: AnyFight, fighter: AnyFighter, effect: Effect) -> Phrase:
    """Returns `Venom (PA −2, HP −3 each turn, 2 turns)`, or `Venom (2 turns)` for a hidden fighter."""
    return fighter.secret(effect_summary(fight, effect), outline_of(fight, effect))


def outline_of(fight: AnyFight, effect: Effect) -> Phrase:
    """Returns an effect without its figures: `Venom (2 turns)`."""
    return effect_summary(fight, replace(effect, modifiers=(), each_turn=()))


def effect_summary(fight: AnyFight, effect: Effect) -> Phrase:
    name, details = effect_name(fight, effect), effect_details(fight, effect)
    return phrase("with-details", name=name, details=details) if details else name


def effect_details(fight: AnyFight, effect: Effect) -> tuple[Phrase, ...]:
    details = [effect_name(fight, condition(effect.imposes))] if effect.imposes else []
    details += [
        phrase("effect-modifier", label=fight.label(key), amount=signed_amount(str(amount)))
        for key, amount in effect.modifiers
    ]
    details += [
        phrase("effect-each-turn", label=fight.label(shift.key), amount=signed_amount(shift.amount))
        for shift in effect.each_turn
    ]
    if effect.turns is not None:
        details.append(phrase("effect-turns", turns=effect.turns))
    if effect.lasting:
        details.append(phrase("effect-lasting"))
    return tuple(details)


def add_effect(fight: AnyFight, fighter: AnyFighter, effect: Effect, *, by_staff: bool | None = None) -> None:
    """Puts an effect on a fighter, replacing any of the same name. A lasting one yields only to another."""
    if (earlier := lookup(effect.name, fighter.effects)) and earlier.lasting and not effect.lasting:
        fight.tell(events.EffectStays(fighter=fighter.id, effect=effect_name(fight, earlier)))
        return
    if (
        fight.state.duel
        and effect.turns is None
        and _only_a_gm_lifts(fight, effect)
        and not fight.caller.is_gm
    ):
        effect = replace(effect, turns=1)
    if _is_stun(effect) and fighter.id in fight.state.turns.slot:
        # A turn that the earlier stun took away counts for this one too.
        effect = replace(effect, counting=any(_is_stun(e) and e.counting for e in fighter.effects))
    fighter.effects = (*(e for e in fighter.effects if fold(e.name) != fold(effect.name)), effect)
    if effect.lasting:
        lasting.record(fighter, Correction(lasting.put_on_sheet(effect), True, by_staff))
    fight.tell(events.EffectAdded(fighter=fighter.id, effect=summary_on(fight, fighter, effect)))


def lift_effect(fight: AnyFight, fighter: AnyFighter, name: str) -> None:
    for effect in fighter.effects:
        if effect.is_called(name):
            fighter.effects = tuple(other for other in fighter.effects if other is not effect)
            fight.tell(events.EffectEnded(fighter=fighter.id, effect=effect_name(fight, effect)))


def start_turn(fight: AnyFight, fighter: AnyFighter) -> None:
    fighter.effects = tuple(replace(effect, counting=True) for effect in fighter.effects)
    for effect in fighter.effects if fight.rules.effects_act(fight) else ():
        # An effect of the library may name a gauge that the rules no longer have.
        if shifts := [shift for shift in effect.each_turn if shift.key in fighter.gauges]:
            fight.tell(events.EffectTicked(fighter=fighter.id, effect=effect_name(fight, effect)))
        for shift in shifts:
            fight.shift(fighter, shift.key, roll_amount(fight, fighter, "effect", shift.amount))


def lose_turn(fight: AnyFight, fighter: AnyFighter) -> None:
    """Announces a stun set during its fighter's turn, and counts that turn unless the fighter has acted."""
    if any(_is_stun(effect) and not effect.counting for effect in fighter.effects):
        fight.tell(events.TurnLost(fighter=fighter.id, cut_short=bool(fighter.played)))
        if not fighter.played:
            fighter.effects = tuple(replace(e, counting=True) if _is_stun(e) else e for e in fighter.effects)


def _only_a_gm_lifts(fight: AnyFight, effect: Effect) -> bool:
    """Returns whether it causes a condition from which its bearer needs a GM to be freed."""
    may_be_endless = any(map(effect.causes, fight.rules.endless_in_duels))
    return (effect.is_condition or bool(effect.imposes)) and not may_be_endless


def _is_stun(effect: Effect) -> bool:
    return effect.causes("stunned")


def end_turn(fight: AnyFight, fighter: AnyFighter) -> None:
    fighter.effects = tuple(
        replace(effect, turns=effect.turns - 1) if effect.counting and effect.turns else effect
        for effect in fighter.effects
    )
    for effect in fighter.effects:
        if effect.turns == 0:
            lift_effect(fight, fighter, effect.name)


def roll_amount(fight: AnyFight, fighter: AnyFighter, label: str, formula: str) -> int:
    """Returns the value of a formula that the GM typed, and tells its dice if it has any."""
    if not parse_sum(formula).dice:
        return parse_sum(formula).flat
    amount = total(*(replace(term, of=()) for term in fight.roll_sum(fighter, label, formula)))
    fight.tell(events.AmountRolled(amount=amount))
    return amount.value


class AddEffect(Command, tag="add-effect"):
    gm_only = True

    target: str | FighterId
    effect: Effect
    # With `None`, it is up to whoever closes the fight, as for an item's effect.
    by_staff: bool | None = False

    def apply(self, fight: AnyFight) -> None:
        target = fight.find(self.target)
        require_applicable(fight.rules, target.base, target.gauges, self.effect)
        if self.effect.lasting and target.sheet_id is not None:
            lasting.require_room(target)
        add_effect(fight, target, self.effect, by_staff=self.by_staff)
        if len(target.effects) > limits.EFFECTS_PER_FIGHTER:
            raise Refusal("too-many-effects", limit=limits.EFFECTS_PER_FIGHTER)
        _tell_if_label(fight, self.effect)


def require_applicable(rules: AnyRules, sheet: Sheet, gauges: Collection[str], effect: Effect) -> None:
    """Refuses an effect that modifies what is no number, or that changes what is no gauge each turn."""
    for key, _ in effect.modifiers:
        if key in (*rules.refilled, *rules.also_modified, DAMAGE):
            continue
        if key in gauges or not _is_number(sheet, key):
            raise Refusal("effect-cannot-modify", label=Phrase(f"{rules.id}:key-{key}"))
    for shift in effect.each_turn:
        if shift.key not in gauges:
            raise Refusal("effect-needs-gauge", label=Phrase(f"{rules.id}:key-{shift.key}"))


def _is_number(sheet: Sheet, key: str) -> bool:
    return (key in field_names(type(sheet)) or key in sheet.derived()) and type(sheet.value(key)) is int


def _tell_if_label(fight: AnyFight, effect: Effect) -> None:
    if fight.rules.reads_effect(effect.name):
        return
    enforced = [key for key in fight.rules.conditions if key not in fight.rules.label_conditions]
    if not (effect.modifiers or effect.each_turn or any(map(effect.causes, enforced))):
        names = tuple(effect_name(fight, condition(key)) for key in enforced)
        fight.tell(events.EffectIsLabel(effect=effect_name(fight, effect), conditions=names))


class LiftEffect(Command, tag="lift-effect"):
    gm_only = True

    target: str
    name: str
    by_staff: bool = False

    def apply(self, fight: AnyFight) -> None:
        target = fight.find(self.target)
        if not any(effect.is_called(self.name) for effect in target.effects):
            raise unknown(self.name, [e.name for e in target.effects if not e.is_condition], "effect")
        for effect in (each for each in target.effects if each.lasting and each.is_called(self.name)):
            lasting.record(
                target, Correction(RemoveItem(LastingEffect.key, effect.name), True, self.by_staff)
            )
        lift_effect(fight, target, self.name)


class PickUp(Action, tag="pick-up"):
    """Recovers a dropped weapon at the cost of the turn."""

    ends_turn = True
    action_kind = "gear"

    def check(self, fight: AnyFight, actor: AnyFighter) -> None:
        if not actor.has("disarmed"):
            raise Refusal("not-disarmed", name=actor.name)

    def perform(self, fight: AnyFight, actor: AnyFighter) -> None:
        fight.tell(events.PickedUp(fighter=actor.id))
        lift_effect(fight, actor, "disarmed")
