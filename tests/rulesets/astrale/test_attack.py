import pytest

from tests.rulesets.astrale.arena import BOW, END, attack, fight

DEFENSE_13 = "natural_defense=9; speed=3; defense_bonus=1"


@pytest.mark.parametrize(
    ("house", "roll", "hp"), [("", 10, 50), ("", 11, 44), ("ties_hit=yes", 9, 50), ("ties_hit=yes", 10, 44)]
)
async def test_an_attack_must_beat_the_defense(play, house, roll, hp):
    await play(fight(Ana="weapon=Axe, attack=2, damage=6", Bob=DEFENSE_13, house=house))
    await play(f"{attack('Ana', roll, 'target:Bob modifier:1')}expect Bob.hp={hp} Bob.defense=13")


@pytest.mark.parametrize(("armor", "hp"), [(3, 49), (4, 50), (5, 50)])
async def test_armor_comes_off_the_damage_and_never_heals(play, armor, hp):
    shown = await play(f"{fight(Ana='', Bob=f'armor={armor}')}{attack('Ana', 20)}expect Bob.hp={hp}")
    assert f"Damage {50 - hp} (4 − {armor} armor)" in shown


async def test_the_turn_ends_with_its_last_attack_with_any_weapon(play):
    await play(f"""{fight(Ana=f"attacks=2; {BOW}", Bob="")}
        {attack("Ana", 20, "target:Bob distance:10")}
        expect text "1 attack left"
        expect turn Ana
        {attack("Ana", 20, "target:Bob weapon:sword")}
        expect turn Bob
        expect Bob.hp=41
    """)


async def test_an_effect_may_leave_no_attack(play):
    await play(f"""{fight(Ana="", Bob="")}
        gm: /gm effect target:Ana name:Daze modifiers:attacks-1
        gm: /astrale attack target:Bob
        expect refused
        {END}
        expect turn Bob
    """)


async def test_extreme_range_is_a_house_rule(play):
    await play(fight(Ana=BOW, Bob="", house="extreme_range=-9"))
    assert "Attack 11 (🎲10 + 🎲10 − 9 range)" in await play(attack("Ana", 20, "target:Bob distance:81"))


async def test_what_makes_no_sense_is_refused_with_its_reason(play):
    await play(fight(Ana=BOW, Cid="", Bob="") + "gm: /gm adjust target:Cid values:hp=0")
    for options, reason in {
        "target:Bob": "in meters (180 at most)",
        "target:Bob distance:181": "reaches 180 m at most",
        "target:Bob weapon:Sword distance:3": "“distance” option is for shots",
        "target:Bob weapon:Sword engaged_with:Cid": "“engaged_with” option is for shots",
        "target:Bob distance:3 engaged_with:Ana": "cannot be Ana",
        "target:Bob distance:3 engaged_with:Bob": "cannot be Bob",
        "target:Bob distance:3 engaged_with:Cid": "no longer fighting",
        "target:Bob distance:3 against:10": "against",
        "target:Bob weapon:Swrod": "Sword",
    }.items():
        assert reason in await play(f"gm: /astrale attack {options}\nexpect refused")


async def test_a_disarmed_fighter_punches_or_spends_the_turn_on_its_weapon(play):
    await play(f"""{fight(Ana=BOW, Bob="")}
        gm: /gm effect target:Ana name:disarmed
        gm: /astrale attack target:Bob weapon:Bow distance:5
        expect refused
        dice Ana.damage=3
        {attack("Ana", 11)}{END}
        expect Bob.hp=47
        gm: /combat pick-up
        expect turn Bob
        expect Ana.disarmed=no
    """)


@pytest.mark.parametrize(("fighter", "condition"), [("Ana", "held"), ("Bob", "fled")])
async def test_the_held_do_not_attack_and_the_fled_are_no_target(play, fighter, condition):
    await play(f"""{fight(Ana="", Bob="")}
        gm: /gm effect target:{fighter} name:{condition}
        gm: /astrale attack target:Bob
        expect refused
    """)


async def test_a_disarmed_archer_is_told_to_pick_the_bow_up(play):
    await play(fight(Ana="weapon=Bow, range=long_bow", Bob="") + "gm: /gm effect target:Ana name:disarmed")
    assert "/combat pick-up" in await play("gm: /astrale attack target:Bob distance:4\nexpect refused")
