"""What `/gm effect` suggests. These effects and their figures are ours, not the rulebook's."""

from bot.core.edits import Shift
from bot.core.fighter import Effect

USUAL_EFFECTS = (
    Effect("poison", turns=3, each_turn=(Shift("hp", "-3"),)),
    Effect("burning", turns=2, each_turn=(Shift("hp", "-1d6"),)),
    Effect("regeneration", turns=3, each_turn=(Shift("hp", "3"),)),
    Effect("haste", turns=2, modifiers=(("pa", 2),)),
    Effect("blindness", turns=1, modifiers=(("physical", -20), ("magical", -20))),
    Effect("blessing", turns=3, modifiers=(("physical", 10), ("magical", 10))),
)
