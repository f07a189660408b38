"""The lines of a scenario, once parsed."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from bot.text.catalogue import Language


@dataclass(frozen=True, slots=True)
class Slash:
    user: str
    command: str
    options: dict[str, str]


@dataclass(frozen=True, slots=True)
class Click:
    user: str
    key: str


@dataclass(frozen=True, slots=True)
class Say:
    user: str
    content: str


@dataclass(frozen=True, slots=True)
class Restart:
    pass


@dataclass(frozen=True, slots=True)
class Wait:
    seconds: float


@dataclass(frozen=True, slots=True)
class QueueDice:
    """A `dice` line. Each roll is a fighter's name (empty for `/roll`), a label and faces."""

    rolls: tuple[tuple[str, str, tuple[int, ...]], ...]


@dataclass(frozen=True, slots=True)
class Speak:
    language: Language


@dataclass(frozen=True, slots=True)
class ExpectValues:
    """An `expect name.key=value` line. Each of `values` is a name, a key and what it should be."""

    values: tuple[tuple[str, str, str], ...]


@dataclass(frozen=True, slots=True)
class ExpectTurn:
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ExpectRound:
    number: int


@dataclass(frozen=True, slots=True)
class ExpectPrompt:
    """An `expect prompt` line: the fighter asked and the option keys, or `None` for no question."""

    prompt: tuple[str, tuple[str, ...]] | None


@dataclass(frozen=True, slots=True)
class ExpectWinner:
    """An `expect winner SIDE` line, or with no `side` an `expect draw` or an `expect no winner` one."""

    side: str | None
    is_decided: bool = True


@dataclass(frozen=True, slots=True)
class ExpectRefused:
    pass


@dataclass(frozen=True, slots=True)
class ExpectText:
    text: str
    present: bool


@dataclass(frozen=True, slots=True)
class ExpectTotal:
    total: int


Step: TypeAlias = Slash | Click | Say | Restart | Wait
FightExpectation: TypeAlias = ExpectTurn | ExpectRound | ExpectPrompt | ExpectWinner
Expectation: TypeAlias = ExpectValues | FightExpectation | ExpectRefused | ExpectText | ExpectTotal
Instruction: TypeAlias = Step | QueueDice | Speak | Expectation


@dataclass(frozen=True, slots=True)
class ScenarioLine:
    number: int
    text: str
    instruction: Instruction


@dataclass(frozen=True, slots=True)
class Scenario:
    """A parsed scenario. `folder` is where its attachments are looked for."""

    source: str
    folder: Path
    lines: tuple[ScenarioLine, ...]
