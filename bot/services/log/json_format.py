"""A log as JSON, in the stable format that docs/log-format.md describes."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from bot.core.model.codec import schema_version
from bot.custom.ruleset import CustomRuleset
from bot.services.log.reading import Log, Passage, link_to
from bot.store.fights.journal import EntryRow, entry_data
from bot.text.document import Line

FORMAT, VERSION = "estoc-log", 1


def json_pieces(log: Log, passages: Sequence[Passage], scope: str) -> Iterator[str]:
    """Yields the JSON, a passage or entry a line. A GM's journal starts at entry 1, so that it replays."""
    loaded = log.loaded
    header = {
        "format": FORMAT,
        "version": VERSION,
        "audience": "gm" if log.is_for_gm else "players",
        "scope": scope,
        "encounter": loaded.id,
        "title": loaded.title,
        "ruleset": loaded.rules.id,
        "language": loaded.language,
        "closed": loaded.state.closed,
        "fighters": {str(key): name for key, name in sorted(loaded.state.names().items())},
    }
    if isinstance(loaded.ruleset, CustomRuleset):
        header["rules_file"] = loaded.ruleset.source
    yield _dump(header).removesuffix("}") + ',\n"passages":'
    yield from _array(told for passage in passages if (told := _passage(log, passage)))
    if log.is_for_gm:
        last = loaded.state.entry if scope == "fight" else max(passage.entries[-1] for passage in passages)
        yield f',\n"schema":{schema_version()},\n"journal":'
        yield from _array(_entry(log, row) for row in log.rows if row.entry.number <= last)
    yield "}"


def iso_time(at: int) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _passage(log: Log, passage: Passage) -> dict[str, Any] | None:
    lines = [line for section in log.tell(passage) for line in section.lines]
    if not lines:
        return None
    return {
        "entries": passage.entries,
        "round": passage.round,
        "at": iso_time(passage.at),
        "author": passage.author,
        "link": passage.link,
        "undone": passage.undone,
        "lines": [_line(line) for line in lines],
    }


def _line(line: Line) -> dict[str, Any]:
    if line.kind == "working":
        return {"kind": "plain", "text": str(line.text), "working": True}
    return {"kind": line.kind, "text": str(line.text)}


def _entry(log: Log, row: EntryRow) -> dict[str, Any]:
    note, author = log.notes.get(row.entry.number), log.writer.users.get(row.entry.caller.seat)
    return entry_data(row.entry) | {
        "rules_version": row.rules_version,
        "at": iso_time(row.at),
        "author": str(author) if author else None,
        "link": link_to(log.loaded, row.message_id),
        "undone_by": row.undone_by,
        "narration": note.text or None if note else None,
    }


def _array(members: Iterable[object]) -> Iterator[str]:
    yield "["
    for index, member in enumerate(members):
        yield ("," if index else "") + "\n" + _dump(member)
    yield "\n]"


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
