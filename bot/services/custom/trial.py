"""The short simulation of a file's samples that the reply to an install tells of."""

from bot.core.base.names import lookup
from bot.core.base.phrases import Refusal
from bot.core.engine.advance import look_at, new_state
from bot.core.engine.roster import add_fighter
from bot.core.model.fighter import FOES, PLAYERS
from bot.custom.ruleset import CustomRuleset
from bot.odds.simulation import MOST_ROUNDS
from bot.services.shared.app import App, Request
from bot.services.shared.known_effects import effects_of_sample
from bot.services.shared.simulating import simulated
from bot.text.document import Text
from bot.text.voice import Voice

_RUNS, _SECONDS = 100, 2


async def trial_lines(app: App, request: Request, ruleset: CustomRuleset) -> list[Text]:
    """Returns how the first character does against the first foe, or else against another sample."""
    voice, samples = Voice(ruleset.catalogue, request.language), ruleset.samples(request.language)
    if not (samples.sheets and ruleset.definition.actions and ruleset.definition.can_end):
        return []
    first, *others = samples.sheets
    second = next(iter((*samples.foes, *others) if samples.characters else others), first)
    second = second.with_values({"name": f"{first.name} 2"}) if lookup(second.name, [first]) else second
    fight = look_at(ruleset.rules, new_state(ruleset.rules))
    for sheet, side in ((first, PLAYERS), (second, FOES)):
        add_fighter(fight, sheet, side, effects_of_sample(ruleset, voice, sheet))
    try:
        with app.workers.limit.job_for(request.user_id):
            result = await simulated(app, fight, _RUNS, _SECONDS)
    except Refusal as refusal:
        return [voice.say("rules-trial.failed", cause=refusal.reason)]
    if not result.runs:
        return [voice.say("rules-trial.too-long")]
    wins = {"first_wins": result.wins[PLAYERS], "second_wins": result.wins[FOES], "draws": result.wipeouts}
    lines = [voice.say("rules-trial", runs=result.runs, first=first.name, second=second.name, **wins)]
    if lengths := sorted(result.rounds.elements()):
        lines.append(voice.say("rules-trial.length", count=lengths[len(lengths) // 2]))
    if result.stalemates:
        lines.append(voice.say("rules-trial.stalemates", count=result.stalemates, rounds=MOST_ROUNDS))
    return lines
