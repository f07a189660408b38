"""Use cases: authorize, load, advance, commit."""
