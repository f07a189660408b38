"""Cuts a marked phrase into tokens: known words, names of fighters and items, and figures."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from bot.core.base.names import fold
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import AnyFighter
from bot.core.prose.lexicon import Lexicon, Meaning, spelled_out, words_of
from bot.core.prose.word_lists import ADVERB_ENDINGS, BLOWS, COUNTS, WEAPON_SORTS
from bot.core.sheets.sheet import Item, items_on

TIMES = "times"
_PUNCTUATION = {"(": "opening", ":": "opening", ")": "comma", ",": "comma"} | dict.fromkeys(";.!+", "then")
_WEAPON_SORTS = [[form[0] for form in spelled_out(words)] for words in WEAPON_SORTS.values()]
_MELEE_WEAPONS = {
    form[0] for key in ("dagger", "axe", "hammer", "mace") for form in spelled_out(WEAPON_SORTS[key])
}
_SHORTEST_NAME_PART = 3
_MOST_DIGITS = 6


@dataclass(slots=True)
class Token:
    """A word or a phrase. `is_sure` is false for a guess.

    Its `part` is `verb`, `detail`, `fighter`, `item`, `figure`, `unknown`, a kind of punctuation, or a key
    of `word_lists.PARTS`. Its `key` says which verb, which detail, or what a figure counts.
    """

    part: str
    key: str = ""
    typed: str = ""
    # Its folded words, once any slip is corrected.
    words: tuple[str, ...] = ()
    # All that a name may stand for.
    fighters: tuple[AnyFighter, ...] = ()
    items: tuple[Item, ...] = ()
    number: int = 0
    is_sure: bool = True
    is_misspelled: bool = False


@dataclass(frozen=True, slots=True)
class _Name:
    named: tuple[AnyFighter | Item, ...]
    is_whole: bool


class Tokenizer:
    """Knows the ruleset's words, the fighters' names, and the items on one fighter's sheet."""

    def __init__(
        self,
        lexicon: Lexicon[Meaning],
        units: Mapping[str, str],
        kinds: Collection[str],
        fight: AnyFight,
        actor: AnyFighter,
    ) -> None:
        self._lexicon, self._units = lexicon, units
        items = (item for item in items_on(actor.base) if item.key in kinds)
        whole: dict[tuple[str, ...], tuple[AnyFighter | Item, ...]] = {}
        parts: dict[tuple[str, ...], tuple[AnyFighter | Item, ...]] = {}
        everything: list[AnyFighter | Item] = [*fight.present(), *items]
        for thing in everything:
            if words := tuple(words_of(fold(thing.name))):
                for ending in ("", "s", "x") if len(words) > 1 else ("",):
                    form = (*words[:-1], words[-1] + ending)
                    whole[form] = (*whole.get(form, ()), thing)
            others = synonyms_of(thing) if isinstance(thing, Item) else ()
            telling = list(dict.fromkeys(filter(self._may_name, (*words, *others))))
            # "son bâton de givre" is not the spell "Trait de givre".
            for word in telling[:1] if isinstance(thing, Item) and thing.key == "spell" else telling:
                for form in ((word,), (word + "s",)):
                    parts[form] = (*parts.get(form, ()), thing)
        names = {words: _Name(named, is_whole=False) for words, named in parts.items()}
        names |= {words: _Name(named, is_whole=True) for words, named in whole.items()}
        self._names = Lexicon(names, misspelled=(words[0] for words in parts))

    def tokens(self, phrase: str) -> list[Token]:
        typed = words_of(unicodedata.normalize("NFC", phrase))
        words, sure = [fold(word) for word in typed], [True] * len(typed)
        for at, word in enumerate(words):
            if not self._is_known(words, at):
                words[at], sure[at] = self._corrected(word)
        return list(self._cut(typed, words, sure))

    def _corrected(self, word: str) -> tuple[str, bool]:
        """Returns the known word that a slip stands for, or else the word itself, and whether it is sure."""
        if name := self._names.meant_by(word) or self._names.swapped(word):
            # A name is known to be in play, so any slip of it will do.
            return name[0], True
        return self._lexicon.meant_by(word) or (word, True)

    def _is_known(self, words: list[str], at: int) -> bool:
        if (
            words[at] in _MELEE_WEAPONS
            or self._names.longest_at(words, at)[0]
            or self._lexicon.longest_at(words, at)[0]
        ):
            return True
        # It may be within a longer phrase, as "abri" in "à l'abri".
        starts = range(max(0, at - 5), at)
        return any(start + self._lexicon.longest_at(words, start)[0] > at for start in starts)

    def _may_name(self, word: str) -> bool:
        """Returns whether one word of a name is enough to stand for it."""
        meaning = self._lexicon.longest_at([word], 0)[1]
        is_free = meaning is None or _is_noun(meaning)
        return is_free and len(word) >= _SHORTEST_NAME_PART and word.isalpha()

    def _cut(self, typed: list[str], words: list[str], sure: list[bool]) -> Iterator[Token]:
        at, previous = 0, Token("then")
        while at < len(words):
            length, token = self._token_at(words, at, previous)
            token.typed, token.is_misspelled = typed[at], length == 1 and fold(typed[at]) != words[at]
            token.words = tuple(words[at : at + length])
            token.is_sure &= all(sure[at : at + length])
            yield token
            at, previous = at + length, token

    def _token_at(self, words: list[str], at: int, previous: Token) -> tuple[int, Token]:
        word = words[at]
        if unit := self._unit_after(words, at):
            return 2, Token("figure", unit, number=int(word))
        if repeated := _repetition(words[at : at + 3]):
            return repeated[0], Token("figure", TIMES, number=repeated[1])
        known, meaning = self._lexicon.longest_at(words, at)
        length, name = self._names.longest_at(words, at)
        if length > 1 and self._unit_after(words, at + length - 1):
            # In "Loup 2 PA", the number is a cost.
            length, name = self._names.longest_at(words[: at + length - 1], at)
        if name and (length > known or (length == known and meaning and _is_name(name, meaning, previous))):
            return length, _name_token(name, words[at + length : at + length + 2], self._lexicon)
        if meaning and meaning.key == "heal" and self._is_adjective(words, at + known, previous):
            return known, Token("detail", "healing")
        if meaning:
            return known, Token(meaning.part, meaning.key)
        if word in _MELEE_WEAPONS:
            # The sheet has no such weapon.
            return 1, Token("object", is_sure=False)
        if word in _PUNCTUATION:
            return 1, Token(_PUNCTUATION[word])
        return 1, Token("filler" if word.endswith(ADVERB_ENDINGS) else "unknown")

    def _is_adjective(self, words: list[str], end: int, previous: Token) -> bool:
        """Returns whether the word before `end` only says which: "healing potion", "sort de soin"."""
        following = self._lexicon.longest_at(words, end)[1] if end < len(words) else None
        return (previous.part == "of" and words[end - 1].startswith("soin")) or (
            following is not None and (following.part == "potion" or following.key == "cast")
        )

    def _unit_after(self, words: list[str], at: int) -> str | None:
        if not words[at].isdecimal() or len(words[at]) > _MOST_DIGITS or at + 1 == len(words):
            return None
        return self._units.get(words[at + 1])


