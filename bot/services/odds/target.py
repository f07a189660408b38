"""`/odds target:`."""

import secrets
import time
from collections.abc import Iterator

from bot.core.authority import choose_actor, plays
from bot.core.commands import Action
from bot.core.fight import AnyFight
from bot.core.fighter import AnyFighter
from bot.core.phrases import Refusal
from bot.core.prompts import choice_label
from bot.odds.attacks import AttackOdds, Duel, attack_odds, duel_of
from bot.odds.margins import margin_of_mean, margin_of_share
from bot.services.app import App, Request
from bot.services.encounter import current, required
from bot.services.menus import cost_label
from bot.text.document import Document, Line, Style, Text, Tone, document, strong, styled
from bot.text.voice import Voice

BUDGET_SECONDS = 15
# Shared between the rows that cannot be enumerated, within these bounds for each.
_SAMPLES, _FEWEST, _MOST = 24_000, 1_000, 5_000


async def compare(app: App, request: Request, target_name: str, actor_name: str | None) -> Document:
    encounter = required(await current(app, request.channel_id))
    fight, voice = encounter.seen_by(request.user_id), encounter.voice(request)
    target = fight.find(target_name)
    if target.id in voice.veiled:
        raise Refusal("odds-target-hidden", name=target.name)
    attacker = _attacker(fight, actor_name, target)
    fight.victim(target.name, attacker)
    if attacker.side == target.side:
        raise Refusal("odds-target-ally", name=target.name, actor=attacker.name)
    duel = duel_of(fight.rules, fight.state, attacker.id, target.id, is_gm=fight.caller.is_gm)
    if not (attacks := duel.attacks() if attacker.standing else []):
        raise Refusal("odds-no-attack", name=attacker.name)
    defenses = (None, *fight.rules.defenses)
    samples = max(_FEWEST, min(_MOST, _SAMPLES // (len(attacks) * len(defenses))))
    # One seed for all, so that two rows differ by their rules rather than by their luck.
    found: list[dict[str | None, AttackOdds]] = []
    seed, stop_at = secrets.randbits(64), time.perf_counter() + BUDGET_SECONDS
    with app.workers.job_for(request.user_id):
        for action in attacks:
            if found and time.perf_counter() > stop_at:
                break
            rows = {
                key: await app.workers.call(attack_odds, duel, action, key, samples, seed) for key in defenses
            }
            found.append({key: odds for key, odds in rows.items() if odds})
    return document(*_lines(duel, attacks, found, voice), tone=Tone.ACTION)


def _attacker(fight: AnyFight, named: str | None, target: AnyFighter) -> AnyFighter:
    """A GM who names nobody, with one NPC facing the target, means that one."""
    if named is None and fight.caller.is_gm:
        facing = [foe for foe in fight.foes_of(target) if plays(fight.caller, foe)]
        if len(facing) == 1:
            return facing[0]
        if not facing:
            raise Refusal("actor-needed-by-gm")
    return choose_actor(fight, named)


def _lines(
    duel: Duel, attacks: list[Action], found: list[dict[str | None, AttackOdds]], voice: Voice
) -> Iterator[Line | Text]:
    fight = duel.fight()
    attacker, target = fight[duel.attacker], fight[duel.target]
    yield Line(
        voice.say("odds-heading", actor=attacker.name, target=target.name, later=duel.is_next_turn), "heading"
    )
    if duel.prelude:
        cost = cost_label(fight, attacker, duel.prelude, voice)
        yield voice.say("odds-prelude", action=duel.prelude.label(), cost=cost)
    for action, rows in zip(attacks, found, strict=False):
        yield Line(strong(voice.word(action.label())) + cost_label(fight, attacker, action, voice), "heading")
        for key, odds in rows.items():
            defense = voice.word(choice_label(duel.rules.id, key)) if key else voice.say("odds-undefended")
            if key and odds == rows[None]:
                yield Line(voice.say("odds-no-use", defense=defense), "bullet")
            else:
                yield Line(_row(defense, odds, fight, voice), "bullet")
    notes = []
    if left_out := len(attacks) - len(found):
        notes.append(voice.say("odds-left-out", count=left_out))
    if sampled := [odds for rows in found for odds in rows.values() if odds.samples]:
        chance = max(
            margin_of_share(share, odds.samples) for odds in sampled for share in (odds.hit, odds.out)
        )
        damage = max(margin_of_mean(odds.deviation, odds.samples) for odds in sampled)
        count = min(odds.samples for odds in sampled)
        notes.append(
            voice.say(
                "odds-margins", count=count, chance=voice.percent(chance), damage=voice.rounded(damage, 2)
            )
        )
    yield from (styled(note, Style.EMPHASIS) for note in notes)


def _row(defense: Text, odds: AttackOdds, fight: AnyFight, voice: Voice) -> Text:
    return voice.say(
        "odds-row",
        defense=defense,
        sampled=odds.samples > 0,
        hit=strong(voice.percent(odds.hit)),
        damage=strong(voice.rounded(odds.damage, 2)),
        label=fight.label(fight.rules.vital),
        out=strong(voice.percent(odds.out)),
    )
