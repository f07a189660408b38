"""Each fighter's health, round by round."""

from collections.abc import Sequence

from bot.core.base.phrases import FighterId
from bot.core.model import events
from bot.core.model.fighter import NO_VITAL
from bot.services.log.reading import Log
from bot.services.shared.pacing import paced
from bot.text.log_document import HealthChart, HealthLine


async def health_chart(log: Log) -> HealthChart | None:
    """Returns the chart, without the fighters who were ever hidden from the reader. `None` if empty."""
    state, voice, vital = log.loaded.state, log.writer.voice, log.loaded.rules.vital
    if vital == NO_VITAL:
        return None
    steps, joined = [voice.plain("log-chart-start")], dict[FighterId, int]()
    changes: dict[FighterId, list[tuple[int, events.GaugeChanged]]] = {key: [] for key in state.fighters}
    hidden = set(voice.hidden)
    async for passage in paced(log.passages):
        hidden |= passage.hidden
        for event in () if passage.undone else passage.events:
            if type(event) is events.RoundStarted:
                steps.append(str(event.round))
            elif type(event) is events.GaugeChanged and event.gauge == vital:
                changes[event.fighter].append((len(steps) - 1, event))
            elif type(event) is events.Joined:
                joined = dict.fromkeys(event.fighters, max(0, len(steps) - 2)) | joined
    lines = []
    for key, fighter in state.fighters.items():
        if key not in hidden:
            gauge = fighter.gauges[vital]
            values = _by_step(changes[key], gauge.current, len(steps))
            maximum, first = max(gauge.maximum, *values), joined.get(key, 0)
            lines.append(HealthLine(fighter.name, maximum, (*[None] * first, *values[first:])))
    title = voice.plain("log-chart", label=log.writer.label(vital))
    return HealthChart(title, tuple(steps), tuple(lines)) if lines and state.begun else None


def _by_step(changes: Sequence[tuple[int, events.GaugeChanged]], current: int, steps: int) -> list[int]:
    after = {step: change.after.value for step, change in changes}
    value, values = changes[0][1].before.value if changes else current, []
    for step in range(steps):
        value = after.get(step, value)
        values.append(value)
    return values
