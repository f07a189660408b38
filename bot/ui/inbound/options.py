"""Option types for slash commands, with their autocomplete."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any, TypeAlias

from discord import app_commands
from discord.app_commands import Transform

from bot.core.base import limits
from bot.core.base.names import fold, unknown
from bot.core.base.phrases import Refusal
from bot.rulesets.registry import installed
from bot.services.autocomplete import fights as fight_suggestions
from bot.services.log import history
from bot.services.shared import gms, ruleset_names
from bot.services.shared.app import App, Member
from bot.services.shared.autocomplete import Typing
from bot.services.views.help import topic_labels
from bot.text.catalogue import Language
from bot.ui.shared.access import ChannelAccess
from bot.ui.shared.requests import Interaction, app_of, request_of

MOST_CHOICES = 25
LONGEST_CHOICE = 100

Suggest: TypeAlias = Callable[[Typing], Awaitable[Iterable[str]]]


class Suggested(app_commands.Transformer[Any]):
    """Free text that autocompletes. Users may still type anything else."""

    def __init__(self, suggest: Suggest) -> None:
        self._suggest = suggest

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def suggest(self, interaction: Interaction, typed: str) -> Iterable[str]:
        typing, player = _typing(interaction, typed), interaction.namespace.player
        if player is not None:
            typing = replace(
                typing, request=await gms.for_player(typing.app, typing.request, Member(player.id, ""))
            )
        return await self._suggest(typing)

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        try:
            found = await self.suggest(interaction, str(value))
        except Refusal:
            return []
        fitting = [text for text in found if 0 < len(text) <= LONGEST_CHOICE]
        return [app_commands.Choice(name=text, value=text) for text in fitting[:MOST_CHOICES]]


class _Fights(Suggested):
    """Suggests the past fights that the caller may read, according to Discord's permissions."""

    def __init__(self) -> None:
        pass

    async def suggest(self, interaction: Interaction, typed: str) -> Iterable[str]:
        access = ChannelAccess(interaction, cache_only=True)
        return await history.suggestions(_typing(interaction, typed), access)


class _Stat(Suggested):
    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return fight_suggestions.stat_key(_typing(interaction, value))


class _Named(app_commands.Transformer[Any]):
    """One of the things that `labels` lists, by key. It is suggested by its label, and arrives as its key."""

    def __init__(self, labels: Callable[[App, Language], dict[str, str]], kind: str) -> None:
        self._labels, self._kind = labels, kind

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        app, language = app_of(interaction), request_of(interaction).language
        if (
            key := ruleset_names.id_of(app, value) or ruleset_names.key_among(app, self._labels, value)
        ) is None:
            raise unknown(value, list(self._labels(app, language).values()), self._kind)
        return key

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        labels, wanted = self._labels(app_of(interaction), request_of(interaction).language), fold(str(value))
        fitting = [
            (key, label) for key, label in labels.items() if wanted in fold(label) or key.startswith(wanted)
        ]
        return [app_commands.Choice(name=label, value=key) for key, label in fitting[:MOST_CHOICES]]


def _typing(interaction: Interaction, typed: str) -> Typing:
    options = {name: value for name, value in interaction.namespace if isinstance(value, str)}
    root = getattr(interaction.command, "root_parent", None)
    app = app_of(interaction)
    ruleset = (
        root.name
        if root and root.name in installed().ids
        else ruleset_names.id_of(app, options.get("ruleset", ""))
    )
    return Typing(app, request_of(interaction), typed, ruleset, options)


def item_names(kind: str) -> Suggested:
    """Returns an option that suggests the actor's items of a kind: `Transform[str, item_names("spell")]`."""
    return Suggested(lambda typing: fight_suggestions.items(typing, kind))


Actor: TypeAlias = Transform[str, Suggested(fight_suggestions.actors)]
Target: TypeAlias = Transform[str, Suggested(fight_suggestions.targets)]
Targets: TypeAlias = Transform[str, Suggested(fight_suggestions.target_lists)]
AnyFighter: TypeAlias = Transform[str, Suggested(fight_suggestions.fighters)]
Fighters: TypeAlias = Transform[str, Suggested(fight_suggestions.fighter_groups)]
Side: TypeAlias = Transform[str, Suggested(fight_suggestions.sides)]
WeaponName: TypeAlias = Transform[str, item_names("weapon")]
Character: TypeAlias = Transform[str, Suggested(fight_suggestions.characters)]
PastFight: TypeAlias = Transform[str, _Fights()]
# Arrives as a sheet key if it was typed as a label, in either language; else as typed.
Stat: TypeAlias = Transform[str, _Stat(fight_suggestions.stats)]
RulesetId: TypeAlias = Transform[str, _Named(ruleset_names.labels, "ruleset")]
CustomRulesetId: TypeAlias = Transform[str, _Named(ruleset_names.custom_labels, "ruleset")]
HelpTopic: TypeAlias = Transform[str, _Named(topic_labels, "topic")]

Note: TypeAlias = app_commands.Range[str, 1, limits.NOTE_LENGTH]
Number: TypeAlias = app_commands.Range[int, -limits.NUMBER, limits.NUMBER]
Count: TypeAlias = app_commands.Range[int, 0, limits.NUMBER]
Meters: TypeAlias = app_commands.Range[int, 1, limits.NUMBER]
