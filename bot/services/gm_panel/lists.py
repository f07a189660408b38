"""The creatures that the panel offers to add, and the effects that it offers to set."""

from dataclasses import dataclass

from bot.core.base.names import fold, lookup
from bot.core.engine.effects import effect_details, effect_name
from bot.core.model.fighter import Effect, condition
from bot.core.sheets.sheet import Sheet, items_on
from bot.services.gm_panel.parts import GmView
from bot.services.shared import known_effects
from bot.services.shared.library import effect_of_entry, visible_part
from bot.store.library import entries
from bot.store.library.entries import LibraryEntry
from bot.store.sheets import sheets
from bot.values.entries import CREATURE, EFFECT

# `/gm add` and `/gm effect` reach the others.
MOST_FROM_LIBRARY = 100


@dataclass(frozen=True, slots=True)
class OfferedCreature:
    """A sheet to make NPCs from. `key` goes in ids; `name` is what `/gm add` takes as its `sheet`."""

    key: str
    name: str
    icon: str
    description: str


@dataclass(frozen=True, slots=True)
class OfferedEffect:
    """An effect as it will be set, with its words for the GM. `key` goes in ids."""

    key: str
    effect: Effect
    name: str
    icon: str
    description: str


async def creatures(view: GmView) -> list[OfferedCreature]:
    """Returns the library's creatures, the sample foes, the GM's own sheets, then the sample characters."""
    ruleset, mark = view.loaded.ruleset, view.voice.plain("gm-own-sheet")
    async with view.app.database.reading() as connection:
        listings = await sheets.listings(connection, view.request.owner)
    own = [OfferedCreature(f"sheet{s.id}", s.name, "📜", mark) for s in listings if s.ruleset == ruleset.id]
    shared = [
        OfferedCreature(
            f"entry{e.id}", e.name, _icon(e), _outline(view, ruleset.rules.sheet.model_validate_json(e.data))
        )
        for e in await _in_library(view, CREATURE)
        if not lookup(e.name, own)
    ]
    # As in `/gm add`, each of those takes the place of the sample that has its name.
    taken, samples = (
        {fold(creature.name) for creature in (*own, *shared)},
        ruleset.samples(view.loaded.language),
    )

    def offered(kind: str, icon: str, listed: tuple[Sheet, ...]) -> list[OfferedCreature]:
        return [
            OfferedCreature(f"{kind}{index}", sheet.name, icon, _outline(view, sheet))
            for index, sheet in enumerate(listed)
            if fold(sheet.name) not in taken
        ]

    return [
        *shared,
        *offered("foe", "👹", samples.foes),
        *own,
        *offered("character", "🧑", samples.characters),
    ]


def _outline(view: GmView, sheet: Sheet) -> str:
    """Returns `HP 30 · Fangs`."""
    rules = view.loaded.rules
    health = rules.gauges(sheet, view.loaded.state.house)[rules.vital].maximum
    items = ", ".join(item.name for item in items_on(sheet))
    vital = rules.vital and f"{view.voice.word(view.fight.label(rules.vital))} {health}"
    return " · ".join(filter(None, (vital, items)))


async def effects(view: GmView) -> list[OfferedEffect]:
    """Returns the library's effects, the ruleset's usual ones, then its conditions."""
    loaded, voice, offered = view.loaded, view.voice, []
    for entry in await _in_library(view, EFFECT):
        effect = effect_of_entry(entry)
        description = str(voice.word(effect_details(view.fight, effect)))
        offered.append(OfferedEffect(f"entry_{entry.id}", effect, entry.name, _icon(entry), description))
    for usual in loaded.ruleset.usual_effects:
        effect = known_effects.named(loaded.ruleset, usual, loaded.voice())
        name = known_effects.named(loaded.ruleset, usual, voice).name
        if lookup(effect.name, offered):
            continue
        description = voice.plain("usual-effect", summary=effect_details(view.fight, effect))
        offered.append(OfferedEffect(f"usual_{usual.name}", effect, name, "✨", description))
    for key in loaded.rules.conditions:
        name = str(voice.word(effect_name(view.fight, condition(key))))
        description = voice.plain("gm-condition", is_label=key in loaded.rules.label_conditions)
        offered.append(OfferedEffect(f"condition_{key}", condition(key), name, "💫", description))
    return offered


async def _in_library(view: GmView, kind: str) -> list[LibraryEntry]:
    async with view.app.database.reading() as connection:
        part = await visible_part(connection, view.request, view.loaded.rules.id, (kind,))
        return await entries.page(connection, part, 0, MOST_FROM_LIBRARY)


def _icon(entry: LibraryEntry) -> str:
    return "🔒" if entry.secret else "📚"
