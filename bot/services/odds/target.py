"""`/odds target:`, which compares a fighter's attacks against each defense of a target."""

import secrets
import time
from collections.abc import Iterator

from bot.core.base.phrases import Refusal
from bot.core.engine import distance
from bot.core.engine.authority import choose_actor, plays
from bot.core.engine.questions import choice_label
from bot.core.model.commands import Action
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import AnyFighter
from bot.odds.attacks import AttackOdds, Matchup, attack_odds, matchup_of
from bot.odds.margins import margin_of_mean, margin_of_share
from bot.services.shared.app import App, Request
from bot.services.shared.loaded_fight import current, required
from bot.services.views.menus import cost_label
from bot.text.document import Document, Line, Style, Text, Tone, document, strong, styled
from bot.text.voice import Voice

BUDGET_SECONDS = 15
# Samples shared between the rows that cannot be computed exactly, and the bounds for each row.
_SAMPLES, _FEWEST, _MOST = 24_000, 1_000, 5_000


async def compare(app: App, request: Request, target_name: str, actor_name: str | None) -> Document:
    loaded = required(await current(app, request.channel_id))
    fight, voice = loaded.seen_by(request.user_id), loaded.voice(request)
    target = fight.find(target_name)
    if target.id in voice.hidden:
        raise Refusal("odds-target-hidden", name=target.name)
    attacker = _attacker(fight, actor_name, target)
    fight.victim(target.name, attacker)
    if attacker.side == target.side:
        raise Refusal("odds-target-ally", name=target.name, actor=attacker.name)
    matchup = matchup_of(fight.rules, fight.state, attacker.id, target.id, is_gm=fight.caller.is_gm)
    if not (attacks := matchup.attacks() if attacker.standing else []):
        if attacker.standing:
            _refuse_if_too_far(matchup)
        raise Refusal("odds-no-attack", name=attacker.name)
    defenses = (None, *fight.rules.defenses)
    samples = max(_FEWEST, min(_MOST, _SAMPLES // (len(attacks) * len(defenses))))
    found: list[dict[str | None, AttackOdds]] = []
    # One seed for all, so that two rows differ by their rules rather than by their luck.
    seed, stop_at = secrets.randbits(64), time.perf_counter() + BUDGET_SECONDS
    with app.workers.limit.job_for(request.user_id):
        for action in attacks:
            if found and time.perf_counter() > stop_at:
                break
            rows = {
                key: await app.workers.call(attack_odds, matchup, action, key, samples, seed)
                for key in defenses
            }
            found.append({key: odds for key, odds in rows.items() if odds})
    return document(*_lines(matchup, attacks, found, voice), tone=Tone.ACTION)


def _refuse_if_too_far(matchup: Matchup) -> None:
    """Refuses a target that is out of reach, as an attack with the weapon in hand would."""
    fight = matchup.fight()
    attacker, target = fight[matchup.attacker], fight[matchup.target]
    if distance.beyond_reach(fight, attacker, target):
        for action in fight.rules.actions(fight, attacker):
            if action.aims_at() == target.name:
                action.check(fight, attacker)
        distance.require_reach(fight, attacker, target)


def _attacker(fight: AnyFight, named: str | None, target: AnyFighter) -> AnyFighter:
    """Returns who attacks. For a GM who names nobody, it is the target's only NPC foe, if there is one."""
    if named is None and fight.caller.is_gm:
        facing = [foe for foe in fight.foes_of(target) if plays(fight.caller, foe)]
        if len(facing) == 1:
            return facing[0]
        if not facing:
            raise Refusal("actor-needed-by-gm")
    return choose_actor(fight, named)


def _lines(
    matchup: Matchup, attacks: list[Action], found: list[dict[str | None, AttackOdds]], voice: Voice
) -> Iterator[Line | Text]:
    fight = matchup.fight()
    attacker, target = fight[matchup.attacker], fight[matchup.target]
    heading = voice.say("odds-heading", actor=attacker.name, target=target.name, later=matchup.is_next_turn)
    yield Line(heading, "heading")
    if distance.beyond_reach(fight, attacker, target):
        yield voice.say(
            "odds-out-of-reach", target=target.name, distance=distance.between(fight, attacker, target)
        )
    if matchup.prelude:
        cost = cost_label(fight, attacker, matchup.prelude, voice)
        yield voice.say("odds-prelude", action=matchup.prelude.label(), cost=cost)
    for action, rows in zip(attacks, found, strict=False):
        yield Line(strong(voice.word(action.label())) + cost_label(fight, attacker, action, voice), "heading")
        for key, odds in rows.items():
            defense = voice.word(choice_label(matchup.rules.id, key)) if key else voice.say("odds-undefended")
            if key and odds == rows[None]:
                yield Line(voice.say("odds-no-use", defense=defense), "bullet")
            else:
                yield Line(_row(defense, odds, fight, voice), "bullet")
    remarks = []
    if left_out := len(attacks) - len(found):
        remarks.append(voice.say("odds-left-out", count=left_out))
    if sampled := [odds for rows in found for odds in rows.values() if odds.samples]:
        margins = (margin_of_share(share, odds.samples) for odds in sampled for share in (odds.hit, odds.out))
        chance = voice.percent(max(margins))
        damage = voice.rounded(max(margin_of_mean(odds.deviation, odds.samples) for odds in sampled), 2)
        count = min(odds.samples for odds in sampled)
        remarks.append(voice.say("odds-margins", count=count, chance=chance, damage=damage))
    yield from (styled(remark, Style.EMPHASIS) for remark in remarks)


def _row(defense: Text, odds: AttackOdds, fight: AnyFight, voice: Voice) -> Text:
    effect = voice.say("odds-effect", chance=strong(voice.percent(odds.effect)))
    row = voice.say(
        "odds-row" if fight.rules.vital else "odds-row-without-damage",
        defense=defense,
        sampled=odds.samples > 0,
        hit=strong(voice.percent(odds.hit)),
        damage=strong(voice.rounded(odds.damage, 2)),
        label=fight.rules.vital and fight.label(fight.rules.vital),
        out=strong(voice.percent(odds.out)),
    )
    return row + " · " + effect if odds.effect else row
