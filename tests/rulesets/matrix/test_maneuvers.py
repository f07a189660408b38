import pytest

from tests.rulesets.matrix.arena import OTHERS_PASS, duel


@pytest.mark.parametrize(
    ("options", "threshold", "result"),
    [
        ("maneuver:disarm bare_hands:yes", 22, "Bob.disarmed=yes Bob.hp=100"),
        ("maneuver:disarm", 17, "Bob.disarmed=yes Bob.hp=100"),
        ("maneuver:subdue bare_hands:yes", 15, "Bob.held=yes Bob.hp=100"),
        ("maneuver:zone", 17, "Bob.hp=80"),
        ("maneuver:knockout bare_hands:yes", 7, "Bob.out=yes"),
        ("maneuver:knockout", 8, "Bob.out=yes"),
        ("maneuver:botte modifier:10", 18, "Bob.hp=90"),
    ],
)
async def test_a_maneuver_rolls_under_its_share_of_the_talent(play, options, threshold, result):
    attempt = f"p1: /matrix attack target:Bob {options}\n{OTHERS_PASS}"
    await play(f"""{duel("unarmed=75; blades=89")}
        dice Ana.roll={threshold},{threshold - 1}
        {attempt}
        expect Bob.hp=100 Bob.disarmed=no Bob.held=no
        {attempt}
        expect {result}
    """)


async def test_a_botte_is_opposed_by_an_attack_but_not_by_a_dodge(play):
    await play(f"""{duel()}
        dice Ana.roll=7,7 Bob.roll=1,1
        p1: /matrix attack target:Bob maneuver:botte
        gm: /matrix dodge
        expect Bob.hp=90
        p1: /matrix attack target:Bob maneuver:botte
        gm: /matrix attack target:Ana
        expect Bob.hp=90 Ana.hp=90
    """)


async def test_a_weapon_serves_the_second_it_is_lost_and_takes_one_to_pick_up(play):
    await play(f"""{duel()}
        dice Ana.roll=5 Bob.roll=5,1 Bob.damage=2
        p1: /matrix attack target:Bob maneuver:disarm
        gm: /matrix attack target:Ana
        expect Ana.hp=90 Bob.disarmed=yes
        gm: /matrix shoot target:Ana
        expect refused
        gm: /matrix attack target:Ana weapon:Sword
        expect refused
        gm: /matrix attack target:Ana
        {OTHERS_PASS}
        expect Ana.hp=88
        gm: /combat pick-up
        expect Bob.disarmed=yes
        expect turn Ana
        {OTHERS_PASS}
        expect Bob.disarmed=no
    """)


async def test_the_subdued_cannot_attack_until_the_gm_frees_them(play):
    await play(f"""{duel()}
        dice Ana.roll=1
        p1: /matrix attack target:Bob maneuver:subdue bare_hands:yes
        {OTHERS_PASS * 2}
        gm: /matrix attack target:Ana
        expect refused
        gm: /matrix shoot target:Ana
        expect refused
        gm: /gm effect target:Bob name:held remove:yes
        gm: /matrix attack target:Ana
        expect turn Ana
    """)
