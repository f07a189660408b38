"""The opening of each other ruleset's demo, in French, on a phone."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.page import DemoPage

# What the GM types or presses, for everyone. The demo's dice are seeded.
SCRIPTS = {
    "astrale": [
        "/astrale attaquer cible:Pillard acteur:Maëlle distance:15",
        "/combat fin-de-tour acteur:Aldric",
        "/astrale attaquer cible:Aldric acteur:Braconnier distance:15",
    ],
    "basic": ["/basic attaquer cible:Orque acteur:Ysolde", "Parade"],
    "garde": ["/garde attaquer cible:Pillard acteur:Maëlis", "Parade"],
    "matrix": [
        "/matrix attaquer cible:Exilé acteur:Cobalt",
        "/matrix esquiver acteur:Nyx",
        "/matrix attaquer cible:Cobalt acteur:Exilé",
        "/matrix attaquer cible:Nyx acteur:Sbire",
    ],
}


@pytest.mark.parametrize("ruleset", SCRIPTS)
async def test_the_gm_can_play_until_blood_is_drawn(browser, french_demo, ruleset):
    page = await browser.new_page(viewport={"width": 390, "height": 1000}, locale="fr-FR")
    demo = DemoPage(page, ruleset)
    await page.goto(french_demo)
    await expect(demo.last).to_contain_text("Bienvenue dans la démo")
    await demo.settle()
    await demo.screenshot("arrival")
    await demo.view_as("MJ")
    for line in SCRIPTS[ruleset]:
        await (demo.paste(line) if line.startswith("/") else demo.press(line))
    await expect(demo.messages.filter(has_text=re.compile(r"\d+ ⇒ \d+")).last).to_be_visible()
    await demo.screenshot("fight")
    await demo.paste("/combat état")
    await demo.screenshot("status")
