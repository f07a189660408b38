"""The format's keys and keywords: each one in English, then its spellings in French and any others."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from bot.core.base.names import fold
from bot.core.base.phrases import Phrase, phrase

Keywords: TypeAlias = Mapping[str, tuple[str, ...]]

_ABOUT = {"about": ("présentation", "description")}
_LIMITS = {"cost": ("coût",), "uses": ("utilisations",), "requires": ("exige",)}

FILE_KEYS: Keywords = {
    "estoc": ("estoc",),
    "name": ("nom",),
    **_ABOUT,
    "credit": ("crédit",),
    "stats": ("caractéristiques",),
    "derived": ("calculées",),
    "gauges": ("jauges",),
    "items": ("objets",),
    "tables": ("tables",),
    "dice": ("dés",),
    "effects": ("effets",),
    "order": ("ordre",),
    "actions per turn": ("actions par tour",),
    "rounding": ("arrondi",),
    "out when": ("hors de combat si",),
    "wins when": ("gagne si",),
    "round limit": ("limite de rounds",),
    "actions": ("actions",),
    "routines": ("routines",),
    "samples": ("exemples",),
}
GAUGE_KEYS: Keywords = {"max": ("max", "maximum"), "start": ("départ",), "each turn": ("par tour",)}
EFFECT_KEYS: Keywords = {
    "turns": ("tours",),
    "modifiers": ("modificateurs",),
    "each turn": ("par tour",),
    "condition": ("condition",),
}
SAMPLE_KEYS: Keywords = {"characters": ("personnages",), "foes": ("adversaires",)}
ACTION_KEYS: Keywords = {
    **_ABOUT,
    "target": ("cible",),
    "targets": ("cibles",),
    "with": ("avec",),
    **_LIMITS,
    "takes": ("prend",),
    "cooldown": ("recharge",),
    "range": ("portée",),
}
OPTION_KEYS: Keywords = _LIMITS
STEP_KEYS: Keywords = {
    "roll": ("jet",),
    "target rolls": ("jet de la cible",),
    "against": ("contre",),
    "at least": ("au moins",),
    "at most": ("au plus",),
    "results": ("résultats",),
    "damage": ("dégâts",),
    "heal": ("soin",),
    "loses": ("perd",),
    "gains": ("gagne",),
    "target loses": ("cible perd",),
    "target gains": ("cible gagne",),
    "gets": ("reçoit",),
    "target gets": ("cible reçoit",),
    "sheds": ("retire",),
    "target sheds": ("cible retire",),
    "let": ("soit",),
    "if": ("si",),
    "then": ("alors",),
    "else": ("sinon",),
    "chooses": ("choisit",),
    "target chooses": ("cible choisit",),
    "do": ("faire",),
    "text": ("texte",),
    "outcome": ("issue",),
    "stop": ("stop",),
    "steps": ("étapes",),
}

TARGETS: Keywords = {
    "foe": ("adversaire",),
    "ally": ("allié",),
    "self": ("soi",),
    "anyone": ("quiconque",),
    "all foes": ("tous les adversaires",),
    "all allies": ("tous les alliés",),
}
ROUNDINGS: Keywords = {"down": ("inférieur",), "nearest": ("proche",), "up": ("supérieur",)}
YES_OR_NO: Keywords = {"yes": ("oui",), "no": ("non",)}
OUTCOMES: Keywords = {
    "critical": ("critique",),
    "fumble": ("maladresse",),
    "success": ("réussite",),
    "partial": ("partielle",),
    "failure": ("échec",),
    "miss": ("raté",),
    "defense": ("défense",),
}
VERDICTS: Keywords = {"success": ("réussite",), "failure": ("échec",), "tie": ("égalité",)}
ELSE: Keywords = {"else": ("sinon",)}
FIGHTERS: Keywords = {"self": ("soi",), "target": ("cible",)}
ACTION_VALUES: Keywords = {
    "roll": ("jet",),
    "natural": ("naturel",),
    "margin": ("marge",),
    "round": ("round",),
}
ITEM_EFFECT: Keywords = {"effect": ("effet",)}
DAMAGE_WORD: Keywords = {"damage": ("dégâts",)}


def keyword_of(typed: str, keywords: Keywords) -> str | None:
    """Returns the English spelling of a keyword that was typed in either language."""
    folded = fold(typed.replace("_", " "))
    return next(
        (key for key, others in keywords.items() if folded == key or folded in map(fold, others)), None
    )


def spellings_of(keywords: Keywords) -> list[str]:
    return [spelling for key, others in keywords.items() for spelling in (key, *others)]


def in_each_language(keywords: Keywords, keys: Iterable[str] | None = None) -> tuple[Phrase, ...]:
    """Returns keywords as phrases, which a reader sees in their own language."""
    return tuple(phrase("rules-keyword", key=key, label=keywords[key][0]) for key in keys or keywords)
