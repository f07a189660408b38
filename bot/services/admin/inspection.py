"""Reads fights and sheets for a scenario's `expect` lines. It changes nothing."""

from dataclasses import dataclass

from bot.core.base.custom_keys import is_custom, key_for
from bot.core.base.names import lookup
from bot.core.engine.advance import look_at
from bot.core.model.fighter import side_label
from bot.core.sheets.sheet import Gauge
from bot.services.shared.app import App
from bot.services.shared.characters import character_of
from bot.services.shared.loaded_fight import current
from bot.services.shared.posts import Control
from bot.services.views.controls import controls_of
from bot.store.admin import facts
from bot.store.sheets import sheets
from bot.text.catalogue import LANGUAGES
from bot.text.voice import Voice


@dataclass(frozen=True, slots=True)
class FightView:
    round: int
    turn: tuple[str, ...]
    question: tuple[str, tuple[str, ...]] | None
    # The names of the winning side, none for a draw, or `None` while the fight is undecided.
    winner: tuple[str, ...] | None


async def view_fight(app: App, channel_id: int) -> FightView | None:
    loaded = await current(app, channel_id)
    if loaded is None:
        return None
    fighters, turns, prompt = loaded.state.fighters, loaded.state.turns, loaded.state.prompt
    asked = None if prompt is None else (fighters[prompt.fighter].name, tuple(o.key for o in prompt.options))
    sides = loaded.state.contending_sides()[:1]
    labels = (
        str(Voice(loaded.catalogue, each).word(side_label(side))) for side in sides for each in LANGUAGES
    )
    winner = None if loaded.state.decided is None else (*sides, *labels)
    return FightView(turns.round, tuple(fighters[fighter].name for fighter in turns.active), asked, winner)


async def read_value(app: App, server_id: int, channel_id: int, name: str, key: str) -> str:
    """Returns a value of a fighter, or of a sheet if no fight is open. Raises `LookupError`."""
    try:
        value = await _value(app, server_id, channel_id, name, key)
    except KeyError:
        raise LookupError(f"{name}: no {key}") from None
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value.current if isinstance(value, Gauge) else value)


async def _value(app: App, server_id: int, channel_id: int, name: str, key: str) -> object:
    loaded = await current(app, channel_id)
    if loaded is not None:
        fight = look_at(loaded.rules, loaded.state)
        if fighter := lookup(name, fight.present()):
            return loaded.rules.value(fight, fighter, key)
        raise LookupError(f"no fighter {name}")
    scoped = await app.for_server(server_id)
    async with app.database.reading() as connection:
        found = await sheets.named(connection, server_id, name)
        if not found:
            raise LookupError(f"no sheet {name}")
        character = await character_of(scoped, connection, found[0])
    key = key_for(key) if is_custom(character.ruleset.id) else key
    vital = character.sheet.gauges().get(character.ruleset.rules.vital)
    return vital.current == 0 if key == "out" and vital else character.sheet.value(key)


async def control_with(app: App, channel_id: int, key: str) -> Control | None:
    """Returns the open fight's control that has this choice, whether a post shows it or only a panel."""
    loaded = await current(app, channel_id)
    usable = controls_of(loaded, loaded.voice()) if loaded else ()
    return next((control for control in usable if any(c.key == key for c in control.choices)), None)


async def is_away(app: App, channel_id: int, user_id: int) -> bool:
    loaded = await current(app, channel_id)
    return loaded is not None and loaded.is_away(user_id)


async def fingerprint(app: App) -> str:
    async with app.database.reading() as connection:
        return await facts.digest(connection)
