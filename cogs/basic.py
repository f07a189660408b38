"""The `/basic` commands."""

from contextlib import suppress
from typing import TypeAlias

from discord import app_commands
from discord.app_commands import Transform

from bot.core.phrases import Refusal
from bot.rulesets.basic.attack import Attack
from bot.rulesets.basic.check import PERCENT_KEYS, BasicCheck
from bot.rulesets.basic.sheet import BasicSheet
from bot.services import suggestions
from bot.services.suggestions import Typing
from bot.text.catalogue import Catalogue
from bot.ui.cog import RulesetCog
from bot.ui.options import Actor, Count, Note, Number, Suggested, Target, WeaponName
from bot.ui.requests import Interaction
from bot.values.vocabulary import Spellings
from bot.values.writing import resolve_key


async def _percentages(typing: Typing) -> list[str]:
    names: list[str] = []
    # With no sheet to read, the keys are still worth suggesting.
    with suppress(Refusal):
        for kind in ("skill", "weapon"):
            names += await suggestions.items(typing, kind)
    voice = typing.app.rulesets.voice(typing.request.language)
    return typing.among((*names, *(voice.plain(f"basic-key-{key}") for key in PERCENT_KEYS)))


def _key_spelled(typed: str, catalogue: Catalogue) -> str | None:
    """The parry is on the sheet too, though it is worked out and never typed there."""
    parry = Spellings(catalogue, {"parry": "basic-key-parry"})
    return resolve_key(typed, BasicSheet, catalogue) or parry.meaning(typed)


Percentage: TypeAlias = Transform[str, Suggested(_percentages)]


class BasicCog(RulesetCog, group_name="basic"):
    @app_commands.command()
    async def attack(
        self,
        interaction: Interaction,
        target: Target | None = None,
        weapon: WeaponName | None = None,
        modifier: Number = 0,
        against: Count | None = None,
        note: Note | None = None,
        actor: Actor | None = None,
    ) -> None:
        attack = Attack(target=target, weapon=weapon, modifier=modifier, against=against)
        await self.play(interaction, attack, actor=actor, note=note)

    @app_commands.command()
    async def check(
        self,
        interaction: Interaction,
        skill: Percentage,
        modifier: Number = 0,
        note: Note | None = None,
        actor: Actor | None = None,
    ) -> None:
        key = _key_spelled(skill, self.bot.app.rulesets.catalogue)
        await self.play(
            interaction, BasicCheck(stat=skill, key=key, modifier=modifier), actor=actor, note=note
        )
