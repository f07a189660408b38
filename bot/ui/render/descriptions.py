"""Gives commands their names and descriptions from the catalogue, so that cogs hold no sentence.

`/pa attack` is `cmd-pa-attack`. Its option `style` is the first that exists of `opt-pa-attack-style`,
`opt-pa-style` and `opt-style`. The attribute `.about` describes either; other attributes name choices.
"""

from typing import Any, TypeAlias

from discord import AppCommandOptionType, AppCommandType

from bot.rulesets.registry import Registry
from bot.text.catalogue import Catalogue, CatalogueError

Payload: TypeAlias = dict[str, Any]

_NESTING = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)


def described(command: Payload, rulesets: Registry, parents: tuple[str, ...] = ()) -> Payload:
    catalogue = rulesets.catalogue
    if not parents and command["type"] != AppCommandType.chat_input.value:
        return command | _named(catalogue, "menu-" + command["name"].lower().replace(" ", "-"))
    path = (*parents, command["name"])
    options = [
        described(option, rulesets, path) if option["type"] in _NESTING else _option(option, rulesets, path)
        for option in command.get("options", ())
    ]
    return command | _worded(catalogue, "-".join(("cmd", *path))) | {"options": options}


def _option(option: Payload, rulesets: Registry, path: tuple[str, ...]) -> Payload:
    catalogue = rulesets.catalogue
    keys = ["-".join(("opt", *path[:depth], option["name"])) for depth in range(len(path), -1, -1)]
    key = catalogue.find(*keys)
    if key is None:
        raise CatalogueError(f"no message {keys[0]}")
    messages = {choice["value"]: f"{key}.{choice['value']}" for choice in option.get("choices", ())}
    choices = [
        {"value": value, "name": catalogue.format("en", message)} | _named(catalogue, message)
        for value, message in messages.items()
    ]
    return option | _worded(catalogue, key) | ({"choices": choices} if choices else {})


def _named(catalogue: Catalogue, key: str) -> Payload:
    return {"name_localizations": {"fr": catalogue.format("fr", key)}}


def _worded(catalogue: Catalogue, key: str) -> Payload:
    return _named(catalogue, key) | {
        "description": catalogue.format("en", f"{key}.about"),
        "description_localizations": {"fr": catalogue.format("fr", f"{key}.about")},
    }
