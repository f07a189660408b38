"""Reads a rules file, and finds all that is wrong with it."""
