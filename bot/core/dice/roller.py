"""The second stage: from a tree to an outcome, under one budget of dice."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.core import limits, names
from bot.core.dice.outcome import Detail, Outcome, Result, RolledPool, Verdict
from bot.core.dice.pools import apply_modifiers
from bot.core.dice.source import Dice, RecordedDice
from bot.core.dice.syntax import Chain, Check, Negation, Node, Notation, Pool, bounded
from bot.core.phrases import Refusal

ROLL_LABEL = "roll"


def roll(notation: Notation, dice: Dice, values: Mapping[str, int] | None = None) -> Outcome:
    """`values` answers the `@keys`, in any case and with or without accents."""
    outcome = Outcome(notation, [], [], resolve_keys(notation, values or {}) if notation.keys else {})
    root, check = notation.expression.root, notation.check
    for _ in range(notation.repeats):
        details: list[Detail] = []
        total = _evaluate(root, dice, outcome, details)
        verdict = _judge(check, total, dice, outcome) if check else None
        outcome.results.append(Result(total, details, verdict))
    return outcome


def replay(notation: Notation, draws: Sequence[int], values: Mapping[str, int] | None = None) -> Outcome:
    """The outcome that recorded those draws. Raises `ValueError` if they belong to another roll."""
    outcome = roll(notation, RecordedDice(draws), values)
    if len(outcome.draws) != len(draws):
        raise ValueError(f"{notation.text!r} leaves some of its recorded draws unused")
    return outcome


def resolve_keys(notation: Notation, values: Mapping[str, int]) -> dict[str, int]:
    """The value of each of the notation's keys, or a refusal that suggests a known one."""
    folded = {names.fold(key): value for key, value in values.items()}
    for key in notation.keys:
        if not values:
            raise Refusal("dice-no-sheet", name=names.shorten(key))
        if names.fold(key) not in folded:
            raise names.unknown(key, list(values), "dice-key")
    return {key: bounded(folded[names.fold(key)]) for key in notation.keys}


def _judge(check: Check, total: int, dice: Dice, outcome: Outcome) -> Verdict:
    details: list[Detail] = []
    target = _evaluate(check.target.root, dice, outcome, details)
    return Verdict(check.succeeds(total, target), check.margin(total, target), target, details)


def _evaluate(node: Node, dice: Dice, outcome: Outcome, details: list[Detail]) -> int:
    if isinstance(node, Pool):
        faces = _draw(node.count, node.faces, dice, outcome.draws)
        if node.modifiers is None:
            details.append(RolledPool(node, faces))
            return sum(faces)
        draw_more = partial(_draw, 1, node.faces, dice, outcome.draws)
        value, rolled = apply_modifiers(node.modifiers, faces, draw_more)
        details.append(RolledPool(node, faces, rolled))
        return bounded(value)
    if isinstance(node, Chain):
        value = _evaluate(node.first, dice, outcome, details)
        for operator, operand in node.rest:
            other = operand if isinstance(operand, int) else _evaluate(operand, dice, outcome, details)
            if operator == "+":
                value += other
            elif operator == "-":
                value -= other
            elif operator == "*":
                value *= other
            elif other:
                value //= other
            else:
                raise Refusal("dice-division-by-zero")
            bounded(value)
        return value
    if isinstance(node, int):
        return node
    if isinstance(node, Negation):
        return -_evaluate(node.operand, dice, outcome, details)
    details.append(outcome.values[node.key])
    return outcome.values[node.key]


def _draw(count: int, faces: range, dice: Dice, draws: list[int]) -> list[int]:
    if len(draws) + count > limits.DICE_PER_COMMAND:
        raise Refusal("dice-limit-dice", limit=limits.DICE_PER_COMMAND)
    drawn = dice.roll(count, len(faces), who="", label=ROLL_LABEL)
    draws += drawn
    return drawn if faces.start == 1 else _as_faces(drawn, faces)


def _as_faces(drawn: list[int], faces: range) -> list[int]:
    return [faces[draw - 1] for draw in drawn]
