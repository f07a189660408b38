"""Reads a library's entries from a file, with the readers of sheets."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from pydantic import create_model

from bot.core.base import limits
from bot.core.base.names import fold, unknown
from bot.core.base.phrases import Phrase, Refusal, phrase
from bot.core.model.codec import upgraded
from bot.core.sheets.edits import Assign, Edit, PutItem
from bot.core.sheets.sheet import Sheet, Values
from bot.text.catalogue import Catalogue
from bot.transfer import files, json_format
from bot.transfer.drafts import NoSheetFound, SheetDraft, Source, located, quoted, too_many_rows
from bot.transfer.grids import Workbook
from bot.transfer.text_format import TextLines
from bot.values.entries import CREATURE, EFFECT, entry_models
from bot.values.labels import bare_label, known_label
from bot.values.markup import PlainLine, plain_lines
from bot.values.pasted.lists import has_figures
from bot.values.pasted.reader import read_pasted
from bot.values.vocabulary import Vocabulary, fold_letters, vocabulary_of

FORMAT = "estoc-library"
SECRET = "secret"


@dataclass(frozen=True, slots=True)
class ReadEntry:
    """What a file gives one entry. If it `is_whole`, the values that it leaves out are not set."""

    ruleset: str
    kind: str
    name: str
    edits: tuple[Edit, ...]
    secret: bool | None
    place: Phrase
    is_whole: bool = False


@dataclass(frozen=True, slots=True)
class ReadLibrary:
    entries: tuple[ReadEntry, ...]
    unused: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Candidate:
    """A ruleset and a kind that a file's entries may have."""

    sheet: type[Sheet]
    kind: str
    vocabulary: Vocabulary


@lru_cache(maxsize=limits.CACHED_MODELS)
def file_model(sheet: type[Sheet], kind: str) -> type[Values]:
    """Returns the model of a kind of entry as a file has it, with the key `secret`."""
    fields: dict[str, Any] = {SECRET: (bool, False)}
    base: Any = entry_models(sheet)[kind]
    return _of_ruleset(create_model(kind, __base__=base, **fields), sheet)


def _of_ruleset(model: type[Values], sheet: type[Sheet]) -> type[Values]:
    model.ruleset = sheet.ruleset
    return model


def read_library(
    data: bytes, sheets: Sequence[type[Sheet]], catalogue: Catalogue, kind: str | None, likely: str | None
) -> ReadLibrary:
    """Returns every entry in the file, or refuses. `likely` settles a tie between rulesets."""
    files.check_size(len(data))
    candidates = [
        _Candidate(sheet, each, vocabulary_of(file_model(sheet, each), catalogue))
        for sheet in sheets
        for each in entry_models(sheet)
        if kind in (None, each)
    ]
    source = files.source_of(data, [each.vocabulary for each in candidates], limits.LIBRARY_ENTRIES)
    if isinstance(source, str):
        return _finished(*_from_json(source, sheets, catalogue, kind))
    if isinstance(source, TextLines) and "name" not in source.keys(candidates[0].vocabulary):
        if kind != CREATURE:
            return _finished(*_from_list(source, sheets, catalogue, kind, likely))
        source = _with_titles_as_names(source, [each.vocabulary for each in candidates])
    entries: list[ReadEntry] = []
    unused = []
    # Each tab of a workbook may hold its own kind.
    for part in source.grids if isinstance(source, Workbook) else [source]:
        if (best := _best(part, candidates, likely)) is None:
            unused.append(getattr(part, "tab", ""))
            continue
        drafts, left = part.read(best.vocabulary)
        entries += (_entry(best, draft) for draft in drafts)
        unused += left
    return _finished(entries, [*unused, *(source.hidden_tabs if isinstance(source, Workbook) else ())])


def _best(source: Source, candidates: Sequence[_Candidate], likely: str | None) -> _Candidate | None:
    """Returns the candidate that knows the most of a file's labels. Refuses a tie."""
    known = [(len(source.labels(each.vocabulary)), each.sheet.ruleset == likely) for each in candidates]
    best = [each for each, score in zip(candidates, known, strict=True) if score == max(known) and score[0]]
    if len({each.sheet for each in best}) > 1:
        raise Refusal("library-which-ruleset")
    if len(best) > 1:
        raise Refusal(
            "library-which-kind", kinds=tuple(each.vocabulary.sheet_label(each.kind) for each in best)
        )
    return best[0] if best else None


def _entry(candidate: _Candidate, draft: SheetDraft, *, is_whole: bool = False) -> ReadEntry:
    own = {
        edit.key: edit.value
        for edit in draft.edits
        if isinstance(edit, Assign) and edit.key in ("name", SECRET)
    }
    with located(draft.place):
        for doubt in draft.doubts:
            raise doubt.refusal()
        if "name" not in own:
            raise Refusal("library-nameless")
    edits = tuple(edit for edit in draft.edits if edit.key not in own)
    secret = bool(own[SECRET]) if SECRET in own else None
    return ReadEntry(
        candidate.sheet.ruleset, candidate.kind, str(own["name"]), edits, secret, draft.place, is_whole
    )


@lru_cache(maxsize=limits.CACHED_MODELS)
def _list_model(sheet: type[Sheet], kinds: tuple[str, ...]) -> type[Values]:
    """Returns a model that holds only lists of entries, so that no label can be taken for a character's."""
    of_items: Any = tuple
    fields: dict[str, Any] = {kind: (of_items[file_model(sheet, kind), ...], ()) for kind in kinds}
    return _of_ruleset(create_model("lists", __base__=Values, **fields), sheet)


