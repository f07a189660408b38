"""A fight's log: what goes into it besides results, and every way of reading it."""
