"""What `/gm effect` suggests. These effects and their figures are ours, not the rulebook's."""

from bot.core.edits import Shift
from bot.core.fighter import Effect

USUAL_EFFECTS = (
    Effect("poison", turns=3, each_turn=(Shift("hp", "-2"),)),
    Effect("burning", turns=2, each_turn=(Shift("hp", "-1d6"),)),
    Effect("regeneration", turns=3, each_turn=(Shift("hp", "2"),)),
    Effect("exposed", turns=2, modifiers=(("defense_bonus", -2),)),
    Effect("ward", turns=3, modifiers=(("armor", 2),)),
)
