from tests.rulesets.matrix.arena import OTHERS_PASS, duel, sheet, trio

THRESHOLDS = {
    "": 80,
    "target_motion:still": 85,
    "target_motion:walking": 75,
    "target_motion:running": 70,
    "target_motion:zigzag": 65,
    "own_motion:still": 80,
    "own_motion:walking": 80,
    "own_motion:running": 70,
    "own_motion:zigzag": 65,
    'target:"a, b, c"': 65,
    "target_motion:walking modifier:-2 cover_percent:50": 36,
}


async def test_each_circumstance_moves_the_threshold(play):
    await play(sheet())
    for options, threshold in THRESHOLDS.items():
        await play(f"""
            dice Ana.roll={threshold},{threshold - 1}
            p1: /matrix shoot {options}
            expect text failure
            p1: /matrix shoot {options}
            expect text success
        """)


async def test_aim_adds_up_and_is_lost_to_any_other_round(play):
    aim, shoot = f"p1: /matrix aim\n{OTHERS_PASS}", f"p1: /matrix shoot target:Bob\n{OTHERS_PASS}"
    await play(f"""{duel("firearms=40")}{aim * 2}
        p1: /combat status
        expect text "aiming (+20)"
        {shoot}
        expect text "threshold 60 (40 + 20 aim)"
        {shoot}
        expect text "threshold 40:"
        {aim}{OTHERS_PASS}{aim}{shoot}
        expect text "threshold 50 (40 + 10 aim)"
    """)


async def test_a_burst_rolls_once_and_meets_each_target_apart(play):
    await play(f"""{trio("faith=3; attacks=3; weapon=Uzi, talent=firearms, damage=2d6", "faith=1", "armor=2")}
        dice Ana.roll=69,69 Bob.roll=70 Ana.damage=4,5,6,6
        p1: /matrix shoot target:"bob, cid"
        gm: /matrix dodge actor:Bob
        {OTHERS_PASS}
        expect text "threshold 70 (80 − 10 burst)"
        expect Bob.hp=100 Cid.hp=93
        p1: /matrix shoot target:"bob, cid"
        {OTHERS_PASS}
        expect Bob.hp=88 Cid.hp=83
    """)
