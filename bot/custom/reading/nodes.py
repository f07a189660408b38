"""Reads a node as what its key expects: a mapping, a list, a text, a keyword or a number."""

import re
from collections.abc import Iterator

from bot.core.base import limits
from bot.core.base.custom_keys import key_for
from bot.core.base.names import nearest, shorten
from bot.core.base.phrases import Phrase, phrase
from bot.custom.reading import keywords
from bot.custom.reading.brackets import is_bracketed, unfold
from bot.custom.reading.keywords import Keywords, in_each_language, keyword_of, spellings_of
from bot.custom.reading.outline import OutlineNode, unquoted
from bot.custom.reading.problems import FileProblems

_INTEGER = re.compile(r"[+-]? ?[0-9]{1,12}")
_PAIR = re.compile(r"(?P<key>[^:=]+?) ?[:=] ?(?P<value>.+)|(?P<name>.+) (?P<number>[+-]?[0-9].*)")
# Where each key belongs, for one that is met elsewhere.
_PLACES = {"file": keywords.FILE_KEYS, "action": keywords.ACTION_KEYS, "step": keywords.STEP_KEYS}


def integer_in(text: str) -> int | None:
    text = text.replace("−", "-")
    return int(text.replace(" ", "")) if _INTEGER.fullmatch(text) else None


class NodeReader:
    """Each method reports what does not fit, and returns what it could read."""

    def __init__(self, problems: FileProblems) -> None:
        self.problems = problems

    def is_mapping(self, node: OutlineNode) -> bool:
        if is_bracketed(node, "{"):
            unfold(node, self.problems)
            return True
        return any(child.key is not None for child in node.children)

    def is_list(self, node: OutlineNode) -> bool:
        if is_bracketed(node, "["):
            unfold(node, self.problems)
            return True
        return bool(node.children) and all(child.is_item for child in node.children)

    def entries(self, node: OutlineNode, example: str) -> Iterator[tuple[str, OutlineNode]]:
        """Yields a mapping's keys and nodes. The message `rules-example.<example>` shows a right one."""
        shown = Phrase(f"rules-example.{example}")
        if not self.is_mapping(node) and node.plain:
            self.problems.error(node.line, "needs-lines", written=node.key, example=shown)
        for child in node.children:
            if child.key is not None:
                yield child.key, child
            elif not child.is_item and (pair := _PAIR.fullmatch(child.plain[: limits.NOTATION_LENGTH])):
                key, value = pair["key"] or pair["name"], pair["value"] or pair["number"]
                self.problems.error(child.line, "colon-and-space", mended=shorten(f"{key}: {value}"))
                yield key, OutlineNode(child.line, key, value, column=child.column, depth=child.depth)
            else:
                self.problems.error(child.line, "needs-key", example=shown, is_item=child.is_item)

    def named(self, node: OutlineNode | None, example: str, most: int) -> dict[str, tuple[str, OutlineNode]]:
        """Returns the names that a mapping defines, with their nodes, by key."""
        found: dict[str, tuple[str, OutlineNode]] = {}
        for name, child in self.entries(node, example) if node else ():
            if (key := key_for(name)) in found:
                self.problems.error(child.line, "duplicate", name=name, other=found[key][1].line)
            elif not 0 < len(name) <= limits.RULES_NAME_LENGTH:
                self.problems.error(child.line, "name-length", limit=limits.RULES_NAME_LENGTH)
            elif len(found) == most:
                self.problems.error(child.line, "too-many", written=node.key if node else "", limit=most)
                break
            else:
                found[key] = name, child
        return found

    def settings(self, node: OutlineNode, keys: Keywords, example: str) -> dict[str, OutlineNode]:
        """Returns the nodes of a mapping whose keys are the format's, by their English spelling."""
        found: dict[str, OutlineNode] = {}
        for typed, child in self.entries(node, example):
            if (key := keyword_of(typed, keys)) is None:
                self._unknown_key(child.line, typed, keys)
            elif key in found:
                kind = "step-twice" if key in keywords.STEP_KEYS else "duplicate"
                self.problems.error(child.line, kind, name=typed, other=found[key].line)
            else:
                found[key] = child
        return found

    def listed(self, node: OutlineNode) -> list[str]:
        """Returns the words of a list, which may also be written with commas alone."""
        if self.is_list(node):
            words = [self.value(item) for item in node.children]
            if not words:
                self.problems.empty(node.line, node.key)
        else:
            words = [unquoted(word.strip())[0] for word in re.split("[,;]", self.value(node))]
        if any(len(word) > limits.RULES_NAME_LENGTH for word in words):
            self.problems.error(node.line, "name-length", limit=limits.RULES_NAME_LENGTH)
        return [word for word in words if 0 < len(word) <= limits.RULES_NAME_LENGTH]

    def value(self, node: OutlineNode, *, keeps_comment: bool = False) -> str:
        """Returns a node's one value, which may stand on the lines under it. It is empty after an error."""
        if any(child.key is not None or child.is_item for child in node.children):
            self.problems.error(node.line, "needs-value", written=node.key or "-")
            return ""
        text = " ".join(
            each.value if keeps_comment else each.plain for each in (node, *node.children)
        ).strip()
        if not text:
            self.problems.empty(node.line, node.key or "-")
        return text

    def text(self, node: OutlineNode | None, longest: int = limits.RULES_TEXT_LENGTH) -> str:
        if node is None:
            return ""
        if len(text := self.value(node, keeps_comment=True)) > longest:
            self.problems.error(node.line, "text-length", limit=longest)
        return text[:longest]

    def keyword(self, node: OutlineNode | None, among: Keywords) -> str | None:
        typed = self.value(node) if node else ""
        found = keyword_of(typed, among)
        if node and typed and found is None:
            self.problems.error(
                node.line, "not-a-keyword", name=shorten(typed), names=in_each_language(among)
            )
        return found

    def count(self, node: OutlineNode | None) -> int | None:
        """Returns a whole number of 1 or more."""
        typed = self.value(node) if node else ""
        number = integer_in(typed)
        if node and typed and not 1 <= (number or 0) <= limits.NUMBER:
            self.problems.error(node.line, "not-a-count", written=node.key, limit=limits.NUMBER)
            return None
        return number

    def _unknown_key(self, line: int, typed: str, keys: Keywords) -> None:
        if place := next((name for name, others in _PLACES.items() if keyword_of(typed, others)), None):
            advice = phrase("advice-place", place=place)
        elif suggestion := nearest(typed, spellings_of(keys)):
            advice = phrase("advice-nearest", suggestion=suggestion)
        else:
            advice = phrase("advice-among", names=in_each_language(keys))
        self.problems.error(line, "unknown-key", name=shorten(typed), advice=advice)
