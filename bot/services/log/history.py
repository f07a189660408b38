"""Which fights a user may read, and `/combat history`."""

import re
from collections.abc import Awaitable, Callable
from typing import Literal, TypeAlias, get_args

from bot.core.names import fold, shorten
from bot.core.phrases import Phrase, Refusal
from bot.services.app import App, Request
from bot.services.log.rendering import Format, date_of, title_of
from bot.services.posts import Choice, Control, Post
from bot.services.suggestions import Typing
from bot.store import history
from bot.store.history import PastFight
from bot.text.document import Line, document, strong

# Whether the caller can read a channel. It is `gone` also when the bot cannot see it.
Standing: TypeAlias = Literal["reads", "barred", "gone"]
Doorman: TypeAlias = Callable[[int], Awaitable[Standing]]

OLDER, PICK, EXPORT = "history", "log_pick", "log_export"
PAGE = 15
# Bounds the channels that one command may ask Discord about.
_MOST_SIFTED = 60
_MOST_SEARCHED = 500
_NUMBER = re.compile(r"(?:#|n[°o]\s*)?([0-9]{1,9})(?:\s*·.*)?", re.IGNORECASE)


async def find(app: App, request: Request, doorman: Doorman, named: str | int | None) -> PastFight:
    """By number or title; by default, the channel's latest. One out of reach reads as one that never was."""
    if named is None:
        found = await _listed(app, request, limit=1, channel_id=request.channel_id)
        if not found:
            raise Refusal("log-none-here")
    else:
        number = _NUMBER.fullmatch(str(named).strip())
        found = await _listed(app, request, limit=1, id=int(number[1])) if number else []
        if isinstance(named, str):
            titled = await _listed(app, request, limit=_MOST_SEARCHED)
            found += [fight for fight in titled if fight.title and fold(fight.title) == fold(named)]
    for fight in found[:_MOST_SIFTED]:
        if await _may_read(fight, doorman):
            return fight
    raise Refusal("log-unknown", name=shorten(str(named))) if named is not None else Refusal("log-barred")


async def page(app: App, request: Request, doorman: Doorman, before: int | None = None) -> Post:
    voice = app.rulesets.voice(request.language)
    fights = await _listed(app, request, limit=_MOST_SIFTED + 1, before=before)
    shown: list[PastFight] = []
    sifted = 0
    while sifted < min(len(fights), _MOST_SIFTED) and len(shown) < PAGE:
        if await _may_read(fights[sifted], doorman):
            shown.append(fights[sifted])
        sifted += 1
    lines = (
        voice.say(
            "history-line",
            title=strong(_label(fight, app, request)),
            ruleset=Phrase(f"{fight.ruleset}-name"),
            date=date_of(fight.opened_at, voice),
            open=fight.closed_at is None,
        )
        for fight in shown
    )
    controls = []
    if shown:
        picks = tuple(Choice(str(fight.id), _label(fight, app, request)) for fight in shown)
        controls.append(Control(PICK, 0, 0, picks, voice.plain("history-menu")))
    if has_older := sifted < len(fights):
        controls.append(
            Control(OLDER, fights[sifted - 1].id, 0, (Choice("older", voice.plain("history-older")),))
        )
    if not shown:
        return Post(document(voice.say("history-empty", more=has_older)), tuple(controls))
    heading = Line(voice.say("history-heading"), "heading")
    return Post(document(heading, *(Line(line, "bullet") for line in lines)), tuple(controls))


async def formats_of(app: App, request: Request, doorman: Doorman, number: str) -> Post:
    fight, voice = await find(app, request, doorman, number), app.rulesets.voice(request.language)
    choices = tuple(Choice(key, voice.plain(f"opt-combat-log-format.{key}")) for key in get_args(Format))
    question = voice.say("history-format", title=strong(_label(fight, app, request)))
    return Post(document(question), (Control(EXPORT, fight.id, 0, choices),))


async def suggestions(typing: Typing, doorman: Doorman) -> list[str]:
    fights = await _listed(typing.app, typing.request, limit=_MOST_SEARCHED)
    labels = {_label(fight, typing.app, typing.request): fight for fight in fights}
    return typing.among([label for label, fight in labels.items() if await _may_read(fight, doorman)])


async def _may_read(fight: PastFight, doorman: Doorman) -> bool:
    standing = await doorman(fight.channel_id)
    return standing == "reads" or (standing == "gone" and fight.took_part)


async def _listed(
    app: App, request: Request, *, limit: int, before: int | None = None, **equal: int
) -> list[PastFight]:
    async with app.database.reading() as connection:
        return await history.latest_first(
            connection, request.server_id, request.user_id, limit=limit, before=before, **equal
        )


def _label(fight: PastFight, app: App, request: Request) -> str:
    return f"#{fight.id} · {title_of(fight.title, fight.ruleset, app.rulesets.voice(request.language))}"
