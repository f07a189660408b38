"""What `/gm effect` suggests. These effects and their figures are ours, not the rulebook's."""

from bot.core.edits import Shift
from bot.core.fighter import Effect

USUAL_EFFECTS = (
    Effect("bleeding", turns=3, each_turn=(Shift("hp", "-1"),)),
    Effect("burning", turns=2, each_turn=(Shift("hp", "-1d3"),)),
    Effect("dazzled", turns=1, modifiers=(("unarmed", -20), ("blades", -20), ("firearms", -20))),
    Effect("doubt", turns=3, modifiers=(("faith", -10),)),
    Effect("conviction", turns=3, modifiers=(("faith", 10),)),
)
