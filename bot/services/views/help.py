"""`/help`: its contents, and each topic as pages that buttons turn."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.base.custom_keys import is_custom
from bot.core.base.phrases import Phrase
from bot.services.shared import house_rules, ruleset_names
from bot.services.shared.app import App, Request
from bot.services.shared.loaded_fight import open_in
from bot.services.shared.posts import Choice, Control, Post
from bot.store.admin import config as config_store
from bot.text.catalogue import Language
from bot.text.document import Line, Section, Text, document, text
from bot.text.voice import Voice
from bot.values.display import house_lines

HELP = "help"
_CONTENTS = "contents"
_RULES_PER_PAGE = 5


@dataclass(frozen=True, slots=True)
class _GeneralTopic:
    """A topic that is not a ruleset. Each page is the message `help-<topic>-<page>`."""

    icon: str
    pages: tuple[str, ...]


TOPICS = {
    "start": _GeneralTopic("⚔️", ("sheet", "turn", "waiting", "forum")),
    "gm": _GeneralTopic("🎭", ("setup", "running", "table")),
    "dice": _GeneralTopic("🎲", ("rolling", "notation")),
    "rules": _GeneralTopic("📜", ("starting", "writing")),
}


async def explain(app: App, request: Request, topic: str | None) -> Post:
    """Returns the contents, or the first page of a topic that was asked for by name."""
    return await turn_to(app, request, f"{topic}_1" if topic else _CONTENTS)


async def turn_to(app: App, request: Request, key: str) -> Post:
    """Returns the page whose button has the key `<topic>_<page number>`, or else the contents."""
    voice = app.rulesets.voice(request.language)
    topic = key.rpartition("_")[0]
    if topic not in (*TOPICS, *app.rulesets.ids):
        return _contents(app, voice)
    pages, notes = await _pages(app, request, topic, voice)
    for number, page in enumerate(pages, 1):
        if key == f"{topic}_{number}":
            return Post(document(*page.lines, *notes), _page_buttons(topic, pages, number, voice))
    return _contents(app, voice)


def _contents(app: App, voice: Voice) -> Post:
    general = [
        Choice(f"{key}_1", voice.plain(f"help-{key}"), "main", icon=t.icon) for key, t in TOPICS.items()
    ]
    built_in = (key for key in app.rulesets.ids if not is_custom(key))
    rulesets = [Choice(f"{key}_1", voice.plain(f"{key}-name"), icon="📖") for key in built_in]
    shown = document(*_page("help-contents", voice).lines, voice.say("help-contents.more"))
    buttons = Control(HELP, 0, 0, tuple(general)), Control(HELP, 0, 0, tuple(rulesets))
    return Post(shown, (*buttons, *ruleset_menu(app, voice)))


def ruleset_menu(app: App, voice: Voice) -> tuple[Control, ...]:
    """Returns the menu that explains the server's own rulesets, if it has any."""
    own = tuple(Choice(f"{each.id}_1", each.definition.name, icon="📜") for each in app.rulesets.own)
    return (Control(HELP, 0, 0, own, voice.plain("help-own-rulesets")),) if own else ()


def topic_labels(app: App, language: Language) -> dict[str, str]:
    voice = app.rulesets.voice(language)
    return {topic: voice.plain(f"help-{topic}") for topic in TOPICS} | ruleset_names.labels(app, language)


def _page_buttons(topic: str, pages: list[Section], shown: int, voice: Voice) -> tuple[Control, ...]:
    choices = tuple(
        Choice(f"{topic}_{number}", str(page.lines[0].text), "main" if number == shown else "plain")
        for number, page in enumerate(pages, 1)
    )
    back = Choice(_CONTENTS, voice.plain("help-back"), icon="↩️")
    return (Control(HELP, 0, 0, (*choices, back)),)


async def _pages(app: App, request: Request, topic: str, voice: Voice) -> tuple[list[Section], list[Text]]:
    """Returns a topic's pages, which each start with a heading, and the notes that apply to them all."""
    if topic in TOPICS:
        return [_page(f"help-{topic}-{page}", voice) for page in TOPICS[topic].pages], []
    async with app.database.reading() as connection:
        loaded = await open_in(app, connection, request.channel_id) if is_custom(topic) else None
        # A fight keeps the revision that it opened with.
        ruleset = loaded.ruleset if loaded and loaded.ruleset.id == topic else app.rulesets[topic]
        voice = app.under(ruleset).rulesets.voice(request.language)
        house = await house_rules.in_force(app, connection, request, ruleset.rules)
        of_server = await config_store.house_of(connection, request.server_id, ruleset.rules.house)
    pages = list(ruleset.explain(voice, house))
    pages += _house_pages(house_lines(house, voice), voice)
    credit = voice.say("help-credit", ruleset=Phrase(f"{topic}-name"), credit=ruleset.credit())
    if ruleset is not app.rulesets[topic]:
        return pages, [voice.say("help-earlier-revision"), credit]
    return pages, [credit] if house == of_server else [voice.say("house-of-fight"), credit]


def _house_pages(rules: list[Line], voice: Voice) -> Iterator[Section]:
    starts = range(0, len(rules), _RULES_PER_PAGE)
    for number, start in enumerate(starts, 1):
        heading = Line(voice.say("help-house", page=number, pages=len(starts)), "heading")
        yield from document(heading, voice.say("house-origin"), *rules[start : start + _RULES_PER_PAGE])


def _page(key: str, voice: Voice) -> Section:
    bullets = (Line(text(row), "bullet") for row in voice.plain(f"{key}.body").splitlines())
    return Section((Line(voice.say(key), "heading"), *bullets))
