"""What the GM is asked before a button takes effect."""

from bot.core.checks import typed_number
from bot.core.names import shorten
from bot.core.phrases import Refusal
from bot.core.prompts import choice_label
from bot.services.app import App, Request
from bot.services.encounter import Encounter, current, required
from bot.services.posts import Choice, Control, Post
from bot.text.document import Tone, document

KEEP, DISCARD = "keep", "discard"


async def amount_question(app: App, request: Request, encounter_id: int, number: int, key: str) -> str | None:
    """The title of the form to show, if that proposal needs a number."""
    encounter = await _for_gm(app, request, encounter_id)
    proposals = (p for offer in encounter.state.offers if offer.number == number for p in offer.proposals)
    if any(proposal.key == key and proposal.asks_amount for proposal in proposals):
        return str(encounter.voice(request).word(choice_label(encounter.rules.id, key)))
    return None


def read_amount(typed: str) -> int:
    amount = typed_number(typed)
    if amount is None or amount < 0:
        raise Refusal("amount-invalid", text=shorten(typed))
    return amount


async def closing_question(app: App, request: Request, encounter_id: int) -> Post:
    voice = (await _for_gm(app, request, encounter_id)).voice(request)
    choices = (
        Choice(KEEP, voice.plain("button-keep"), "risky"),
        Choice(DISCARD, voice.plain("button-discard")),
    )
    question = document(voice.say("close-question"), tone=Tone.QUESTION)
    return Post(question, (Control("closing", encounter_id, 0, choices),))


async def _for_gm(app: App, request: Request, encounter_id: int) -> Encounter:
    encounter = required(await current(app, request.channel_id), encounter_id)
    if not encounter.caller(request.user_id).is_gm:
        raise Refusal("gm-only")
    return encounter
