"""A custom ruleset gets what the built-in ones have."""

import pytest

from bot.custom.starters import starter_source
from tests.help_pages import read_topic
from tests.services.custom.files import BRUMES, FIGHT, KITES, NAME, installed
from tests.services.log.exports import exported

KITE_FIGHT = """
    p1: /sheet create ruleset:"Kite contest" name:Lyra values:Kite=box
    gm: /combat open ruleset:"Kite contest"
    p1: /combat join
    gm: /gm add name:Orc
    gm: /gm add name:Shade hidden:yes
    gm: /combat begin
"""


async def test_a_turn_is_played_from_its_menu(table, play):
    await installed(table)
    shown = await play(FIGHT)
    entries = {option.label: option.key for message in shown.public for option in message.options}
    await play("dice Lyra.damage=5")
    assert "Orc loses 5 PV" in await table.click("p1", entries["Lancer (Givre) → Orc"])
    assert "1d6 damage" in shown


@pytest.mark.parametrize(
    ("mark", "read"),
    [
        ("cogne l'orc", "Cogner → Orc"),
        ("cognant Orc", "Cogner → Orc"),
        ("lance Givre sur l'orc", "Lancer (Givre) → Orc"),
        ("Dard sur l'orc", "Lancer (Dard) → Orc"),
        ("se soigne", "Soigner → Lyra"),
        ("attaque l'orc avec Dard", "Lancer (Dard) → Orc"),
        ("attaque l'orc", "Choose below"),
        ("ne cogne pas l'orc", "Not read as an action"),
    ],
)
async def test_a_written_post_names_the_files_actions(table, play, mark, read):
    await installed(table)
    await play(FIGHT + "gm: /gm adjust target:Lyra values:PV-3")
    assert read in await table.slash("p1", "combat post", text=f"Elle __{mark}__.")


async def test_a_written_post_plays_an_action_that_is_no_known_verb(table, play):
    await installed(table, KITES)
    await play(
        KITE_FIGHT
        + """
        p1: /combat post text:"She __swoops at the orc__."
        dice Lyra.roll=1
        p1: click play
        expect Lyra.Score=5
    """
    )


async def test_rules_with_no_vital_gauge_show_on_every_screen(table, play):
    await installed(table, KITES)
    await play(
        KITE_FIGHT
        + """
        p1: /combat status
        expect text "Lyra Score 0/20"
        expect text "Shade in the fight"
        p1: /odds target:Orc
        expect text "takes effect 33.3%"
        gm: /gm simulate runs:10
        gm: /gm panel
        gm: /gm adjust target:Lyra values:+9
        dice Lyra.roll=2
        p1: /act action:Swoop target:Shade
        expect winner players
        gm: /gm auto
        expect refused
        gm: /gm undo
        expect no winner
        gm: /combat close
        expect no text dealt
    """
    )
    assert "Kite contest" in await exported(table, "p1", "html")


async def test_rules_with_no_gauge_at_all(table, play):
    await installed(table, "estoc: 1\nname: Bare\nactions:\n  Try: {roll: 1d10}")
    await play("""
        gm: /combat open ruleset:Bare
        gm: /gm add name:Ana side:a values:"consumable=Tea"
        gm: /gm add name:Bob
        gm: /combat begin
        gm: /combat use item:Tea
        dice Bob.roll=7
        gm: /gm auto
        expect text "Roll: 7"
        gm: /gm panel
        gm: /combat close
    """)


async def test_the_odds_compare_the_options(table, play):
    await installed(table)
    shown = await play(FIGHT + "p1: /odds target:Orc")
    # 1d6 + 4 beats 1d6 + 2 in 26 ways of 36, and only the 6 gets past a dodge.
    assert "Encaisser: hits 72.2%" in shown and "Esquive: hits 16.7%" in shown


async def test_the_odds_count_a_pool_die_by_die(table, play):
    await installed(
        table, "estoc: 1\nname: Pool\ngauges: {HP: 9}\nactions:\n  Go: {target: all foes, damage: 2d6cs>=6}"
    )
    opening = "gm: /combat open ruleset:Pool\ngm: /gm add name:Ana side:a\ngm: /gm add name:Bob\n"
    assert "hits 30.6%" in await play(opening + "gm: /odds target:Bob")


async def test_a_deadline_takes_the_default_after_a_restart(table, play):
    await installed(table)
    await play(
        FIGHT
        + """
        gm: /gm deadline hours:24
        gm: /gm adjust target:Orc values:Force=3
        p1: /combat end-turn
        dice Orc.roll=5 Lyra.against=1 Orc.damage=1
        gm: /act action:Cogner
        restart
        wait 25h
        expect Lyra.PV=10
    """
    )


async def test_a_duel_with_an_approval_and_a_standing_reaction(table, play):
    await installed(table)
    await play(f"""
        p1: /sheet create ruleset:"{NAME}" name:Lyra values:Agilité=9
        p2: /sheet create ruleset:"{NAME}" name:Bran values:PV=2
        p1: /combat duel opponent:p2
        p2: click accept
        p2: /combat reactions choices:parade
        p1: /act action:cogner modifier:3
        expect prompt Lyra allow refuse
        dice Lyra.roll=3 Bran.against=1
        p2: click allow
        expect Bran.Mana=4
        expect winner Lyra
    """)


