"""Estoc's own JSON. Its version is that of stored sheets, so the same upgrades serve both."""

import json
import re
from collections.abc import Mapping
from typing import Any

from bot.core.base.custom_keys import is_custom, name_from
from bot.core.base.names import clean_name, fold, one_line, shorten, unknown
from bot.core.base.phrases import Refusal, phrase
from bot.core.model.codec import schema_version, upgraded
from bot.core.sheets.edits import Assign, Edit, PutItem
from bot.core.sheets.sheet import Sheet, Values, field_specs
from bot.transfer.drafts import Imported, SheetDraft, finished, located
from bot.values.scalars import read_setting
from bot.values.vocabulary import Vocabulary

FORMAT = "estoc-sheets"
_INHERITED = "inherited"
_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*(?:["\'}]|//|/\*)|\s*(?://|/\*)[^{]{0,500}\{\s*"')
_VERSION = re.compile(r"([1-9][0-9]{0,5})(?:\.0+)?")
# Comments and trailing commas come with editing by hand. Strings are matched to be kept.
_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])")


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def write_json(sheet: Sheet) -> bytes:
    entry = {"ruleset": sheet.ruleset, "values": values_as_json(sheet)}
    content = {"format": FORMAT, "version": schema_version(), "sheets": [entry]}
    return (json.dumps(content, ensure_ascii=False, indent=2) + "\n").encode()


def values_as_json(model: Values) -> dict[str, Any]:
    """Returns the values by their stored names, less the extra ones that are not set."""
    data = model.model_dump(mode="json", by_alias=True)
    for spec in field_specs(type(model)).values():
        value = getattr(model, spec.attribute)
        name = type(model).model_fields[spec.attribute].alias or spec.attribute
        if spec.is_extra and value == spec.default:
            del data[name]
        elif spec.kind == "items":
            data[name] = [values_as_json(item) for item in value]
    return {key: value for key, value in data.items() if key != _INHERITED or value}


def listed_in(text: str, file_format: str, key: str) -> tuple[list[Any], int, list[str]]:
    """Returns the list that a file of that format holds under `key`, its version, and its unknown keys."""
    content = _parsed(text)
    if not isinstance(content, dict) or content.pop("format", None) != file_format:
        raise Refusal("import-foreign-json")
    version = _VERSION.fullmatch(str(content.pop("version", "")).strip())
    entries = content.pop(key, None)
    if version is None or not isinstance(entries, list | dict):
        raise Refusal("import-foreign-json")
    if int(version[1]) > schema_version():
        raise Refusal("import-newer-json", version=int(version[1]), known=schema_version())
    return _listed(entries), int(version[1]), list(content)


def read_json(text: str, vocabularies: Mapping[str, Vocabulary], ruleset: str | None) -> Imported:
    entries, version, unused = listed_in(text, FORMAT, "sheets")
    drafts = []
    for number, entry in enumerate(entries, start=1):
        place = phrase("import-json-sheet", number=number)
        with located(place):
            own, values = ruleset_and_values(entry, vocabularies, ruleset)
            values = json.loads(upgraded(json.dumps(values), version, own, "sheet"))
            draft = SheetDraft(vocabularies[own], place)
            unused += [*entry, *fill(draft, values)]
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


def ruleset_and_values(
    entry: Any, vocabularies: Mapping[str, Vocabulary], wanted: str | None
) -> tuple[str, Any]:
    if not isinstance(entry, dict) or not isinstance(entry.get("values"), dict):
        raise Refusal("import-foreign-json")
    ruleset = fold(str(entry.pop("ruleset", None) or wanted or ""))
    if wanted and is_custom(wanted) and is_custom(ruleset):
        # This is how values move to a renamed copy of a rules file.
        ruleset = wanted
    if ruleset not in vocabularies:
        if is_custom(ruleset):
            raise Refusal("import-custom-ruleset-absent", name=shorten(name_from(ruleset)))
        raise unknown(ruleset, [key for key in vocabularies if not is_custom(key)], "import-ruleset")
    if wanted not in (None, ruleset):
        raise Refusal(
            "import-other-ruleset", found=phrase(f"{ruleset}-name"), wanted=phrase(f"{wanted}-name")
        )
    return ruleset, entry.pop("values")


def fill(draft: SheetDraft, values: dict[str, Any]) -> list[str]:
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
            try:
                draft.add(_setting(vocabulary, key, value))
            except Refusal:
                if not vocabulary.specs[key].is_extra:
                    raise
                unused.append(label)
    return unused


def _key(label: str, vocabulary: Vocabulary) -> str | None:
    by_attribute = (key for key, spec in vocabulary.specs.items() if spec.attribute == label)
    return vocabulary.labels.meaning(shorten(label)) or next(by_attribute, None)


def _item(owner: Vocabulary, key: str, values: Any, unused: list[str]) -> PutItem:
    if not isinstance(values, dict):
        raise Refusal("edit-invalid", label=owner.label(key))
    item = SheetDraft(owner.items[key], owner.label(key))
    properties = (each for each in owner.items[key].specs if each != "name")
    inherited = tuple(each for each in properties if each in _listed(values.get(_INHERITED)))
    unused += fill(item, {label: value for label, value in values.items() if label != _INHERITED})
    settings = {edit.key: edit.value for edit in item.edits if isinstance(edit, Assign)}
    return PutItem(key, clean_name(str(settings.pop("name", ""))), settings, inherited)


def _setting(vocabulary: Vocabulary, key: str, value: Any) -> Edit:
    kind = vocabulary.specs[key].kind
    if isinstance(value, bool) and kind == "boolean":
        return Assign(key, value)
    if isinstance(value, dict) and kind == "gauge" and value.keys() == {"current", "maximum"}:
        value = f"{value['current']}/{value['maximum']}"
    if not isinstance(value, str):
        raise Refusal("edit-invalid", label=vocabulary.label(key))
    return read_setting(vocabulary, key, one_line(value), quoted=True)
