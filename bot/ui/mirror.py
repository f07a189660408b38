"""Copies each fight's public log to a thread of its server's log channel."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import discord

from bot.services.app import App
from bot.services.encounter import Encounter
from bot.services.log import mirroring
from bot.services.log.capture import Logged
from bot.services.log.mirroring import Mirror, Reflection
from bot.services.posts import Post
from bot.ui.access import find_channel, lacking, shows_more
from bot.ui.background import Background
from bot.ui.keeper import Keeper
from bot.ui.messages import messages_of
from bot.ui.reply import UNKNOWN_CHANNEL

NEEDED = ("view_channel", "create_public_threads", "send_messages_in_threads", "embed_links", "attach_files")


class Mirrors(Keeper):
    subject, pause = "mirror", 0

    def __init__(self, client: discord.Client, app: App, background: Background) -> None:
        super().__init__(background)
        self._client, self._app = client, app
        self._reworded: dict[int, set[int]] = {}

    def reword(self, logged: Logged) -> None:
        self._reworded.setdefault(logged.encounter_id, set()).add(logged.entry)
        self.touch(logged.encounter_id)

    async def show(self, encounter_id: int) -> None:
        reworded = self._reworded.pop(encounter_id, set())
        if (progress := await mirroring.progress(self._app, encounter_id)) is None:
            return
        encounter, mirror = progress
        if mirror.finished:
            if reworded and mirror.thread_id:
                for reflection in (await mirroring.owed(self._app, encounter_id, mirror, reworded))[0]:
                    await _amend(self._client.get_partial_messageable(mirror.thread_id), reflection)
            return
        if (server := self._client.get_guild(encounter.server_id)) is None:
            return
        # Asked each time: permissions may change in the middle of a fight.
        channel = server.get_channel(mirror.channel_id)
        if not isinstance(channel, discord.TextChannel):
            await self._warn(encounter, mirror, "gone")
        elif obstacle := await _exposure(channel, encounter):
            await self._warn(encounter, mirror, obstacle)
        elif missing := lacking(channel, NEEDED):
            await self._warn(encounter, mirror, "permissions", missing)
        else:
            try:
                await self._copy(encounter, replace(mirror, obstacle=None), channel, reworded)
            except discord.NotFound as error:
                if error.code != UNKNOWN_CHANNEL or mirror.thread_id is None:
                    raise
                await mirroring.save(self._app, encounter_id, Mirror(mirror.channel_id))
                self.touch(encounter_id)

    async def _copy(
        self, encounter: Encounter, mirror: Mirror, channel: discord.TextChannel, reworded: set[int]
    ) -> None:
        thread_id = mirror.thread_id
        if thread_id is None:
            name, kind = mirroring.thread_name(encounter), discord.ChannelType.public_thread
            thread_id = (await channel.create_thread(name=name, type=kind)).id
            await mirroring.save(self._app, encounter.id, mirror)
            mirror = await mirroring.save(self._app, encounter.id, replace(mirror, thread_id=thread_id))
        thread = self._client.get_partial_messageable(thread_id)
        reflections, last_entry = await mirroring.owed(self._app, encounter.id, mirror, reworded)
        for reflection in reflections:
            entry = reflection.entries[-1]
            if entry <= mirror.last_entry:
                await _amend(thread, reflection)
            elif reflection.post is not None:
                posted = entry, await _send(thread, reflection.post)
                mirror = await mirroring.save(
                    self._app, encounter.id, replace(mirror, last_entry=entry), posted
                )
                await _amend(thread, replace(reflection, post=None))
        if encounter.state.closed:
            await _send(thread, await mirroring.finished_log(self._app, encounter))
        final = replace(mirror, last_entry=last_entry, finished=encounter.state.closed)
        if final != mirror or not reflections:
            await mirroring.save(self._app, encounter.id, final)

    async def _warn(
        self, encounter: Encounter, mirror: Mirror, obstacle: str, missing: Sequence[str] = ()
    ) -> None:
        """Once for each obstacle."""
        if obstacle != mirror.obstacle:
            await mirroring.save(self._app, encounter.id, replace(mirror, obstacle=obstacle))
            channel = self._client.get_partial_messageable(encounter.channel_id)
            await _send(channel, mirroring.warning(encounter, obstacle, missing))


async def _exposure(mirror: discord.TextChannel, encounter: Encounter) -> str | None:
    place = await find_channel(mirror.guild, encounter.channel_id)
    if isinstance(place, discord.Thread):
        if place.is_private():
            return "private_thread"
        place = place.parent
    return "wider" if place is None or shows_more(mirror, place) else None


async def _send(channel: discord.PartialMessageable, post: Post) -> int:
    return [await channel.send(**message) for message in messages_of(post)][-1].id


async def _amend(thread: discord.PartialMessageable, reflection: Reflection) -> None:
    """The last message takes the new post, and the others go. An archived thread refuses edits."""
    for message_id in reflection.replaces:
        message = thread.get_partial_message(message_id)
        with suppress(discord.HTTPException):
            if reflection.post is not None and message_id == reflection.replaces[-1]:
                await message.edit(**messages_of(reflection.post)[-1])
            else:
                await message.delete()
