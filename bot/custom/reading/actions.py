"""Reads a file's actions."""

from typing import Any

from bot.core.base import limits
from bot.custom.model.definition import ActionDefinition
from bot.custom.model.formulas import constant_formula
from bot.custom.reading import keywords
from bot.custom.reading.context import ON_FIGHTER, ROLLED, WITH_TARGET, FileReader
from bot.custom.reading.outline import OutlineNode
from bot.custom.reading.steps import read_block_and_settings


def read_actions(reader: FileReader, node: OutlineNode | None) -> None:
    for key, (name, child) in reader.named(node, "action", limits.RULES_ENTRIES).items():
        block, own = read_block_and_settings(reader, child, keywords.ACTION_KEYS)
        target: Any = reader.keyword(own.get("target"), keywords.TARGETS) or "foe"
        reader.definition.actions[key] = action = ActionDefinition(
            key,
            name,
            child.line,
            block,
            about=reader.text(own.get("about")),
            target=target,
            targets=reader.optional_formula(own.get("targets"), ON_FIGHTER) or constant_formula(1),
            item_kind=_item_kind(reader, own.get("with")),
            cost=reader.amounts(own.get("cost"), ON_FIGHTER),
            takes=reader.optional_formula(own.get("takes"), ON_FIGHTER) or constant_formula(1),
            uses=reader.optional_formula(own.get("uses"), ON_FIGHTER),
            cooldown=reader.optional_formula(own.get("cooldown"), ROLLED),
            requires=reader.optional_formula(own.get("requires"), WITH_TARGET),
            range=reader.optional_formula(own.get("range"), WITH_TARGET),
        )
        if "targets" in own and not action.names_targets:
            reader.problems.error(own["targets"].line, "targets-not-named")


def _item_kind(reader: FileReader, node: OutlineNode | None) -> str | None:
    typed = reader.value(node) if node else ""
    found = reader.names.find(typed, "item")
    if node and typed and found is None:
        reader.problems.unknown(node.line, "kind", typed, reader.names.of_sort("item"))
    return found.key if found else None
