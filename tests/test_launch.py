"""`estoc run` as a process, against a stand-in for Discord on loopback."""

import asyncio
import os
import signal
import socket
import sys

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

TOKEN = "not-a-real.token_0123456789"
USER = {"id": "42", "username": "Estoc", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "42", "name": "Estoc", "description": "", "icon": None, "verify_key": "", "flags": 0}
APPLICATION |= {"bot_public": False, "bot_require_code_grant": False, "owner": USER}
READY = {"user": USER, "guilds": [], "session_id": "s", "application": APPLICATION}
DISPATCH, HEARTBEAT, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 6, 10, 11
REDIRECTED = """
import sys, discord, yarl
from bot.cli import main
discord.http.Route.BASE = sys.argv[1]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[2])
sys.exit(main(["run"]))
"""


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        self.api = self.gateway = None
        self.login_status = 200
        self.close_code = None
        self.drops_after_ready = 0
        self.connections = 0
        self.syncs = 0
        self.steady = asyncio.Event()

    async def answer(self, request):
        if request.path == "/gateway":
            return await self._talk(request)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return web.Response(status=401)
        self.syncs += request.method == "PUT"
        body = {"/users/@me": USER, "/oauth2/applications/@me": APPLICATION}.get(request.path, [])
        response = web.json_response(body if self.login_status == 200 else {}, status=self.login_status)
        # discord.py wants it without a charset.
        response.headers["Content-Type"] = "application/json"
        return response

    async def _talk(self, request):
        self.connections += 1
        link = web.WebSocketResponse()
        await link.prepare(request)
        await link.send_json({"op": HELLO, "d": {"heartbeat_interval": 45000}})
        async for message in link:
            if message.json()["op"] == HEARTBEAT:
                await link.send_json({"op": HEARTBEAT_ACK})
            elif self.close_code:
                await link.close(code=self.close_code)
            else:
                ready = READY | {"resume_gateway_url": self.gateway}
                event = "RESUMED" if message.json()["op"] == RESUME else "READY"
                await link.send_json({"op": DISPATCH, "s": 1, "t": event, "d": ready})
                if self.connections <= self.drops_after_ready:
                    await link.close(code=4000)
                else:
                    self.steady.set()
        return link

    async def start(self, **settings):
        ignored = ("DISCORD_TOKEN", "DATABASE_URL", "LOG_LEVEL")
        environment = {name: value for name, value in os.environ.items() if name not in ignored}
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", REDIRECTED, self.api, self.gateway),
            cwd=self.folder,
            env=environment | {"LANGUAGE": "en"} | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def last_words(self, **settings):
        """The only line of a launch that fails, besides the log of what went well."""
        process = await self.start(**settings)
        try:
            output = (await asyncio.wait_for(process.communicate(), 60))[0].decode()
        finally:
            if process.returncode is None:
                process.kill()
        lines = [line for line in output.splitlines() if " INFO " not in line]
        assert (process.returncode, len(lines)) == (1, 1), output
        assert TOKEN not in output
        return lines[0]


@pytest.fixture
async def discord(tmp_path):
    stand_in, app = StandIn(tmp_path), web.Application()
    app.router.add_route("*", "/{path:.*}", stand_in.answer)
    async with TestServer(app, host="127.0.0.1") as server:
        stand_in.api = f"http://127.0.0.1:{server.port}"
        stand_in.gateway = f"ws://127.0.0.1:{server.port}/gateway"
        yield stand_in


@pytest.fixture
def dead_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, "DISCORD_TOKEN is not set."),
        ({"DISCORD_TOKEN": " ", "LANGUAGE": "fr"}, "DISCORD_TOKEN n’est pas défini."),
        ({"DISCORD_TOKEN": "revoked"}, "DISCORD_TOKEN is not a valid bot token."),
        ({"DISCORD_TOKEN": f"{TOKEN}\n“x”"}, "DISCORD_TOKEN is not a valid bot token."),
        ({"DISCORD_TOKEN": TOKEN, "LOG_LEVEL": TOKEN}, "The setting LOG_LEVEL is not valid"),
        ({"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "estoc.db"}, "DATABASE_URL"),
    ],
)
async def test_a_bad_setting(discord, settings, said):
    assert said in await discord.last_words(**settings)


async def test_a_file_that_is_not_a_database_is_left_as_it_is(discord, tmp_path):
    (tmp_path / "notes").write_text("Not a database. " * 20)
    said = await discord.last_words(DISCORD_TOKEN=TOKEN, DATABASE_URL="sqlite+aiosqlite:///notes")
    assert said.startswith("The database cannot be used")
    assert (tmp_path / "notes").read_text() == "Not a database. " * 20


async def test_discord_is_unreachable(discord, dead_port):
    discord.api = f"http://127.0.0.1:{dead_port}"
    assert (await discord.last_words(DISCORD_TOKEN=TOKEN)).startswith("Discord cannot be reached")


async def test_discord_is_down(discord):
    discord.login_status = 503
    assert "503" in await discord.last_words(DISCORD_TOKEN=TOKEN)


async def test_the_gateway_is_unreachable(discord, dead_port):
    discord.gateway = f"ws://127.0.0.1:{dead_port}"
    assert "gateway cannot be reached" in await discord.last_words(DISCORD_TOKEN=TOKEN)


@pytest.mark.parametrize(
    ("code", "said"), [(4004, "not a valid bot token"), (4011, "code 4011"), (4000, "cannot be reached")]
)
async def test_the_gateway_hangs_up(discord, code, said):
    discord.close_code = code
    assert said in await discord.last_words(DISCORD_TOKEN=TOKEN)


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize(("stop", "encoding"), [(signal.SIGINT, "utf-8-sig"), (signal.SIGTERM, "utf-16")])
async def test_it_connects_survives_drops_and_stops_cleanly(discord, tmp_path, stop, encoding):
    (tmp_path / ".env").write_bytes(f"DISCORD_TOKEN={TOKEN}\r\nLOG_LEVEL=debug\r\n".encode(encoding))
    discord.drops_after_ready = 4
    process, output = await discord.start(), ""
    try:
        async with asyncio.timeout(60):
            while "client_id=42" not in output and (line := await process.stdout.readline()):
                output += line.decode()
            await discord.steady.wait()
            process.send_signal(stop)
            output += (await process.communicate())[0].decode()
    finally:
        if process.returncode is None:
            process.kill()
    assert (process.returncode, discord.syncs, discord.connections) == (0, 1, 5), output
    assert TOKEN not in output and "Traceback" not in output
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["estoc.db"]
