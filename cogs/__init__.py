"""Slash commands. Every cog that a module here defines is loaded."""
