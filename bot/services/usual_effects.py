"""The timed effects that a ruleset suggests to its GM."""

from dataclasses import replace

from bot.core.effects import effect_summary
from bot.core.engine import look_at
from bot.core.fighter import Effect
from bot.core.names import fold
from bot.services import words
from bot.services.encounter import Encounter
from bot.text.catalogue import LANGUAGES, Language
from bot.text.voice import Voice


def suggested(encounter: Encounter, language: Language) -> list[str]:
    """Each with its figures, so that the GM knows what picking it does."""
    return [_suggestion(encounter, effect, language) for effect in encounter.ruleset.usual_effects]


def meant_by(encounter: Encounter, typed: str) -> Effect | None:
    """By its name or its whole suggestion, in either language. It is named in the fight's."""
    usual = encounter.ruleset.usual_effects
    key = words.key_of(encounter, "usual", (effect.name for effect in usual), typed)
    for effect in usual:
        suggestions = (fold(_suggestion(encounter, effect, language)) for language in LANGUAGES)
        if effect.name == key or fold(typed) in suggestions:
            return _named(encounter, effect, encounter.language)
    return None


def _named(encounter: Encounter, effect: Effect, language: Language) -> Effect:
    return replace(effect, name=words.labels(encounter, language, "usual", [effect.name])[0])


def _suggestion(encounter: Encounter, effect: Effect, language: Language) -> str:
    summary = effect_summary(look_at(encounter.rules, encounter.state), _named(encounter, effect, language))
    return Voice(encounter.catalogue, language).plain("usual-effect", summary=summary)
