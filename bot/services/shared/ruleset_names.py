"""The names of a server's rulesets, and the ruleset that a typed name stands for."""

from collections.abc import Callable

from bot.core.base.custom_keys import id_for
from bot.core.base.names import fold
from bot.services.shared.app import App
from bot.text.catalogue import LANGUAGES, Language


def custom_labels(app: App, language: Language) -> dict[str, str]:
    return {ruleset.id: ruleset.definition.name for ruleset in app.rulesets.own}


def labels(app: App, language: Language) -> dict[str, str]:
    """Returns each ruleset's name by its id, the server's own first."""
    voice = app.rulesets.voice(language)
    return custom_labels(app, language) | {key: voice.plain(f"{key}-name") for key in app.rulesets.ids}


def id_of(app: App, typed: str) -> str | None:
    """Returns the id of the ruleset that was typed as its id, or as its name in any language."""
    if not typed:
        return None
    known = app.rulesets.ids
    return next((key for key in (typed, id_for(typed)) if key in known), None) or key_among(
        app, labels, typed
    )


def key_among(app: App, listed: Callable[[App, Language], dict[str, str]], typed: str) -> str | None:
    pairs = (pair for language in LANGUAGES for pair in listed(app, language).items())
    return next((key for key, label in pairs if fold(typed) in (key, fold(label))), None)
