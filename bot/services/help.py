"""`/help`."""

from bot.core.phrases import Phrase
from bot.services.app import App, Request
from bot.store import servers
from bot.text.document import Document, Line, document, text
from bot.text.voice import Voice
from bot.values.display import house_lines

TOPICS = ("start", "gm", "dice")


async def explain(app: App, request: Request, topic: str) -> Document:
    voice = app.rulesets.voice(request.language)
    if topic in TOPICS:
        rulesets = tuple(Phrase(f"{ruleset}-name") for ruleset in app.rulesets.ids)
        rows = voice.plain(f"help-{topic}.body", rulesets=rulesets).splitlines()
        return document(
            Line(voice.say(f"help-{topic}"), "heading"), *(Line(text(row), "bullet") for row in rows)
        )
    return await _ruleset(app, request, topic, voice)


async def _ruleset(app: App, request: Request, ruleset_id: str, voice: Voice) -> Document:
    ruleset, name = app.rulesets[ruleset_id], Phrase(f"{ruleset_id}-name")
    async with app.database.reading() as connection:
        house = await servers.house_of(connection, request.server_id, ruleset.rules.house)
    shown = document(Line(voice.word(name), "heading"), *ruleset.explain(voice, house))
    if lines := house_lines(house, voice):
        shown += document(
            Line(voice.say("house-heading", ruleset=name), "heading"), voice.say("house-origin"), *lines
        )
    return shown
