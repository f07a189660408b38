from bot.core import limits
from bot.rulesets.registry import installed


async def test_a_sheet_is_made_changed_shown_and_listed_in_private(table, play):
    await play("""
        p1: /sheet list
        expect text "/sheet create"
        p1: /sheet create ruleset:pa name:"Maëlle d’Œuf" values:"PV : 25/40; Arme : Rapière, dégâts : 1D8 + 2"
        p1: /sheet create ruleset:pa name:Bran
        p1: /sheet set character:"MAELLE D'OEUF" values:"physical=72; weapon=rapiere, class=medium"
        expect text "40 ⇒ 72"
        p1: /sheet show
        expect text "25/40"
        expect text "1d8+2"
        p1: /sheet list
        expect text "Your 2 sheets"
    """)
    assert table.history() == []


async def test_sheets_belong_to_one_user_on_one_server(table, play):
    await play(
        "p1: /sheet create ruleset:pa name:Lyra\np2: /sheet set character:Lyra values:hp=1\nexpect refused"
    )
    await play("p2: /sheet create ruleset:pa name:Lyra")
    assert (await table.slash("p1", "sheet show", character="Lyra", where=table.add_server("Other"))).refused


async def test_no_sheet_is_overwritten_by_a_name(play):
    await play("""
        p1: /sheet create ruleset:pa name:Léa values:hp=12
        p1: /sheet create ruleset:pa name:lea
        expect refused
        p1: /sheet create ruleset:pa name:Bran
        p1: /sheet set values:name=LEA
        expect refused
        expect Léa.hp=12
    """)


async def test_names_hold_one_to_sixty_four_visible_characters(table):
    for name, refused in (("x" * 64, False), ("x" * 65, True), ("\u200b", True)):
        assert (await table.slash("p1", "sheet create", ruleset="pa", name=name)).refused == refused


async def test_the_number_of_sheets_is_limited(play, monkeypatch):
    monkeypatch.setattr(limits, "SHEETS_PER_USER", 1)
    await play("p1: /sheet create ruleset:pa name:A\np1: /sheet create ruleset:pa name:B\nexpect refused")


async def test_a_sample_is_found_by_its_name_in_either_language(table):
    sample = installed()["pa"].samples("fr").foes[0]
    shown = await table.slash("p1", "sheet create", ruleset="pa", sample=sample.name.upper())
    assert sample.name in shown and not shown.refused


async def test_a_derived_or_ambiguous_label_is_explained(play):
    await play("""
        language fr
        p1: /sheet create ruleset:pa name:Lyra values:PA=12
        expect refused
        expect text "se calcule"
        p1: /sheet create ruleset:pa name:Lyra values:"Armure : lourde"
        expect refused
        expect text "Type d’armure"
    """)
