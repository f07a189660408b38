"""What a Discord client does with a command's localizations: show them, and send default names."""

from bot.sandbox.shown import Payload


def localized(spec: Payload, locale: str) -> Payload:
    """A command, option or choice as a client in that locale lists it."""
    shown = dict(spec)
    for key in ("name", "description"):
        if translation := (spec.get(f"{key}_localizations") or {}).get(locale):
            shown[key] = translation
    for key in ("options", "choices"):
        if spec.get(key):
            shown[key] = [localized(child, locale) for child in spec[key]]
    return shown


def with_default_names(sent: Payload, spec: Payload, locale: str) -> Payload:
    """The data of an interaction made from `localized(spec)`, as the bot must receive it."""
    restored = sent | {"name": spec["name"]}
    if "options" in sent:
        declared = {localized(option, locale)["name"]: option for option in spec.get("options", ())}
        restored["options"] = [with_default_names(o, declared[o["name"]], locale) for o in sent["options"]]
    return restored
