"""`estoc run`: connects the bot to Discord. Whatever stops it from starting becomes a one-line refusal."""

import asyncio
import logging
import re
import signal
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord
from pydantic import ValidationError

from bot.core.names import shorten
from bot.core.phrases import Refusal
from bot.services.app import StartupError
from bot.text.encoding import encoding_of
from bot.ui.client import EstocBot
from bot.ui.settings import Settings

_ENV_FILE = Path(".env")
_TOKEN = re.compile(r"[!-~]+")
_AUTHENTICATION_FAILED = 4004
_FIRST_CONNECTION_ATTEMPTS = 3
_LONGEST_REASON = 200


def launch() -> None:
    settings = _read_settings()
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise Refusal("run-token-missing")
    if not _TOKEN.fullmatch(token):
        raise Refusal("run-token-rejected")
    _start_logging(settings.log_level, token)
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(settings, token))
    except StartupError as error:
        raise Refusal("run-database", reason=str(error)) from error
    except discord.LoginFailure as error:
        raise Refusal("run-token-rejected") from error
    except discord.PrivilegedIntentsRequired as error:
        raise Refusal("run-intent-refused") from error
    except discord.ConnectionClosed as error:
        key = "run-token-rejected" if error.code == _AUTHENTICATION_FAILED else "run-gateway-closed"
        raise Refusal(key, code=error.code) from error
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        key = "run-discord-error" if isinstance(error, discord.HTTPException) else "run-unreachable"
        reason = str(error).replace(token, "…") or type(error).__name__
        raise Refusal(key, reason=shorten(reason, _LONGEST_REASON)) from error


def _read_settings() -> Settings:
    try:
        encoding = encoding_of(_ENV_FILE.read_bytes()) if _ENV_FILE.is_file() else "utf-8"
        return Settings(_env_file_encoding=encoding)
    except (OSError, UnicodeError) as error:
        raise Refusal("run-env-unreadable", reason=str(error)) from error
    except ValidationError as error:
        # The value is left out: it may be a secret pasted on the wrong line.
        first = error.errors()[0]
        raise Refusal("run-bad-setting", name=str(first["loc"][0]).upper(), reason=first["msg"]) from None


class _WithoutToken(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "…")


def _start_logging(level: str, token: str) -> None:
    """The level applies to Estoc. Libraries only warn: their details hold players' text and credentials."""
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutToken(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)


async def _serve(settings: Settings, token: str) -> None:
    serving = asyncio.current_task()
    assert serving is not None
    # So that `docker stop` closes the database as Ctrl-C does. Windows has no such handlers.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    async with EstocBot(settings) as bot:
        await bot.login(token)
        await _connect(bot)


async def _connect(bot: EstocBot) -> None:
    """Stay connected for good, but give up on a first connection that fails.

    Left alone, discord.py would log a traceback, then retry forever or trip over its missing socket.
    """
    connected = False
    failures = 0
    connection = asyncio.create_task(bot.connect())

    async def on_connect() -> None:
        nonlocal connected
        connected = True

    async def on_disconnect() -> None:
        nonlocal failures
        failures += 1
        if hopeless():
            connection.cancel()

    def hopeless() -> bool:
        return not connected and (bot.ws is None or failures >= _FIRST_CONNECTION_ATTEMPTS)

    bot.add_listener(on_connect)
    bot.add_listener(on_disconnect)
    logging.getLogger("discord.client").addFilter(lambda record: connected or not record.exc_info)
    try:
        await connection
    except (asyncio.CancelledError, AttributeError):
        if failures and hopeless():
            raise Refusal("run-gateway-unreachable") from None
        raise
