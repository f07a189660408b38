"""In any ruleset, a post bears the controls of those whom it calls, and the others' are in their panels."""

from bot.core.base.phrases import Refusal
from bot.services.shared.app import Request
from bot.services.shared.loaded_fight import LoadedFight
from bot.services.views.controls import controls_of
from bot.services.views.own_panel import own_panel
from bot.services.views.reports import Exchange, public_report
from bot.store.fights.fights import Seat
from bot.store.fights.journal import Entry
from bot.ui.render.components import view_of
from tests.contract.random_play import random_fight
from tests.contract.rulesets import each_ruleset_and_seed, voice_for

GM, STRANGER = 1, 4
SEATS = tuple(Seat(number, number, is_gm=number == GM) for number in (1, 2, 3))
GM_KINDS = {"auto", "offer", "close", "gm_panel"}


def posts_of(ruleset, seed):
    """Yields the fight after each command, with that command's report."""
    language = ("en", "fr")[seed % 2]
    for move in random_fight(ruleset, seed, length=70):
        if not isinstance(move.result, Refusal):
            state = move.result.state
            loaded = LoadedFight(
                1, 1, ruleset, voice_for(ruleset, language).catalogue, "", language, SEATS, state
            )
            entry = Entry(state.entry, move.caller, move.command, (), move.result.events)
            yield loaded, public_report(loaded, Exchange([entry], {}, {}))


def kinds_of(controls):
    return {control.kind for control in controls}


@each_ruleset_and_seed(3)
def test_a_post_bears_the_controls_of_whom_it_calls(ruleset, seed):
    calls = 0
    for loaded, report in posts_of(ruleset, seed):
        state = loaded.state
        for post in (report.public, *(report.parts or ())):
            others = [choice for c in post.controls if c.kind != "answer" for choice in c.choices]
            kinds = kinds_of(post.controls)
            if "answer" in kinds:
                assert len(others) == 1
            if kinds & {"act", "turn"}:
                assert state.prompt is None
                assert "my_panel" in kinds
                if any(state.fighters[key].owner for key in state.turns.active):
                    assert not kinds & GM_KINDS
            assert bool(post.gist) or not post.calls
            assert len(view_of(post.controls).children) == sum(
                1 if control.placeholder else len(control.choices) for control in post.controls
            )
        calls += bool(report.public.calls)
    assert calls


@each_ruleset_and_seed(2)
def test_a_panel_has_what_its_user_can_do_and_nothing_else(ruleset, seed):
    for loaded, _ in posts_of(ruleset, seed):
        state = loaded.state
        asked = state.fighters[state.prompt.fighter] if state.prompt and not state.prompt.for_gm else None
        acting = {state.fighters[key].owner for key in state.turns.active if not asked or key != asked.id}
        for user in (GM, 2, STRANGER):
            kinds = kinds_of(own_panel(loaded, Request(1, 1, user, "", loaded.language, 0)).controls)
            if user == GM:
                assert kinds >= kinds_of(controls_of(loaded, loaded.voice())) & GM_KINDS
            else:
                assert not kinds & GM_KINDS
                assert ("answer" in kinds) == (asked is not None and asked.owner == user)
                assert bool(kinds & {"act", "turn"}) == (user in acting and not state.suspended)
