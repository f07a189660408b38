"""`/privacy`, and the deletion of servers that the bot has left."""

from functools import partial

import discord
from discord import app_commands

from bot.services import privacy, retention
from bot.text.document import Tone, document
from bot.ui.cog import EstocCog, GroupCog, pressed
from bot.ui.components import Press
from bot.ui.reply import Reply
from bot.ui.requests import Interaction, now, request_of, voice_of
from bot.ui.timekeeper import Schedule, Timekeeper


# In direct messages too, for those who have left the server.
@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class PrivacyCog(GroupCog, group_name="privacy"):
    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        await self.show(interaction, privacy.export)

    @app_commands.command()
    async def delete(self, interaction: Interaction) -> None:
        await self.show(interaction, privacy.deletion_question)

    @pressed(privacy.DELETION)
    async def confirm(self, interaction: Interaction, press: Press) -> None:
        agrees = press.key == privacy.DELETE
        if agrees:
            reports = await privacy.forget(self.bot.app, request_of(interaction), press.number)
            self.bot.courier.background.insist(partial(self.bot.courier.deliver, reports))
        said = voice_of(interaction).say("privacy-deleted" if agrees else "privacy-kept")
        await Reply.to(interaction).privately(document(said, tone=Tone.SUCCESS))


class RetentionCog(EstocCog):
    async def cog_load(self) -> None:
        app = self.bot.app
        schedule = Schedule(
            "deletion of server",
            partial(retention.overdue, app),
            self._erase,
            partial(retention.next_due, app),
        )
        self._timekeeper = Timekeeper(self.bot.courier.background, schedule)

    @EstocCog.listener()
    async def on_ready(self) -> None:
        self.bot.courier.background.insist(self._take_stock)

    @EstocCog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        self.bot.courier.background.insist(partial(retention.note_arrival, self.bot.app, server.id))

    @EstocCog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        self.bot.courier.background.insist(partial(self._note_departure, server.id, int(now())))

    async def _note_departure(self, server_id: int, at: int) -> None:
        await retention.note_departure(self.bot.app, server_id, at)
        self._timekeeper.wake_at(now())

    async def _take_stock(self) -> None:
        # A server in an outage is listed too, as unavailable.
        await retention.take_stock(self.bot.app, {server.id for server in self.bot.guilds}, int(now()))
        self._timekeeper.wake_at(now())

    async def _erase(self, server_id: int) -> None:
        if self.bot.get_guild(server_id) is None:
            await retention.erase(self.bot.app, server_id, int(now()))
        else:
            await retention.note_arrival(self.bot.app, server_id)
