"""Estoc, a Discord dice-and-combat bot."""
