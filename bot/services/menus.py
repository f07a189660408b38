"""A turn without typing: the legal actions as menus, in the turn's post or in a private panel."""

import json
import math
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from bot.core.acting import Act
from bot.core.authority import choose_actor, controls, out_of_turn, plays
from bot.core.commands import Action, Command
from bot.core.deeds import Finish, is_legal
from bot.core.fight import AnyFight
from bot.core.fighter import AnyFighter
from bot.core.phrases import FighterId, Phrase, Refusal
from bot.core.records import dump_record
from bot.services.app import App, Request
from bot.services.encounter import Encounter, attended
from bot.services.figures import fighter_lines
from bot.services.posts import Choice, Control, Post, Report
from bot.text.document import Line, Tone, document
from bot.text.voice import Voice

MENU_SIZE = 25
_LABEL_LENGTH, _KEPT_END = 100, 12
_CACHED = 1_024
_MOST_SIFTED = 4 * MENU_SIZE
# Picked from the menu of actions, or pressed, it opens the panel.
PANEL = "actions"


def action_key(fighter: AnyFighter, action: Action) -> str:
    """The same for the same action in any process, and short enough for a menu."""
    return f"{fighter.id}_{_checksum(action):08x}"


# A menu is drawn up after every command, and most of its entries are the same in every fight.
@lru_cache(maxsize=_CACHED)
def _checksum(action: Action) -> int:
    return zlib.crc32(json.dumps(dump_record(action)).encode())


@lru_cache(maxsize=_CACHED)
def _label(action: Action, voice: Voice) -> str:
    return str(voice.word(action.label()))


@lru_cache(maxsize=_CACHED)
def _cost(voice: Voice, ruleset: str, gauge: str, amount: int) -> str:
    message = voice.catalogue.find(f"{ruleset}-cost-{gauge}") or "cost"
    return " · " + voice.plain(message, amount=amount, label=Phrase(f"{ruleset}:key-{gauge}"))


def cost_label(fight: AnyFight, fighter: AnyFighter, action: Action, voice: Voice) -> str:
    """` · 7 PA`, or nothing."""
    costs = action.reserves(fight, fighter).items()
    return "".join(_cost(voice, fight.rules.id, gauge, amount) for gauge, amount in costs if amount)


def _choices(fight: AnyFight, fighter: AnyFighter, actions: Iterable[Action], voice: Voice) -> list[Choice]:
    keyed = {action_key(fighter, action): action for action in actions}
    return [
        _choice(key, _label(action, voice), cost_label(fight, fighter, action, voice))
        for key, action in keyed.items()
    ]


def _choice(key: str, label: str, cost: str) -> Choice:
    """A label that must be cut keeps its end, which tells `Bandit 1` from `Bandit 2`."""
    if len(label + cost) <= _LABEL_LENGTH:
        return Choice(key, label, detail=cost)
    return Choice(key, label[:-_KEPT_END], detail=label[-_KEPT_END:] + cost)


def turn_menu(encounter: Encounter, fight: AnyFight, fighter: AnyFighter, voice: Voice) -> Control | None:
    """The head of the list alone, since it is drawn up after every command."""
    listed = iter(fight.rules.actions(fight, fighter))
    actions = list(islice(_legal(fight, fighter, islice(listed, _MOST_SIFTED)), MENU_SIZE + 1))
    if len(actions) > MENU_SIZE or next(listed, None) is not None:
        more = Choice(PANEL, voice.plain("menu-more"))
        choices = (*_choices(fight, fighter, actions[: MENU_SIZE - 1], voice), more)
    else:
        choices = tuple(_choices(fight, fighter, actions, voice))
    menu = Control("act", encounter.id, fight.state.turns.number, choices, voice.plain("menu-actions"))
    return menu if choices else None


def _legal(fight: AnyFight, fighter: AnyFighter, actions: Iterable[Action]) -> Iterator[Action]:
    return (action for action in actions if is_legal(fight, fighter, action))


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
    """`key` is `PANEL`, or `<fighter>[_<target>[_<page>]]`, which follows `PANEL_` in a menu of actions."""
    encounter = await attended(app, request, encounter_id)
    fight, voice = encounter.seen_by(request.user_id), encounter.voice(request)
    if key == PANEL:
        fighters = _playable(fight, turn)
        if len(fighters) > 1:
            choices = tuple(Choice(str(fighter.id), fighter.name) for fighter in fighters)
            menu = Control("panel", encounter.id, turn, choices, voice.plain("menu-fighters"))
            return Report(private=document(voice.say("panel-who"), tone=Tone.TURN), private_controls=(menu,))
        key = str(fighters[0].id)
    key = key.removeprefix(f"{PANEL}_")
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


def _panel(encounter: Encounter, fight: AnyFight, fighter: AnyFighter, view: str, voice: Voice) -> Post:
    """All the actions if one menu holds them; else a menu of targets, and the actions on one or on none."""
    turn, (target_id, _, page) = fight.state.turns.number, view.partition("_")
    listed = list(fight.rules.actions(fight, fighter))
    actions, rows, target = list(islice(_legal(fight, fighter, listed), MENU_SIZE + 1)), [], None
    if len(actions) > MENU_SIZE:
        by_target = defaultdict(list)
        for action in listed:
            by_target[action.aims_at()].append(action)
        targets = {
            str(other.id): other.name
            for other in fight.present()
            if any(is_legal(fight, fighter, action) for action in by_target[other.name])
        }
        if target_id and target_id not in targets:
            raise Refusal("action-stale")
        target = targets.get(target_id)
        actions = list(_legal(fight, fighter, by_target[target]))
        aims = [Choice(f"{fighter.id}_{key}", name) for key, name in targets.items() if key != target_id]
        if target is not None:
            aims.insert(0, Choice(str(fighter.id), voice.plain("menu-no-target")))
        rows.append(Control("panel", encounter.id, turn, tuple(aims), voice.plain("menu-targets")))
    choices = _page(_choices(fight, fighter, actions, voice), f"{fighter.id}_{target_id}", page, voice)
    placeholder = voice.plain("menu-actions-on", target=target) if target else voice.plain("menu-actions")
    rows.insert(0 if target else len(rows), Control("act", encounter.id, turn, choices, placeholder))
    finish = Choice(action_key(fighter, Finish()), voice.plain("finish"), "main")
    rows.append(Control("act", encounter.id, turn, (finish,)))
    lines = [Line(voice.say("panel-heading", name=fighter.name), "heading")]
    lines += map(Line, fighter_lines(fight, fighter, voice))
    offered = tuple(control for control in rows if control.choices)
    if len(offered) == 1:
        lines.append(Line(voice.say("panel-nothing")))
    elif fight.state.prompt is not None:
        lines.append(Line(voice.say("panel-queues")))
    elif fight.state.turns.sealing:
        lines.append(Line(voice.say("panel-seals")))
    return Post(document(*lines, tone=Tone.TURN), offered)


def _page(choices: list[Choice], key: str, page: str, voice: Voice) -> tuple[Choice, ...]:
    """One menu's worth. Its last entry leads to the next page, and from the last one back to the first."""
    if len(choices) <= MENU_SIZE:
        return tuple(choices)
    size = MENU_SIZE - 1
    pages = math.ceil(len(choices) / size)
    index = next((index for index in range(pages) if str(index) == page), 0)
    following = (index + 1) % pages
    turner = Choice(f"{PANEL}_{key}_{following}", voice.plain("menu-page", page=following + 1, pages=pages))
    return (*choices[index * size : (index + 1) * size], turner)
