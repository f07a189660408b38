"""`/gm adjust`: reads the correction, and tells the GM how an ambiguous one was read."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.core.base.phrases import Refusal
from bot.core.commands.corrections import Adjust
from bot.core.dice.sums import parse_sum
from bot.core.model.fighter import AnyFighter
from bot.core.model.rules import AnyRules
from bot.core.sheets.edits import Edit, PutItem, SetGauge, Shift, apply_edits
from bot.core.sheets.sheet import LastingEffect, Sheet, items_on
from bot.services.fights import groups
from bot.services.fights.play import FightTransaction, transaction_in
from bot.services.shared.app import App, Request
from bot.services.shared.posts import Report
from bot.services.sheets.linking import Linker
from bot.text.document import Text
from bot.text.voice import Voice
from bot.values.reading import read_edits
from bot.values.vocabulary import Vocabulary, vocabulary_of

_BARE_SHIFT = re.compile(r"[-+−–] ?\(? ?[dD]?[0-9]")
# A minus before a sum with no brackets, such as `-2d6+3`.
_OPEN_SUM = re.compile(
    r"[-−–]=? ?([0-9]*d[0-9]+|[0-9]+)((?: ?[-+−–] ?(?:[0-9]*d[0-9]+|[0-9]+))+)", re.IGNORECASE
)


async def adjust(app: App, request: Request, target: str, values: str, lasting: bool = False) -> Report:
    async with transaction_in(app, request) as transaction:
        transaction.require_gm()
        loaded, typed = transaction.loaded, values.strip()
        rules = loaded.rules
        if _BARE_SHIFT.match(typed):
            typed = (rules.vital or next(iter(rules.fight_gauges), "")) + typed.replace("–", "-")
        edits = read_edits(typed, rules.sheet, loaded.catalogue, gauges=rules.fight_gauges)
        if not edits:
            raise Refusal("nothing-to-adjust")
        model: type[Sheet] = rules.sheet
        vocabulary = vocabulary_of(model, loaded.catalogue, tuple(rules.fight_gauges))
        fighters = groups.targets(transaction, target)
        for fighter in fighters:
            _require_within_maximums(rules, fighter, edits, vocabulary)
        linker = await transaction.linker()
        commands = {each.name: await _command(transaction, linker, each, edits, lasting) for each in fighters}
        transaction.remarks.extend(_readings(typed, edits, vocabulary, linker.voice))
        transaction.remarks.extend(dict.fromkeys(linker.remarks))
        return await transaction.play(groups.for_each(fighters, commands.__getitem__))


async def _command(
    transaction: FightTransaction, linker: Linker, fighter: AnyFighter, typed: Sequence[Edit], lasting: bool
) -> Adjust:
    if any(edit.key == LastingEffect.key for edit in typed):
        raise Refusal("adjust-no-effects")
    edits = tuple(await linker.linked(fighter.base, typed))
    items = [edit for edit in edits if isinstance(edit, PutItem)]
    named = items_on(apply_edits(fighter.base, items)) if items else ()
    effects = await transaction.effects_of(named, by_staff=linker.is_staff and fighter.sheet_id is None)
    # The effects that the fighter joined with stay as they were.
    new = {name: effect for name, effect in effects.items() if name not in fighter.item_effects}
    return Adjust(
        target=fighter.name,
        edits=edits,
        is_permanent=lasting,
        by_staff=lasting and linker.is_staff,
        item_effects=new,
    )


def _require_within_maximums(
    rules: AnyRules, fighter: AnyFighter, edits: Sequence[Edit], vocabulary: Vocabulary
) -> None:
    """Refuses a gauge set above its maximum. The engine caps it instead, as older journals rely on."""
    for edit in edits:
        gauge = fighter.gauges.get(edit.key)
        is_capped = isinstance(edit, SetGauge) and edit.maximum is None and edit.key not in rules.refilled
        if gauge and is_capped and isinstance(edit, SetGauge) and edit.current > gauge.maximum:
            label = vocabulary.as_typed(edit.key)
            raise Refusal(
                "adjust-above-maximum",
                name=fighter.name,
                label=label,
                value=edit.current,
                maximum=gauge.maximum,
            )


def _readings(typed: str, edits: Sequence[Edit], vocabulary: Vocabulary, voice: Voice) -> Iterator[Text]:
    """Yields how each shift such as `hp-2d6+3` was read, and how to write its other meaning."""
    for found in _OPEN_SUM.finditer(typed):
        other = f"{found[1]}{found[2]}".replace(" ", "")
        # The match may be part of a name, and no valid sum.
        with suppress(Refusal):
            read, taken = str(parse_sum(f"-{other}")), str(parse_sum(f"-(-{other})"))
            for edit in (edit for edit in edits if isinstance(edit, Shift) and edit.amount == read):
                yield voice.say(
                    "adjust-reading", label=vocabulary.as_typed(edit.key), typed=other, taken=taken
                )
