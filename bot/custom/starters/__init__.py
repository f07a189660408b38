"""The rules files that ship with Estoc, for a forum to copy and change."""

from pathlib import Path
from typing import Literal, TypeAlias, get_args

from bot.text.catalogue import Language

Starter: TypeAlias = Literal["tracker", "table", "faces", "d20", "d100", "techniques"]
STARTERS: tuple[Starter, ...] = get_args(Starter)


def starter_source(starter: Starter, language: Language) -> str:
    return (Path(__file__).parent / language / f"{starter}.yaml").read_text(encoding="utf-8")
