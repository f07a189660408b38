"""`/roll` in direct messages, and in servers that the bot is not in. Nothing is read or stored."""

import re
from urllib.parse import unquote

from bot.core.dice.parser import parse
from bot.core.dice.roller import roll
from bot.core.names import one_line, shorten
from bot.core.phrases import Refusal
from bot.services import macros, roll_posts
from bot.services.app import App, Request
from bot.services.posts import Choice, Control, Post
from bot.store.rolls import Visibility
from bot.text.document import mention

AGAIN = "roll_guest"
# What a button's id of 100 characters has left for its key.
_LONGEST_KEY = 100 - len(f"estoc:{AGAIN}:0:0:")


def roll_dice(app: App, request: Request, dice: str, label: str | None, visibility: Visibility) -> Post:
    if visibility in ("hidden", "gm"):
        raise Refusal("roll-guest-no-stub")
    if macros.looks_like_name(dice):
        raise Refusal("roll-guest-no-macro", name=shorten(dice))
    notation, label = parse(one_line(dice)), one_line(label or "")
    if notation.keys:
        raise Refusal("roll-guest-no-sheet", name=shorten(notation.keys[0]))
    voice = app.rulesets.voice(request.language)
    result = roll_posts.result_of(roll(notation, app.dice), label, voice)
    shown = roll_posts.signed(result, voice.say("roll-guest-signature", user=mention(request.user_id)))
    key = _key_of(f"{notation.text}\n{label}".strip())
    again = Control(AGAIN, 0, int(visibility == "private"), (Choice(key, voice.plain("button-roll-again")),))
    return Post(shown, (again,) if len(key) <= _LONGEST_KEY else ())


def asked_again(number: int, key: str) -> tuple[str, str, Visibility]:
    """The dice, label and visibility that a button carries, since nothing else remembers them."""
    dice, _, label = unquote(key.replace("_", "%")).partition("\n")
    return dice, label, "private" if number else "public"


def _key_of(typed: str) -> str:
    """Percent-encoding with `_`, since a key holds word characters alone."""
    return re.sub("[^A-Za-z0-9]+", lambda found: "_" + found[0].encode().hex("_"), typed)
