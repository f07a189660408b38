"""`python -m tests.frozen.freeze` adds today's database to those that later versions must open."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.rulesets.registry import installed
from bot.sandbox.parser import parse_scenario
from bot.sandbox.runner import Runner
from bot.sandbox.table import Table
from bot.services.admin.inspection import view_fight
from bot.store.backends import backups

FOLDER = Path(__file__).parent
RULESETS = ("pa", "garde", "matrix", "basic", "astrale")
CLOSED = """
gm: /config rules ruleset:pa values:counter_divisor=3
p1: /macro save name:Saut dice:1d20+3
p1: /roll dice:4d6kh3 label:Force visibility:hidden
gm: /combat open ruleset:pa title:"Le gué"
gm: /gm add name:Ombre hidden:yes values:hp=73519
gm: /combat post text:"Il était une fois"
gm: /library add ruleset:pa kind:effect name:Venin values:"turns=2; each_turn=hp-3" secret:yes
gm: /library add ruleset:pa kind:spell name:Dard values:"damage=1d6; effect=Venin"
p1: /sheet create ruleset:pa name:Morgane values:"spell=Dard, mana=5; consumable=Potion, count=2, heal=1d6"
p1: /combat join
gm: /gm effect target:Morgane name:Boiteuse modifiers:pa-2 lasting:yes
p1: /combat post text:"Elle __attaque__"
gm: /combat close xp:50
"""
PAUSED = """
gm: /gm add name:Brute values:"dex=99; weapon=Masse, skill=60, damage=5"
gm: /gm add name:Cible side:players values:"hp=20; dodge=40"
gm: /combat begin
gm: /combat post text:"Le *vent* se lève [[1d20]]"
gm: click play
dice Brute.attack=50
gm: /basic attack target:Cible note:"Il frappe"
expect prompt Cible dodge none
"""
# Paused at a question within the results of a roll.
CUSTOM = """
gm: /ruleset install file:@../scenarios/custom/brumes.yaml
p1: /sheet create ruleset:"Duel des brumes" name:Ondine sample:Ondine
gm: /combat open ruleset:"Duel des brumes"
p1: /combat join
gm: /gm add sheet:Spectre
dice Ondine.initiative=6 Spectre.initiative=1 Ondine.damage=1,1 Ondine.roll=5 Spectre.against=1
gm: /combat begin
p1: /act action:Lancer
p1: /act action:Cogner
expect prompt Spectre Encaisser Parade Esquive
"""


def seat_everyone(table):
    """Before any step, so that channels and users get the same ids each time."""
    channels = {name: table.add_channel(name) for name in (*RULESETS, "paused")}
    for user in ("gm", "p1"):
        table.member(user)
    return channels | {"custom": table.add_channel("custom")}


def opening(ruleset):
    samples = installed()[ruleset].samples("en")
    hero, foe = samples.characters[0].name, samples.foes[0].name
    return f"""
        gm: /combat open ruleset:{ruleset}
        p1: /sheet create ruleset:{ruleset} name:Hero-{ruleset} sample:"{hero}"
        p1: /combat join
        gm: /gm add name:Foe sheet:"{foe}"
        gm: /gm adjust target:Foe values:{installed()[ruleset].rules.vital}=900/900
        gm: /gm adjust target:Hero-{ruleset} values:{installed()[ruleset].rules.vital}=900/900
        gm: /combat begin
        gm: /gm effect target:Foe name:Venom turns:9 each_turn:{installed()[ruleset].rules.vital}-1
    """


async def play_turns(table, ruleset, turns):
    for _ in range(turns):
        fight = await view_fight(table.bot.app, table.channel.id)
        shown = await table.slash(
            "gm", "gm auto", actor=fight.question[0] if fight.question else fight.turn[0]
        )
        assert not shown.refused, (ruleset, shown.text)


async def freeze(folder):
    table = Table(folder)
    channels = seat_everyone(table)
    async with table.running():
        play = Runner(table).play
        await play(parse_scenario(CLOSED, folder=FOLDER))
        table.channel = channels["custom"]
        await play(parse_scenario(CUSTOM, folder=FOLDER))
        for ruleset in RULESETS:
            table.channel = channels[ruleset]
            await play(parse_scenario(opening(ruleset), folder=FOLDER))
            await play_turns(table, ruleset, 7)
        table.channel = channels["paused"]
        await play(parse_scenario("gm: /combat open ruleset:basic" + PAUSED, folder=FOLDER))
    target = FOLDER / f"revision-{backups.revision_of(table.database)}.sqlite3"
    with closing(sqlite3.connect(table.database)) as database:
        # Each simulated Discord needs the commands sent to it.
        with database:
            database.execute("DELETE FROM facts")
        # This refuses to replace a file: what was frozen stays as it is.
        database.execute("VACUUM INTO ?", (str(target),))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(freeze(Path(scratch)))
