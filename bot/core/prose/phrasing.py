"""A ruleset's words, and the actions that they stand for. Each ruleset has a subclass."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import Any, ClassVar, TypeAlias

from bot.core.engine.consumables import use_of
from bot.core.engine.distance import beyond_reach
from bot.core.engine.effects import PickUp
from bot.core.engine.fleeing import flight_of
from bot.core.engine.movement import move_of
from bot.core.model.commands import Action
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import AnyFighter
from bot.core.prose import word_lists
from bot.core.prose.lexicon import Lexicon, Meaning, spelled_out
from bot.core.prose.statements import METERS, Statement
from bot.core.prose.tokens import synonyms_of
from bot.core.prose.word_lists import ATTACK_VERBS, MOVE_VERBS

# One way to read a statement: usually one action. With none, it is only emphasis.
Reading: TypeAlias = tuple[Action, ...]
EMPHASIS: Reading = ()


@dataclass(frozen=True, slots=True)
class PlannedAction:
    """An action that was read from the post's mark of that index, with the costs that the player wrote."""

    action: Action
    mark: int
    written_costs: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Intent:
    """A statement with one of its verbs, and the fighter who does it."""

    verb: str
    said: Statement
    fight: AnyFight
    actor: AnyFighter

    def has(self, detail: str) -> bool:
        return detail in self.said.details

    def named(self) -> list[AnyFighter]:
        return [fighter for group in self.said.fighters for fighter in group]

    def foes(self) -> list[str]:
        """Returns whom an attack may be aimed at: the foes named, else anyone named, else every foe."""
        named = self.named()
        foes = [fighter for fighter in named if fighter.side != self.actor.side]
        return [fighter.name for fighter in foes or named or self.fight.foes_of(self.actor)]

    def groups(self, others: Callable[[], list[str]]) -> list[str]:
        """Returns the targets of an action that takes several: all those named together, or the `others`."""
        if self.said.is_on_all and all(len(group) == 1 for group in self.said.fighters):
            return [", ".join(fighter.name for fighter in self.named())]
        return others()

    def allies(self) -> list[str]:
        """Returns whom help may go to: the allies named, else anyone named, else anyone on its side."""
        named, side = self.named(), self.actor.side
        if not named and self.has("oneself"):
            return [self.actor.name]
        everyone = [fighter for fighter in self.fight.present() if fighter.side == side and fighter.reachable]
        if self.has("ally"):
            everyone = [fighter for fighter in everyone if fighter is not self.actor]
        return [f.name for f in [fighter for fighter in named if fighter.side == side] or named or everyone]


