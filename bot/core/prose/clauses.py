"""Cuts a marked phrase into clauses, and tells whether each one is denied or doubtful."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from bot.core.model.fighter import AnyFighter
from bot.core.prose.tokens import Token
from bot.core.prose.word_lists import ATTACK_VERBS, DEFENSE_VERBS, LEADING_VERBS, MOVE_VERBS, PASSIVE_HELPERS

_SEPARATORS = ("opening", "comma", "and", "then")
# Any verb may lead to these: "plonge à couvert", "applique un garrot".
_UNMISTAKABLE_VERBS = ("cover", "stand", "first_aid", "reload")
_COMPLEMENTS = ("fighter", "item", "object", "potion", "body_part", "verb", "detail")


@dataclass(slots=True)
class Clause:
    # The part of the separator before it.
    opened_by: str
    tokens: list[Token]
    # Words that are about something else were left out of its end.
    is_cut: bool = False

    def has(self, *parts: str) -> bool:
        return any(token.part in parts for token in self.tokens)

    def verbs(self) -> tuple[str, ...]:
        """Returns the verbs that may be its own: not those that lead up to one, nor its objects."""
        verbs: list[str] = []
        for before, token in pairwise((Token("then"), *self.tokens)):
            # "pare le coup" and "encoche une flèche"
            is_object = any(verb not in (*LEADING_VERBS, *ATTACK_VERBS) for verb in verbs) and (
                before.part == "article" or verbs[0] in DEFENSE_VERBS
            )
            is_left_out = before.part == "without" or (is_object and token.key in (*ATTACK_VERBS, "cast"))
            if token.part == "verb" and not (verbs and is_left_out):
                verbs.append(token.key)
        verbs = [verb for verb in verbs if verb not in LEADING_VERBS] or verbs[-1:]
        attacks = [verb for verb in verbs if verb in ATTACK_VERBS]
        most_precise = max(attacks, key=ATTACK_VERBS.index, default="attack")
        return tuple(dict.fromkeys(most_precise if verb in attacks else verb for verb in verbs))

    def names_an_action(self) -> bool:
        """Returns whether it names a spell or a consumable, which needs no verb."""
        items = (item for token in self.tokens for item in token.items)
        return self.has("potion") or any(item.key != "weapon" for item in items)

    def points_a_weapon(self) -> bool:
        """Returns whether it reads like "sa rapière sur l'orc", which needs no verb either."""
        wanted = ("item", "direction", "body_part", "fighter")
        parts = [token.part for token in self.tokens if token.part in wanted]
        return parts[:1] == ["item"] and parts[-1:] == ["fighter"] and bool(parts[1:-1])

    def is_denied(self, actor: AnyFighter) -> bool:
        """Returns whether it says that something is not done, or that someone else does it."""
        tokens, places = self.tokens, self._places("verb")
        if not places:
            return self.has("denial", "late_denial", "intention")
        at = places[0]
        # "lance une fausse attaque", but not "frappe sans viser"
        leading = tokens[: places[-1] if tokens[at].key in LEADING_VERBS else at]
        if denies_what_follows(leading, is_defense=self.verbs()[0] in DEFENSE_VERBS):
            return True
        following = [token.part for token in tokens[at + 1 : at + 5] if token.part != "article"]
        # "l'attaque de l'orc"
        is_anothers = at > 0 and tokens[at - 1].part == "article" and following[:2] == ["of", "fighter"]
        is_denied_late = following[:1] in (["late_denial"], ["denial"])
        subject = tokens[: places[-1]] if self.verbs()[0] in (*ATTACK_VERBS, *DEFENSE_VERBS) else []
        if self._is_passive(at) or (
            subject and subject[-1].part == "fighter" and has_other_subject(subject[-1:], actor)
        ):
            return True
        return is_anothers or is_denied_late or has_other_subject(tokens[:at], actor)

    def is_doubtful(self) -> bool:
        """Returns whether its words may well mean something other than an action: "frappe le sol"."""
        tokens = self.tokens
        if not all(token.is_sure for token in tokens if token.part in ("verb", "item", "object")):
            return True
        at = self._places("verb", "item", "potion")[0]
        if not self.has("verb"):
            # "glisse sa dague entre les côtes de l'orc", "Boule de feu sur l'orc"
            is_aimed = self.has("fighter") and (self.has("body_part") or self.names_an_action())
            # "tombe de sommeil", "sous l'égide d'Iris"
            is_governed = (
                any(token.part in ("of", "direction") for token in tokens[:at])
                and tokens[0].typed.lower() != "a"
            )
            return (self.has("unknown") and not is_aimed) or (is_governed and self.names_an_action())
        # "prend un coup", "frappée de stupeur", "parée de bijoux"
        is_participle = at == 0 and tokens[0].typed.endswith(("é", "ée"))
        if is_participle and (self.has("unknown") or self.verbs()[0] in ATTACK_VERBS):
            return True
        if tokens[at].key == "take" and self.verbs()[0] in ATTACK_VERBS:
            return True
        # "attaque tout sauf l'orc", "the cut"
        is_bare_noun = len(tokens) == at + 1 and tokens[0].typed.lower() == "the"
        return self.has("denial") or is_bare_noun or self._has_unknown_lead(at) or self._has_unknown_sequel()

    def _is_passive(self, at: int) -> bool:
        """Returns whether the blow at that place is undergone: "est frappée", "se fait attaquer"."""
        verb, before = self.tokens[at], [token.typed.lower() for token in self.tokens[:at]]
        if verb.key not in ATTACK_VERBS or verb.typed.endswith("ing") or before[-2:] == ["s", "est"]:
            return False
        return bool(before) and (
            before[-1] in PASSIVE_HELPERS or before[-2:] in (["se", "fait"], ["se", "fit"])
        )

    def _places(self, *parts: str) -> list[int]:
        return [at for at, token in enumerate(self.tokens) if token.part in parts]

    def _has_unknown_lead(self, at: int) -> bool:
        """Returns whether an unknown word governs the verb at that place, as "rêve" in "rêve de frapper"."""
        verb = self.tokens[at]
        before = [token for token in self.tokens[:at] if token.part not in ("filler", "detail")]
        parts, has_name = [token.part for token in before], self.has("fighter", "item")
        if verb.key == "shoot" and parts[-1:] == ["direction"] and not has_name:
            # "se tient à carreau"
            return True
        # "roule pour esquiver", "spends the second aiming"
        if parts[-1:] == ["manner"] or verb.key in _UNMISTAKABLE_VERBS or verb.typed.endswith("ing"):
            return False
        # "kneels to heal Bran", "tente une estocade contre l'orc", "une belle estocade contre l'orc"
        if has_name and any(token.typed.lower() in ("to", "un", "une", "a", "an") for token in before[-2:]):
            return False
        # "d'un geste, frappe l'orc", but not "d'un ton tranchant"
        return "unknown" in (
            takewhile(lambda part: part not in ("manner", "of"), parts) if has_name else parts
        )

    def _has_unknown_sequel(self) -> bool:
        """Returns whether the last verb is followed by an unknown object, or aimed at one."""
        last = self._places("verb")[-1]
        verb, after = self.tokens[last].key, self.tokens[last + 1 :]
        if verb in (*ATTACK_VERBS, *MOVE_VERBS, "cover") and not self.has("fighter"):
            # "coup de foudre", "un coup d'épée dans l'eau", "it struck her as odd"
            aimed = [] if verb == "cover" else list(dropwhile(lambda token: token.part != "direction", after))
            is_idiom = [token.part for token in after[:2]] in (
                ["of", "unknown"],
                ["of", "body_part"],
            ) or self.is_cut
            if is_idiom or _has_unknown_object(aimed, is_anchored=False):
                return True
        # "pare au plus pressé", but not "esquive sur le côté"
        needs_name = verb in (*ATTACK_VERBS, *MOVE_VERBS, *LEADING_VERBS) or any(
            token.typed.lower() in ("à", "au", "aux") for token in after[:1]
        )
        return _has_unknown_object(after, is_anchored=self.has("fighter", "item") or not needs_name)


def clauses_of(tokens: Iterable[Token]) -> Iterator[Clause]:
    clause = Clause("then", [])
    for token in tokens:
        if token.part in _SEPARATORS:
            if clause.tokens:
                yield clause
            clause = Clause(token.part if clause.tokens or token.part == "then" else clause.opened_by, [])
        elif (token.part == "aside" and clause.tokens) or (token.part == "denial" and _is_complete(clause)):
            clause.is_cut = True
        elif not clause.is_cut or token.part == "figure":
            clause.tokens.append(_in_context(token, clause))
    if clause.tokens:
        yield clause


def denies_what_follows(tokens: Sequence[Token], *, is_defense: bool = False) -> bool:
    last_clause = takewhile(lambda token: token.part not in _SEPARATORS, reversed(tokens))
    said = [token.part for token in last_clause if token.part != "filler"]
    if "intention" in said and not is_defense:
        return True
    return "denial" in said or said[:1] in (["without"], ["late_denial"])


def has_other_subject(tokens: Sequence[Token], actor: AnyFighter) -> bool:
    first = next((token for token in tokens if token.part not in ("article", "filler")), None)
    return (
        first is not None and first.part == "fighter" and all(named is not actor for named in first.fighters)
    )


def ends_with_another(tokens: Sequence[Token], actor: AnyFighter) -> bool:
    """Returns whether a verb that came next would be another fighter's: "l'orc", "dit à Bran de"."""
    kept = [token for token in tokens if token.part not in ("of", "direction") and token.key != "oneself"]
    return bool(kept) and has_other_subject(kept[-1:], actor)


