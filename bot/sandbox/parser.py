"""Reads scenarios. The format is described in docs/scenarios.md."""

import re
import shlex
import unicodedata
from itertools import takewhile
from pathlib import Path

from bot.core.base.names import one_line, shorten
from bot.sandbox import script
from bot.sandbox.failure import Failure
from bot.text.catalogue import LANGUAGES
from bot.text.encoding import encoding_of

_SPACES = " \t\u00a0\u2007\u2009\u202f"
# Byte-order marks left by joining files, zero-width spaces and the end-of-file mark of DOS.
_PADDING = _SPACES + "\ufeff\u200b\x1a\f"
_QUOTED = re.compile(r"""\\.|"(?:\\.|[^"\\])*"|'[^']*'|[“«]\s*(?P<typeset>.*?)\s*[”»]""")
_USER = re.compile(r"(?P<user>[\w.-]+)\s*:\s*(?P<rest>.*)")
_INTEGER = re.compile(r"[-+−]?[0-9]{1,18}")
_DURATION = re.compile(r"(?P<amount>[0-9]{1,6}(?:[.,][0-9]+)?)(?P<unit>[smhd])")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_ROLL = re.compile(r"(?:(?P<who>.+)\.)?(?P<label>[^.=]+)=(?P<faces>[-+−0-9,]+)")
_VALUE = re.compile(r"(?P<name>.+?)\.(?P<key>[^.=]+)=(?P<value>.*)")


def read_scenario(path: Path) -> script.Scenario:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise unreadable(path, error) from error
    text = data.decode(encoding_of(data), "replace")
    if "\0" in text:
        raise Failure("scenario-not-text").at(str(path))
    return parse_scenario(text, str(path), path.parent)


def unreadable(path: Path, error: OSError) -> Failure:
    if isinstance(error, FileNotFoundError):
        return Failure("file-missing", path=str(path))
    return Failure("file-unreadable", path=str(path), reason=error.strerror)


def parse_scenario(text: str, source: str = "<scenario>", folder: Path = Path()) -> script.Scenario:
    lines = []
    for number, raw in enumerate(re.split(r"\r*\n|\r", unicodedata.normalize("NFC", text)), start=1):
        line = raw.strip(_PADDING)
        if line and not line.startswith("#"):
            try:
                lines.append(script.ScenarioLine(number, line, _instruction(line)))
            except Failure as failure:
                raise failure.at(source, number) from None
    if not lines:
        raise Failure("scenario-empty").at(source)
    return script.Scenario(source, folder, tuple(lines))


def _words(line: str) -> list[str]:
    """Split as a POSIX shell does, but also on non-breaking spaces, and with a word processor's quotes."""
    straight = _QUOTED.sub(lambda m: m[0] if m["typeset"] is None else shlex.quote(m["typeset"]), line)
    lexer = shlex.shlex(straight, posix=True)
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = _SPACES, True, ""
    try:
        return list(lexer)
    except ValueError:
        raise Failure("line-open-quote") from None


def _instruction(line: str) -> script.Instruction:
    if spoken := _USER.fullmatch(line):
        return _action(spoken["user"], _words(spoken["rest"]))
    first, *rest = _words(line)
    match first.lower(), rest:
        case "dice", [_, *_]:
            return script.QueueDice(tuple(_roll(word) for word in rest))
        case "language", [language] if language in LANGUAGES:
            return script.Speak(language)
        case "restart", []:
            return script.Restart()
        case "wait", _ if duration := _DURATION.fullmatch("".join(rest)):
            return script.Wait(float(duration["amount"].replace(",", ".")) * _SECONDS[duration["unit"]])
        case "expect", _:
            return _expectation(rest)
        case ("dice" | "language" | "restart" | "wait") as keyword, _:
            raise Failure(f"line-bad-{keyword}")
    raise Failure("line-unknown", word=shorten(first))


def _action(user: str, words: list[str]) -> script.Step:
    match words:
        case ["click", key]:
            return script.Click(user, key)
        case ["say", _, *_]:
            return script.Say(user, " ".join(words[1:]))
        case [first, *_] if first.startswith("/") and ":" not in first:
            path = list(takewhile(lambda word: ":" not in word, words))
            return script.Slash(user, " ".join(path).removeprefix("/"), _options(words[len(path) :]))
    raise Failure("line-bad-action", user=user)


def _options(words: list[str]) -> dict[str, str]:
    options = {}
    for word in words:
        name, colon, value = word.partition(":")
        if not (name and colon):
            raise Failure("line-bad-option", word=shorten(word))
        if name in options:
            raise Failure("line-repeated-option", option=name)
        options[name] = value
    return options


def _integer(word: str) -> int | None:
    return int(word.replace("−", "-")) if _INTEGER.fullmatch(word) else None


def _roll(word: str) -> tuple[str, str, tuple[int, ...]]:
    roll = _ROLL.fullmatch(word)
    faces = [_integer(face) for face in roll["faces"].split(",")] if roll else []
    if roll is None or None in faces:
        raise Failure("line-bad-dice")
    return one_line(roll["who"] or ""), roll["label"], tuple(face for face in faces if face is not None)


def _expectation(words: list[str]) -> script.Expectation:
    match words:
        case ["turn", _, *_]:
            return script.ExpectTurn(tuple(words[1:]))
        case ["round", word] if (number := _integer(word)) is not None:
            return script.ExpectRound(number)
        case ["total", word] if (number := _integer(word)) is not None:
            return script.ExpectTotal(number)
        case ["prompt", fighter, _, *_]:
            return script.ExpectPrompt((fighter, tuple(words[2:])))
        case ["no", "prompt"]:
            return script.ExpectPrompt(None)
        case ["winner", side]:
            return script.ExpectWinner(side)
        case ["draw"] | ["no", "winner"]:
            return script.ExpectWinner(None, is_decided=words == ["draw"])
        case ["refused"]:
            return script.ExpectRefused()
        case ["text", text] | ["no", "text", text] if one_line(text):
            return script.ExpectText(text, present=words[0] == "text")
    values = [value for word in words if (value := _VALUE.fullmatch(word))]
    if not words or len(values) < len(words):
        raise Failure("line-bad-expect")
    return script.ExpectValues(tuple((value["name"], value["key"], value["value"]) for value in values))
