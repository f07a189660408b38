"""Passing, leaving and joining while declarations are open."""

from tests.rulesets.matrix.arena import OTHERS_PASS, npc, player, trio


async def test_the_gm_seals_the_npcs_or_everyone_left(play):
    await play(f"""{trio()}
        p1: /combat end-turn all:yes
        expect turn Bob Cid
        p1: /combat withdraw
        gm: /combat end-turn
        expect turn Ana
        gm: /combat withdraw actor:Bob
        dice Bob.roll=1
        gm: /matrix attack target:Ana
        {OTHERS_PASS}
        expect text "Ana · No action"
        expect text "The GM plays for Ana"
        expect Ana.hp=90
        expect round 2
        p1: /combat delay
        expect refused
    """)


async def test_a_leaver_takes_its_declaration_along_and_is_out_of_reach(play):
    await play(f"""{trio()}
        p1: /matrix attack target:Bob note:Farewell
        gm: /matrix attack actor:Bob target:Ana
        p1: /combat leave
        {OTHERS_PASS}
        expect text "Ana has left the fight"
        expect no text Farewell
        expect no text threshold
        expect Bob.hp=100
    """)


async def test_the_second_resolves_when_the_last_awaited_leaves(play):
    await play(f"""{trio()}
        dice Ana.roll=69
        p1: /matrix shoot target:"Bob, Cid"
        gm: /combat end-turn actor:Bob
        gm: /gm remove target:Cid
        expect text "threshold 70"
        expect Bob.hp=93
        expect round 2
    """)


async def test_one_who_comes_back_declares_again(play):
    await play(f"""{trio()}
        p1: /matrix attack target:Bob
        p1: /combat leave
        p1: /combat join
        expect turn Ana Bob Cid
        dice Ana.roll=1
        p1: /matrix attack target:Cid
        {OTHERS_PASS}
        expect Bob.hp=100 Cid.hp=90
    """)


async def test_latecomers_declare_in_the_open_second(play):
    await play(f"""{trio()}
        gm: /combat end-turn
        {player(name="Eve", user="p2")}{npc("Dan")}
        expect turn Ana Eve Dan
        dice Ana.roll=1 Eve.roll=1
        p1: /matrix attack target:Dan
        p2: /matrix shoot target:Dan
        expect Dan.hp=100
        gm: /combat end-turn
        expect Dan.hp=83
    """)
