"""States as JSON. What an older Estoc stored is upgraded as it is read."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from bot.core.model.rules import AnyRules
from bot.core.model.state import AnyState, State

Upgrade = Callable[[str, str, Any], Any]

# UPGRADES[n] turns schema n + 1 into n + 2. It gets the ruleset's id, what the JSON
# holds ("state", "sheet", "house", "entry", "roll" or "library"), and the decoded JSON.
UPGRADES: list[Upgrade] = []


class NewerSchemaError(ValueError):
    """The data was stored by a later Estoc."""


def schema_version() -> int:
    return len(UPGRADES) + 1


def upgraded(stored: str, version: int, ruleset: str, kind: str) -> str:
    if version > schema_version():
        raise NewerSchemaError(f"{kind} stored with schema {version}; this Estoc reads {schema_version()}")
    if version == schema_version():
        return stored
    data = json.loads(stored)
    for upgrade in UPGRADES[version - 1 :]:
        data = upgrade(ruleset, kind, data)
    return json.dumps(data)


def dump_state(rules: AnyRules, state: AnyState) -> str:
    return _state_adapter(rules).dump_json(state, by_alias=True).decode()


def load_state(rules: AnyRules, stored: str, version: int) -> AnyState:
    return _state_adapter(rules).validate_json(upgraded(stored, version, rules.id, "state"))


def _state_adapter(rules: AnyRules) -> TypeAdapter[AnyState]:
    classes: tuple[Any, ...] = rules.sheet, rules.status, rules.house, rules.scene
    return _adapter_for(classes)


@lru_cache(maxsize=64)
def _adapter_for(classes: tuple[type, ...]) -> TypeAdapter[AnyState]:
    generic: Any = State
    return TypeAdapter(generic[classes])
