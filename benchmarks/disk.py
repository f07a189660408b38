"""The room that finished fights take."""

from sqlalchemy import func, select, text

from benchmarks.fights import deliver, request_in, scratch_app
from bot.core.acting import Act, EndTurn
from bot.core.commands import Command
from bot.core.deeds import is_legal
from bot.core.fight import AnyFight
from bot.core.lifecycle import Begin, Close
from bot.core.prompts import Answer
from bot.core.roster import AddNpcs
from bot.services import playing
from bot.services.app import App
from bot.services.encounter import current
from bot.store.tables import journal

FIGHTS_PER_RULESET = 3


def _next_command(fight: AnyFight) -> Command:
    """The autopilot's choice, sent as a person would: one command at a time."""
    state = fight.state
    if state.decided is not None:
        return Close()
    if state.prompt is not None:
        return Answer(choice=state.prompt.default or state.prompt.options[0].key)
    actor = fight[state.turns.active[0]]
    wishes = (wish for foe in fight.foes_of(actor)[:1] for wish in fight.rules.autopilot(fight, actor, foe))
    action = next((wish for wish in wishes if is_legal(fight, actor, wish)), None)
    return EndTurn(actor=actor.name) if action is None else Act(action=action, actor=actor.name)


async def _play_out(app: App, ruleset: str) -> None:
    samples = app.rulesets[ruleset].samples("fr")
    await deliver(app, await playing.open_encounter(app, request_in(1), ruleset, None))
    sides = {"players": samples.characters[:4], "foes": samples.foes[:4]}
    opening = [
        AddNpcs(sheet=s.model_dump(mode="json", by_alias=True), side=side)
        for side in sides
        for s in sides[side]
    ]
    for command in (*opening, Begin()):
        await deliver(app, await playing.play(app, request_in(1), command))
    while encounter := await current(app, 1):
        await deliver(app, await playing.play(app, request_in(1), _next_command(encounter.seen_by(1))))


async def measure() -> dict[str, float]:
    """The whole file, with its indexes and its empty tables."""
    async with scratch_app() as app:
        for ruleset in app.rulesets.ids * FIGHTS_PER_RULESET:
            await _play_out(app, ruleset)
        await app.database.save_marks()
        async with app.database.reading() as connection:
            pages, free, size = [
                await connection.scalar(text(f"PRAGMA {name}"))
                for name in ("page_count", "freelist_count", "page_size")
            ]
            commands = await connection.scalar(select(func.count()).select_from(journal))
    return {"bytes_per_command": (pages - free) * size / commands}
