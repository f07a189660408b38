"""Plays what a rules file says."""
