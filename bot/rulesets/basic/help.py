"""The `/help` topic, with the server's house rules."""

from collections.abc import Iterator

from bot.rulesets.basic.house import BasicHouse
from bot.rulesets.basic.sheet import DODGE_PER_DEX
from bot.text.document import Line
from bot.text.topics import topic_lines
from bot.text.voice import Voice


def explain(voice: Voice, house: BasicHouse) -> Iterator[Line]:
    return topic_lines(
        voice,
        "basic",
        rolls={
            "under": {},
            "critical": {"divisor": house.critical_divisor},
            "fumble": {"face": house.fumble_from},
            "check": {},
        },
        turn={"order": {}, "attack": {}, "ties": {}, "alone": {}},
        blow={
            "defenses": {"factor": DODGE_PER_DEX},
            "penalty": {"penalty": house.defense_penalty},
            "critical": {},
            "damage": {},
            "riposte": {},
            "reactions": {},
        },
    )
