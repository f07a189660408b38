"""Passages as the text of an export."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby
from typing import Literal, TypeAlias

from bot.core.phrases import Phrase
from bot.services.log.health import health_chart
from bot.services.log.json_format import json_pieces
from bot.services.log.reading import Log, Passage
from bot.services.log.scopes import Scope
from bot.services.pacing import paced
from bot.text.chronicle import Chapter, Chronicle, Item
from bot.text.chronicle_text import bbcode_pieces, markdown_pieces
from bot.text.document import document
from bot.text.voice import Voice

Format: TypeAlias = Literal["bbcode", "markdown", "html", "json"]
_EXTENSIONS: dict[Format, str] = {"bbcode": "txt", "markdown": "md", "html": "html", "json": "json"}


def file_name(log: Log, format: Format) -> str:
    return f"combat-{log.encounter.id}{'-gm' if log.is_whole else ''}.{_EXTENSIONS[format]}"


async def rendered(log: Log, passages: Sequence[Passage], format: Format, scope: Scope) -> str:
    if format == "json":
        pieces = json_pieces(log, passages, scope)
    elif format == "html":
        from bot.text.chronicle_html import html_pieces

        pieces = html_pieces(replace(await _chronicle(log, passages), chart=await health_chart(log)))
    else:
        chronicle = _as_a_post(log, passages) if scope == "turn" else await _chronicle(log, passages)
        pieces = (bbcode_pieces if format == "bbcode" else markdown_pieces)(chronicle)
    return "".join([piece async for piece in paced(pieces)]).strip()


def title_of(title: str, ruleset: str, voice: Voice) -> str:
    return title or voice.plain("log-untitled", ruleset=Phrase(f"{ruleset}-name"))


def date_of(at: int, voice: Voice) -> str:
    return datetime.fromtimestamp(at, UTC).strftime(voice.plain("log-date-format"))


async def _chronicle(log: Log, passages: Sequence[Passage]) -> Chronicle:
    encounter, voice = log.encounter, log.narrator.voice
    stamp, undone = voice.plain("log-date-format") + " %H:%M", voice.plain("log-undone")
    chapters, signed = [], None
    for number, run in groupby(passages, lambda passage: passage.round):
        items = []
        async for passage in paced(run):
            if told := log.tell(passage):
                parts = (passage.author, datetime.fromtimestamp(passage.at, UTC).strftime(stamp))
                # A post that a new round cuts in two is signed once.
                byline = (
                    ""
                    if passage.rows is signed
                    else " · ".join(filter(None, (*parts, undone if passage.undone else None)))
                )
                items.append(Item(told, byline, passage.link, passage.undone))
                signed = passage.rows
        chapters.append(
            Chapter("" if number is None else voice.plain("round-name", round=number), tuple(items))
        )
    ruleset = Phrase(f"{encounter.rules.id}-name")
    subtitle = voice.plain("log-subtitle", ruleset=ruleset, whole=log.is_whole)
    return Chronicle(
        voice.language, title_of(encounter.title, encounter.rules.id, voice), subtitle, tuple(chapters)
    )


def _as_a_post(log: Log, passages: Sequence[Passage]) -> Chronicle:
    """No title and no bylines; one link, by which a GM can check the rolls."""
    voice = log.narrator.voice
    told = [(shown, passage.link) for passage in passages if (shown := log.tell(passage))]
    if not told:
        told = [(document(voice.say("log-idle-turn")), passages[-1].link)]
    link = next((link for _, link in reversed(told) if link), None)
    chapter = Chapter("", tuple(Item(shown) for shown, _ in told))
    return Chronicle(voice.language, "", "", (chapter,), (voice.plain("log-source"), link) if link else None)
