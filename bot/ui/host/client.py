"""The Discord client."""

import importlib
import logging
import pkgutil
from collections.abc import Iterator
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.base.phrases import Refusal
from bot.core.dice.source import Dice, SystemDice
from bot.services.shared.app import App, Shards
from bot.ui.delivery.delivery import Delivery
from bot.ui.host.command_sync import sync_commands
from bot.ui.host.settings import Settings
from bot.ui.inbound.cog import EstocCog, PressHandler, works_anywhere
from bot.ui.inbound.failures import explain_failure
from bot.ui.inbound.installs import check_install, is_offered_to_users
from bot.ui.inbound.intake import Intake, RedeliveredError
from bot.ui.render.components import press_of
from bot.ui.render.descriptions import described
from bot.ui.shared.installs import PERMISSIONS as PERMISSIONS
from bot.ui.shared.installs import invite_link
from bot.ui.shared.requests import AppClient, Interaction, load_server

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)

log = logging.getLogger(__name__)
# Estoc uses no voice channel, so silence the warnings about missing audio libraries.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class _Tree(app_commands.CommandTree["EstocBot"]):
    async def interaction_check(self, interaction: discord.Interaction["EstocBot"], /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            await load_server(interaction)
            return True
        try:
            self.client.intake.admit(interaction)
            await check_install(interaction, works_anywhere=is_offered_to_users(interaction))
            await load_server(interaction)
        except (Refusal, RedeliveredError) as refusal:
            await explain_failure(interaction, refusal)
            return False
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await explain_failure(interaction, error)


class EstocBot(AppClient):
    delivery: Delivery

    def __init__(self, settings: Settings, dice: Dice | None = None, **sharding: Any) -> None:
        reads_messages = settings.message_content_intent
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(
                guilds=True, guild_messages=reads_messages, message_content=reads_messages
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            **sharding,
        )
        self.settings = settings
        self._dice = dice or SystemDice()
        self.intake = Intake()
        self._press_handlers: dict[str, PressHandler] = {}
        self._holds_database = False

    async def setup_hook(self) -> None:
        settings = self.settings
        shards = Shards(settings.shard_count or 1, settings.shard_ids)
        await self.load(await App.start(settings.database_url, self._dice, shards, settings.workers))
        if not shards.are_all:
            self.delivery.background.start(self.delivery.poll_outbox())
        # Commands are global, so only the process that has the first shard sends them.
        if shards.serve(0):
            await sync_commands(self, self.app, self.command_payloads())

    async def load(self, app: App) -> None:
        """Does the part of startup that needs no connection to Discord."""
        self.app, self.delivery = app, Delivery(self, app)
        self._holds_database = True
        await app.outbox.channels_behind()
        for cog_type in _cog_types():
            cog = cog_type(self, self.delivery)
            await self.add_cog(cog)
            self._press_handlers |= cog.press_handlers()

    def is_connected(self) -> bool:
        return self.is_ready() and self.ws is not None and self.ws.open

    def command_payloads(self) -> list[dict[str, Any]]:
        payloads = (command.to_dict(self.tree) for command in self.tree.get_commands())
        return [described(payload, self.app.rulesets) for payload in payloads]

    async def on_ready(self) -> None:
        assert self.application_id is not None
        invite = invite_link(self.application_id)
        log.info("Connected as %s. Invite it to a server with %s", self.user, invite)
        if self._holds_database:
            self.delivery.background.start_retrying(self.delivery.catch_up)

    async def on_message(self, message: discord.Message, /) -> None:
        """Does nothing. By default discord.py looks for text commands here, and Estoc has none."""

    async def on_interaction(self, interaction: Interaction) -> None:
        """Routes every button, menu and form by its id: nothing waits for them in memory."""
        if interaction.type not in _PRESSES:
            return
        try:
            self.intake.admit(interaction)
            press = press_of(interaction.data)
            if press is None or press.kind not in self._press_handlers:
                raise Refusal("button-unknown")
            handler = self._press_handlers[press.kind]
            await check_install(interaction, works_anywhere=works_anywhere(handler))
            await load_server(interaction)
            await handler(interaction, press)
        except Exception as error:
            await explain_failure(interaction, error)

    async def release(self) -> None:
        """Stops background work and closes the database."""
        if self._holds_database:
            self._holds_database = False
            # Work that is cancelled in the middle of a query leaves its connection open.
            async with self.app.database.idle():
                await self.delivery.background.stop()
            await self.app.stop()

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            await self.release()


class _ShardedBot(EstocBot, commands.AutoShardedBot):
    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())


def new_bot(settings: Settings, dice: Dice | None = None) -> EstocBot:
    if settings.shard_count is None:
        return EstocBot(settings, dice)
    return _ShardedBot(settings, dice, shard_count=settings.shard_count, shard_ids=settings.shard_ids or None)


def _cog_types() -> Iterator[type[EstocCog]]:
    for found in pkgutil.iter_modules(importlib.import_module("cogs").__path__, "cogs."):
        for member in vars(importlib.import_module(found.name)).values():
            if isinstance(member, type) and issubclass(member, EstocCog) and member.__module__ == found.name:
                yield member
