"""What these rules remember between two exchanges."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.core.fight import Fight
from bot.core.fighter import Fighter
from bot.core.sheet import HouseRules
from bot.rulesets.matrix.sheet import MatrixSheet

World: TypeAlias = Literal["matrix", "real"]


@dataclass
class Status:
    """The fighter's latest unbroken run of aiming: how many rounds, and the last of them."""

    rounds_aimed: int = 0
    last_aimed: int = 0


@dataclass
class Scene:
    world: World = "matrix"


class MatrixHouse(HouseRules):
    """No house rule here has a figure to set."""

    ruleset = "matrix"


MatrixFighter: TypeAlias = Fighter[MatrixSheet, Status]
MatrixFight: TypeAlias = Fight[MatrixSheet, Status, MatrixHouse, Scene]