async def test_an_action_gives_the_librarys_effect_and_an_items_own(table, play):
    await installed(table, BRUMES.replace("cible reçoit: Poison", "cible reçoit: Rouille, Sort.effet"))
    await play(
        f"""
        gm: /library add ruleset:"{NAME}" kind:effect name:Rouille values:"modifiers=Agilité-1"
        gm: /library add ruleset:"{NAME}" kind:sort name:Dard values:"effect=Poison; turns=5"
    """
        + FIGHT
        + """
        p1: /act action:Lancer item:Dard
        expect text "Poison (Force −1, PV −1 each turn, 5 turns)"
        expect Orc.Garde=1
        gm: /gm effect target:Lyra name:Gelé
        gm: /gm effect target:Orc name:Ward modifiers:Garde+3
        expect Orc.Garde=4 Lyra.stunned=yes
    """
    )


async def test_with_no_fight_an_action_goes_as_far_as_it_can(table, play):
    await installed(table)
    await play(f"""
        p1: /sheet create ruleset:"{NAME}" name:Lyra values:"Force=4; Sort=Dard"
        dice Lyra.roll=5
        p1: /act action:Cogner
        expect text "Roll: 9"
        expect text "needs a fight"
        dice Lyra.damage=2
        p1: /act action:Lancer
        expect text "For the target: PV −2"
        expect text "For the target: Poison"
        expect Lyra.Mana=6
        dice roll=1
        p1: /roll dice:1d6+@Garde+@force
        expect total 7
    """)
    assert list(await table.autocomplete("p1", "act", "action", "o")) == ["Cogner", "Soigner"]
    assert list(await table.autocomplete("p1", "act", "item", action="lancer")) == ["Dard"]


async def test_roll_takes_and_suggests_worded_dice(table, play):
    await installed(table, KITES)
    await play("""
        dice roll=1,4,2,2
        p1: /roll dice:2#wind label:Dawn
        expect text "gust, calm"
        p1: click again
        expect text "breeze, breeze"
        p1: click copy
        p1: /rolls
        expect text "Dawn · 2#Wind: gust, calm"
    """)
    assert "Wind" in await table.autocomplete("p1", "roll", "dice", "wi")


@pytest.mark.parametrize("file_format", ["json", "csv", "text", "bbcode"])
async def test_sheets_and_the_library_are_exported_and_imported(table, play, file_format):
    await installed(table, starter_source("d20", "fr"))
    ruleset = 'ruleset:"Acier et étincelles"'
    card = await play(f"""
        gm: /library add {ruleset} kind:Sort name:Braise values:"Puissance=3d4; effet=Brûlure"
        p1: /sheet create {ruleset} name:Lyra values:"Force=4; PV=5/30; Arme=Faux, Dégâts=2d6"
    """)
    (exported_sheet,) = (await table.slash("p1", "sheet export", format=file_format)).private
    (library,) = (await table.slash("gm", "library export", format=file_format)).private
    imported = await table.slash("p2", "sheet import", file=next(iter(exported_sheet.files.items())))
    assert all(piece in shown for shown in (card, imported) for piece in ("PV 5/30", "Force 4", "dégâts 2d6"))
    await play("gm: /library remove name:Braise")
    await table.slash("gm", "library import", file=next(iter(library.files.items())))
    assert "3d4" in await table.slash("p1", "library show", name="Braise")


async def test_a_sheet_is_made_in_forms_and_approved(table, play):
    await installed(table)
    await play("gm: /config sheet-approval on:yes")
    form = (await table.slash("p1", "sheet create", ruleset=NAME)).form
    assert all(label in form for label in ("Force", "Agilité", "Vigueur", "Lame"))
    await table.submit("p1", "Lyra", "4", "2", "5", "1d8")
    await play(f"""
        gm: /combat open ruleset:"{NAME}"
        p1: /combat join
        expect refused
        gm: /sheet approve player:p1
        p1: /combat join
        expect Lyra.PV=20 Lyra.Lame=1d8
    """)


async def test_help_explains_the_file(table):
    await installed(table)
    shown = await read_topic(table, NAME)
    for said in ("Garde = Agilité + 1", "costs Sort.Prix Mana", "naturel 6 →", "Inventé pour les tests"):
        assert said in shown


async def test_an_authors_text_stays_text(table, play):
    text = "@everyone <@1> [b]x[/b] <i> **y** {self}"
    source = f"estoc: 1\nname: <b>[u]@here\nabout: {text}\nactions:\n  '@everyone [s]': {text}"
    await installed(table, source)
    shown = await play("""
        gm: /combat open ruleset:<b>[u]@here
        gm: /gm add name:Ana side:a
        gm: /gm add name:Bob
        gm: /combat begin
        gm: /act action:"@everyone [s]"
    """)
    assert "[b]x[/b] <i> **y** Ana" in shown
    assert not any(message.pings for message in table.history())
    assert "[b]x[/b]" not in await exported(table, "gm") and "<i> " not in await exported(table, "gm", "html")


async def test_a_hidden_fighters_options_show_no_figure_and_a_name_may_hold_a_comma(table, play):
    options = "{Stand: Fine., 'Duck, then run': {uses: Armor}}"
    await installed(
        table, f"estoc: 1\nname: Veil\nstats: {{Armor: 23}}\nactions: {{Go: {{target chooses: {options}}}}}"
    )
    shown = await play("""
        gm: /combat open ruleset:Veil
        gm: /gm add name:Shade hidden:yes
        gm: /gm add name:Ana side:a
        gm: /combat begin
        gm: /combat reactions choices:"Duck, then run" actor:Shade
        gm: /act action:Go
    """)
    labels = [option.label for message in shown.public for option in message.options]
    assert labels[:2] == ["Stand", "Duck, then run"]
