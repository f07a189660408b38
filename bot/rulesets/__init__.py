"""One package per rulebook, found by `registry`."""
