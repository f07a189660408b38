"""Each fighter's health, round by round."""

from collections.abc import Sequence

from bot.core import events
from bot.core.phrases import FighterId
from bot.services.log.reading import Log
from bot.services.pacing import paced
from bot.text.chronicle import HealthChart, HealthLine


async def health_chart(log: Log) -> HealthChart | None:
    """Whoever was ever hidden from the reader is left out."""
    state, voice, vital = log.encounter.state, log.narrator.voice, log.encounter.rules.vital
    steps, joined = [voice.plain("log-chart-start")], dict[FighterId, int]()
    changes: dict[FighterId, list[tuple[int, events.GaugeChanged]]] = {key: [] for key in state.fighters}
    veiled = set(voice.veiled)
    async for passage in paced(log.passages):
        veiled |= passage.veiled
        for event in () if passage.undone else passage.events:
            if type(event) is events.RoundStarted:
                steps.append(str(event.round))
            elif type(event) is events.GaugeChanged and event.gauge == vital:
                changes[event.fighter].append((len(steps) - 1, event))
            elif type(event) is events.Joined:
                joined = dict.fromkeys(event.fighters, max(0, len(steps) - 2)) | joined
    lines = []
    for key, fighter in state.fighters.items():
        if key not in veiled:
            gauge = fighter.gauges[vital]
            values = _by_step(changes[key], gauge.current, len(steps))
            maximum, first = max(gauge.maximum, *values), joined.get(key, 0)
            lines.append(HealthLine(fighter.name, maximum, (*[None] * first, *values[first:])))
    title = voice.plain("log-chart", label=log.narrator.label(vital))
    return HealthChart(title, tuple(steps), tuple(lines)) if lines and state.begun else None


def _by_step(changes: Sequence[tuple[int, events.GaugeChanged]], current: int, steps: int) -> list[int]:
    after = {step: change.after.value for step, change in changes}
    value, values = changes[0][1].before.value if changes else current, []
    for step in range(steps):
        value = after.get(step, value)
        values.append(value)
    return values
