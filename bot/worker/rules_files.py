"""Checks a user's rules file."""

from bot.custom.checking import CheckedFile, check_file, check_source


def check_rules(file: bytes | str) -> CheckedFile:
    """Returns the problems of an attached file, or of a form's text."""
    return check_file(file) if isinstance(file, bytes) else check_source(file)
