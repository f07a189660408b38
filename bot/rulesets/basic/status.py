"""What a fighter keeps between commands."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.core.fight import Fight
from bot.core.fighter import Fighter
from bot.core.state import Blank
from bot.rulesets.basic.house import BasicHouse
from bot.rulesets.basic.sheet import BasicSheet


@dataclass
class Status:
    # Rolled this turn. Unlike `Fighter.played`, it tells nothing of what is only declared.
    attacks_rolled: int = 0
    # Rolled this round.
    defenses_rolled: int = 0


BasicFighter: TypeAlias = Fighter[BasicSheet, Status]
BasicFight: TypeAlias = Fight[BasicSheet, Status, BasicHouse, Blank]
