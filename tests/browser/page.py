"""What a person does in the demo's page."""

from pathlib import Path

from playwright.async_api import expect

SCREENSHOTS = Path(__file__).parents[2] / "build" / "screenshots"


class DemoPage:
    def __init__(self, page, device):
        self.page = page
        self.device = device
        self.messages = page.locator(".channel-message")
        self.last = self.messages.last
        self.pictures = 0

    async def settle(self):
        await expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")

    async def view_as(self, user):
        async with self.page.expect_response("**/api/action"):
            await self.page.get_by_label("Viewing as").select_option(label=user)
        await self.settle()

    async def pick(self, command):
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.locator(".command-entry").filter(has_text=f"/{command}").first.click()

    async def choose(self, option, label):
        """Add the option if it is not shown, then take one of its suggestions."""
        field = self.page.locator(f'.command-option-input[data-option="{option}"]')
        if not await field.count():
            await self.page.locator(".command-ghost").click()
            await self.suggestion(option).click()
        await field.press_sequentially(label[:3])
        await self.suggestion(label).click()

    def suggestion(self, label):
        return self.page.locator(".command-popup").get_by_role("option").filter(has_text=label).first

    async def send(self):
        await self._post(self.page.locator("#send-message"))

    async def paste(self, line):
        await self.page.locator("#channel-composer-input").fill(line)
        await self.send()

    async def press(self, label):
        await self._post(self.messages.get_by_role("button", name=label).last)

    async def _post(self, button):
        """Press it, and wait for the answer, which must come into view without scrolling."""
        before = await self.last.get_attribute("data-message-id")
        await button.click()
        await expect(self.last).not_to_have_attribute("data-message-id", before)
        await self.settle()
        await expect(self.last).to_be_in_viewport(ratio=0.99)

    async def screenshot(self, name):
        self.pictures += 1
        await self.page.mouse.move(0, 0)
        # The page grays its buttons while it adapts to a change of size.
        await expect(self.page.locator("#action-status")).not_to_contain_text("…")
        await self.page.screenshot(path=SCREENSHOTS / f"{self.device}-{self.pictures:02}-{name}.png")
