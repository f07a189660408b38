import re
from dataclasses import replace

import pytest

from bot.sandbox import script
from bot.sandbox.runner import Runner
from tests.manual.scenes import PAGES, ROOT, name_in, page_path, quote, scenes_of

EXAMPLE = re.compile(r'((?:^> - .*\n)+)\n<img src="\.\./images/([\w-]+)\.png"', re.MULTILINE)


@pytest.mark.parametrize("page", PAGES)
async def test_a_page_quotes_its_scenario(page, table):
    runner, scenes, played = Runner(table), scenes_of(page), {}
    await runner.play(scenes[0].before)
    for scene in scenes:
        quoted = ""
        for line in scene.scenario.lines:
            if isinstance(line.instruction, script.Step):
                quoted += f"> - {quote(line.instruction, table, PAGES[page])}\n"
            await runner.play(replace(scene.scenario, lines=(line,)))
        played[f"{page}-{scene.name}"] = quoted
    text = page_path(page).read_text(encoding="utf-8")
    assert {picture: quoted for quoted, picture in EXAMPLE.findall(text)} == played
    assert [name for name in played if not (ROOT / "docs" / "images" / f"{name}.png").exists()] == []


async def test_the_pages_name_real_commands_and_options_in_their_language(table):
    for page, language in PAGES.items():
        for command in re.findall(r"`/(\w[^`]+)`", page_path(page).read_text(encoding="utf-8")):
            specs, options = table.simulator.commands(), re.findall(r"(\w+):", command)
            for word in (*re.sub(r"\w+:.*", "", command).split(), *options):
                known = {name_in(language, spec): spec for spec in specs}
                assert word in known, f"{page}: /{command}"
                specs = specs if word in options else known[word].get("options", [])
