import re
from pathlib import Path

import pytest

import bot
from bot.rulesets.registry import installed

ROOT = Path(bot.__file__).parent.parent


@pytest.mark.parametrize("ruleset", installed().ids)
def test_only_its_package_and_cog_name_a_ruleset(ruleset):
    naming = re.compile(rf"""rulesets\.{ruleset}\b|["']{ruleset}["':-]""")
    sources = [path for package in ("bot", "cogs", "migrations") for path in (ROOT / package).rglob("*.py")]
    found = {path.relative_to(ROOT) for path in sources if naming.search(path.read_text(encoding="utf-8"))}
    outside = {path.as_posix() for path in found if path.parts[:3] != ("bot", "rulesets", ruleset)}
    assert outside == {f"cogs/{ruleset}.py"}
