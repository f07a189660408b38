import pytest

from tests.rulesets.pa.arena import BOW, END, duel

SHOOT = "dice Ana.efficiency=50\ngm: /pa attack target:Bob\n"


@pytest.mark.parametrize(("weapon", "left"), [(BOW, 2), ("weapon=Dart, reach=thrown, damage=10", 3)])
async def test_each_shot_needs_a_reload_and_none_is_a_power_attack(play, weapon, left):
    await play(f"""{duel(weapon)}
        gm: /pa act action:reload
        expect refused
        gm: /pa attack target:Bob style:power
        expect refused
        {SHOOT}
        gm: /pa attack target:Bob
        expect refused
        gm: /pa act action:reload
        {SHOOT}
        expect Bob.hp=80 Ana.pa={left}
    """)


async def test_attacks_use_the_weapon_in_hand_and_a_bow_stays_unloaded(play):
    await play(f"""{duel(BOW + "; weapon=Maul, class=heavy, damage=20")}{SHOOT}
        gm: /pa act action:switch weapon:maul
        {SHOOT}
        expect Bob.hp=70 Ana.pa=0
        {END}{END}
        gm: /pa act action:switch
        gm: /pa attack target:Bob
        expect refused
        expect text "Bow must be reloaded"
    """)


async def test_a_disarmed_fighter_has_bare_hands_until_paying_for_a_switch(play):
    await play(f"""{duel("weapon=Maul, class=heavy, damage=20; weapon=Knife")}
        gm: /combat pick-up
        expect refused
        gm: /gm effect target:Ana name:disarmed
        gm: /pa act action:switch
        expect refused
        dice Ana.damage=3
        {SHOOT}
        expect Bob.hp=97 Ana.pa=9
        gm: /combat pick-up
        expect Ana.disarmed=no Ana.pa=6
        {SHOOT}
        expect Bob.hp=77
    """)


async def test_bare_hands_can_parry(play):
    await play(f"""{duel(bob_does=["defend kind:parry"])}
        gm: /gm effect target:Bob name:disarmed
        dice Ana.attack=1 Bob.defense=1
        {SHOOT}
        expect Bob.hp=100
    """)
