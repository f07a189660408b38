"""The words of a written post."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import ClassVar, get_args

from bot.core.engine.distance import beyond_reach
from bot.core.model.commands import Action
from bot.core.prose.phrasing import EMPHASIS, Intent, Phrasing, PlannedAction, Reading
from bot.core.prose.statements import METERS
from bot.core.prose.word_lists import ATTACK_VERBS
from bot.core.sheets.sheet import Item
from bot.rulesets.pa import costs, pets, post_plan, routes, weapons
from bot.rulesets.pa.actions.attack import PaAttack
from bot.rulesets.pa.actions.cast import Cast, is_hostile
from bot.rulesets.pa.actions.defend import Defend
from bot.rulesets.pa.actions.focus import Focus, Goal
from bot.rulesets.pa.actions.footwork import Interpose, Stand, TakeCover
from bot.rulesets.pa.actions.gear import Reload, Switch
from bot.rulesets.pa.actions.move import PaMove
from bot.rulesets.pa.actions.pets import CommandBondedPet, CommandPet
from bot.rulesets.pa.actions.remedies import FirstAid, UseItem, UsePotion
from bot.rulesets.pa.costs import Distance, Style
from bot.rulesets.pa.sheet import PaWeapon, Spell
from bot.rulesets.pa.status import PaFight, PaFighter

_WITHOUT_TARGET: dict[str, Action] = {
    "dodge": Defend(kind="dodge"),
    "parry": Defend(kind="parry"),
    "cover": TakeCover(),
    "stand": Stand(),
    "reload": Reload(),
}
_CASTING_VERBS = ("", "cast", "use", "heal", "deliver", "draw", *ATTACK_VERBS)


class PaPhrasing(Phrasing):
    verbs: ClassVar[Mapping[str, str]] = {
        "counter": "contre attaqu-, ripost-, counter+, counter attack+, counterattack+",
        "stand": """relev-, se/me redress-, debout, stand+/stood/get/gets/got up,
            on/to/onto her/his/my feet, sur pied, sur ses/mes pieds, rise+/rose,
            se/me remet/remets/remit debout, get/gets/got/stand+/stood back up,
            pick+ herself/himself/myself up""",
        "reload": "recharg-, rechargement, encoch-, reload+, nock+, rearm-",
        "interpose": """interpos-, interposition, interpose+, shield+,
            se/me jett-/jet-/plac-/dress-/post- devant/entre, rempart, proteg-, in front,
            step/steps/stepped between, protect+, fait/fais/fit barrage/ecran,
            place+/put/puts/throw+/threw herself/himself/myself between""",
        "short_move": "deplacement court, court deplacement",
        "order": "ordre, ordonn-, order+, command+",
        "focus": """prend/prends/prit/pris/prendre/prenant son/mon temps, concentr-, concentration,
            focus/focuses, take+/took her/his/my/their time""",
    }
    details: ClassVar[Mapping[str, str]] = {
        "quick": "rapide, quick",
        "power": "puissant/puissante, powerful, power, en puissance, mighty",
        "targeted": "ciblee, targeted, aimed, localisee, precise, cible, pinpoint",
        "forceful": "de toutes ses/mes forces, with all her/his/my might/strength",
        "precision": "precision, accuracy",
        "damage": "degat/degats, dommages, damage",
        "free": "gratuit, libre, free",
        "short": "short",
        "medium": "moyen, medium",
        "long": "long",
        "bond": "lien, lie, bond, bonded",
        "item": "objet, item",
    }
    units = MappingProxyType({"pa": "pa, ap", "mana": "mana, pm, mp"})

    def readings(self, intent: Intent) -> Iterable[Reading]:
        verb, said = intent.verb, intent.said
        if verb == "take" and said.items_of("weapon"):
            return self.readings(replace(intent, verb="draw"))
        if verb in _WITHOUT_TARGET:
            return [(_WITHOUT_TARGET[verb],)]
        if verb in _CASTING_VERBS and (spells := _spells(intent)):
            return (reading for spell in spells for reading in _casts(intent, spell))
        if self.consumables(intent):
            return super().readings(intent)
        match verb:
            case "focus":
                goals = [goal for goal in get_args(Goal) if intent.has(goal)] or get_args(Goal)
                return [(Focus(points=post_plan.LEFTOVER, goal=goal),) for goal in goals]
            case "short_move":
                as_move = replace(said, details={*said.details, "short"})
                return super().readings(replace(intent, verb="move", said=as_move))
            case "counter":
                as_attack = replace(said, details={*said.details, "counter"})
                return super().readings(replace(intent, verb="attack", said=as_attack))
            case "aim":
                as_attack = replace(said, details={*said.details, "targeted"})
                return [*super().readings(replace(intent, verb="attack", said=as_attack)), EMPHASIS]
            case "draw":
                switches: list[Reading] = [(Switch(weapon=weapon.name),) for weapon in _drawn(intent)]
                # "dégaine sa lame" may well be the weapon in hand.
                return switches if said.items or not intent.has("weapon") else [*switches, EMPHASIS]
            case "interpose" if intent.named() or not said.body_part:
                return [(Interpose(target=name),) for name in intent.allies() if name != intent.actor.name]
            case "first_aid" | "heal":
                return [(FirstAid(target=name),) for name in intent.allies()]
            case "order":
                return _orders(intent)
            case "" | "use" | "give" if intent.has("potion") or (intent.has("item") and verb):
                make = UsePotion if intent.has("potion") else UseItem
                return [(make(target=fighter.name),) for fighter in intent.named()] or [(make(),)]
        return super().readings(intent)

    def weapons(self, intent: Intent) -> Sequence[PaWeapon | None]:
        if named := intent.said.items_of("weapon"):
            return [weapon for weapon in named if isinstance(weapon, PaWeapon)]
        if intent.verb == "shoot" and not weapons.in_hand(intent.actor).shoots:
            return [weapon for weapon in intent.actor.base.weapons if weapon.shoots]
        return [None]

    def attacks(self, intent: Intent, weapon: PaWeapon | None, target: str) -> Iterator[Reading]:
        """Yields the attack, after a switch to its weapon. `post_plan` drops a switch that is not needed."""
        styles: list[Style] = [style for style in get_args(Style) if intent.has(style)]
        if len(styles) > 1 and "counter" in styles:
            styles = ["counter"]
        usual: list[Style] = ["quick", "power"] if intent.has("forceful") else ["quick"]
        for style in styles or usual:
            zone = intent.said.body_part if style == "targeted" else None
            attack = PaAttack(target=target, style=style, zone=zone)
            yield (Switch(weapon=weapon.name), attack) if weapon else (attack,)

    def shoots(self, weapon: PaWeapon) -> bool:
        return weapon.shoots

    def moves(self, intent: Intent, toward: str | None, away_from: str | None) -> Iterable[Reading]:
        return [(PaMove(distance=d, toward=toward, away_from=away_from),) for d in _lengths(intent, toward)]

    def arranged(self, fight: PaFight, actor: PaFighter, plan: list[PlannedAction]) -> list[PlannedAction]:
        return post_plan.with_focus_placed(fight, actor, post_plan.without_idle_switches(actor, plan))


def _drawn(intent: Intent) -> Sequence[Item]:
    """Returns the weapons that may be drawn. In "troque son épée contre son arc", that is the bow."""
    named, held = intent.said.items_of("weapon"), weapons.in_hand(intent.actor)
    return [weapon for weapon in named or intent.actor.base.weapons if weapon is not held] or named


def _spells(intent: Intent) -> list[Spell]:
    """Returns the spells that are named, or else those that "casts a spell" or "heals" may mean."""
    known: tuple[Spell, ...] = intent.actor.base.spells
    if named := intent.said.items_of("spell"):
        return [spell for spell in known if spell in named]
    if intent.said.items or intent.has("potion"):
        return []
    if intent.verb == "heal" or intent.has("healing"):
        return [spell for spell in known if spell.kind == "healing"]
    return list(known) if intent.verb == "cast" else []


def _casts(intent: Intent, spell: Spell) -> Iterator[Reading]:
    targets: Sequence[str | None] = [None]
    if is_hostile(intent.actor, spell):
        targets = intent.groups(intent.foes)
    elif spell.kind != "utility" or intent.named():
        targets = intent.groups(intent.allies)
    yield from ((Cast(spell=spell.name, target=target),) for target in targets)
    if intent.verb == "heal" and not intent.said.items:
        yield from ((FirstAid(target=name),) for name in intent.allies())


def _orders(intent: Intent) -> list[Reading]:
    own = pets.pets_of(intent.fight, intent.actor)
    meant = [pet for pet in intent.named() if pet.master == intent.actor.id] or own
    make = CommandBondedPet if intent.has("bond") else CommandPet
    return [(make(target=pet.name),) for pet in meant] or [(make(),), EMPHASIS]


def _lengths(intent: Intent, toward: str | None) -> Sequence[Distance | None]:
    """Returns the lengths that a move may have, from its words, its meters, its cost or its goal."""
    fight, actor, figures = intent.fight, intent.actor, intent.said.figures
    lengths: tuple[Distance, ...] = get_args(Distance)
    if written := [length for length in lengths if intent.has(length)]:
        return written
    if METERS in figures:
        return [next((length for length in lengths if costs.METERS[length] >= figures[METERS]), "long")]
    if priced := [length for length in lengths if costs.MOVE[length] == figures.get("pa")]:
        return priced
    meters = beyond_reach(fight, actor, fight.find(toward)) if toward else 0
    return routes.useful_moves(fight, actor, meters) if meters else [None]
