"""A turn without typing: the legal actions as menus, in the turn's post or in a private panel."""

import json
import zlib
from collections.abc import Iterable

from bot.core.acting import Act
from bot.core.authority import choose_actor, controls, out_of_turn, plays
from bot.core.commands import Action, Command
from bot.core.deeds import Finish, legal_actions
from bot.core.fight import AnyFight
from bot.core.fighter import AnyFighter
from bot.core.phrases import FighterId, Refusal
from bot.core.records import dump_record
from bot.services.app import App, Request
from bot.services.encounter import Encounter, attended
from bot.services.figures import fighter_lines
from bot.services.posts import Choice, Control, Post, Report
from bot.text.document import Line, Tone, document
from bot.text.voice import Voice

MENU_SIZE = 25
# Picked from the menu of actions, or pressed, it opens the panel.
PANEL = "actions"


def action_key(fighter: AnyFighter, action: Action) -> str:
    """The same for the same action in any process, and short enough for a menu."""
    return f"{fighter.id}_{zlib.crc32(json.dumps(dump_record(action)).encode()):08x}"


def cost_label(fight: AnyFight, fighter: AnyFighter, action: Action, voice: Voice) -> str:
    """` · 7 PA`, or nothing."""
    scope = fight.rules.id
    return "".join(
        " · " + voice.plain(_cost_message(voice, scope, gauge), amount=amount, label=fight.label(gauge))
        for gauge, amount in action.reserves(fight, fighter).items()
        if amount
    )


def _cost_message(voice: Voice, scope: str, gauge: str) -> str:
    return voice.catalogue.find(f"{scope}-cost-{gauge}") or "cost"


def _choices(fight: AnyFight, fighter: AnyFighter, actions: Iterable[Action], voice: Voice) -> list[Choice]:
    keyed = {action_key(fighter, action): action for action in actions}
    return [
        Choice(key, str(voice.word(action.label())), detail=cost_label(fight, fighter, action, voice))
        for key, action in keyed.items()
    ]


def turn_menu(encounter: Encounter, fight: AnyFight, fighter: AnyFighter, voice: Voice) -> Control | None:
    actions = legal_actions(fight, fighter)
    choices = _choices(fight, fighter, actions[: MENU_SIZE - (len(actions) > MENU_SIZE)], voice)
    if len(actions) > MENU_SIZE:
        choices.append(Choice(PANEL, voice.plain("menu-more")))
    menu = Control("act", encounter.id, fight.state.turns.number, tuple(choices), voice.plain("menu-actions"))
    return menu if choices else None


def picked(fight: AnyFight, turn: int, key: str) -> Command:
    """The command behind an entry of a menu."""
    fighter = _acting(fight, turn, key)
    actions = (Finish(), *fight.rules.actions(fight, fighter))
    action = next((action for action in actions if action_key(fighter, action) == key), None)
    if action is None:
        raise Refusal("action-stale")
    return Act(action=action, actor=fighter.id)


def _acting(fight: AnyFight, turn: int, key: str) -> AnyFighter:
    """The fighter whose id starts the key, if it is the caller's to play in this very turn."""
    turns = fight.state.turns
    known = {str(fighter): FighterId(fighter) for fighter in turns.slot}
    if turn != turns.number or key.partition("_")[0] not in known:
        raise Refusal("turn-button-stale")
    fighter = choose_actor(fight, known[key.partition("_")[0]])
    if fighter.id not in turns.active:
        raise out_of_turn(fight, fighter)
    return fighter


async def panel(app: App, request: Request, encounter_id: int, turn: int, key: str) -> Report:
    """`key` is `PANEL`, a fighter's id, or that and a target's."""
    encounter = await attended(app, request, encounter_id)
    fight, voice = encounter.seen_by(request.user_id), encounter.voice(request)
    if key == PANEL:
        fighters = _playable(fight, turn)
        if len(fighters) > 1:
            choices = tuple(Choice(str(fighter.id), fighter.name) for fighter in fighters)
            menu = Control("panel", encounter.id, turn, choices, voice.plain("menu-fighters"))
            return Report(private=document(voice.say("panel-who"), tone=Tone.TURN), private_controls=(menu,))
        key = str(fighters[0].id)
    post = _panel(encounter, fight, _acting(fight, turn, key), key.partition("_")[2], voice)
    return Report(private=post.document, private_controls=post.controls)


def _playable(fight: AnyFight, turn: int) -> list[AnyFighter]:
    """The caller's own fighters who may act; for a GM with none, anyone's."""
    if turn != fight.state.turns.number:
        raise Refusal("turn-button-stale")
    active = [fight[fighter] for fighter in fight.state.turns.active]
    own = [fighter for fighter in active if plays(fight.caller, fighter)]
    fighters = own or [fighter for fighter in active if controls(fight.caller, fighter)]
    if not fighters:
        raise out_of_turn(fight, choose_actor(fight, None, on_turn=True))
    return fighters


def _panel(encounter: Encounter, fight: AnyFight, fighter: AnyFighter, target_id: str, voice: Voice) -> Post:
    """All the actions if one menu holds them; else those with no target, and a menu of targets."""
    turn, actions, found = fight.state.turns.number, legal_actions(fight, fighter), []
    targets = {str(other.id): other.name for other in fight.present()}
    if target_id:
        actions = [action for action in actions if action.aims_at() == targets.get(target_id, "")]
    elif len(actions) > MENU_SIZE:
        aimed = {action.aims_at() for action in actions}
        choices = tuple(Choice(f"{fighter.id}_{key}", name) for key, name in targets.items() if name in aimed)
        found.append(Control("panel", encounter.id, turn, choices, voice.plain("menu-targets")))
        actions = [action for action in actions if action.aims_at() is None]
    finish = Choice(action_key(fighter, Finish()), voice.plain("finish"), "main")
    listed = tuple(_choices(fight, fighter, actions, voice))
    found += (
        Control("act", encounter.id, turn, listed, voice.plain("menu-actions")),
        Control("act", encounter.id, turn, (finish,)),
    )
    lines = [Line(voice.say("panel-heading", name=fighter.name), "heading")]
    lines += map(Line, fighter_lines(fight, fighter, voice))
    if len(found) == 2 and not listed:
        lines.append(Line(voice.say("panel-nothing")))
    return Post(document(*lines, tone=Tone.TURN), tuple(found))
