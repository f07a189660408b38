"""A sheet as the boxes of a form: its name, its values, then its items."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from bot.core.edits import Assign, Edit, PutItem, apply_edits
from bot.core.names import clean_name
from bot.core.phrases import Refusal
from bot.core.sheet import Sheet, item_types
from bot.text.catalogue import Catalogue
from bot.text.voice import Voice
from bot.values.reading import read_pasted
from bot.values.writing import label, write_values

ITEM_BOXES = 3
# A box holds 4,000 characters: the rest is room to type.
BOX_FILL = 3_500


@dataclass(frozen=True, slots=True)
class Filled:
    sheet: Sheet
    unused: tuple[str, ...]


def write_form(sheet: Sheet, voice: Voice, spelled_out: Collection[str]) -> tuple[str, ...]:
    """Items that do not fit are left out. The `spelled_out` kinds show their default properties too."""
    bare = sheet.with_values(dict.fromkeys(item_types(type(sheet)), ()))
    _name, _, values = write_values(bare, voice).partition("\n")
    boxes = [""]
    for line in _item_lines(sheet, bare, voice, spelled_out):
        if len(f"{boxes[-1]}\n{line}".encode("utf-16-le")) // 2 > BOX_FILL:
            if len(boxes) == ITEM_BOXES:
                break
            boxes.append("")
        boxes[-1] += f"\n{line}" if boxes[-1] else line
    return (sheet.name, values, *boxes)


def read_form(texts: tuple[str, ...], model: type[Sheet], catalogue: Catalogue) -> Filled:
    """A fresh sheet from the boxes. A whole sheet may be pasted in any of them."""
    name = clean_name(texts[0])
    settings: dict[str, Edit] = {"name": Assign("name", name)}
    items: list[Edit] = []
    unused: list[str] = []
    for text in texts[1:]:
        pasted = read_pasted(text, model, catalogue)
        unused += pasted.unused
        for edit in pasted.edits:
            if isinstance(edit, PutItem):
                items.append(edit)
            elif settings.setdefault(edit.key, edit) != edit:
                raise Refusal("values-repeated", label=label(catalogue, model, edit.key))
    return Filled(apply_edits(model(name=name), (*settings.values(), *items)), tuple(unused))


def _item_lines(sheet: Sheet, bare: Sheet, voice: Voice, spelled_out: Collection[str]) -> Iterator[str]:
    for kind in item_types(type(sheet)):
        if items := sheet.items(kind):
            written = write_values(bare.with_values({kind: items}), voice, defaults=kind in spelled_out)
            yield from written.split("\n")[-len(items) :]
