"""The buttons that answer a proposed change to a sheet."""

from bot.core.base.phrases import Refusal
from bot.services.shared.posts import Field
from bot.services.sheets import review
from bot.services.views import waiting_changes
from bot.ui.delivery.reply import Reply
from bot.ui.delivery.review_notices import with_owner_told
from bot.ui.inbound.cog import EstocCog, pressed
from bot.ui.render.components import Press
from bot.ui.shared.requests import Interaction, app_of, request_of, voice_of


class SheetReviewCog(EstocCog):
    @pressed(review.REVIEW)
    async def review_button(self, interaction: Interaction, press: Press) -> None:
        app, request, voice = app_of(interaction), request_of(interaction), voice_of(interaction)
        if press.key == review.SKIP:
            await self.show_in_place(interaction, review.next_proposal, press.subject)
        elif press.key not in (review.APPROVE, review.REJECT):
            raise Refusal("button-unknown")
        elif press.key == review.REJECT and await review.asks_reason(app, request, press.subject):
            field = Field(voice.plain("review-reason"), is_long=True, is_required=False)
            title = voice.plain("review-reason.title")
            await self.ask(interaction, Press(review.REASON, press.subject, 0), title, field)
        else:
            await self._answer(interaction, press.subject, approves=press.key == review.APPROVE)

    @pressed(review.REASON)
    async def reason_form(self, interaction: Interaction, press: Press) -> None:
        await self._answer(interaction, press.subject, approves=False, reason="".join(press.texts))

    @pressed(waiting_changes.LASTING)
    async def closing_post_button(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, review.answer_fight, press.subject, press.key == waiting_changes.ACCEPT)

    async def _answer(
        self, interaction: Interaction, proposal_id: int, *, approves: bool, reason: str = ""
    ) -> None:
        answered = await review.answer_one(
            app_of(interaction), request_of(interaction), proposal_id, approves, reason
        )
        await Reply.to(interaction).in_place(await with_owner_told(interaction, answered))
