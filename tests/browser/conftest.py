import os
import re
import signal
import subprocess
import sys

import pytest
from playwright.async_api import async_playwright

from tests.browser.page import OFFLINE, find_chromium


@pytest.fixture
async def browser():
    chromium = find_chromium()
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("Chromium is not on PATH, and ESTOC_CHROMIUM does not name it.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        yield browser
        await browser.close()


@pytest.fixture
def ruleset():
    """Parametrize this to open another ruleset's demo."""
    return "pa"


@pytest.fixture
def seed():
    return 1


@pytest.fixture
def french_demo(browser, tmp_path, ruleset, seed):
    """The address of a running `estoc demo`, which Ctrl-C must end without a word or a leftover."""
    command = [sys.executable, "-m", "bot", "demo", "--language", "fr", "--no-browser"]
    command += ["--ruleset", ruleset, "--seed", str(seed)]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())
            assert address, demo.stderr.read()
            yield address[0]
            demo.send_signal(signal.SIGINT)
            errors = demo.communicate(timeout=60)[1]
            assert (demo.returncode, errors, list(tmp_path.iterdir())) == (0, "", [])
        finally:
            demo.kill()
