"""`/act`, and what its options suggest."""

from dataclasses import replace

from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold, unknown
from bot.core.base.phrases import Refusal
from bot.core.engine.authority import choose_actor
from bot.core.sheets.sheet import Sheet
from bot.custom.play.action import CustomAction, action_named
from bot.custom.ruleset import CustomRuleset
from bot.services.fights import actions
from bot.services.shared import characters
from bot.services.shared.app import App, Request
from bot.services.shared.autocomplete import Typing
from bot.services.shared.loaded_fight import LoadedFight, current
from bot.services.shared.posts import Report
from bot.store.sheets import sheets


async def act(
    app: App, request: Request, action: CustomAction, actor: str | None, note: str | None
) -> Report:
    """Plays the action in the channel's fight, or else rolls it from one of the caller's sheets."""
    ruleset = await _ruleset(app, request, await current(app, request.channel_id), action.action, actor)
    named = action_named(ruleset.definition, action.action).name
    return await actions.act(app, request, ruleset.id, replace(action, action=named), actor, note)


async def action_names(typing: Typing) -> list[str]:
    loaded = await current(typing.app, typing.request.channel_id)
    rulesets = [loaded.ruleset] if loaded else typing.app.rulesets.own
    own = (ruleset for ruleset in rulesets if isinstance(ruleset, CustomRuleset))
    return typing.among(action.name for ruleset in own for action in ruleset.definition.actions.values())


async def item_names(typing: Typing) -> list[str]:
    app, request, named = typing.app, typing.request, typing.options.get("actor")
    loaded, typed = await current(app, request.channel_id), typing.options.get("action", "")
    ruleset = await _ruleset(app, request, loaded, typed, named)
    sheet: Sheet
    if loaded is not None:
        sheet = choose_actor(loaded.seen_by(request.user_id), named).base
    else:
        async with app.database.reading() as connection:
            sheet = (await characters.choose(app, connection, request, named, ruleset.id)).sheet
    return typing.among(
        item.name for item in sheet.items(action_named(ruleset.definition, typed).item_kind or "")
    )


async def _ruleset(
    app: App, request: Request, loaded: LoadedFight | None, action: str, character: str | None
) -> CustomRuleset:
    """Returns the fight's ruleset or, with no fight, the likeliest of the server's that has that action."""
    if loaded is not None:
        if not isinstance(loaded.ruleset, CustomRuleset):
            raise loaded.other_ruleset()
        return loaded.ruleset
    if not app.rulesets.own:
        raise Refusal("act-no-ruleset")
    having = {each.id: each for each in app.rulesets.own if key_for(action) in each.definition.actions}
    if not having:
        raise unknown(
            action, [a.name for each in app.rulesets.own for a in each.definition.actions.values()], "action"
        )
    async with app.database.reading() as connection:
        owned = [each for each in await sheets.listings(connection, request.owner) if each.ruleset in having]
        owned = [each for each in owned if character is None or fold(each.name) == fold(character)]
        chosen = await characters.in_use(connection, request, owned) or next(iter(owned), None)
    return having[chosen.ruleset] if chosen else next(iter(having.values()))
