"""Makes commands out of typed text, once the fight and so its ruleset are known."""

import re

from bot.core.base.names import lookup, shorten, unknown
from bot.core.commands.groups import SetEachReactions
from bot.core.engine.questions import Answer, SetReactions
from bot.core.engine.roster import AddNpcs, ChangeSide, Join
from bot.core.model.commands import Command
from bot.core.model.fighter import FOES
from bot.core.sheets.sheet import Sheet, items_on
from bot.services.fights import groups
from bot.services.fights.play import FightTransaction
from bot.services.shared import characters, words
from bot.services.shared.library import followed, nearest_name
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.sheets.edit import build_sheet
from bot.services.sheets.linking import Linker
from bot.services.views import menus
from bot.store.sheets import sheets
from bot.values.entries import CREATURE
from bot.values.writing import differences

ASK = "ask"


async def join(
    transaction: FightTransaction,
    character: str | None = None,
    side: str | None = None,
    master: str | None = None,
) -> Command:
    loaded, connection, request = transaction.loaded, transaction.connection, transaction.request
    chosen = await characters.to_play(transaction.app, connection, request, character, loaded.ruleset.id)
    stored, sheet = chosen.stored, chosen.sheet
    last = await characters.read(connection, stored, loaded.ruleset, stored.last_fought or stored.data)
    # If the GM says no, the next request must still show what changed.
    waits = loaded.state.begun and loaded.caller(request.user_id).needs_approval
    if not waits and all(fighter.sheet_id != stored.id for fighter in loaded.state.fighters.values()):
        await sheets.save(connection, stored, sheet, at=request.at, fought=sheet)
    return Join(
        sheet=sheet.model_dump(mode="json", by_alias=True),
        sheet_id=stored.id,
        side=side and words.side_key(loaded, side),
        changes=differences(last, sheet, loaded.catalogue),
        item_effects=await transaction.effects_of(items_on(sheet)),
        follows_sheet=True,
        master=master,
    )


async def add_npcs(
    transaction: FightTransaction,
    name: str | None,
    sheet: str | None,
    values: str | None,
    count: int,
    side: str | None,
    hidden: bool,
    at: int | None = None,
    master: str | None = None,
) -> Command:
    transaction.require_gm()
    loaded = transaction.loaded
    usual_side = loaded.seen_by(transaction.request.user_id).find(master).side if master else FOES
    linker = await transaction.linker()
    base = await _npc_sheet(transaction, linker, sheet) if sheet else None
    built = await build_sheet(linker, base, name, values)
    transaction.remarks.extend(linker.remarks)
    return AddNpcs(
        sheet=built.model_dump(mode="json", by_alias=True),
        count=count,
        side=words.side_key(loaded, side) if side else usual_side,
        hidden=hidden,
        at=at,
        master=master,
        item_effects=await transaction.effects_of(items_on(built), by_staff=linker.is_staff),
    )


async def _npc_sheet(transaction: FightTransaction, linker: Linker, name: str) -> Sheet:
    """Returns the GM's own sheet of that name, else the library's creature, else the sample."""
    ruleset, request, connection = transaction.loaded.ruleset, transaction.request, transaction.connection
    owned = await sheets.listings(connection, request.owner)
    fitting = [listing for listing in owned if listing.ruleset == ruleset.id]
    shared = characters.find_sample(ruleset, transaction.loaded.language, name)
    if creature := await linker.entry(CREATURE, name):
        shared = await followed(
            connection, request.server_id, ruleset.rules.sheet.model_validate_json(creature.data)
        )
    if lookup(name, owned if shared is None else fitting):
        return (await characters.to_play(transaction.app, connection, request, name, ruleset.id)).sheet
    if shared is None:
        close, samples = (
            await nearest_name(connection, linker.part(CREATURE), name),
            ruleset.samples(request.language),
        )
        raise unknown(
            name,
            [*filter(None, [close]), *(s.name for s in fitting), *(s.name for s in samples.sheets)],
            "npc-sheet",
        )
    return shared


async def change_side(transaction: FightTransaction, target: str, side: str) -> Command:
    return ChangeSide(target=target, side=words.side_key(transaction.loaded, side))


async def answer(
    transaction: FightTransaction, choice: str, actor: str | None, amount: int | None
) -> Command:
    keys = answer_keys(transaction.loaded, transaction.request.user_id)
    key = words.key_of(transaction.loaded, "choice", keys, choice) or shorten(choice)
    return Answer(choice=key, actor=actor, amount=amount)


def answer_keys(loaded: LoadedFight, user_id: int) -> list[str]:
    """Returns the keys of the open question's options and, for the GM, of the offers' choices."""
    state = loaded.state
    is_gm, asked = loaded.caller(user_id).is_gm, []
    offers = reversed(state.offers) if is_gm else ()
    if question := state.prompt:
        asked = [option.key for option in question.options] if is_gm else list(question.public_keys)
    return list(dict.fromkeys((*asked, *(choice.key for offer in offers for choice in offer.proposals))))


async def pick(transaction: FightTransaction, turn: int, key: str) -> Command:
    return menus.picked(transaction.loaded.seen_by(transaction.request.user_id), turn, key)


async def reactions(transaction: FightTransaction, choices: str, actor: str | None) -> Command:
    loaded = transaction.loaded
    known = [*loaded.rules.reactions, ASK]
    typed = [part for part in re.split(r"[,;>]", choices) if part.strip()] or [choices]
    if words.key_of(loaded, "choice", known, choices) is not None:
        typed = [choices]
    elif len(typed) == 1:
        typed = typed[0].split() or typed
    keys = [words.choice_key(loaded, transaction.request.language, known, part.strip()) for part in typed]
    # Nothing that comes after "ask" could ever be reached.
    standing = keys[: keys.index(ASK)] if ASK in keys else keys
    names = [None] if actor is None else [fighter.name for fighter in groups.fighters_named(loaded, actor)]
    commands = tuple(SetReactions(choices=tuple(dict.fromkeys(standing)), actor=name) for name in names)
    return commands[0] if len(commands) == 1 else SetEachReactions(commands=commands)
