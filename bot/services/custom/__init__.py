"""`/ruleset` and `/act`: a server's own rules files."""
