"""What may be tried in close combat, and at what share of the talent."""

from typing import Literal, TypeAlias

from bot.rulesets.matrix.sheet import Talent

Maneuver: TypeAlias = Literal["strike", "disarm", "subdue", "zone", "knockout", "botte"]

# In percent. A talent that is not listed cannot try the maneuver.
SHARES: dict[Maneuver, dict[Talent, int]] = {
    "strike": {"unarmed": 100, "blades": 100},
    "disarm": {"unarmed": 30, "blades": 20},
    "subdue": {"unarmed": 20},
    "zone": {"blades": 20},
    "knockout": {"unarmed": 10, "blades": 10},
    "botte": {"blades": 10},
}
DAMAGING: tuple[Maneuver, ...] = ("strike", "zone", "botte")
CONDITION_LEFT: dict[Maneuver, str] = {"disarm": "disarmed", "subdue": "held"}