def _is_complete(clause: Clause) -> bool:
    """Returns whether a clause has its verb and its target, so that "plutôt que…" adds nothing to it."""
    return clause.has("verb") and clause.has("fighter") and clause.verbs()[0] not in LEADING_VERBS


def _in_context(token: Token, clause: Clause) -> Token:
    """Returns the token, or an unknown word if what comes before shows that it is not what it seems."""
    if not clause.has("verb"):
        return token
    # "frappe à la porte"
    is_noun = token.key == "deliver" and clause.tokens[-1].part == "article"
    # Beside a verb that is rightly spelled, "forces" is not a slip for "fonces".
    is_guess = (
        token.is_misspelled and token.part in ("verb", "denial") and clause.verbs()[0] not in LEADING_VERBS
    )
    return Token("unknown") if is_noun or is_guess else token


def _has_unknown_object(after_verb: Sequence[Token], *, is_anchored: bool) -> bool:
    """Returns whether the words open with an unknown direct object or, unless anchored, any unknown one."""
    kept = (
        t for t in after_verb if t.part not in ("filler", "detail", "figure") or t.key in ("weapon", "ally")
    )
    parts = [token.part for token in kept]
    leading = list(takewhile(lambda part: part in ("article", "direction", "unknown"), parts))
    if "unknown" not in leading:
        return False
    first, following = leading.index("unknown"), next(iter(parts[len(leading) :]), None)
    # "le grand orc"
    if set(leading[first:]) == {"unknown"} and following in _COMPLEMENTS:
        return False
    return leading[:first] == ["article"] or not is_anchored
