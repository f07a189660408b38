"""Finds what a marked phrase says is done, from its grammar alone, whatever the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.core.base import limits
from bot.core.model.fighter import AnyFighter
from bot.core.prose.clauses import Clause, clauses_of, has_other_subject
from bot.core.prose.tokens import TIMES, Token
from bot.core.prose.word_lists import ARRIVING, ATTACK_VERBS, MOVE_VERBS
from bot.core.sheets.sheet import Item

METERS = "meters"


@dataclass(slots=True)
class Statement:
    """One thing that a mark says is done. With `is_doubtful`, the words may well mean something else."""

    # With several, the phrase may mean any of them. "" stands for an item that is named with no verb.
    verbs: tuple[str, ...]
    # The words of each verb in the phrase, for rules that tell apart two words of one meaning.
    verb_words: list[tuple[str, ...]] = field(default_factory=list)
    details: set[str] = field(default_factory=set)
    # For each name in the phrase, the fighters that it may stand for.
    fighters: list[tuple[AnyFighter, ...]] = field(default_factory=list)
    # The names are joined by "and".
    is_on_all: bool = False
    items: list[Item] = field(default_factory=list)
    # What the player says that it costs, by gauge, and its length in `METERS`.
    figures: dict[str, int] = field(default_factory=dict)
    body_part: str | None = None
    times: int = 1
    is_doubtful: bool = False

    def items_of(self, kind: str) -> list[Item]:
        return [item for item in self.items if item.key == kind]


def statements_in(
    tokens: Sequence[Token], actor: AnyFighter, *, is_doubtful: bool = False
) -> list[Statement]:
    """Returns what a mark says is done, in order. With `is_doubtful`, none of it is sure."""
    found: list[Statement] = []
    waiting: list[Token] = []
    for clause in clauses_of(tokens):
        verbs = clause.verbs()
        if clause.is_denied(actor):
            # In "feint de reculer et de frapper", the denial may reach the next verb too.
            is_doubtful |= bool(verbs)
            # In "attaque (feinte)", it takes back the one before.
            if found and clause.opened_by == "opening":
                found[-1].is_doubtful = True
        elif not verbs and found and not (clause.opened_by == "then" and clause.has("item")):
            _add_clause(found[-1], clause, actor)
        elif not (verbs or clause.names_an_action() or clause.points_a_weapon()):
            waiting += clause.tokens
            is_doubtful |= has_other_subject(clause.tokens, actor) and clause.has("unknown")
        else:
            is_weapon_alone = not verbs and not clause.names_an_action()
            statement = Statement(verbs or ("attack" if is_weapon_alone else "",))
            statement.is_doubtful = is_doubtful or clause.is_doubtful()
            _add_tokens(statement, clause.tokens, actor)
            _inherit(statement, _statement_of(waiting, actor))
            _append(found, statement, clause)
            waiting = []
    for statement in found:
        # Nobody writes a cost beside mere emphasis.
        statement.is_doubtful &= is_doubtful or statement.figures.keys() <= {METERS} or not _all_sure(tokens)
    meant = (each for each in found if not _is_figure_of_speech(each, actor, tokens))
    return [each for each in meant for _ in range(min(each.times, limits.ACTIONS_PER_POST + 1))]


def _is_figure_of_speech(statement: Statement, actor: AnyFighter, tokens: Sequence[Token]) -> bool:
    """Returns whether nothing ties the words to this fight: "esquive la question", "tire Bran du sommeil"."""
    named = [fighter for group in statement.fighters for fighter in group]
    has_item = any(item.key != "weapon" for item in statement.items)
    if has_item or statement.figures or any(fighter.side != actor.side for fighter in named):
        return False
    has_unknown = any(token.part == "unknown" for token in tokens)
    if named and has_unknown and statement.verbs[0] in ATTACK_VERBS:
        return True
    # "attaque le gobelin" is worth a question, and so is a verb that was only mistyped.
    has_object = [token.part for token in tokens[1:3]] == ["article", "unknown"]
    is_plain = (statement.verbs == ("attack",) and has_object) or len(tokens) == 1
    return statement.is_doubtful and not is_plain


def _all_sure(tokens: Sequence[Token]) -> bool:
    return all(token.is_sure for token in tokens if token.part == "item")


def _statement_of(tokens: Sequence[Token], actor: AnyFighter) -> Statement:
    statement = Statement(())
    _add_tokens(statement, tokens, actor)
    return statement


def _add_tokens(statement: Statement, tokens: Sequence[Token], actor: AnyFighter) -> None:
    """Adds what the tokens name to the statement."""
    statement.verb_words += (token.words for token in tokens if token.part == "verb")
    for at, token in enumerate(tokens):
        if token.part == "detail":
            statement.details.add(token.key)
        elif token.part == "direction" and token.typed.lower() in ARRIVING:
            statement.details.add("at")
        elif token.part == "potion":
            statement.details.add("potion")
        elif token.part == "verb" and token.typed.lower().startswith(("punch", "kick")):
            statement.details.add("bare_hands")
        elif token.key == TIMES:
            statement.times = token.number
        elif token.part == "figure":
            statement.figures[token.key] = token.number
        elif token.part == "body_part":
            statement.body_part = token.typed
        elif token.part == "item":
            # A second word of the same name narrows it down.
            shared = [item for item in statement.items if item in token.items]
            statement.items = shared or [*statement.items, *token.items]
        elif token.part == "fighter":
            _add_fighters(statement, token, tokens[at - 1] if at else None, actor)


def _add_fighters(statement: Statement, name: Token, previous: Token | None, actor: AnyFighter) -> None:
    """Adds those whom a name stands for. A name right after another narrows it down, as in "chef orc"."""
    others = tuple(fighter for fighter in name.fighters if fighter is not actor)
    if others and previous and previous.part == "fighter" and statement.fighters:
        both = tuple(f for f in others if any(f is other for other in statement.fighters[-1]))
        statement.fighters[-1:] = [both] if both else [statement.fighters[-1], others]
    elif others and others not in statement.fighters:
        statement.fighters.append(others)
    elif not others and previous:
        statement.details.add("oneself")
        statement.is_doubtful |= previous.key in ATTACK_VERBS


def _add_clause(statement: Statement, clause: Clause, actor: AnyFighter) -> None:
    """Adds a clause with no verb, such as "(6 PA)" or "et le loup", to the statement before it."""
    added = _statement_of(clause.tokens, actor)
    if clause.has("unknown") and clause.opened_by != "opening":
        # "et insulte le loup" is about something else.
        statement.figures |= added.figures
        return
    statement.is_on_all |= bool(statement.fighters and added.fighters) and clause.opened_by != "opening"
    _add_tokens(statement, clause.tokens, actor)


def _inherit(statement: Statement, earlier: Statement) -> None:
    """Gives the statement the target and the weapon of earlier words: "dégaine son arc et tire"."""
    if statement.verbs[0] in (*ATTACK_VERBS, *MOVE_VERBS, "give") or not earlier.verbs:
        statement.fighters = statement.fighters or list(earlier.fighters)
    statement.items = statement.items or earlier.items_of("weapon")


def _append(found: list[Statement], statement: Statement, clause: Clause) -> None:
    """Adds a statement, or merges it with the last one if both tell the same action."""
    if not found:
        found.append(statement)
        return
    last = found[-1]
    _inherit(statement, last)
    only_leads = last.verbs[0] in ("deliver", "charge", "aim") and not last.items_of("spell")
    is_same_kind = last.verbs == statement.verbs or {*last.verbs, *statement.verbs} <= set(ATTACK_VERBS)
    is_restated = is_same_kind and clause.opened_by == "comma" and statement.fighters == last.fighters
    # "tourne les talons et détale"
    if last.verbs == ("flee",) and statement.verbs[0] in ("flee", "move") and not statement.fighters:
        return
    # "sort sa potion et la boit"
    is_used = statement.verbs[0] in ("use", "give", "deliver") and not statement.items_of("consumable")
    if is_used and last.items_of("consumable") and last.verbs[0] in ("", "draw", "take", "pick_up"):
        found[-1] = replace(statement, items=last.items, is_doubtful=False)
    elif clause.opened_by == "opening" or is_restated or (only_leads and statement.verbs[0] in ATTACK_VERBS):
        statement.details |= last.details
        statement.times = max(statement.times, last.times)
        statement.items = statement.items or last.items
        statement.figures = last.figures | statement.figures
        statement.body_part = statement.body_part or last.body_part
        found[-1] = statement
    else:
        found.append(statement)