def _from_list(
    lines: TextLines,
    sheets: Sequence[type[Sheet]],
    catalogue: Catalogue,
    kind: str | None,
    likely: str | None,
) -> tuple[list[ReadEntry], Iterable[str]]:
    """Reads text that lists items as a sheet does. Given a `kind`, the list needs no heading."""
    candidates = [
        _Candidate(sheet, "", vocabulary_of(_list_model(sheet, kinds), catalogue))
        for sheet in sheets
        if (
            kinds := tuple(
                k for k in entry_models(sheet) if k == kind or not (kind or k in (EFFECT, CREATURE))
            )
        )
    ]
    heading = f"{kind}s:\n" if kind else ""
    headed = TextLines(heading + lines.text)
    if (best := _best(headed, candidates, likely)) is None:
        return [], ()
    pasted = read_pasted(headed.text, best.vocabulary.model, catalogue)
    for doubt in pasted.doubts:
        raise replace(doubt, number=doubt.number - bool(heading)).refusal()
    items = [edit for edit in pasted.edits if isinstance(edit, PutItem)]
    # Beside entries that have values, a bare line is a title or a remark.
    titles = []
    if any(item.values for item in items):
        titles = [item.name for item in items if not item.values]
        items = [item for item in items if item.values]
    return [_listed(best.sheet, item) for item in items], (*titles, *pasted.unused)


def _with_titles_as_names(source: TextLines, vocabularies: Sequence[Vocabulary]) -> TextLines:
    """Returns a bestiary in which each title that opens a block of values is labeled as a name."""

    def has_label(line: PlainLine) -> bool:
        labels = (each.label_at(fold_letters(line.text), 0) for each in vocabularies)
        return any(label and (label.operator or has_figures(line.text)) for label in labels)

    def is_title(line: PlainLine) -> bool:
        title = line.text.rstrip(" :")
        is_heading = any(
            known_label(title, each) or each.is_listed(bare_label(title), "stat-headings", "other-headings")
            for each in vocabularies
        )
        is_sentence = ":" in title or title.endswith(".") or len(title) > limits.NAME_LENGTH
        return not (line.has_bullet or is_heading or is_sentence or has_label(line))

    lines, title, is_after_gap = source.text.splitlines(), None, True
    for line in plain_lines(source.text):
        if line.text and is_after_gap and is_title(line):
            title = line
        elif title and has_label(line):
            lines[title.number - 1], title = f"name: {title.text.rstrip(' :')}", None
        is_after_gap = not line.text
    return TextLines("\n".join(lines))


def _listed(sheet: type[Sheet], item: PutItem) -> ReadEntry:
    edits = tuple(Assign(key, value) for key, value in item.values.items() if key != SECRET)
    secret = bool(item.values[SECRET]) if SECRET in item.values else None
    return ReadEntry(sheet.ruleset, item.key, item.name, edits, secret, phrase("verbatim", text=item.name))


def _from_json(
    text: str, sheets: Sequence[type[Sheet]], catalogue: Catalogue, wanted_kind: str | None
) -> tuple[list[ReadEntry], list[str]]:
    """Reads a library's export, or that of sheets, which gives creatures."""
    is_sheets = f'"{json_format.FORMAT}"' in text and f'"{FORMAT}"' not in text
    listed, version, unused = json_format.listed_in(
        text, *((json_format.FORMAT, "sheets") if is_sheets else (FORMAT, "entries"))
    )
    by_ruleset, entries = {sheet.ruleset: sheet for sheet in sheets}, []
    known = {ruleset: vocabulary_of(sheet, catalogue) for ruleset, sheet in by_ruleset.items()}
    for number, each in enumerate(listed, start=1):
        place = phrase("library-json-entry", number=number)
        with located(place):
            ruleset, values = json_format.ruleset_and_values(
                each, known, sheets[0].ruleset if len(sheets) == 1 else None
            )
            sheet, kind = by_ruleset[ruleset], fold(str(each.pop("kind", None) or wanted_kind or CREATURE))
            if kind not in entry_models(sheet):
                raise unknown(kind, list(entry_models(sheet)), "library-kind")
            candidate = _Candidate(sheet, kind, vocabulary_of(file_model(sheet, kind), catalogue))
            values = json.loads(
                upgraded(json.dumps(values), version, ruleset, "sheet" if is_sheets else "library")
            )
            draft = SheetDraft(candidate.vocabulary, place)
            unused += json_format.fill(draft, values | {SECRET: each.pop(SECRET, None)}) + list(each)
        entry = _entry(candidate, draft, is_whole=True)
        if wanted_kind in (None, kind):
            entries.append(entry)
        else:
            unused.append(entry.name)
    return entries, unused


def _finished(entries: list[ReadEntry], unused: Iterable[str]) -> ReadLibrary:
    if not entries:
        raise NoSheetFound("library-nothing-read")
    if len(entries) > limits.LIBRARY_ENTRIES:
        raise too_many_rows(limits.LIBRARY_ENTRIES)
    firsts: dict[tuple[str, str, str], ReadEntry] = {}
    for entry in entries:
        first = firsts.setdefault((entry.ruleset, entry.kind, fold(entry.name)), entry)
        if first is not entry:
            raise Refusal("library-namesakes", name=entry.name, first=first.place, second=entry.place)
    return ReadLibrary(tuple(entries), quoted(unused))
