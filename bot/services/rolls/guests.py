"""`/roll` in direct messages, and in servers that the bot is not in. Nothing is read or stored."""

import re
from contextlib import suppress
from urllib.parse import unquote

from bot.core.base.names import one_line, shorten
from bot.core.base.phrases import Refusal
from bot.core.dice.parser import parse
from bot.core.dice.roller import replay, roll_all
from bot.core.dice.typed import read_rolls, split_rolls
from bot.services.rolls import macro_calls, show
from bot.services.shared.app import App, Request
from bot.services.shared.attachments import to_paste_in_forum
from bot.services.shared.posts import Choice, Control, Post
from bot.services.views.copy_buttons import COPY_GUEST_ROLL, copy_control
from bot.store.rolls.rolls import Visibility
from bot.text.bbcode import render_document
from bot.text.document import Text

AGAIN = "roll_guest"
# What a button's id of 100 characters has left for its key.
_LONGEST_KEY = 100 - len(f"estoc:{AGAIN}:0:0:")


def roll_dice(app: App, request: Request, dice: str, label: str | None, visibility: Visibility) -> Post:
    if visibility in ("hidden", "gm", "blind"):
        raise Refusal("roll-guest-no-stub")
    try:
        notations, label = read_rolls(dice), one_line(label or "")
    except Refusal:
        if macro_calls.looks_like_name(dice):
            raise Refusal("roll-guest-no-macro", name=shorten(dice)) from None
        raise
    if keys := [key for notation in notations for key in notation.keys]:
        raise Refusal("roll-guest-no-sheet", name=shorten(keys[0]))
    voice = app.rulesets.voice(request.language)
    rolled = roll_all(notations, app.dice)
    result = show.result_of(rolled, label, voice)
    shown = show.signed(result, voice.say("roll-guest-signature", user=request.user_name))
    key = _key_of(f"{'; '.join(notation.text for notation in notations)}\n{label}".strip())
    draws = (str(draw) for outcome in rolled for draw in outcome.draws)
    again = Control(AGAIN, 0, int(visibility == "private"), (Choice(key, voice.plain("button-roll-again")),))
    copy = copy_control(COPY_GUEST_ROLL, 0, 0, voice, "x".join((key, *draws)) + "x")
    fitting = tuple(control for control in (again, copy) if len(control.choices[0].key) <= _LONGEST_KEY)
    gist = show.gist_of(rolled, request.user_name, voice) if visibility == "public" else Text()
    return Post(shown, fitting, gist=gist)


def copy_for_forum(app: App, request: Request, key: str) -> Post:
    """Returns a roll as BBCode. `key` is that of Roll again, an x, then each draw followed by an x."""
    voice = app.rulesets.voice(request.language)
    # The label may end like a draw, so each place where the draws could start is tried.
    for found in re.finditer(r"(?=x((?:[0-9]{1,7}x)*)$)", key):
        dice, label, _ = asked_again(0, key[: found.start()])
        draws = [int(draw) for draw in found[1].split("x")[:-1]]
        # An older button holds one roll, even if its label now reads as several.
        for split in (split_rolls, lambda whole: [whole]):
            with suppress(ValueError, Refusal):
                rolled = replay([parse(each) for each in split(dice)], draws)
                return to_paste_in_forum(
                    render_document(show.working_of(rolled, label, voice)), "roll.txt", voice
                )
    raise Refusal("roll-gone")


def asked_again(number: int, key: str) -> tuple[str, str, Visibility]:
    """Returns the dice, label and visibility encoded in a button, since guest rolls are not stored."""
    dice, _, label = unquote(key.replace("_", "%")).partition("\n")
    return dice, label, "private" if number else "public"


def _key_of(typed: str) -> str:
    """Returns the text percent-encoded with `_`, since a key holds only word characters."""
    return re.sub("[^A-Za-z0-9]+", lambda found: "_" + found[0].encode().hex("_"), typed)
