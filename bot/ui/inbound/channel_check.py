"""`/config check`: what the bot can and cannot do in a channel."""

from collections.abc import Iterator

import discord

from bot.core.base.phrases import phrase
from bot.services.admin import config
from bot.services.admin.checks import CheckResult, Severity, ok, problem, warning
from bot.services.shared.words import permission_names
from bot.text.document import Document, Line, Tone, document, text
from bot.text.voice import Voice
from bot.ui.delivery import mirror
from bot.ui.shared.installs import require_loaded
from bot.ui.shared.requests import Interaction, app_of, request_of, voice_of

# How bad it is to lack each permission.
_SEVERITIES: dict[str, Severity] = {
    "view_channel": "problem",
    "send_messages": "problem",
    "send_messages_in_threads": "problem",
    "embed_links": "problem",
    "attach_files": "problem",
    "pin_messages": "warning",
}
_MARKS: dict[Severity, str] = {"problem": "❌", "warning": "⚠️", "ok": "✅"}


async def check_channel(interaction: Interaction) -> Document:
    app, request, server = app_of(interaction), request_of(interaction), interaction.guild
    settings = await config.server_config(app, request)
    assert server is not None
    require_loaded(server)
    results = [*_check_permissions(interaction), *_check_thread(interaction, server)]
    if app.outbox.is_behind(request.channel_id):
        results.append(warning("config-check-posts-waiting"))
    results.append(await _check_log_channel(server, settings.log_channel_id, request.channel_id))
    results.append(_check_gm_role(server, settings.gm_role_id))
    results.append(ok("config-check-capture", on=interaction.client.intents.message_content))
    return _document_of(results, voice_of(interaction))


def _check_permissions(interaction: Interaction) -> Iterator[CheckResult]:
    held, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    severities = _SEVERITIES.copy()
    if in_thread:
        del severities["send_messages"]
    else:
        # It matters only to a fight in one of this channel's threads.
        severities["send_messages_in_threads"] = "warning"
    for name, severity in severities.items():
        ability = phrase("config-check-ability", name=name)
        if getattr(held, name):
            yield ok("config-check-can", ability=ability)
        else:
            (permission,) = permission_names([name])
            cannot = phrase("config-check-cannot", ability=ability, permission=permission, thread=in_thread)
            yield CheckResult(severity, cannot)


def _check_thread(interaction: Interaction, server: discord.Guild) -> Iterator[CheckResult]:
    thread = interaction.channel
    if not isinstance(thread, discord.Thread) or interaction.app_permissions.manage_threads:
        return
    if thread.locked:
        yield problem("config-check-thread-locked")
    # Discord sends the bot only the private threads that it has been added to.
    if thread.is_private() and not thread.archived and server.get_thread(thread.id) is None:
        yield problem("config-check-thread-private")


async def _check_log_channel(
    server: discord.Guild, log_channel_id: int | None, channel_id: int
) -> CheckResult:
    if log_channel_id is None:
        return ok("config-check-log-none")
    log_channel = server.get_channel(log_channel_id)
    if not isinstance(log_channel, discord.TextChannel):
        return problem("config-check-log-gone")
    if missing := mirror.missing_in(log_channel):
        return problem(
            "config-check-log-lacks", channel=log_channel.name, permissions=permission_names(missing)
        )
    if obstacle := await mirror.privacy_obstacle(log_channel, channel_id):
        return warning("config-check-log-private", channel=log_channel.name, obstacle=obstacle)
    return ok("config-check-log", channel=log_channel.name)


def _check_gm_role(server: discord.Guild, role_id: int | None) -> CheckResult:
    if role_id is None:
        return ok("config-check-role-none")
    role = server.get_role(role_id)
    return ok("config-check-role", role=role.name) if role else problem("config-check-role-gone")


def _document_of(results: list[CheckResult], voice: Voice) -> Document:
    """Returns the results, worst first, under a heading that sums them up."""
    results = sorted(results, key=lambda result: list(_MARKS).index(result.severity))
    worst = results[0].severity
    lines = (text(f"{_MARKS[result.severity]} ") + voice.word(result.phrase) for result in results)
    heading = Line(voice.say("config-check-heading", worst=worst), "heading")
    return document(heading, *lines, tone=Tone.SUCCESS if worst == "ok" else Tone.QUESTION)
