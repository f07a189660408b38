"""The buttons, menus and forms of the GM's panel."""

from dataclasses import replace
from functools import partial

from bot.services.gm_panel import parts, presses
from bot.services.shared.posts import Post
from bot.ui.delivery.reply import Reply
from bot.ui.inbound.cog import EstocCog, pressed
from bot.ui.render.components import Press
from bot.ui.shared.requests import Interaction, app_of, request_of


class GmPanelCog(EstocCog):
    @pressed(parts.PANEL)
    async def panel_button(self, interaction: Interaction, press: Press) -> None:
        work = partial(presses.press, fight_id=press.subject, number=press.number, key=press.key)
        await self.report(interaction, work)

    @pressed(parts.ASK)
    async def form_button(self, interaction: Interaction, press: Press) -> None:
        shown = await presses.ask(
            app_of(interaction), request_of(interaction), press.subject, press.number, press.key
        )
        if isinstance(shown, Post):
            await Reply.to(interaction).in_place(shown)
        else:
            await self.ask(interaction, replace(press, kind=parts.FORM), shown.title, *shown.fields)

    @pressed(parts.FORM)
    async def form(self, interaction: Interaction, press: Press) -> None:
        work = partial(
            presses.send_form, fight_id=press.subject, number=press.number, key=press.key, texts=press.texts
        )
        await self.report(interaction, work)

    @pressed(parts.UNDO)
    async def undo_button(self, interaction: Interaction, press: Press) -> None:
        work = partial(presses.go_back, fight_id=press.subject, seen=press.number, key=press.key)
        await self.report(interaction, work)
