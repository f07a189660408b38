"""Options that an action has no use for, and those that name someone to help."""

from bot.core.phrases import Phrase, Refusal
from bot.rulesets.pa.status import PaFight, PaFighter


def refuse_given(action: Phrase, **options: object) -> None:
    """An option that this action has no use for is refused, rather than ignored."""
    for option, value in options.items():
        if value is not None:
            raise Refusal("pa-option-unused", action=action, option=Phrase(f"pa-option-unused.{option}"))


def recipient(fight: PaFight, name: str | None, actor: PaFighter) -> PaFighter:
    """Someone to help, who may be out; by default, the actor."""
    target = actor if name is None else fight.find(name)
    if target.has("fled"):
        raise Refusal("target-fled", name=target.name)
    return target


def standing_recipient(fight: PaFight, name: str | None, actor: PaFighter) -> PaFighter:
    target = recipient(fight, name, actor)
    if target.out:
        raise Refusal("target-out", name=target.name)
    return target
