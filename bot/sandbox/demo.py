"""`estoc demo`: a fight ready to play in the browser. It only sends the commands that a group would."""

import asyncio
import secrets
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord

from bot.core.base.names import fold
from bot.custom.ruleset import CustomRuleset, compiled
from bot.rulesets.contract import Ruleset
from bot.rulesets.registry import installed
from bot.sandbox.failure import CATALOGUE, Failure
from bot.sandbox.preview import serve
from bot.sandbox.table import Table
from bot.services.admin.inspection import view_fight
from bot.text.catalogue import Language
from bot.text.document import Line, Tone, text
from bot.text.encoding import decoded
from bot.text.markdown import render_lines
from bot.text.voice import Voice
from bot.ui.render.embeds import COLORS

_PLAYERS = 2
_FOES = 2


async def serve_demo(
    ruleset: str | bytes | None, language: Language, port: int, seed: int | None, browser: bool
) -> None:
    """Serves a fight under a built-in ruleset, or under the content of a rules file that has no error."""
    voice = Voice(CATALOGUE, language)
    ruleset = ruleset or installed().default
    if isinstance(ruleset, str) and ruleset not in installed().ids:
        raise Failure("demo-unknown-ruleset", name=ruleset, names=tuple(installed().ids))
    with TemporaryDirectory(prefix="estoc-") as folder:
        seed = secrets.randbits(64) if seed is None else seed
        table = Table(Path(folder), seed=seed, channel=voice.plain("demo-channel"))
        table.simulator.follow_real_time()
        async with table.running():
            viewers = [table.member(user) for user in await set_up_fight(table, ruleset, voice)]
            async with serve(table.simulator, table.channel, viewers, port) as page:
                print(voice.plain("demo-ready", url=page.url), flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                await page.wait_closed()


async def set_up_fight(table: Table, played: str | bytes, voice: Voice) -> list[str]:
    """Starts a fight and returns its users, first one who may act. Players take their characters' names."""
    gm = voice.plain("demo-gm")
    table.speak(voice.language)
    table.role("managers", gm)

    async def send(user: str, command: str, **options: Any) -> None:
        shown = await table.slash(user, command, where=None, **options)
        if shown.refused:
            raise Failure("demo-refused", command=command, reason=shown.text)

    if isinstance(played, bytes):
        await send(gm, "ruleset install", file=("rules.yaml", played))
    ruleset = compiled(decoded(played)) if isinstance(played, bytes) else installed()[played]
    samples = ruleset.samples(voice.language)
    # A rules file may have no samples. Its defaults then make the sheets.
    players: dict[str, dict[str, str]] = {s.name: {"sample": s.name} for s in samples.characters[:_PLAYERS]}
    foes: dict[str, dict[str, str]] = {sheet.name: {"sheet": sheet.name} for sheet in samples.foes[:_FOES]}
    # With no `values` at all, the command would open a form.
    players = players or {voice.plain("demo-sample.player"): {"values": "xp=0"}}
    foes = foes or {voice.plain("demo-sample.foe"): {}}
    await send(gm, "combat open", ruleset=ruleset.id, title=voice.plain("demo-title"))
    for player, options in players.items():
        await send(player, "sheet create", ruleset=ruleset.id, name=player, **options)
        await send(player, "combat join")
    for foe, options in foes.items():
        await send(gm, "gm add", name=foe, **options)
    await send(gm, "combat begin")

    fight = await view_fight(table.bot.app, table.channel.id)
    acting = {fold(name) for name in fight.turn} if fight else set()
    first = next((player for player in players if fold(player) in acting), gm)
    # Posted last, because the page opens at the bottom of the channel.
    foe = next(iter(players if first == gm else foes))
    table.simulator.post_as_bot(table.channel, _welcome(ruleset, voice, first, gm, foe))
    return list(dict.fromkeys([first, *players, gm]))


def _welcome(ruleset: Ruleset, voice: Voice, viewer: str, gm: str, foe: str) -> discord.Embed:
    if isinstance(ruleset, CustomRuleset):
        attacks = (action.name for action in ruleset.definition.actions.values() if action.target == "foe")
        post = voice.say("demo-post-custom", action=next(attacks, None), foe=foe)
        tips = voice.plain("demo-custom-tips", ruleset=ruleset.definition.name, gm=gm)
    else:
        post = voice.say("demo-post", foe=foe)
        tips = installed().voice(voice.language).plain(f"{ruleset.id}-demo-tips")
    lines = [
        Line(voice.say("demo-welcome"), "heading"),
        Line(voice.say("demo-you-are", viewer=viewer)),
        Line(post, "quote"),
        # Without it, the page would go on with the quote.
        Line(text(" ")),
        Line(voice.say("demo-more")),
        *(Line(text(tip), "bullet") for tip in tips.splitlines() if tip),
        Line(voice.say("demo-switch-viewer", gm=gm), "quote"),
    ]
    return discord.Embed(description="\n".join(render_lines(lines)), color=COLORS[Tone.SUCCESS])
