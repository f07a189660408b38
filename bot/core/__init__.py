"""The resolution core: pure, and shared by every ruleset."""
