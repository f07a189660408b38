"""The part of a log that an export covers."""

from typing import Literal, TypeAlias

from bot.core.phrases import Refusal
from bot.services.log.reading import Log, Passage
from bot.services.pacing import paced

Scope: TypeAlias = Literal["fight", "round", "turn", "new"]


async def whole(log: Log) -> list[Passage]:
    return [part async for passage in paced(log.passages) for part in passage.by_round() if part.events]


async def of_round(log: Log, number: int | None) -> list[Passage]:
    """By default, the latest."""
    state = log.encounter.state
    wanted = state.turns.round if number is None else number
    if passages := [passage for passage in await whole(log) if passage.round == wanted]:
        return passages
    raise (
        Refusal("log-no-such-round", round=wanted, last=state.turns.round)
        if state.begun
        else Refusal("not-begun")
    )


async def new_since(log: Log, entry: int) -> list[Passage]:
    return [passage for passage in await whole(log) if passage.entries[-1] > entry]
