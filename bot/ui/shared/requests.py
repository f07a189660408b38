"""Reads an interaction as a request for the services."""

from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

import discord
from discord.ext import commands

from bot.services.shared.app import App, Member, Request, StorageError
from bot.text.catalogue import language_of
from bot.text.voice import Voice
from bot.ui.shared.installs import is_loaded, is_users_own, lacks_bot


class AppClient(commands.Bot):
    """The Discord client, as the code below `bot.ui.host` knows it."""

    app: App


if TYPE_CHECKING:
    Interaction: TypeAlias = discord.Interaction[AppClient]
else:
    # discord.py evaluates the annotations of commands.
    Interaction = discord.Interaction


def now() -> float:
    """Returns the time in Unix seconds. Use no other clock: the simulated Discord can move this one."""
    return discord.utils.utcnow().timestamp()


def request_of(interaction: Interaction) -> Request:
    channel = interaction.channel
    return Request(
        server_id=interaction.guild_id or 0,
        channel_id=interaction.channel_id or 0,
        user_id=interaction.user.id,
        user_name=interaction.user.display_name,
        language=language_of(interaction.locale.value),
        at=int(now()),
        interaction_id=interaction.id,
        is_guest=interaction.guild_id is None or is_users_own(interaction) or lacks_bot(interaction),
        role_ids=_role_ids(interaction.user),
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        parent_channel_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
    )


def _role_ids(user: discord.User | discord.Member) -> frozenset[int] | None:
    if not isinstance(user, discord.Member):
        return frozenset()
    # discord.py leaves out the roles that it has not been sent.
    return frozenset(role.id for role in user.roles) if is_loaded(user.guild) else None


async def load_server(interaction: Interaction) -> None:
    """Finds the rulesets of the interaction's server, for `app_of`. Call it before any handler."""
    # Whatever else needs the database will report the trouble.
    with suppress(StorageError):
        interaction.extras["app"] = await interaction.client.app.for_server(interaction.guild_id or 0)


def app_of(interaction: Interaction) -> App:
    """Returns the app as the interaction's server sees it."""
    app: App = interaction.extras.get("app") or interaction.client.app
    return app


def voice_of(interaction: Interaction) -> Voice:
    return app_of(interaction).rulesets.voice(language_of(interaction.locale.value))


def is_from_private_message(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


def member_of(user: discord.User) -> Member:
    return Member(user.id, user.display_name, user.bot)
