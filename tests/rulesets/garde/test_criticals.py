import pytest

from tests.rulesets.garde.arena import ATTACK, END, ROUND, duel

CRITICAL = "gm: /garde critical target:Ana"


@pytest.mark.parametrize(
    "options",
    [
        "",
        "effect:bleeding",
        "effect:confused amount:2",
        "effect:confused wound:1",
        "effect:cracked_bone wound:2",
    ],
)
async def test_options_that_make_no_sense(play, options):
    await play(f"{duel('wound=1')}{CRITICAL} {options}\nexpect refused")


async def test_blood_is_lost_each_round_until_removed(play):
    await play(f"""{duel("wound=1; wound=2")}
        p1: /garde critical target:Ana effect:confused
        expect refused
        {CRITICAL} effect:bleeding amount:2 wound:1
        {CRITICAL} effect:hemorrhage amount:5
        {ROUND}
        expect Ana.energy=43
        {CRITICAL} effect:bleeding remove:yes
        {ROUND}
        expect Ana.energy=38
        {CRITICAL} remove:yes
        {ROUND}
        expect Ana.energy=38 Ana.wounds=1
    """)


async def test_confusion_lasts_to_the_end_of_the_next_turn(play):
    await play(f"""{duel()}{CRITICAL} effect:confused
        {ROUND}
        dice Ana.attack=3,3,2
        {ATTACK}
        expect no prompt
        {END}
        expect Ana.confused=no
    """)


async def test_the_knocked_out_can_only_try_to_wake(play):
    await play(f"""{duel()}{CRITICAL} effect:knocked_out
        {ATTACK}
        expect refused
        dice Ana.endurance=5,5,4,5,5,5 Bob.attack=3,3,2
        gm: /garde stabilize grade:simple
        gm: /garde attack target:Ana
        expect no prompt
        expect Ana.knocked_out=yes Ana.energy=38
        {END}
        gm: /garde stabilize grade:simple
        expect Ana.knocked_out=no
        expect turn Bob
    """)


@pytest.mark.parametrize(
    ("medicine", "endurance", "energy"),
    [("9,8,8", "6,6,5", 46), ("8,8,8", "6,6,5", 44), ("9,8,8", "6,5,5", 44)],
)
async def test_a_grave_stabilization_takes_three_turns_and_both_rolls(play, medicine, endurance, energy):
    await play(f"""{duel("wound=1, hemorrhage=2")}
        gm: /garde stabilize grade:normal
        expect refused
        dice Ana.medicine={medicine} Ana.endurance={endurance}
        gm: /garde stabilize grade:grave
        {END * 3}
        expect round 4
        expect Ana.energy={energy}
    """)


async def test_the_last_one_standing_sees_its_care_through(play):
    shown = await play(f"""{duel("wound=1, hemorrhage=2")}
        gm: /gm remove target:Bob
        dice Ana.medicine=9,8,8 Ana.endurance=6,6,5
        gm: /garde stabilize grade:grave
        expect round 4
        expect turn Ana
        expect Ana.energy=46
    """)
    assert "Nobody can act" not in shown


async def test_care_cannot_follow_an_attack_and_stops_with_its_medic(play):
    await play(f"""{duel(bob="chapter=20; wound=1, bleeding=1")}{ATTACK}
        gm: /garde stabilize grade:normal target:Bob
        expect refused
        {ROUND}
        gm: /garde stabilize grade:normal target:Bob
        {CRITICAL} effect:knocked_out
        {END}
        expect text "must start over"
        expect turn Ana
    """)
