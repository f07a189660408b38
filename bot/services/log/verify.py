"""`estoc verify`: plays a GM's JSON export again, with its recorded dice."""

import json
from dataclasses import dataclass
from itertools import groupby, zip_longest
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from bot.core.base import limits
from bot.core.base.names import shorten
from bot.core.base.phrases import Phrase, Refusal, phrase
from bot.core.commands.undo import Undo
from bot.core.dice.source import RecordedDice
from bot.core.engine.advance import new_state
from bot.core.exchanges import advance_and_group
from bot.core.model.budget import RecordedBudget
from bot.core.model.codec import schema_version
from bot.core.model.rules import AnyRules
from bot.core.model.state import AnyState
from bot.custom.ruleset import ServerRegistry, compiled
from bot.rulesets.registry import Registry
from bot.services.log.json_format import FORMAT, VERSION
from bot.store.fights.journal import Entry, entry_data, load_entry
from bot.text.catalogue import Catalogue
from bot.text.encoding import decoded

_LONGEST_VALUE = 200
_MISSING = object()


@dataclass(frozen=True, slots=True)
class Verification:
    """A replay's result: its first `difference`, and the runs of entries played under `other_versions`.

    `corrections` words the changes of rule that may explain the difference.
    """

    entries: int
    difference: Phrase | None
    other_versions: tuple[Phrase, ...]
    corrections: tuple[Phrase, ...]
    # It words those phrases, with the words of the export's rules file if it holds one.
    catalogue: Catalogue


class _Export(BaseModel):
    ruleset: str
    rules_file: str | None = Field(default=None, max_length=limits.RULES_FILE_BYTES)
    stored_schema: int = Field(alias="schema", ge=1)
    journal: list[dict[str, Any]] = Field(min_length=1)


def verify(data: bytes, rulesets: Registry) -> Verification:
    export = _read(data)
    if export.rules_file is not None:
        rulesets = ServerRegistry([compiled(export.rules_file)])
    if export.ruleset not in rulesets.ids:
        raise Refusal("verify-unknown-ruleset", name=shorten(export.ruleset))
    rules = rulesets[export.ruleset].rules
    versions = [recorded.get("rules_version") for recorded in export.journal]
    if not all(type(version) is int for version in versions):
        raise Refusal("verify-malformed", place="rules_version")
    others = []
    for version, run in groupby(enumerate(versions, start=1), lambda pair: pair[1]):
        numbers = [number for number, _ in run]
        if version != rules.version:
            span = {"first": numbers[0], "last": numbers[-1], "count": len(numbers)}
            others.append(phrase("verify-other-version", **span, version=version, current=rules.version))
    difference = _first_difference(rules, export)
    oldest = min(recorded["rules_version"] for recorded in export.journal) if difference else rules.version
    keys = (f"{rules.id}:verify-corrected-{v}" for v in range(2, rules.version + 1) if v > oldest)
    corrections = tuple(Phrase(key) for key in keys if rulesets.catalogue.find(key))
    return Verification(len(versions), difference, tuple(others), corrections, rulesets.catalogue)


def _read(data: bytes) -> _Export:
    try:
        found = json.loads(decoded(data), strict=False)
    except json.JSONDecodeError as error:
        raise Refusal("verify-not-json", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise Refusal("verify-not-json", line=1) from None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise Refusal("verify-not-a-log")
    if found.get("audience") == "players":
        raise Refusal("verify-players-log")
    for key, known in (("version", VERSION), ("schema", schema_version())):
        if isinstance(found.get(key), int) and found[key] > known:
            raise Refusal("verify-newer")
    try:
        return _Export.model_validate(found)
    except ValidationError as error:
        raise Refusal("verify-malformed", place=".".join(map(str, error.errors()[0]["loc"]))) from None


def _first_difference(rules: AnyRules, export: _Export) -> Phrase | None:
    state, before = new_state(rules), dict[int, AnyState]()
    for number, recorded in enumerate(export.journal, start=1):
        try:
            entry = load_entry(json.dumps(recorded), export.stored_schema, rules.id)
            dice = RecordedDice(face for roll in entry.rolls for face in roll.faces)
            earlier = before[entry.command.back_to] if isinstance(entry.command, Undo) else None
            budget = RecordedBudget(entry.events)
            as_then = rules.as_of(recorded["rules_version"])
            result = advance_and_group(as_then, state, entry.command, entry.caller, dice, earlier, budget)
        except Refusal as refusal:
            return phrase("verify-refused", entry=number, reason=refusal.reason)
        # The file may hold anything, and the engine trusts what it is given.
        except Exception:
            return phrase("verify-unplayable", entry=number)
        told = tuple(event for event in result.events if event.since_version <= recorded["rules_version"])
        replayed = Entry(number, entry.caller, entry.command, result.rolls, told, result.continues)
        if found := _mismatch(entry_data(entry), entry_data(replayed), ""):
            place, old, new = found
            return phrase("verify-differs", entry=number, place=place, recorded=old, replayed=new)
        before[number], state = state, result.state
    return None


def _mismatch(recorded: object, replayed: object, path: str) -> tuple[str, str, str] | None:
    """Returns the path at which two pieces of JSON first differ, and what each holds there."""
    if recorded == replayed:
        return None
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        keys = {**recorded, **replayed}
        pairs = [(f"{path}.{key}", recorded.get(key, _MISSING), replayed.get(key, _MISSING)) for key in keys]
    elif isinstance(recorded, list) and isinstance(replayed, list):
        members = enumerate(zip_longest(recorded, replayed, fillvalue=_MISSING))
        pairs = [(f"{path}[{index}]", *both) for index, both in members]
    else:
        return path.removeprefix("."), _shown(recorded), _shown(replayed)
    return next(found for place, *both in pairs if (found := _mismatch(both[0], both[1], place)))


def _shown(value: object) -> str:
    return "—" if value is _MISSING else shorten(json.dumps(value, ensure_ascii=False), _LONGEST_VALUE)
