"""The forms, the buttons and the message menu of a written post."""

from functools import partial

import discord
from discord import app_commands

from bot.core.base.phrases import Refusal
from bot.services.prose import drafting, messages, playing
from bot.services.prose.drafting import PostForm
from bot.services.prose.preview import EDIT, NARRATE, PICK_ACTOR, PICK_READING, PLAY, PLAY_END, PREVIEW
from bot.services.shared.posts import Field, number_in
from bot.services.views.panel_buttons import WRITE_TURN
from bot.text.forum_post import pages_of
from bot.ui.inbound.capture import chat_message_for
from bot.ui.inbound.cog import EstocCog, pressed
from bot.ui.render.components import Press
from bot.ui.shared.requests import Interaction, app_of, request_of, voice_of

NEW_FORM, EDIT_FORM = "narrate", "post_edit"
# What a box of a form holds. A longer post, as a command can send, takes several.
_BOX_LENGTH = 4_000


async def ask_for_post(cog: EstocCog, interaction: Interaction, press: Press, text: str) -> None:
    """Opens the form of a post, which comes back as `press`."""
    voice = voice_of(interaction)
    label, hint, example = (voice.plain(f"post-form.{part}") for part in ("field", "hint", "example"))
    first, *others = list(pages_of(text, _BOX_LENGTH)) or [""]
    boxes = [Field(label, page, is_long=True, is_required=False) for page in others]
    await cog.ask(
        interaction,
        press,
        voice.plain("post-form"),
        Field(label, first, is_long=True, hint=hint, example=example),
        *boxes,
    )


async def open_new_form(
    cog: EstocCog, interaction: Interaction, actor: str | None, fight_id: int | None = None
) -> None:
    form = await drafting.form(app_of(interaction), request_of(interaction), actor, fight_id)
    await ask_for_post(cog, interaction, Press(NEW_FORM, form.fight_id, form.actor), form.text)


class ProseCog(EstocCog):
    async def cog_load(self) -> None:
        self.bot.tree.add_command(app_commands.ContextMenu(name="Play this post", callback=self.play_message))

    async def play_message(self, interaction: Interaction, message: discord.Message) -> None:
        await self.report(interaction, partial(messages.preview, chat=chat_message_for(interaction, message)))

    @pressed(messages.PLAY_MESSAGE)
    async def preview_message(self, interaction: Interaction, press: Press) -> None:
        await self.report(interaction, partial(drafting.show, draft_id=press.subject))

    @pressed(WRITE_TURN)
    async def write_turn(self, interaction: Interaction, press: Press) -> None:
        await open_new_form(self, interaction, None, press.subject)

    @pressed(NEW_FORM)
    async def new_form(self, interaction: Interaction, press: Press) -> None:
        sent = PostForm(press.subject, press.number, "\n\n".join(press.texts))
        await self.report(interaction, partial(drafting.submit_form, sent=sent))

    @pressed(EDIT_FORM)
    async def edit_form(self, interaction: Interaction, press: Press) -> None:
        await self.report(
            interaction, partial(drafting.edit, draft_id=press.subject, text="\n\n".join(press.texts))
        )

    @pressed(PREVIEW)
    async def preview_button(self, interaction: Interaction, press: Press) -> None:
        if press.key in (PLAY_END, PLAY, NARRATE):
            work = partial(playing.play, draft_id=press.subject, button=press.key, previewed=press.number)
            await self.report(interaction, work)
        elif press.key != EDIT:
            raise Refusal("button-unknown")
        elif text := await drafting.text_to_edit(app_of(interaction), request_of(interaction), press.subject):
            await ask_for_post(self, interaction, Press(EDIT_FORM, press.subject, 0), text)
        else:
            raise Refusal("post-edit-message")

    @pressed(PICK_ACTOR)
    async def pick_actor(self, interaction: Interaction, press: Press) -> None:
        await self._pick(interaction, press)

    @pressed(PICK_READING)
    async def pick_reading(self, interaction: Interaction, press: Press) -> None:
        await self._pick(interaction, press)

    async def _pick(self, interaction: Interaction, press: Press) -> None:
        work = partial(
            drafting.pick,
            draft_id=press.subject,
            menu=press.kind,
            number=press.number,
            key=number_in(press.key),
        )
        await self.report(interaction, work)
