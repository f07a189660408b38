"""The `/help` topic. Its figures come from the tables that the rules use."""

from collections.abc import Iterator

from bot.core.phrases import Phrase, phrase
from bot.rulesets.pa import costs, counters, sheet
from bot.rulesets.pa.house import PaHouse
from bot.text.document import Line
from bot.text.topics import Bullets, topic_lines
from bot.text.voice import Voice


def explain(voice: Voice, house: PaHouse) -> Iterator[Line]:
    return topic_lines(voice, "pa", turn=_turn(), blow=_blow(house), costs=_costs())


def _turn() -> Bullets:
    return {
        "points": {"base": sheet.BASE_POINTS, "step": sheet.APTITUDE_PER_POINT, "most": sheet.MOST_POINTS},
        "armor": sheet.ARMOR_PENALTY,
        "spend": {},
        "stance": {},
        "end": {},
        "alone": {},
    }


def _blow(house: PaHouse) -> Bullets:
    return {
        "aim": {"threshold": house.aim_threshold},
        "attack": {},
        "efficiency": {"usual": sheet.USUAL_DIFFICULTY},
        "defenses": {},
        "counter": {"margin": counters.MARGIN},
        "opportunity": {},
    }


def _costs() -> Bullets:
    priced = (phrase("pa-help-priced", action=Phrase(tag), cost=pa) for tag, pa in costs.MANEUVERS.items())
    return {
        "quick": costs.QUICK_ATTACK,
        "prepared": costs.PREPARED_ATTACK,
        "reload": costs.RELOAD | {"thrown": costs.RELOAD_THROWN},
        "parry": {"shield": costs.PARRY_WITH_SHIELD, "bare": costs.PARRY_WITHOUT_SHIELD},
        "dodge": costs.DODGE,
        "move": costs.MOVE,
        "spell": costs.FIRST_TIER_SPELL,
        "tier": {"levels": sheet.LEVELS_PER_TIER, "tier": costs.PER_TIER, "red": costs.RED_MAGIC},
        "maneuvers": {"maneuvers": tuple(priced)},
        "first-aid": {},
        "mastery": {},
    }