def synonyms_of(item: Item) -> list[str]:
    """Returns the words for a weapon's sort, in both languages, if its name holds one of them."""
    words = set(words_of(fold(item.name))) if item.key == "weapon" else set()
    return [word for sort in _WEAPON_SORTS if words.intersection(sort) for word in sort]


def _repetition(words: list[str]) -> tuple[int, int] | None:
    """Returns the length and the count of an opening such as "3 fois", "x3", or "deux" before "attaques"."""
    first, second = (*words, "")[:2]
    if first in ("twice", "thrice"):
        return 1, 2 + (first == "thrice")
    count, unit = (second, "fois") if first == "x" else (first, second)
    if not (number := COUNTS.get(count) or (count.isdecimal() and len(count) <= _MOST_DIGITS and int(count))):
        return None
    if unit in ("fois", "times", "reprises"):
        return 2, number
    return (1, number) if set(words[1:]) & set(BLOWS) else None


def _is_noun(meaning: Meaning) -> bool:
    return meaning.part in ("object", "potion") or meaning.key == "weapon"


def _is_name(name: _Name, meaning: Meaning, previous: Token) -> bool:
    """Returns whether a word is a name, though it is also a known word: "sa lance", but "lance un sort"."""
    if meaning.part != "verb":
        return name.is_whole or _is_noun(meaning)
    is_spell = any(isinstance(thing, Item) and thing.key == "spell" for thing in name.named)
    return name.is_whole and (is_spell or previous.part in ("article", "of", "direction", "verb"))


def _name_token(name: _Name, following: list[str], lexicon: Lexicon[Meaning]) -> Token:
    items = tuple(thing for thing in name.named if isinstance(thing, Item))
    fighters = tuple(thing for thing in name.named if not isinstance(thing, Item))
    if fighters:
        standing = tuple(fighter for fighter in fighters if fighter.standing)
        return Token("fighter", fighters=standing or fighters)
    # "potion de mana" is not the "Potion de soin".
    parts = [(lexicon.longest_at([word], 0)[1] or Meaning("unknown")).part for word in following]
    is_another = not name.is_whole and parts == ["of", "unknown"]
    return Token("item", items=items, is_sure=not is_another)
