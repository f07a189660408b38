"""`/ruleset` and `/act`."""

from typing import TypeAlias

from discord import Attachment, app_commands
from discord.app_commands import Transform

from bot.custom.play.action import CustomAction
from bot.custom.starters import Starter
from bot.services.custom import acting, editing, installing, managing
from bot.services.custom.editing import RulesForm
from bot.ui.inbound.cog import EstocCog, GroupCog, pressed
from bot.ui.inbound.options import Actor, CustomRulesetId, Note, Number, Suggested, Targets
from bot.ui.render.components import Press
from bot.ui.shared.requests import Interaction, app_of, request_of

ActionName: TypeAlias = Transform[str, Suggested(acting.action_names)]
ItemName: TypeAlias = Transform[str, Suggested(acting.item_names)]


class ActCog(EstocCog):
    @app_commands.command()
    async def act(
        self,
        interaction: Interaction,
        action: ActionName,
        target: Targets | None = None,
        item: ItemName | None = None,
        modifier: Number = 0,
        note: Note | None = None,
        actor: Actor | None = None,
    ) -> None:
        played = CustomAction(action=action, target=target, item=item, modifier=modifier)
        await self.report(interaction, lambda app, request: acting.act(app, request, played, actor, note))


class RulesFilesCog(GroupCog, group_name="ruleset"):
    @app_commands.command()
    async def install(
        self, interaction: Interaction, file: Attachment | None = None, starter: Starter | None = None
    ) -> None:
        await self.show(interaction, installing.install, file, starter)

    @app_commands.command()
    async def edit(self, interaction: Interaction, ruleset: CustomRulesetId) -> None:
        await self._open(
            interaction, await editing.form_for(app_of(interaction), request_of(interaction), ruleset)
        )

    @app_commands.command(name="list")
    async def list_rulesets(self, interaction: Interaction) -> None:
        await self.show(interaction, managing.listing)

    @app_commands.command()
    async def download(self, interaction: Interaction, ruleset: CustomRulesetId) -> None:
        await self.show(interaction, managing.download, ruleset)

    @app_commands.command()
    async def remove(self, interaction: Interaction, ruleset: CustomRulesetId) -> None:
        await self.show(interaction, managing.removal_question, ruleset)

    @pressed(managing.REMOVAL)
    async def removal_button(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, managing.answer_removal, press.subject, press.key)

    @pressed(installing.CORRECT)
    async def correct_button(self, interaction: Interaction, press: Press) -> None:
        form = await editing.form_to_correct(app_of(interaction), request_of(interaction), press.subject)
        await self._open(interaction, form)

    @pressed(editing.FORM)
    async def form_sent(self, interaction: Interaction, press: Press) -> None:
        await self.show(interaction, editing.submit, press.subject, press.texts)

    async def _open(self, interaction: Interaction, form: RulesForm) -> None:
        await self.ask(interaction, Press(editing.FORM, form.revision_id, 0), form.title, form.field)
