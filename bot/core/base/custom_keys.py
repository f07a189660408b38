"""The keys and ids that stand for a rules file's names in stored data, buttons and the catalogue."""

import re
import zlib

from bot.core.base.names import fold

_ID_PREFIX = "custom_"
_LONGEST_KEY = 30
_WORD = re.compile(r"[^\W_]+")
_SYMBOL = re.compile(r"[^\w\s'-]")
_CHECKSUM = re.compile("_x[0-9a-f]{8}$")


def key_for(name: str) -> str:
    """Returns a name's key, whatever its case and accents: `points_de_vie`. Keys are stored."""
    folded = fold(name)
    key = "_".join(_WORD.findall(folded))
    if key and len(key) <= _LONGEST_KEY and not _SYMBOL.search(folded):
        return key
    return f"{key[:_LONGEST_KEY]}_x{zlib.crc32(folded.encode()):08x}"


def id_for(ruleset_name: str) -> str:
    """Returns the id of the custom ruleset of that name, which is the same on every server."""
    return _ID_PREFIX + key_for(ruleset_name)


def is_custom(ruleset_id: str) -> bool:
    return ruleset_id.startswith(_ID_PREFIX)


def name_from(key: str) -> str:
    """Returns a readable name for a key or an id whose rules file no longer tells it."""
    return _CHECKSUM.sub("", key.removeprefix(_ID_PREFIX)).replace("_", " ").capitalize()


def short_name(ruleset_id: str) -> str:
    """Returns what lists and file names call a ruleset: its id or, for a custom one, its words."""
    return name_from(ruleset_id).lower().replace(" ", "-") if is_custom(ruleset_id) else ruleset_id
