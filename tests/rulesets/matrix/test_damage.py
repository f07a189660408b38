import pytest

from tests.rulesets.matrix.arena import OTHERS_PASS, duel


@pytest.mark.parametrize(
    ("options", "armor", "working"),
    [
        ("", 2, "39 = (10 + 5 Faith − 2 armor) × 3 attacks"),
        ("attacks:2 faith_bonus:0 damage_bonus:4", 0, "28 = (10 + 4 modifier) × 2 attacks"),
        ("attacks:1 faith_bonus:5", 14, "1 (10 + 5 Faith − 14 armor)"),
        ("attacks:3", 16, "0 = (10 + 5 Faith − 16 armor) × 3 attacks"),
        ("maneuver:zone damage_bonus:1", 2, "87 = ((10 + 5 Faith) × 2 + 1 modifier − 2 armor) × 3 attacks"),
    ],
)
async def test_the_damage_formula(play, options, armor, working):
    await play(f"""{duel("faith=5; attacks=3", f"armor={armor}")}
        dice Ana.roll=1
        p1: /matrix attack target:Bob {options}
        {OTHERS_PASS}
        expect text "Damage {working}"
        expect Bob.hp={100 - int(working.split()[0])}
    """)


async def test_bare_hands_roll_once_for_all_attacks_and_take_faith(play):
    await play(f"""{duel("kind=agent")}
        dice Ana.roll=1 Ana.damage=3
        p1: /matrix attack target:Bob bare_hands:yes
        {OTHERS_PASS}
        expect Bob.hp=64
    """)


async def test_in_the_real_world_faith_decides_but_adds_nothing(play):
    await play(f"""{duel("faith=5")}
        p1: /matrix world world:real
        expect refused
        gm: /matrix world world:real
        p1: /combat status
        expect text "In the real world"
        p1: /matrix attack target:Bob faith_bonus:1
        expect refused
        dice Ana.roll=70,70 Bob.roll=1
        p1: /matrix attack target:Bob
        gm: /matrix attack target:Ana
        expect Ana.hp=100 Bob.hp=90 Ana.world=real
        gm: /matrix world
        p1: /matrix attack target:Bob
        {OTHERS_PASS}
        expect Bob.hp=75
    """)