class Phrasing:
    """Turns statements into actions. A subclass adds its own words, and extends `readings` for them."""

    # Word lists, written as in `word_lists`. They come on top of those, and win over them.
    verbs: ClassVar[Mapping[str, str]] = {}
    details: ClassVar[Mapping[str, str]] = {}
    # The words for each gauge, as they follow a cost.
    units: Mapping[str, str] = {}
    # The kinds of item that a post may name.
    item_kinds: tuple[str, ...] = ("weapon", "spell", "consumable")
    # Whether an armed fighter may choose to strike with bare hands.
    has_bare_hands: ClassVar[bool] = False

    @cached_property
    def lexicon(self) -> Lexicon[Meaning]:
        return self.lexicon_of(self.phrases())

    def phrases(self) -> dict[tuple[str, ...], Meaning]:
        """Returns the meaning of each form of the words in its lists."""
        lists = [(Meaning(part), words) for part, words in word_lists.PARTS.items()]
        for details, verbs in ((word_lists.DETAILS, word_lists.VERBS), (self.details, self.verbs)):
            lists += [(Meaning("detail", key), words) for key, words in details.items()]
            lists += [(Meaning("verb", key), words) for key, words in verbs.items()]
        return {phrase: meaning for meaning, words in lists for phrase in spelled_out(words)}

    def lexicon_of(self, phrases: Mapping[tuple[str, ...], Meaning]) -> Lexicon[Meaning]:
        important = (p for p, meaning in phrases.items() if meaning.part in ("verb", "detail", "denial"))
        return Lexicon(phrases, misspelled=dict.fromkeys(word for phrase in important for word in phrase))

    @cached_property
    def gauge_words(self) -> dict[str, str]:
        """The gauge, or `METERS`, that each unit stands for."""
        lists = {METERS: word_lists.METERS, **self.units}
        return {phrase[0]: key for key, words in lists.items() for phrase in spelled_out(words)}

    def readings(self, intent: Intent) -> Iterable[Reading]:
        """Returns every way to read an intent, legal or not. With several, the player is asked."""
        fight, actor, verb = intent.fight, intent.actor, intent.verb
        is_armed = intent.has("weapon") or intent.said.items_of("weapon")
        if self.consumables(intent):
            return self._uses(intent)
        if verb in ATTACK_VERBS and self._only_draws(intent):
            return self.readings(replace(intent, verb="draw"))
        if verb in ATTACK_VERBS or (verb == "deliver" and is_armed and intent.named()):
            return self._attacks(intent)
        if verb == "charge":
            far = [name for name in intent.foes() if beyond_reach(fight, actor, fight.find(name))]
            moves = [reading for name in far for reading in self.moves(intent, name, None)]
            return [*moves, *self._attacks(intent), *([] if intent.named() else [EMPHASIS])]
        if verb in MOVE_VERBS:
            return self._moves(intent)
        if verb == "flee":
            return [(flight_of(fight),)]
        if verb == "pick_up" and not intent.named():
            return [(fight.rules.pick_up() or PickUp(),)]
        return ()

    def attacks(self, intent: Intent, weapon: Any, target: str) -> Iterable[Reading]:
        """Returns the attack with that weapon, or with `None` the usual one: by default, the menu's first."""
        listed = (a for a in intent.fight.rules.actions(intent.fight, intent.actor) if a.aims_at() == target)
        fitting = (a for a in listed if weapon is None or vars(a).get("weapon") == weapon.name)
        return [(action,) for action in [next(fitting, None)] if action]

    def targets(self, intent: Intent) -> list[str]:
        return intent.foes()

    def shoots(self, weapon: Any) -> bool:
        return False

    def weapons(self, intent: Intent) -> Sequence[Any]:
        """Returns the weapons that an attack may use. `None` stands for the one in hand."""
        if named := intent.said.items_of("weapon"):
            return named
        carried = intent.actor.base.items("weapon")
        if intent.verb == "shoot":
            return [weapon for weapon in carried if self.shoots(weapon)]
        if intent.verb == "knife" and (knives := [w for w in carried if "dagger" in synonyms_of(w)]):
            return knives
        if intent.verb != "attack" and carried and self.shoots(carried[0]):
            return [weapon for weapon in carried if not self.shoots(weapon)] or [None]
        return [None]

    def moves(self, intent: Intent, toward: str | None, away_from: str | None) -> Iterable[Reading]:
        """Returns the move in that direction. Where a fight keeps no distances, it is only told."""
        if not intent.fight.state.has_distances:
            return ()
        return [(move_of(intent.fight, toward, away_from, intent.said.figures.get(METERS) or None),)]

    def consumables(self, intent: Intent) -> Sequence[Any]:
        """Returns the consumables that the intent may use."""
        if intent.verb not in ("", "use", "give", "heal", "deliver", "take", "draw"):
            return ()
        named = intent.said.items_of("consumable")
        return named or (intent.actor.base.consumables if intent.has("potion") else ())

    def arranged(self, fight: AnyFight, actor: AnyFighter, plan: list[PlannedAction]) -> list[PlannedAction]:
        """Returns a post's actions as they will be played, where the rules want another order."""
        return plan

    def _only_draws(self, intent: Intent) -> bool:
        """Returns whether "tire" is said of a blade, and at nobody: "tire son épée"."""
        named = intent.said.items_of("weapon")
        is_blade = not any(map(self.shoots, named)) and (bool(named) or intent.has("weapon"))
        return intent.verb == "shoot" and is_blade and not intent.named()

    def _attacks(self, intent: Intent) -> Iterator[Reading]:
        for weapon, target in product(self.weapons(intent), self.targets(intent)):
            yield from self.attacks(intent, weapon, target)
        named, weapons = intent.named(), intent.said.items_of("weapon")
        is_on_ally = named and all(fighter.side == intent.actor.side for fighter in named)
        # "frappe avec la crosse de son pistolet", or with a fist where the rules take the weapon in hand
        is_misused = intent.verb == "strike" and weapons and all(map(self.shoots, weapons))
        is_unarmed = (
            intent.has("bare_hands") and intent.actor.base.items("weapon") and not self.has_bare_hands
        )
        if is_on_ally or is_misused or is_unarmed:
            yield EMPHASIS

    def _uses(self, intent: Intent) -> Iterator[Reading]:
        targets: Sequence[str | None] = [fighter.name for fighter in intent.named()] or [None]
        if intent.verb == "give" or intent.has("ally"):
            targets = intent.allies()
        for item, target in product(self.consumables(intent), targets):
            yield (use_of(intent.fight, item.name, target),)
        if intent.verb == "draw":
            yield EMPHASIS

    def _moves(self, intent: Intent) -> Iterator[Reading]:
        goes_away = intent.verb == "retreat" or intent.has("away")
        comes_near = not goes_away and (intent.verb == "approach" or intent.has("toward") or intent.has("at"))
        if not (intent.fight.state.has_distances or intent.named()):
            yield from self.moves(intent, None, None)
            return
        for name in [fighter.name for fighter in intent.named()] or intent.foes():
            if intent.verb == "retreat" and intent.has("toward"):
                yield from self.moves(intent, name, None)
                continue
            yield from () if goes_away else self.moves(intent, name, None)
            yield from () if comes_near else self.moves(intent, None, name)
