"""`/gm simulate`, which plays the fight many times on autopilot and shows who wins."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from itertools import groupby

from bot.core.base.phrases import Refusal
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import AnyFighter, side_label
from bot.core.sheets.sheet import Gauge
from bot.odds.margins import interval
from bot.odds.simulation import MOST_ROUNDS, Simulation
from bot.services.shared.app import App, Request
from bot.services.shared.loaded_fight import current, required
from bot.services.shared.posts import File, Post
from bot.services.shared.simulating import simulated
from bot.text.document import Document, Line, Style, Text, Tone, document, strong, styled
from bot.text.gauges import bar
from bot.text.voice import Voice

USUAL_RUNS, MOST_RUNS = 1_000, 100_000
BUDGET_SECONDS = 20
_PROGRESS_SECONDS = 2
_MOST_CHARTED = 16


async def forecast(
    app: App, request: Request, runs: int, show_progress: Callable[[Document], Awaitable[None]]
) -> Post:
    loaded = required(await current(app, request.channel_id))
    fight, voice = loaded.seen_by(request.user_id), loaded.voice(request)
    loaded.require_gm(request.user_id)
    if fight.state.victory:
        raise Refusal("auto-decided")
    if len(fight.state.standing_sides()) < 2:
        raise Refusal("simulation-needs-sides")
    shown_at = -float(_PROGRESS_SECONDS)

    async def on_progress(done: int, elapsed: float) -> None:
        nonlocal shown_at
        if elapsed >= shown_at + _PROGRESS_SECONDS:
            shown_at, filled = elapsed, bar(Gauge(done, runs), "🟦")
            await show_progress(document(voice.say("simulation-progress", bar=filled, done=done, runs=runs)))

    with app.workers.limit.job_for(request.user_id):
        result = await simulated(app, fight, runs, BUDGET_SECONDS, on_progress)
        if not result.runs:
            raise Refusal("simulation-too-long", seconds=BUDGET_SECONDS)
        picture = await asyncio.to_thread(_chart, fight, result, voice)
    summary = document(*_lines(fight, result, runs, voice), tone=Tone.ACTION)
    return Post(summary, files=(File("simulation.png", picture),))


def _lines(fight: AnyFight, result: Simulation, wanted: int, voice: Voice) -> Iterator[Line | Text]:
    runs = result.runs
    yield Line(voice.say("simulation-heading", runs=runs), "heading")
    if runs < wanted:
        yield voice.say("simulation-cut-short", seconds=BUDGET_SECONDS, wanted=wanted)
    for side in fight.state.standing_sides():
        low, high = map(voice.percent, interval(result.wins[side], runs))
        share = strong(voice.percent(result.wins[side] / runs))
        wins = voice.say("simulation-wins", side=side_label(side), share=share, low=low, high=high)
        yield Line(wins, "bullet")
    if result.wipeouts:
        yield Line(voice.say("simulation-wipeouts", share=voice.percent(result.wipeouts / runs)), "bullet")
    share = voice.percent(result.stalemates / runs)
    stalemates = voice.say("simulation-stalemates", count=result.stalemates, share=share, rounds=MOST_ROUNDS)
    yield Line(stalemates, "bullet")
    if lengths := sorted(result.rounds.elements()):
        short, usual, long = (lengths[len(lengths) * tenths // 10] for tenths in (1, 5, 9))
        is_partial = result.stalemates > 0
        yield voice.say("simulation-length", usual=usual, short=short, long=long, partial=is_partial)
    yield Line(voice.say("simulation-risks"), "heading")
    for fighter in _by_risk(fight, result):
        risk, label = voice.percent(result.falls[fighter.id] / runs), side_label(fighter.side)
        yield Line(voice.say("simulation-risk", name=fighter.name, side=label, risk=risk), "bullet")
    yield styled(voice.say("simulation-caveat"), Style.EMPHASIS)


def _by_risk(fight: AnyFight, result: Simulation) -> list[AnyFighter]:
    sides = fight.state.standing_sides()
    return sorted(fight.standing(), key=lambda f: (sides.index(f.side), -result.falls[f.id]))


def _chart(fight: AnyFight, result: Simulation, voice: Voice) -> bytes:
    from bot.text.charts import Share, share_bars

    sides, runs = fight.state.standing_sides(), result.runs
    wins = []
    for number, side in enumerate(sides[:_MOST_CHARTED]):
        name, won = str(voice.word(side_label(side))), result.wins[side]
        wins.append(Share(name, won / runs, number, interval(won, runs)))
    fighters = _by_risk(fight, result)
    risks = [Share(f.name, result.falls[f.id] / runs, sides.index(f.side)) for f in _charted(fighters)]
    key = "simulation-risks" if len(risks) == len(fighters) else "simulation-some-risks"
    title = voice.plain(key, shown=len(risks), total=len(fighters))
    return share_bars({voice.plain("simulation-chart-wins"): wins, title: risks}, voice)


def _charted(fighters: list[AnyFighter]) -> list[AnyFighter]:
    """Returns the fighters that fit in the chart: players first, then one of each side in turn."""
    sides = groupby(fighters, lambda fighter: fighter.side)
    ranks = {f.id: (f.owner is None, rank) for _, side in sides for rank, f in enumerate(side)}
    kept = sorted(ranks, key=ranks.__getitem__)[:_MOST_CHARTED]
    return [fighter for fighter in fighters if fighter.id in kept]
