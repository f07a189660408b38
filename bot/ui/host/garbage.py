"""Tunes Python's garbage collector for a process that runs for weeks."""

import gc

# Python's 700 would look for cycles several times in each command, which leaves almost none.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
# A custom ruleset that is dropped is freed by a full collection alone, so those must not be too rare.
_YOUNG_PER_MIDDLE, _MIDDLE_PER_FULL = 10, 1


def collect_less_often() -> None:
    """Call it once the process has loaded: what exists by then stays for good, and is no longer examined."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, _YOUNG_PER_MIDDLE, _MIDDLE_PER_FULL)
