"""What actions share in reading the options that were typed."""

from bot.core.names import lookup, shorten
from bot.core.phrases import Phrase, Refusal, phrase
from bot.rulesets.pa.status import PaFight, PaFighter


def aimed(action: Phrase, target: str | None) -> Phrase:
    """An action with its target as typed."""
    return action if target is None else phrase("pa-aimed", action=action, target=shorten(target))


def refuse_given(action: Phrase, **options: object) -> None:
    """An option that this action has no use for is refused, rather than ignored."""
    for option, value in options.items():
        if value is not None:
            raise Refusal("pa-option-unused", action=action, option=Phrase(f"pa-option-unused.{option}"))


def refuse_against(against: int | None) -> None:
    if against is not None:
        raise Refusal("against-in-fight")


def refuse_if_held(actor: PaFighter) -> None:
    if actor.has("held"):
        raise Refusal("actor-held", name=actor.name)


def if_lower(option: str, typed: int | None, usual: int) -> dict[str, int | str]:
    """A threshold is a favor when it is below the usual one."""
    return {option: typed} if typed is not None and typed < usual else {}


def if_positive(option: str, typed: int) -> dict[str, int | str]:
    return {option: f"+{typed}"} if typed > 0 else {}


def split_names(fight: PaFight, typed: str) -> list[str]:
    """Names parted by commas. A fighter's name may hold one itself, so the longest known is taken."""
    pieces, names, present = [piece for piece in typed.split(",") if piece.strip()], [], fight.present()
    while pieces:
        known = (n for n in range(len(pieces), 1, -1) if lookup(",".join(pieces[:n]), present))
        length = next(known, 1)
        names.append(",".join(pieces[:length]).strip())
        del pieces[:length]
    return [typed] if lookup(typed, present) or not names else names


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
