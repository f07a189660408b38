"""What `/gm effect` suggests. These effects and their figures are ours, not the rulebook's."""

from bot.core.edits import Shift
from bot.core.fighter import Effect

USUAL_EFFECTS = (
    Effect("poison", turns=3, each_turn=(Shift("energy", "-2"),)),
    Effect("burning", turns=2, each_turn=(Shift("energy", "-1d6"),)),
    Effect("second_wind", turns=3, each_turn=(Shift("energy", "2"),)),
    Effect("dazzled", turns=1, modifiers=(("dexterity", -2),)),
    Effect("entangled", turns=2, modifiers=(("agility", -2),)),
    Effect("rage", turns=3, modifiers=(("strength", 2), ("agility", -1))),
)
