"""The link from a generated class back to its ruleset."""

import weakref
from collections.abc import Callable
from typing import Any


class RulesetLink:
    """Gives a ruleset without keeping it in memory. If it is gone, `compile_again` makes its equal.

    Caches, Python's own too, keep classes long after their last use, and a ruleset may weigh megabytes.
    """

    def __init__(self, ruleset: Any, compile_again: Callable[[], Any]) -> None:
        self._ruleset, self._compile_again = weakref.ref(ruleset), compile_again

    @property
    def ruleset(self) -> Any:
        return self._ruleset() or self._compile_again()
