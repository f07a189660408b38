import pytest

from bot.rulesets.pa.efficiency import band_of
from bot.rulesets.pa.house import PaHouse
from tests.rulesets.pa.arena import END, duel


@pytest.mark.parametrize(
    ("efficiency", "near_miss", "band"),
    [
        (51, 10, "full"),
        (50, 10, "half"),
        (41, 10, "half"),
        (40, 10, "none"),
        (50, 0, "none"),
        (31, 20, "half"),
    ],
)
def test_bands(efficiency, near_miss, band):
    assert band_of(efficiency, 50, PaHouse(near_miss=near_miss)) == band


async def test_bands_follow_the_targets_difficulty(play):
    await play(f"""{duel("attack_mastery=3", "difficulty=100")}
        dice Ana.efficiency=41,40,31,30
        gm: /pa attack target:Bob
        expect Bob.hp=90
        gm: /pa attack target:Bob
        expect Bob.hp=85
        gm: /pa attack target:Bob
        expect Bob.hp=80
        gm: /pa attack target:Bob
        expect Bob.hp=80
    """)


@pytest.mark.parametrize(
    ("house", "critical", "fumble"), [("", 96, 5), ("critical_from=90; fumble_to=9", 90, 9)]
)
async def test_criticals_and_fumbles_are_natural_faces(play, house, critical, fumble):
    await play(f"""{duel("attack_mastery=3; weapon=Axe, damage=1d6+1", house=house)}
        dice Ana.efficiency={critical - 1},{critical},{fumble + 1},{fumble} Ana.damage=4,4,4
        gm: /pa attack target:Bob
        expect Bob.hp=95
        gm: /pa attack target:Bob
        expect Bob.hp=86
        gm: /pa attack target:Bob
        expect Bob.hp=81
        gm: /pa attack target:Bob
        expect Bob.hp=81
        expect text "fumble"
    """)


async def test_a_critical_does_not_skip_the_band(play):
    await play(f"""{duel(bob="difficulty=170")}
        dice Ana.efficiency=100
        gm: /pa attack target:Bob
        expect Bob.hp=100
    """)


@pytest.mark.parametrize(("house", "attack"), [("", 100), ("fumble_penalty=25", 85)])
async def test_a_fumble_weighs_on_the_next_attack_alone_and_wears_nothing(play, house, attack):
    await play(f"""{duel(bob_does=["defend kind:dodge"], house=house)}
        dice Ana.efficiency=5,50,50 Ana.attack=50,50 Bob.defense=1
        gm: /pa attack target:Bob
        expect no text "against dodge"
        gm: /pa attack target:Bob
        expect text "Attack {attack} ("
        expect text "dodge 61 ("
        gm: /pa attack target:Bob
        expect text "Attack 110 ("
    """)


async def test_a_fumble_weighs_on_a_defense_roll_that_comes_first(play):
    await play(f"""{duel()}
        dice Ana.efficiency=1 Ana.defense=50 Bob.efficiency=50
        gm: /pa attack target:Bob
        gm: /pa defend kind:dodge
        {END}
        gm: /pa attack target:Ana
        expect text "dodge 100 ("
    """)


async def test_house_rules_cannot_make_a_face_both(play):
    await play("""
        gm: /config rules ruleset:pa values:"critical_from=50; fumble_to=50"
        expect refused
        expect text "Keep fumble_to below critical_from"
    """)
