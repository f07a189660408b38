"""What `/gm effect` suggests. These effects and their figures are ours, not the rulebook's."""

from bot.core.edits import Shift
from bot.core.fighter import Effect

USUAL_EFFECTS = (
    Effect("poison", turns=3, each_turn=(Shift("hp", "-1"),)),
    Effect("burning", turns=2, each_turn=(Shift("hp", "-1d3"),)),
    Effect("regeneration", turns=3, each_turn=(Shift("hp", "1"),)),
    Effect("entangled", turns=2, modifiers=(("dodge", -20),)),
    Effect("ward", turns=3, modifiers=(("armor", 2),)),
)
