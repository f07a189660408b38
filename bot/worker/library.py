"""Reads and writes a library's files."""

from collections.abc import Sequence

from bot.rulesets.registry import Registry
from bot.text.catalogue import Language
from bot.transfer.files import Format
from bot.transfer.library_reading import ReadLibrary, read_library
from bot.transfer.library_writing import WrittenEntry, write_library


def read_entries(
    rulesets: Registry, data: bytes, ruleset: str | None, kind: str | None, likely: str | None
) -> ReadLibrary:
    """Returns every entry in the file, or refuses. `likely` settles a tie between rulesets."""
    sheets = [each.rules.sheet for each in rulesets if ruleset in (None, each.id)]
    return read_library(data, sheets, rulesets.catalogue, kind, likely)


def write_entries(
    rulesets: Registry, entries: Sequence[tuple[str, str, bool, str]], file_format: Format, language: Language
) -> list[tuple[str, bytes]]:
    """Returns the files of those entries, each given as its ruleset, kind, secrecy and JSON."""
    written = [
        WrittenEntry(rulesets[key].rules.sheet, kind, secret, data) for key, kind, secret, data in entries
    ]
    return write_library(written, file_format, rulesets.voice(language))
