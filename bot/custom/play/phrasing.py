"""The words of a written post under a rules file: the names of its actions, as they are conjugated."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from bot.core.base.names import fold
from bot.core.prose.lexicon import Lexicon, Meaning, spelled_out, words_of
from bot.core.prose.phrasing import EMPHASIS, Intent, Phrasing, Reading
from bot.core.prose.word_lists import ATTACK_VERBS
from bot.custom.model.definition import ActionDefinition, RulesDefinition
from bot.custom.play.action import CustomAction

_OWN = "action:"
# The verbs that lead up to an item: "lance Givre", "utilise Dard". The empty one stands for an item alone.
_ITEM_VERBS = ("", "use", "cast", "deliver")
_SHORTEST_VERB = 4


class CustomPhrasing(Phrasing):
    def __init__(self, definition: RulesDefinition) -> None:
        self._definition = definition
        self.item_kinds = ("consumable", *definition.items)
        self.units = {
            key: fold(gauge.name) for key, gauge in definition.gauges.items() if gauge.name.isalpha()
        }

    @cached_property
    def lexicon(self) -> Lexicon[Meaning]:
        """The shared words, and the actions' names. A name that is already a verb keeps that meaning too."""
        phrases = self.phrases()
        for form, actions in self._forms.items():
            if (shared := phrases.get(form)) is None or shared.part != "verb":
                phrases[form] = Meaning("verb", _OWN + actions[0])
        return self.lexicon_of(phrases)

    @cached_property
    def _forms(self) -> Mapping[tuple[str, ...], list[str]]:
        """The keys of the actions that each phrase may name."""
        forms: dict[tuple[str, ...], list[str]] = {}
        for key, action in self._definition.actions.items():
            for form in dict.fromkeys(_forms_of(action.name)):
                forms.setdefault(form, []).append(key)
        return forms

    def readings(self, intent: Intent) -> Iterable[Reading]:
        named = self._named(intent)
        if not named and self.consumables(intent):
            return super().readings(intent)
        if actions := named or self._fitting(intent):
            return [reading for action in actions for reading in self._readings_of(intent, action)]
        return () if intent.verb in ATTACK_VERBS else super().readings(intent)

    def attacks(self, intent: Intent, weapon: object, target: str) -> Iterable[Reading]:
        attacks = self._fitting(replace(intent, verb="attack"))
        return [reading for action in attacks for reading in self._readings_of(intent, action)]

    def _named(self, intent: Intent) -> list[ActionDefinition]:
        """Returns the actions whose own name was written."""
        keys = dict.fromkeys(key for form in intent.said.verb_words for key in self._forms.get(form, ()))
        keys |= dict.fromkeys([intent.verb.removeprefix(_OWN)] if intent.verb.startswith(_OWN) else [])
        actions = [self._definition.actions[key] for key in keys]
        # In "lance Boule de feu", an action called Lancer only leads up to the other.
        kinds = {item.key for item in intent.said.items} - {"consumable"}
        own = [action for action in actions if intent.verb == _OWN + action.key]
        return [action for action in actions if action.item_kind in kinds] or (
            [] if kinds else own or actions
        )

    def _fitting(self, intent: Intent) -> list[ActionDefinition]:
        """Returns the actions that a shared verb, or an item, may stand for."""
        definition, verb = self._definition, intent.verb
        actions, kinds = list(definition.actions.values()), {item.key for item in intent.said.items}
        with_item = [action for action in actions if action.item_kind in kinds]
        if verb in ATTACK_VERBS:
            attacks = [action for action in with_item or actions if action.target in ("foe", "all foes")]
            return [action for action in attacks if definition.outline(action).harms] or attacks
        if verb == "heal":
            return [a for a in with_item or actions if definition.outline(a).heals and a.target != "foe"]
        if verb.startswith(_OWN) and not with_item:
            return [definition.actions[verb.removeprefix(_OWN)]]
        return with_item if verb in _ITEM_VERBS or verb.startswith(_OWN) else []

    def _readings_of(self, intent: Intent, action: ActionDefinition) -> Iterator[Reading]:
        kind, named = action.item_kind, intent.named()
        items = (intent.said.items_of(kind) or intent.actor.base.items(kind)) if kind else ()
        for item in [each.name for each in items] or [None]:
            for target in self._targets(intent, action):
                yield (CustomAction(action=action.name, item=item, target=target),)
        if action.target == "foe" and named and all(fighter.side == intent.actor.side for fighter in named):
            yield EMPHASIS

    def _targets(self, intent: Intent, action: ActionDefinition) -> Iterable[str | None]:
        if not action.names_targets:
            return [None]
        if action.target == "anyone" and intent.named():
            return intent.groups(lambda: [fighter.name for fighter in intent.named()])
        is_on_foe = action.target == "foe" or (
            action.target == "anyone" and self._definition.outline(action).harms
        )
        return intent.groups(intent.foes if is_on_foe else intent.allies)


def _forms_of(name: str) -> Iterator[tuple[str, ...]]:
    """Yields a name's words, then those with its verb conjugated: "cogne" for Cogner, "swoops" for Swoop."""
    words = tuple(word for word in words_of(fold(name)) if word.isalnum())
    if not words:
        return
    yield words
    start = 1 if words[0] in ("se", "s") and len(words) > 1 else 0
    verb, rest = words[start], words[start + 1 :]
    if len(verb) < _SHORTEST_VERB or not verb.isalpha():
        return
    stem = verb[:-2]
    listed = (
        f"{stem}-"
        if verb.endswith("er")
        else f"{stem}it/{stem}is/{stem}issant"
        if verb.endswith("ir")
        else ""
    )
    listed = f"{stem}/{stem}s/{stem}it" if verb.endswith("dre") else listed
    for (form,) in spelled_out(f"{verb}+/{listed}".rstrip("/")):
        for pronoun in [(words[0],), ("me",), ("m",)] if start else [()]:
            yield (*pronoun, form, *rest)
