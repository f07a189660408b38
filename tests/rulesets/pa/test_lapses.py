from tests.fights import DUEL


async def test_a_stance_and_a_counter_attack_lapse_with_a_missed_turn(play):
    await play(DUEL)
    await play("""
        dice Lyra.efficiency=10 Lyra.attack=1 Loup.defense=100
        p1: /pa attack target:Loup
        gm: click dodge
        gm: /gm adjust target:Loup values:hp=0
        p1: /combat end-turn
        gm: /gm adjust target:Loup values:hp=10
        dice Lyra.efficiency=10 Lyra.attack=1
        p1: /pa attack target:Loup
        expect Loup.hp=7
        p1: /combat end-turn
        gm: /pa attack target:Lyra style:counter
        expect refused
    """)


async def test_focus_on_precision_outlasts_a_healing_spell(play):
    await play(DUEL)
    await play("""
        gm: /gm adjust target:Lyra values:"spell=Baume, kind=healing, damage=2"
        p1: /pa focus points:2 goal:precision
        dice Lyra.efficiency=60,60 Lyra.attack=7
        p1: /pa cast spell:Baume target:Lyra
        p1: /pa attack target:Loup
        expect text "Attack 77"
    """)


async def test_an_unbeatable_foe_added_before_the_players_is_flagged_as_the_fight_begins(play):
    shown = await play("""
        gm: /combat open ruleset:pa
        gm: /gm add name:Dragon values:difficulty=140
        p1: /sheet create ruleset:pa values:name=Ana
        p1: /combat join
        gm: /combat begin
    """)
    assert "140" in shown.private[0].text
    assert not any("140" in message.text for message in shown.public)
