"""Estoc's own JSON. Its version is that of stored sheets, so the same upgrades serve both."""

import json
import re
from collections.abc import Mapping
from typing import Any

from bot.core.codec import schema_version, upgraded
from bot.core.edits import Assign, Edit, PutItem
from bot.core.names import clean_name, fold, one_line, shorten, unknown
from bot.core.phrases import Refusal, phrase
from bot.core.sheet import Sheet
from bot.transfer.drafts import Draft, Imported, finished, located
from bot.values.scalars import read_setting
from bot.values.vocabulary import Vocabulary

FORMAT = "estoc-sheets"
_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*(?:["\'}]|//|/\*)|\s*(?://|/\*)[^{]{0,500}\{\s*"')
_VERSION = re.compile(r"([1-9][0-9]{0,5})(?:\.0+)?")
# Comments and trailing commas come with editing by hand. Strings are matched to be kept.
_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])")


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def write_json(sheet: Sheet) -> bytes:
    entry = {"ruleset": sheet.ruleset, "values": sheet.model_dump(mode="json", by_alias=True)}
    content = {"format": FORMAT, "version": schema_version(), "sheets": [entry]}
    return (json.dumps(content, ensure_ascii=False, indent=2) + "\n").encode()


def read_json(text: str, vocabularies: Mapping[str, Vocabulary], ruleset: str | None) -> Imported:
    content = _parsed(text)
    if not isinstance(content, dict) or content.pop("format", None) != FORMAT:
        raise Refusal("import-foreign-json")
    version, entries = (
        _VERSION.fullmatch(str(content.pop("version", "")).strip()),
        content.pop("sheets", None),
    )
    if version is None or not isinstance(entries, list | dict):
        raise Refusal("import-foreign-json")
    if int(version[1]) > schema_version():
        raise Refusal("import-newer-json", version=int(version[1]), known=schema_version())
    drafts, unused = [], list(content)
    for number, entry in enumerate(_listed(entries), start=1):
        place = phrase("import-json-sheet", number=number)
        with located(place):
            own, values = _opened(entry, vocabularies, ruleset)
            values = json.loads(upgraded(json.dumps(values), int(version[1]), own, "sheet"))
            draft = Draft(vocabularies[own], place)
            unused += [*entry, *_fill(draft, values)]
        drafts.append(draft)
    return finished(drafts, unused)


def _parsed(text: str) -> Any:
    for pattern in (_COMMENT, _TRAILING_COMMA):
        text = pattern.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
    try:
        # Numbers stay text, to be read and bounded like typed ones.
        return json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise Refusal("import-broken-json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refusal("import-foreign-json") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if members.setdefault(fold(key), value) != value:
            raise Refusal("values-repeated", label=shorten(key))
    return members


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _opened(entry: Any, vocabularies: Mapping[str, Vocabulary], wanted: str | None) -> tuple[str, Any]:
    if not isinstance(entry, dict) or not isinstance(entry.get("values"), dict):
        raise Refusal("import-foreign-json")
    ruleset = fold(str(entry.pop("ruleset", None) or wanted or ""))
    if ruleset not in vocabularies:
        raise unknown(ruleset, list(vocabularies), "import-ruleset")
    if wanted not in (None, ruleset):
        raise Refusal(
            "import-other-ruleset", found=phrase(f"{ruleset}-name"), wanted=phrase(f"{wanted}-name")
        )
    return ruleset, entry.pop("values")


def _fill(draft: Draft, values: dict[str, Any]) -> list[str]:
    vocabulary, unused = draft.vocabulary, []
    for label, value in values.items():
        key = _key(label, vocabulary)
        if key is None:
            unused.append(label)
        elif value is None or value == "":
            continue
        elif key in vocabulary.items:
            for item in _listed(value):
                draft.add(_item(vocabulary, key, item, unused))
        else:
            draft.add(_setting(vocabulary, key, value))
    return unused


def _key(label: str, vocabulary: Vocabulary) -> str | None:
    by_attribute = (key for key, spec in vocabulary.specs.items() if spec.attribute == label)
    return vocabulary.labels.meaning(shorten(label)) or next(by_attribute, None)


def _item(owner: Vocabulary, key: str, values: Any, unused: list[str]) -> PutItem:
    if not isinstance(values, dict):
        raise Refusal("edit-invalid", label=owner.label(key))
    item = Draft(owner.items[key], owner.label(key))
    unused += _fill(item, values)
    settings = {edit.key: edit.value for edit in item.edits if isinstance(edit, Assign)}
    return PutItem(key, clean_name(str(settings.pop("name", ""))), settings)


def _setting(vocabulary: Vocabulary, key: str, value: Any) -> Edit:
    kind = vocabulary.specs[key].kind
    if isinstance(value, bool) and kind == "boolean":
        return Assign(key, value)
    if isinstance(value, dict) and kind == "gauge" and value.keys() == {"current", "maximum"}:
        value = f"{value['current']}/{value['maximum']}"
    if not isinstance(value, str):
        raise Refusal("edit-invalid", label=vocabulary.label(key))
    return read_setting(vocabulary, key, one_line(value), quoted=True)
