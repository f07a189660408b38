"""The effects that a ruleset knows by name, its conditions and usual effects, and the reading of shifts."""

from dataclasses import replace

from bot.core.base.names import fold, shorten
from bot.core.base.phrases import Phrase, Refusal
from bot.core.dice.sums import parse_sum
from bot.core.engine.advance import look_at, new_state
from bot.core.engine.effects import effect_summary
from bot.core.model.fighter import DAMAGE, Effect, ItemEffects, condition
from bot.core.model.rules import AnyRules
from bot.core.sheets.edits import Shift
from bot.core.sheets.sheet import EffectCarrier, Sheet, items_on
from bot.rulesets.contract import Ruleset
from bot.services.shared.words import spellings, without_endings
from bot.text.catalogue import LANGUAGES, Catalogue
from bot.text.voice import Voice
from bot.values.reading import read_edits


def built_in_effect(ruleset: Ruleset, voice: Voice, typed: str) -> Effect | None:
    """Returns the condition or usual effect of that name or suggestion, in either language.

    A usual effect outranks a condition, and a ruleset's own condition one that all share. A usual effect is
    named in the voice's language.
    """
    rules, name = ruleset.rules, without_endings(typed)
    usual = {effect.name: effect for effect in ruleset.usual_effects}
    of_usual = spellings(voice.catalogue, ruleset.id, "usual", tuple(usual))
    if key := of_usual.meaning(typed) or of_usual.meaning(name):
        return named(ruleset, usual[key], voice)
    if keys := spellings(voice.catalogue, ruleset.id, "effect", rules.conditions).meanings(name):
        return condition(keys[-1])
    for effect in usual.values() if "(" in typed else ():
        voices = (Voice(voice.catalogue, language) for language in LANGUAGES)
        if any(fold(typed) == fold(_suggestion(ruleset, effect, each)) for each in voices):
            return named(ruleset, effect, voice)
    return None


def effects_of_sample(ruleset: Ruleset, voice: Voice, sheet: Sheet) -> ItemEffects:
    """Returns the effects that a sheet's items name, for a fight that has no library."""
    names = [item.effect for item in items_on(sheet) if isinstance(item, EffectCarrier) and item.effect]
    return {fold(name): effect for name in names if (effect := built_in_effect(ruleset, voice, name))}


def label_of(ruleset: Ruleset, effect: Effect, voice: Voice) -> str:
    """Returns the name under which an item lists a built-in effect."""
    return (
        str(voice.word(Phrase(f"{ruleset.id}:effect-{effect.name}"))) if effect.is_condition else effect.name
    )


def built_in_names(ruleset: Ruleset, voice: Voice) -> list[str]:
    usual = (named(ruleset, effect, voice).name for effect in ruleset.usual_effects)
    return [*usual, *(label_of(ruleset, condition(key), voice) for key in ruleset.rules.conditions)]


def suggested(ruleset: Ruleset, voice: Voice) -> list[str]:
    """Returns the usual effects, each worded with its figures so that the GM knows what it does."""
    return [_suggestion(ruleset, effect, voice) for effect in ruleset.usual_effects]


def named(ruleset: Ruleset, effect: Effect, voice: Voice) -> Effect:
    """Returns a usual effect with its label in place of its key."""
    return replace(effect, name=voice.plain(f"{ruleset.id}:usual-{effect.name}"))


def read_modifiers(rules: AnyRules, catalogue: Catalogue, typed: str) -> tuple[tuple[str, int], ...]:
    shifts = read_shifts(rules, catalogue, typed)
    if any(parse_sum(shift.amount).dice for shift in shifts):
        raise Refusal("modifier-has-dice")
    return tuple((shift.key, parse_sum(shift.amount).flat) for shift in shifts)


def read_shifts(rules: AnyRules, catalogue: Catalogue, typed: str) -> tuple[Shift, ...]:
    edits = read_edits(
        typed, rules.sheet, catalogue, gauges=(*rules.fight_gauges, *rules.also_modified, DAMAGE)
    )
    shifts = tuple(edit for edit in edits if isinstance(edit, Shift))
    if len(shifts) != len(edits):
        raise Refusal("effect-needs-shifts", text=shorten(typed))
    return shifts


def _suggestion(ruleset: Ruleset, effect: Effect, voice: Voice) -> str:
    fight = look_at(ruleset.rules, new_state(ruleset.rules))
    return voice.plain("usual-effect", summary=effect_summary(fight, named(ruleset, effect, voice)))
