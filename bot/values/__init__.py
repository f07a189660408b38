"""The `values` syntax, read and written."""
