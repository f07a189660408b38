"""Lays out a ruleset's `/help` topic."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from bot.text.document import Line
from bot.text.voice import Sayable, Voice

# Each bullet of a section, by the attribute that words it, with its figures.
Bullets: TypeAlias = Mapping[str, Mapping[Any, Sayable]]


def topic_lines(voice: Voice, ruleset: str, **sections: Bullets) -> Iterator[Line]:
    """A section is the message `<ruleset>-help-<section>`; `<ruleset>-help-credit` closes the topic."""
    for section, bullets in sections.items():
        yield Line(voice.say(f"{ruleset}-help-{section}"), "heading")
        for key, figures in bullets.items():
            yield Line(voice.say(f"{ruleset}-help-{section}.{key}", **figures), "bullet")
    yield Line(voice.say(f"{ruleset}-help-credit"))
