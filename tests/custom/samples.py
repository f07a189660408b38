from bot.core.engine.advance import look_at, new_state
from bot.core.engine.roster import add_fighter
from bot.services.shared.known_effects import effects_of_sample
from bot.text.voice import Voice


def sample_fight(ruleset):
    """Returns a fight of a file's samples that has not begun. Default sheets stand in for missing ones."""
    samples, fight = ruleset.samples("en"), look_at(ruleset.rules, new_state(ruleset.rules))
    for side, sheets in (("players", samples.characters), ("foes", samples.foes)):
        for sheet in sheets[:2] or [ruleset.rules.sheet(name=f"One of the {side}")]:
            add_fighter(fight, sheet, side, effects_of_sample(ruleset, Voice(ruleset.catalogue, "en"), sheet))
    return fight.state
