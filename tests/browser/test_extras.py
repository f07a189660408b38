"""Odds, the autopilot and the forum's copy, as a phone shows them."""

from playwright.async_api import expect

from tests.browser.page import PHONE, DemoPage


async def test_from_the_odds_to_the_summary(browser, french_demo):
    demo = DemoPage(await browser.new_page(viewport=PHONE, locale="fr-FR"), "extras")
    await demo.arrive(french_demo)
    await demo.paste("/chances dés:2d6>=7")
    await expect(demo.last).to_contain_text("58,3")
    await demo.screenshot("odds")
    await demo.press("Parer et finir")
    await demo.press("Copier pour le forum")
    await expect(demo.last).to_contain_text("[u][b]Lyra · Parade")
    await demo.screenshot("copy")

    await demo.view_as("MJ")
    # This post fills the screen, and its random figures can make it a line or two taller.
    await demo.paste("/mj simuler essais:100", in_view=0.9)
    # A slow machine plays fewer than were asked for.
    await expect(demo.last).to_contain_text("fois à partir d’ici")
    await demo.screenshot("simulation")
    await demo.paste("/mj auto acteur:Elwin")
    await demo.screenshot("autopilot")
    await demo.paste("/combat clore")
    await expect(demo.last).to_contain_text("Encore debout")
    await demo.screenshot("summary")
