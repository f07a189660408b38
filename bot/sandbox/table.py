"""The real bot at a simulated table. Scenarios, the demo and the tests all play through it."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

from discord import AppCommandOptionType as Kind
from discord import Permissions

from bot.core.base.custom_keys import key_for
from bot.core.dice.source import ScriptedDice, SeededDice
from bot.sandbox import clicks
from bot.sandbox.error_log import ErrorLog
from bot.sandbox.failure import Failure
from bot.sandbox.options import check_required, declared_options, typed_options
from bot.sandbox.shown import Message, Shown, walk
from bot.sandbox.simulator import (
    Channel,
    Member,
    Reply,
    Role,
    Simulator,
    discord_rules,
    interaction_id,
    is_answered,
    server_of,
)
from bot.services.admin.inspection import control_with
from bot.services.views.panel_buttons import MY_PANEL
from bot.ui.host.client import PERMISSIONS, EstocBot, new_bot
from bot.ui.host.settings import Settings

DATABASE = "estoc.db"
MANAGER = "gm"
_DISCORD_LOCALES = {"en": "en-US"}


class Table:
    """The bot in a simulated server. Users exist from their first mention, and `gm` has Manage Server.

    Steps happen in `channel`, which can be reassigned, or in `where`. Each takes one simulated
    second, returns what it showed its user, and fails if the bot logs an error or does not answer.
    """

    def __init__(self, folder: Path, *, seed: int = 0, channel: str = "table", **settings: Any) -> None:
        self.database = folder / DATABASE
        self.settings: dict[str, Any] = {"database_url": f"sqlite+aiosqlite:///{self.database}"} | settings
        self.dice = ScriptedDice(SeededDice(seed))
        self.bot = self._new_bot()
        self.simulator = Simulator(self.bot, PERMISSIONS)
        self.channel = self.add_server("Estoc", channel)
        self.last = Shown()
        self.news: list[Message] = []
        self._errors = ErrorLog()
        self._forms: dict[str, tuple[Member, Reply]] = {}
        self._burst: list[tuple[str | None, Reply | None]] | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Table"]:
        logging.getLogger().addHandler(self._errors)
        try:
            try:
                await self.simulator.env.start()
                self._check()
                yield self
            finally:
                await self.bot.release()
                await self.simulator.env.shutdown()
            self._check()
        finally:
            logging.getLogger().removeHandler(self._errors)

    def add_server(self, name: str, channel: str = "table") -> Channel:
        """Creates a server, and returns its channel."""
        return self.simulator.add_server(name).create_text_channel(channel)

    def add_guest_server(self, name: str) -> Channel:
        """Returns the channel of a new server where the bot is user-installed and cannot post."""
        channel = self.add_server(name)
        self.simulator.set_bot_permissions(server_of(channel), Permissions.none())
        self.simulator.guest_servers.add(server_of(channel).id)
        return channel

    def add_channel(self, name: str) -> Channel:
        return server_of(self.channel).create_text_channel(name)

    def add_thread(self, name: str, *, in_forum: bool = False) -> Channel:
        parent = server_of(self.channel).create_forum_channel("forum") if in_forum else self.channel
        return self.simulator.add_thread(parent, name)

    def member(self, user: str, where: Channel | None = None) -> Member:
        server = server_of(where or self.channel)
        member = self.simulator.member(user, server)
        if user == MANAGER:
            self.simulator.grant(member, server.roles["managers"])
        return member

    def role(self, name: str, *users: str) -> Role:
        """Gives those users the role of that name, and returns it. `managers` has Manage Server."""
        server = server_of(self.channel)
        role = server.roles.get(name) or server.create_role(name)
        for user in users:
            self.simulator.grant(self.member(user), role)
        return role

    def speak(self, language: str, user: str | None = None) -> None:
        """Set one user's locale, or everybody's."""
        locale = _DISCORD_LOCALES.get(language, language)
        if user is None:
            self.simulator.locale, self.simulator.locales = locale, {}
        else:
            self.simulator.locales[self.member(user).id] = locale

    def history(self, user: str | None = None, *, where: Channel | None = None) -> list[Message]:
        """Returns the messages that a user sees now, oldest first; with no user, the public ones."""
        return [m for m in self.simulator.history(where or self.channel) if m.private_to in (None, user)]

    async def slash(
        self, user: str, command: str, /, *, where: Channel | None = None, **options: Any
    ) -> Shown:
        """Sends a command. Options may be text. A file is `(name, bytes)`; a user, role or channel a name."""
        channel = where or self.channel
        typed = self._typed(command, options, channel)
        check_required(declared_options(self.simulator.commands(), command), typed)
        return await self._step(user, channel, lambda member: member.slash(channel, command, **typed))

    async def direct(self, user: str, command: str, /, **options: Any) -> Shown:
        """Sends a slash command in the user's direct messages with the bot."""
        typed = self._typed(command, options, self.channel)
        return await self._step(user, self.channel, lambda m: self.simulator.direct_slash(m, command, typed))

    async def autocomplete(
        self, user: str, command: str, option: str, typed: str = "", /, **filled: Any
    ) -> dict[str, Any]:
        """Returns the suggestions, as values by label."""
        others = self._typed(command, filled, self.channel)
        with discord_rules():
            choices = await self.member(user).autocomplete(self.channel, command, option, typed, **others)
        self._check()
        return {choice["name"]: choice["value"] for choice in choices}

    async def click(
        self, user: str, key: str, *, on: Message | None = None, where: Channel | None = None
    ) -> Shown:
        """Press a button or pick a menu entry, on the latest message that has it.

        With `on`, it is pressed on that message as it was read, even if it has been removed since.
        A control that no post shows is reached through the user's own panel.
        """
        channel = where or self.channel
        messages = [on] if on else self.history(user, where=channel)
        # An option of a rules file is clicked by its name.
        key = (
            key
            if clicks.latest_with(messages, key) or not clicks.latest_with(messages, key_for(key))
            else key_for(key)
        )
        found = clicks.latest_with(messages, key)
        if on is None and self._burst is None and clicks.may_be_in_panel(found):
            control, door = await control_with(self.bot.app, channel.id, key), clicks.panel_button(messages)
            if control and door and not (found and clicks.belongs_to(found, control)):
                panel = await self._press(user, channel, door)
                if clicks.latest_with(panel.private, key, MY_PANEL):
                    # That button would only draw the same panel again.
                    return panel
                # What the panel lacks is not this user's. It is pressed as on a post of an earlier version.
                found = clicks.latest_with(panel.private, key) or (door[0], clicks.button_of(control, key))
        if found is None:
            keys = tuple(dict.fromkeys(o.key for message in reversed(messages) for o in message.options))
            raise Failure("no-such-button", key=key, offered=keys, count=len(keys))
        return await self._press(user, channel, found)

    async def _press(self, user: str, channel: Channel, found: clicks.Found) -> Shown:
        return await self._step(user, channel, lambda member: self.simulator.press(member, *found))

    async def select(self, user: str, on: Message, values: Sequence[Any]) -> Shown:
        """Pick any number of values in that message's only menu."""
        return await self._step(user, self.channel, lambda m: m.select(self.simulator.handle(on), values))

    async def submit(self, user: str, *texts: str) -> Shown:
        """Sends the user's open form with those texts or keys in its first fields. The others stay."""
        if user not in self._forms:
            raise Failure("no-open-form", user=user)
        member, opened = self._forms.pop(user)
        fields = [field for field in walk((opened.modal or {})["components"]) if "custom_id" in field]
        values = {field["custom_id"]: field["value"] for field in fields if field.get("value")}
        values |= {
            f["custom_id"]: o["value"] for f in fields for o in f.get("options", ()) if o.get("default")
        }
        values |= {fields[index]["custom_id"]: text for index, text in enumerate(texts)}
        menus = {field["custom_id"] for field in fields if "options" in field}
        sent = {key: [value] if key in menus else value for key, value in values.items()}
        return await self._step(user, self.channel, lambda _: member.submit_modal(opened, sent))

    async def menu(self, user: str, name: str, on: Message) -> Shown:
        """Use a message menu."""
        channel, target = self.channel, self.simulator.handle(on)
        return await self._step(user, channel, lambda member: member.context_menu(channel, name, target))

    async def say(self, user: str, content: str, *, files: Mapping[str, bytes] | None = None) -> Shown:
        channel, attachments = self.channel, list((files or {}).items())
        return await self._step(user, channel, lambda m: m.send(channel, content, attachments=attachments))

    async def wait(self, seconds: float) -> Shown:
        with discord_rules():
            await self.simulator.env.advance_time(seconds)
        return self._collect_shown([(None, None)])[0]

    async def restart(self) -> Shown:
        """Replace the bot with a new one on the same database."""
        await self.bot.release()
        self.bot = self._new_bot()
        await self.simulator.env.restart_bot(self.bot)
        return await self.wait(1)

    async def together(self, *steps: Awaitable[Shown]) -> list[Shown]:
        """Send those steps before the bot can handle any of them."""
        burst = self._burst = []
        try:
            with self.simulator.overlap():
                for step in steps:
                    await step
        finally:
            self._burst = None
        with discord_rules():
            await self.simulator.env.settle()
        return self._collect_shown(burst)

    @contextmanager
    def expecting_errors(self) -> Iterator[list[logging.LogRecord]]:
        """Within it, logged errors are collected instead of failing the step."""
        expected, root = ErrorLog(), logging.getLogger()
        root.removeHandler(self._errors)
        root.addHandler(expected)
        try:
            yield expected.records
        finally:
            root.removeHandler(expected)
            root.addHandler(self._errors)

    def _new_bot(self) -> EstocBot:
        # Built without reading the environment, which may name a real database.
        return new_bot(Settings.model_construct(**self.settings), self.dice)

    def _typed(self, command: str, options: Mapping[str, object], channel: Channel) -> dict[str, Any]:
        entities: dict[Kind, Callable[[str], object]] = {
            Kind.user: lambda name: self.member(name, channel),
            Kind.role: self.role,
            Kind.channel: lambda name: server_of(channel).channels.get(name) or self.add_channel(name),
        }
        return typed_options(declared_options(self.simulator.commands(), command), options, entities)

    async def _step(self, user: str, channel: Channel, act: Callable[[Member], Awaitable[object]]) -> Shown:
        member = self.member(user, channel)
        earlier: list[Message] = []
        with discord_rules():
            if self._burst is None:
                await self.simulator.env.advance_time(1)
                earlier = self.simulator.news()
            outcome = await act(member)
        reply = outcome if isinstance(outcome, Reply) else None
        if self._burst is not None:
            self._burst.append((user, reply))
            return Shown(user)
        if reply and reply.modal:
            self._forms[user] = member, reply
        shown = self._collect_shown([(user, reply)])[0]
        # Changes during the second before the step, such as a late tracker edit, count only as news.
        self.news[:0] = earlier
        return shown

    def _collect_shown(self, steps: list[tuple[str | None, Reply | None]]) -> list[Shown]:
        self.news = self.simulator.news()
        self._check()
        replies = {interaction_id(reply): reply for _, reply in steps if reply}
        if not all(is_answered(reply) for reply in replies.values()):
            raise Failure("bot-silent")
        shown = []
        for user, reply in steps:
            own = [
                m
                for m in self.news
                if m.private_to == user and replies.get(m.interaction_id or 0, reply) is reply
            ]
            messages = tuple(m for m in self.news if m.private_to is None or m in own)
            self.last = Shown(user, messages, reply.modal if reply else None)
            shown.append(self.last)
        return shown

    def _check(self) -> None:
        self._errors.check()
