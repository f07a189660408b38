"""The panel's page for one fighter."""

from collections.abc import Iterator

from bot.core.engine.effects import effect_details, effect_name
from bot.core.model.fighter import AnyFighter, side_label
from bot.services.gm_panel import lists
from bot.services.gm_panel.pages import home_page_of
from bot.services.gm_panel.parts import ASK, HIDDEN_MARK, PANEL, GmView, page_of
from bot.services.shared.posts import Choice, Control, Post
from bot.services.views.fighter_lines import SEPARATOR, fighter_lines
from bot.text.document import Line, Tone, document, strong

OTHER_EFFECT = "other"


async def fighter_page(view: GmView, fighter: AnyFighter, effects_page: int = 0) -> Post:
    voice = view.voice
    heading = strong(fighter.name) + SEPARATOR + voice.word(side_label(fighter.side))
    lines = [Line(heading, "heading"), *map(Line, fighter_lines(view.fight, fighter, voice))]
    if fighter.hidden:
        lines.append(Line(voice.say("gm-hidden-legend", mark=HIDDEN_MARK)))
    offered = [
        Choice(f"effect_{each.key}", each.name, icon=each.icon, description=each.description)
        for each in await lists.effects(view)
    ]
    label, description = voice.plain("gm-other-effect"), voice.plain("gm-other-effect.about")
    offered.append(Choice(f"effect_{OTHER_EFFECT}", label, icon="✏️", description=description))
    entries, pager = page_of(view, offered, effects_page, "effects")
    effects = Control(ASK, view.loaded.id, fighter.id, tuple(entries), voice.plain("gm-menu-effects"))
    return Post(document(*lines, tone=Tone.TURN), tuple(_controls(view, fighter, effects, pager)))


def _controls(view: GmView, fighter: AnyFighter, effects: Control, pager: list[Choice]) -> Iterator[Control]:
    state, number = view.fight.state, fighter.id
    if fighter.leading_gauge:
        yield view.row(view.button("damage", "💥"), view.button("heal", "💚"), kind=ASK, number=number)
    if fighter.id in state.turns.active and state.prompt is None:
        yield view.row(view.button("end", "⏭️", argument=state.turns.number), number=number, joins=True)
    yield view.row(*pager, number=number, joins=True)
    yield effects
    active = (
        Choice(
            f"lift_{effect.name}",
            str(view.voice.word(effect_name(view.fight, effect))),
            icon="🧹",
            description=str(view.voice.word(effect_details(view.fight, effect))),
        )
        for effect in fighter.effects
    )
    yield Control(PANEL, view.loaded.id, number, tuple(active), view.voice.plain("gm-menu-lift"))
    yield view.row(view.button("side", "🚩"), view.button("place", "📏"), kind=ASK, number=number)
    if fighter.hidden:
        yield view.row(view.button("reveal", "👁️"), number=number, joins=True)
    elif fighter.owner is None:
        yield view.row(view.button("hide", HIDDEN_MARK), number=number, joins=True)
    back = view.button("back", "⬅️", argument=home_page_of(view, fighter))
    yield view.row(view.button("remove", "🚪"), back, view.button("undo", "↩️"), number=number, joins=True)
