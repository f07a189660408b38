from pathlib import Path

import pytest

from bot.sandbox.parser import read_scenario
from bot.sandbox.runner import Runner

FOLDER = Path(__file__).parent / "scenarios"


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.scn")), ids=lambda path: path.stem)
async def test_scenario(path, table):
    runner = Runner(table)
    await runner.play(read_scenario(path))
    runner.finish()
