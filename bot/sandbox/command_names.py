"""What a Discord client does with commands: list them in its language, and send their default names."""

import re

from bot.core.names import fold
from bot.sandbox.shown import Payload


def localized(spec: Payload, locale: str) -> Payload:
    """A command, option or choice as a client in that locale lists it. A choice is typed as it reads."""
    shown = dict(spec)
    for key in ("name", "description"):
        if translation := (spec.get(f"{key}_localizations") or {}).get(locale):
            shown[key] = translation
    if isinstance(spec.get("value"), str):
        shown["value"] = shown["name"]
    for key in ("options", "choices"):
        if spec.get(key):
            shown[key] = [localized(child, locale) for child in spec[key]]
    return shown


def with_default_names(sent: Payload, spec: Payload, locale: str) -> Payload:
    """The data of an interaction made from `localized(spec)`, as the bot must receive it."""
    restored = sent | {"name": spec["name"]}
    for choice in spec.get("choices") or ():
        if localized(choice, locale)["value"] == sent["value"]:
            restored["value"] = choice["value"]
    if "options" in sent:
        declared = {localized(option, locale)["name"]: option for option in spec.get("options", ())}
        restored["options"] = [with_default_names(o, declared[o["name"]], locale) for o in sent["options"]]
    return restored


def split_command(line: str) -> tuple[str, str]:
    """The name and the options of a line typed in full, such as `/gm add name:Orc chief count:2`."""
    command, *options = re.split(r"\s(?=\w+:)", line.strip().removeprefix("/"), maxsplit=1)
    return " ".join(command.split()), "".join(options)


def split_options(typed: str, declared: dict[str, Payload]) -> dict[str, str]:
    """A value runs up to the next declared option. A choice may be typed in part, if that is unambiguous."""
    options = {}
    names = "|".join(map(re.escape, declared))
    for entry in filter(None, re.split(rf"\s+(?=(?:{names}):)", typed)):
        name, _, value = (part.strip() for part in entry.partition(":"))
        choices = [str(choice["value"]) for choice in declared.get(name, {}).get("choices") or ()]
        fitting = [c for c in choices if fold(value) == fold(c)] or [
            c for c in choices if fold(value) in fold(c)
        ]
        options[name] = fitting[0] if len(fitting) == 1 else value
    return options
