"""The names that a file defines, which its formulas may read."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

from bot.core.base.custom_keys import key_for
from bot.core.base.names import fold
from bot.core.model.fighter import CONDITIONS
from bot.custom.reading.problems import FileProblems
from bot.rulesets.registry import installed
from bot.values.vocabulary import Spellings

NameSort: TypeAlias = Literal[
    "stat", "derived", "gauge", "item", "table", "die", "effect", "condition", "let"
]

# The keys that every sheet or item has, in both languages. A stat called XP is the sheet's own.
SHEET_KEYS = frozenset(
    {"name", "nom", "portrait", "notes", "secret", "consumable", "consommable", "trait", "lasting_effect"}
)
KIND_KEYS = SHEET_KEYS | {"effect", "effet", "creature", "xp", "damage", "degats"}
ITEM_KEYS = frozenset(
    {"name", "nom", "effect", "effet", "turns", "tours", "chance", "description", "secret", "inherited"}
)

_LIKE_DICE = re.compile(r"[0-9]*d(?:[0-9]+|%|f)(?:$|[^a-z]|k[hl]|cs)")
_PLAIN_NAME = re.compile(r"[^\W\d_][\w '-]*(?<![ -])")


@dataclass(frozen=True, slots=True)
class DefinedName:
    sort: NameSort
    key: str
    name: str
    line: int = 0


@cache
def condition_words() -> Spellings[str]:
    return Spellings(installed().catalogue, {key: f"effect-{key}" for key in CONDITIONS})


def is_usable(name: str, line: int, problems: FileProblems, taken: frozenset[str] = frozenset()) -> bool:
    """Returns whether formulas and sheets can use a name, and reports it if not."""
    if _LIKE_DICE.match(fold(name)):
        problems.error(line, "name-like-dice", name=name)
    elif not _PLAIN_NAME.fullmatch(fold(name)):
        problems.error(line, "name-characters", name=name)
    elif key_for(name) in taken:
        problems.error(line, "name-taken", name=name)
    else:
        return True
    return False


class FileNames:
    """A file's names and words, by their folded spelling. The conditions are known without being defined."""

    def __init__(self, problems: FileProblems) -> None:
        self._problems = problems
        self._by_key: dict[str, DefinedName] = {}
        self.by_spelling = {
            fold(word): DefinedName("condition", key, word)
            for word in condition_words().written
            if (key := condition_words().meaning(word))
        }
        # The words of every choice, and the faces of every die, as they were written.
        self.words: dict[str, str] = {}
        # How many keys each table takes.
        self.table_keys: dict[str, int] = {}

    def define(self, sort: NameSort, name: str, line: int) -> bool:
        """Adds a name and returns `True`, or reports that something else has it."""
        key = key_for(name)
        if earlier := self._by_key.get(key):
            if not sort == earlier.sort == "let":
                self._problems.error(line, "name-twice", name=name, other=earlier.line)
            return False
        self._by_key[key] = self.by_spelling[fold(name)] = DefinedName(sort, key, name, line)
        return True

    def find(self, typed: str, *sorts: NameSort) -> DefinedName | None:
        found = self._by_key.get(key_for(typed)) or self.by_spelling.get(fold(typed))
        return found if found and found.sort in sorts else None

    def of_sort(self, *sorts: NameSort) -> list[str]:
        """Returns the names of those sorts that the file defines, as it writes them."""
        return [defined.name for defined in self._by_key.values() if defined.sort in sorts]
