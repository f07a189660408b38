"""simcord's browser preview, made fit for players: their language, pasted commands, and scrolling."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
import simcord
from simcord.actors import _slash_resolved
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES

from bot.sandbox.command_names import localized, split_command, split_options, with_default_names
from bot.sandbox.failure import Failure
from bot.sandbox.options import check_required, declared_options, typed_options
from bot.sandbox.simulator import Channel, Member, Simulator, discord_rules
from bot.text.catalogue import language_of
from bot.text.document import Tone
from bot.text.markdown import escape
from bot.ui.messages import COLORS
from bot.ui.tracker import PAUSE

# Seconds enough for an edit that is still owed, and for the pause after it.
_TRACKER_AT_REST = 2 * PAUSE

# Each is a file of the page, a passage in it, and what to put before that passage.
_PAGE_FIXES = (
    # Stay at the bottom, on arrival and from each new post, until the person next does something.
    (
        "/timeline.js",
        "  observer.observe(ui.messageList);",
        'state.following = true; for (const input of ["wheel", "pointerdown", "keydown"])'
        " addEventListener(input, () => { state.following = false; }, { capture: true, passive: true });",
    ),
    (
        "/timeline.js",
        "    const desired = [];",
        'if (hasNewTail) { state.following = true; state.scrollIntent = { policy: "bottom" }; }',
    ),
    ("/timeline.js", "ui.timeline.scrollHeight - ui.timeline.scrollTop - ", "state.following || "),
    # The sidebar sums up nearly every post as "embeds".
    ("/", 'preview-shell">', "messages-closed "),
    # Show an option's whole value, and no "(edited)" adrift in the margin.
    (
        "/preview.css",
        ".command-option-input::placeholder",
        ".command-option-input { box-sizing: content-box; } .message-edited-compact { display: none; }",
    ),
)


class _Viewer(Member):
    """Discord runs a command that is typed or pasted in full; simcord would post it as text."""

    def __init__(self, simulator: Simulator, member: Member) -> None:
        super().__init__(simulator.env, member.guild, member.user)
        self._simulator = simulator

    async def send(self, channel: Channel, content: str = "", **options: Any) -> Any:
        if not content.startswith("/"):
            return await super().send(channel, content, **options)
        try:
            return await self._run(channel, content)
        except Failure as failure:
            said = await super().send(channel, content, **options)
            reason = escape(failure.describe(language_of(self._simulator.locale)))
            self._simulator.post_as_bot(
                channel, discord.Embed(description=reason, color=COLORS[Tone.REFUSAL])
            )
            return said

    async def _run(self, channel: Channel, line: str) -> simcord.ResponseMessage:
        listed = self._env.backend.visible_commands(user_id=self.id, channel_id=channel.id)
        command, typed = split_command(line)
        declared = declared_options(listed, command)
        options = typed_options(declared, split_options(typed, declared), {})
        check_required(declared, options)
        root = next(spec for spec in listed if spec["name"] == command.split()[0])
        with discord_rules():
            reply = await _slash_resolved(self, channel, command, options, root)
        if reply.response is None:
            raise Failure("demo-pick-command")
        return reply.response


@asynccontextmanager
async def serve(
    simulator: Simulator, channel: Channel, members: Sequence[Member], port: int
) -> AsyncIterator[Preview]:
    """Serve the channel on loopback. From then on, commands go by their names in the simulator's locale."""
    _localize_commands(simulator)
    viewers = [_Viewer(simulator, member) for member in members]
    with discord_rules():
        await simulator.env.advance_time(_TRACKER_AT_REST)
        preview = simulator.env.preview(
            channel, viewers=viewers, layout="channel", locale=simulator.locale, port=port
        )
        _fix_page(preview)
        _skip_tracker_pauses(simulator, preview)
        try:
            await preview.__aenter__()
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise Failure("demo-port-taken", port=port) from error
            raise
    try:
        yield preview
    finally:
        await preview.close()


def _localize_commands(simulator: Simulator) -> None:
    """The page's command picker ignores localizations."""
    backend, locale = simulator.env.backend, simulator.locale
    default_list = backend.visible_commands

    def localized_list(**viewer: int) -> list[dict[str, Any]]:
        return [localized(command, locale) for command in default_list(**viewer)]

    def restore_names(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            for command in simulator.commands():
                if command["id"] == payload["data"].get("id"):
                    payload["data"] = with_default_names(payload["data"], command, locale)

    backend.visible_commands = localized_list  # type: ignore[method-assign]
    backend.subscribers.insert(0, restore_names)


def _skip_tracker_pauses(simulator: Simulator, preview: Preview) -> None:
    """The page redraws only after an action, and would miss a late edit: so none is ever late."""
    server: Any = preview._server
    act, played = server._action, False

    def notice(event: str, payload: Any) -> None:
        nonlocal played
        if event == "INTERACTION_CREATE":
            played |= payload["type"] != discord.InteractionType.autocomplete.value

    async def answer(request: Any) -> Any:
        nonlocal played
        response = await act(request)
        if played:
            # Refused while another tab's action runs, which will then do it.
            with suppress(simcord.SetupError):
                await simulator.env.advance_time(_TRACKER_AT_REST)
                played = False
        return response

    simulator.env.backend.subscribers.append(notice)
    server._action = answer


def _fix_page(preview: Preview) -> None:
    # Discord shows a mention in an embed by its name; simcord would show the id.
    _FIELD_POLICIES["embed_description"]["mentions"] = True

    def fixed(handler: Any) -> Any:
        async def answer(request: Any) -> Any:
            response = await handler(request)
            for path, passage, addition in _PAGE_FIXES:
                if request.path == path:
                    response.text = response.text.replace(passage, addition + passage)
            return response

        return answer

    server: Any = preview._server
    server._index, server._static = fixed(server._index), fixed(server._static)
