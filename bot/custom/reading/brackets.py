"""Reads a list in `[ ]` or a mapping in `{ }`, which keep their YAML meaning."""

import re
from itertools import accumulate

import yaml

from bot.core.base import limits
from bot.core.base.names import one_line
from bot.custom.reading.outline import OutlineNode, unquoted
from bot.custom.reading.problems import FileProblems

_DEPTH_CHANGES = {"[": 1, "{": 1, "]": -1, "}": -1}
_DECIMAL_COMMA = re.compile(r"[0-9],[0-9]+ ?[,}]")
_NAMING_TOKENS = (yaml.AliasToken, yaml.AnchorToken, yaml.TagToken)
# YAML is slow to read, so long values must be written line by line.
_LONGEST = 2_000


def is_bracketed(node: OutlineNode, opening: str) -> bool:
    """Returns whether one pair of those brackets holds the whole value. A mapping also holds a colon."""
    text = node.plain
    if node.is_quoted or not text.startswith(opening) or (opening == "{" and ":" not in text):
        return False
    return 0 not in _depths(text)[:-1]


def unfold(node: OutlineNode, problems: FileProblems) -> None:
    """Replaces a value in brackets by the nodes that it lists."""
    text, node.value = node.plain, ""
    if len(text) > _LONGEST:
        problems.error(node.line, "brackets-too-long", limit=_LONGEST)
    elif node.depth + max(_depths(text)) > limits.RULES_NESTING:
        problems.error(node.line, "too-deep", limit=limits.RULES_NESTING)
    elif "{" in text and _DECIMAL_COMMA.search(text):
        problems.error(node.line, "comma-in-braces")
    else:
        try:
            if any(isinstance(token, _NAMING_TOKENS) for token in yaml.scan(text, yaml.BaseLoader)):
                problems.error(node.line, "alias")
            elif composed := yaml.compose(text, yaml.BaseLoader):
                _fill(node, composed, node.column + 1)
        # An escape such as "\UFFFFFFFF" raises the last two.
        except (yaml.YAMLError, ValueError, OverflowError):
            problems.error(node.line, "brackets")


def _depths(text: str) -> list[int]:
    return list(accumulate(_DEPTH_CHANGES.get(character, 0) for character in text))


def _fill(node: OutlineNode, read: yaml.Node, offset: int) -> None:
    if isinstance(read, yaml.ScalarNode):
        node.value, node.is_quoted = unquoted(one_line(read.value))[0], True
        return
    pairs = read.value if isinstance(read, yaml.MappingNode) else [(None, item) for item in read.value]
    for key, value in pairs:
        if not isinstance(key, yaml.ScalarNode | None):
            raise ValueError("a key is a list or a mapping")
        name = None if key is None else unquoted(one_line(key.value))[0]
        column = offset + (key or value).start_mark.index
        child = OutlineNode(node.line, name, is_item=key is None, column=column, depth=node.depth + 1)
        node.children.append(child)
        _fill(child, value, offset)
