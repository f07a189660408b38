"""The panel's forms, and the commands that their answers make."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.core.base import limits
from bot.core.base.names import shorten
from bot.core.base.phrases import Refusal
from bot.core.commands.corrections import Adjust
from bot.core.commands.placing import Place
from bot.core.dice.sums import DiceSum, canonical_sum, parse_sum
from bot.core.kit.checks import typed_number
from bot.core.model.fighter import FOES, PLAYERS, AnyFighter
from bot.core.sheets.edits import Shift
from bot.services.fights import effects, parse
from bot.services.fights.play import CommandSource
from bot.services.gm_panel import lists
from bot.services.gm_panel.fighter_page import OTHER_EFFECT
from bot.services.gm_panel.parts import HIDDEN_MARK, GmView, fighter_in
from bot.services.shared.posts import Choice, Field
from bot.services.views.overview import side_name

_VISIBLE, _HIDDEN = "visible", "hidden"
_PASSING, _LASTING = "passing", "lasting"
_MOST_FIELDS = 5


@dataclass(frozen=True, slots=True)
class PanelForm:
    title: str
    fields: tuple[Field, ...]


async def form_for(view: GmView, number: int, key: str) -> PanelForm:
    """Returns the form that a key opens. `number` is the fighter that it is about, if any."""
    voice, (verb, _, argument) = view.voice, key.partition("_")
    if verb == "add":
        return _add_form(view, await _creature(view, argument))
    fighter = fighter_in(view.loaded, number)
    if verb in ("damage", "heal"):
        return PanelForm(voice.plain(f"gm-form-{verb}", name=fighter.name), _amount_fields(view, fighter))
    if verb == "side":
        sides = tuple(choice for choice in _sides(view) if choice.key != fighter.side)
        fields = _field(view, "side", sides[0].key, choices=sides), _field(view, "new-side", needed=False)
        return PanelForm(voice.plain("gm-form-side", name=fighter.name), fields)
    if verb == "place":
        field = _field(view, "position", str(fighter.position))
        return PanelForm(voice.plain("gm-form-place", name=fighter.name), (field,))
    if verb != "effect":
        raise Refusal("button-unknown")
    if argument == OTHER_EFFECT:
        return _other_effect_form(view, fighter)
    offered = await _effect(view, argument)
    # A condition has no duration of its own, and one turn is the likeliest.
    usual = offered.effect.turns or (1 if offered.effect.is_condition else "")
    turns = _field(view, "turns", str(usual), needed=False)
    return PanelForm(voice.plain("gm-form-effect", effect=offered.name, name=fighter.name), (turns,))


def _field(
    view: GmView, name: str, value: str = "", *, needed: bool = True, choices: tuple[Choice, ...] = ()
) -> Field:
    """Returns a field labeled by the message `gm-field-<name>`, whose `.about` is its hint."""
    key = f"gm-field-{name}"
    hint = view.voice.plain(f"{key}.about") if view.voice.catalogue.find(f"{key}.about") else ""
    return Field(view.voice.plain(key), value, is_required=needed, choices=choices, hint=hint)


def _add_form(view: GmView, creature: lists.OfferedCreature) -> PanelForm:
    voice = view.voice
    secrecy = (
        Choice(_VISIBLE, voice.plain("gm-field-secrecy.visible"), icon="👁️"),
        Choice(_HIDDEN, voice.plain("gm-field-secrecy.hidden"), icon=HIDDEN_MARK),
    )
    fields = (
        _field(view, "name", creature.name),
        _field(view, "count", "1"),
        _field(view, "side", FOES, choices=_sides(view)),
        _field(view, "secrecy", _VISIBLE, choices=secrecy),
    )
    return PanelForm(voice.plain("gm-form-add", name=creature.name), fields)


def _amount_fields(view: GmView, fighter: AnyFighter) -> tuple[Field, ...]:
    gauges = tuple(
        Choice(key, str(view.voice.word(view.fight.label(key))), detail=f" {gauge.current}/{gauge.maximum}")
        for key, gauge in fighter.gauges.items()
        if gauge.maximum or key == fighter.leading_gauge
    )
    which = (_field(view, "gauge", fighter.leading_gauge, choices=gauges),) if len(gauges) > 1 else ()
    return _field(view, "amount"), *which


def _other_effect_form(view: GmView, fighter: AnyFighter) -> PanelForm:
    voice, fight = view.voice, view.fight
    fields = (
        _field(view, "effect"),
        _field(view, "turns", needed=False),
        replace(
            _field(view, "each-turn", needed=False),
            example=f"{voice.word(fight.label(fighter.leading_gauge))}-3",
        ),
        replace(_field(view, "modifiers", needed=False), example=_modifier_example(view)),
    )
    choices = tuple(Choice(key, voice.plain(f"gm-field-lasting.{key}")) for key in (_PASSING, _LASTING))
    lasting = (_field(view, "lasting", _PASSING, choices=choices),) if fighter.sheet_id else ()
    return PanelForm(voice.plain("gm-form-other-effect", name=fighter.name), (*fields, *lasting))


def _modifier_example(view: GmView) -> str:
    modifiers = (modifier for effect in view.loaded.ruleset.usual_effects for modifier in effect.modifiers)
    return next((f"{view.voice.word(view.fight.label(key))}{amount:+}" for key, amount in modifiers), "")


def _sides(view: GmView) -> tuple[Choice, ...]:
    known = dict.fromkeys((FOES, PLAYERS, *(fighter.side for fighter in view.fight.present())))
    return tuple(Choice(side, str(side_name(side, view.voice))) for side in known)


async def command_from(view: GmView, number: int, key: str, texts: Sequence[str]) -> CommandSource:
    """Returns the command that a sent form stands for: the one that its slash command would make."""
    verb, _, argument = key.partition("_")
    first, second, third, fourth, fifth, *_ = (*(text.strip() for text in texts), *[""] * _MOST_FIELDS)
    if verb == "add":
        sheet, count = (await _creature(view, argument)).name, _whole_number(second, limits.FIGHTERS)
        name, hidden = first or None, fourth == _HIDDEN
        return partial(
            parse.add_npcs, name=name, sheet=sheet, values=None, count=count, side=third, hidden=hidden
        )
    fighter = fighter_in(view.loaded, number)
    if verb in ("damage", "heal") and (gauge := second or fighter.leading_gauge) in fighter.gauges:
        return Adjust(
            target=fighter.name, edits=(Shift(gauge, _amount(first, -1 if verb == "damage" else 1)),)
        )
    if verb == "side":
        return partial(parse.change_side, target=fighter.name, side=second or first)
    if verb == "place":
        return Place(targets=(fighter.name,), at=_position(first))
    if verb != "effect":
        raise Refusal("button-unknown")
    if argument == OTHER_EFFECT:
        typed = effects.TypedEffect(first, _turns(second), fourth or None, third or None, fifth == _LASTING)
        return partial(effects.add, target=fighter.name, typed=typed)
    effect = replace((await _effect(view, argument)).effect, turns=_turns(first))
    return partial(effects.add_as_it_is, target=fighter.name, effect=effect)


def _amount(typed: str, sign: int) -> str:
    """Returns the sum to add to a gauge. The button gives the sign, so `-5` as damage is 5 damage."""
    unsigned = typed.removeprefix("+") if sign > 0 else typed.lstrip("-−–")
    try:
        amount = parse_sum(canonical_sum(unsigned))
    except Refusal:
        amount = None
    if amount is None or amount.minimum < 0 or not amount.maximum:
        raise Refusal("gm-amount-invalid", text=shorten(typed), limit=limits.NUMBER)
    dice = tuple(replace(group, sign=group.sign * sign) for group in amount.dice)
    return str(DiceSum(dice, amount.flat * sign))


def _position(typed: str) -> int:
    """Returns the meters in `14`, `-3` or `14 m`."""
    if (position := typed_number(typed.lower().removesuffix("m"))) is None:
        raise Refusal("gm-position-invalid", text=shorten(typed))
    return position


def _turns(typed: str) -> int | None:
    return _whole_number(typed, limits.NUMBER) if typed else None


def _whole_number(typed: str, most: int) -> int:
    number = int(typed) if typed.isdecimal() and len(typed) <= len(str(most)) else 0
    if not 1 <= number <= most:
        raise Refusal("gm-number-invalid", text=shorten(typed), limit=most)
    return number


async def _creature(view: GmView, key: str) -> lists.OfferedCreature:
    for creature in await lists.creatures(view):
        if creature.key == key:
            return creature
    raise Refusal("gm-entry-gone")


async def _effect(view: GmView, key: str) -> lists.OfferedEffect:
    for offered in await lists.effects(view):
        if offered.key == key:
            return offered
    raise Refusal("gm-entry-gone")
