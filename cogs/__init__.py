"""Slash commands. Every module here is loaded as an extension."""
