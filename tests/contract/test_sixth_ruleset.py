"""A ruleset plugs in with one package and one cog, found beside the others, and no other change."""

from pathlib import Path

import pytest

import bot.rulesets
import cogs

SIXTH = Path(__file__).parent / "sixth"


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch):
    monkeypatch.setattr(bot.rulesets, "__path__", [*bot.rulesets.__path__, str(SIXTH / "rulesets")])
    monkeypatch.setattr(cogs, "__path__", [*cogs.__path__, str(SIXTH / "cogs")])


async def test_it_gets_sheets_house_rules_help_prompts_and_simultaneous_turns(play):
    await play("""
        language fr
        gm: /config rules ruleset:brawl values:duck_from=6
        p1: /help topic:brawl
        expect text "Se baisser"
        gm: /combat open ruleset:brawl
        p1: /sheet create ruleset:brawl name:Ada values:"Puissance : 1"
        p1: /combat join
        gm: /gm add sheet:Dag
        gm: /combat begin
        expect turn Ada Dag
        p1: /brawl punch target:dag
        gm: /brawl punch target:ada
        expect prompt Dag dodge none
        restart
        dice Dag.defense=5 Ada.damage=4 Dag.damage=2
        gm: click dodge
        expect text "10 ⇒ 5"
        p1: click none
        expect round 2
        gm: /combat close
        expect Ada.hp=7
    """)
