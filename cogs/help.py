"""`/help`."""

from discord import app_commands

from bot.services.views.help import HELP, explain, turn_to
from bot.ui.delivery.reply import Reply
from bot.ui.inbound.cog import EstocCog, pressed
from bot.ui.inbound.options import HelpTopic
from bot.ui.render.components import Press
from bot.ui.shared.requests import Interaction, app_of, request_of


class HelpCog(EstocCog):
    @app_commands.command()
    async def help(self, interaction: Interaction, topic: HelpTopic | None = None) -> None:
        await self.show(interaction, explain, topic)

    @pressed(HELP)
    async def turn_page(self, interaction: Interaction, press: Press) -> None:
        await Reply.to(interaction).in_place(
            await turn_to(app_of(interaction), request_of(interaction), press.key)
        )
