"""Writes a library's entries as files that read back: one in JSON, or one for each ruleset and kind."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.core.base.custom_keys import short_name
from bot.core.base.names import fold
from bot.core.model.codec import schema_version
from bot.core.sheets.edits import properties_of
from bot.core.sheets.sheet import Item, Sheet
from bot.text.voice import Voice
from bot.transfer import csv_format, json_format, text_format
from bot.transfer.cells import escape_cell
from bot.transfer.files import Format
from bot.transfer.library_reading import FORMAT, SECRET, file_model
from bot.values.entries import EntryValues, import_rank
from bot.values.vocabulary import vocabulary_of
from bot.values.writing import typed_value


@dataclass(frozen=True, slots=True)
class WrittenEntry:
    """An entry to write. `data` is its values as stored JSON."""

    sheet: type[Sheet]
    kind: str
    secret: bool
    data: str

    def values(self) -> EntryValues:
        """Returns its values, and `secret` among them."""
        values = file_model(self.sheet, self.kind).model_validate(
            json.loads(self.data) | {SECRET: self.secret}
        )
        assert isinstance(values, Item | Sheet)
        return values


def write_library(
    entries: Sequence[WrittenEntry], file_format: Format, voice: Voice
) -> list[tuple[str, bytes]]:
    """Returns the name and the content of each file."""
    if file_format == "json":
        return [("library.json", _json(entries))]
    files = []
    for (ruleset, kind), alike in groupby(sorted(entries, key=_import_order), _group):
        models = [entry.values() for entry in alike]
        stem = f"{short_name(ruleset)}-{fold(voice.plain(f'{ruleset}:key-{kind}')).replace(' ', '-')}"
        if file_format == "csv":
            files.append((f"{stem}.csv", csv_format.csv_file(_rows(models, voice))))
        else:
            write = text_format.write_text if file_format == "text" else text_format.write_bbcode
            name = f"{stem}.txt" if file_format == "text" else f"{stem}.bbcode.txt"
            files.append((name, b"\n".join(write(model, voice) for model in models)))
    return files


def _group(entry: WrittenEntry) -> tuple[str, str]:
    return entry.sheet.ruleset, entry.kind


def _import_order(entry: WrittenEntry) -> tuple[str, int, str]:
    return entry.sheet.ruleset, import_rank(entry.kind), entry.kind


def _json(entries: Sequence[WrittenEntry]) -> bytes:
    """Returns JSON with an entry a line, which keeps a full library within the size of an import."""
    lines = []
    for entry in entries:
        values = json_format.values_as_json(entry.values())
        secret = {SECRET: True} if values.pop(SECRET) else {}
        listed = {"ruleset": entry.sheet.ruleset, "kind": entry.kind, **secret, "values": values}
        lines.append(json.dumps(listed, ensure_ascii=False, separators=(",", ":")))
    head = f'{{"format": "{FORMAT}", "version": {schema_version()}, "entries": [\n'
    return (head + ",\n".join(lines) + "\n]}\n").encode()


def _rows(models: Sequence[EntryValues], voice: Voice) -> Iterator[list[str]]:
    """Yields one table of items, or a header and a row for each creature, since their items differ."""
    vocabulary = vocabulary_of(type(models[0]), voice.catalogue)
    keys = [key for key in vocabulary.specs if key != "name"]
    if isinstance(models[0], Item):
        labels = (vocabulary.sheet_label(models[0].key), *map(vocabulary.label, keys))
        yield [str(voice.word(label)) for label in labels]
    for model in models:
        if isinstance(model, Sheet):
            yield from csv_format.rows_of(model, voice)
            continue
        cells = [escape_cell(model.name)]
        for key, value in properties_of(model).items():
            text = "" if value is None else typed_value(vocabulary, key, value, voice)
            cells.append(text if vocabulary.specs[key].kind == "number" else escape_cell(text))
        yield cells
