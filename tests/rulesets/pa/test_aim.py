import pytest

from tests.rulesets.pa.arena import BOW, END, duel

COVER = ["act action:cover"]


@pytest.mark.parametrize("short", [0, 1])
@pytest.mark.parametrize(
    ("opening", "command", "threshold"),
    [
        (duel(), "attack style:targeted", 12),
        (duel(house="aim_threshold=8"), "attack style:targeted", 8),
        (duel("dex_bonus=3"), "attack aim_threshold:15", 12),
        (duel(BOW), "attack style:targeted", 10),
        (duel(BOW, bob_does=COVER), "attack", 17),
        (duel(BOW, bob_does=COVER), "attack style:targeted aim_threshold:10", 13),
        (duel(bob_does=COVER), "cast spell:Bolt", 17),
        (duel(bob_does=COVER), "attack style:targeted", 12),
    ],
    ids=[
        "targeted",
        "house",
        "given",
        "targeted shot",
        "cover",
        "all at once",
        "spell",
        "melee ignores cover",
    ],
)
async def test_the_aim_must_reach_its_threshold(play, opening, command, threshold, short):
    await play(f"""{opening}
        dice Ana.aim={threshold - short} {"" if short else "Ana.efficiency=50"}
        gm: /pa {command} target:Bob
        expect Bob.hp={100 if short else 90}
        expect {"no " if short else ""}text "Efficiency"
    """)


@pytest.mark.parametrize(
    "opening",
    [duel(BOW), duel(bob_does=COVER), duel(BOW, bob_does=[*COVER, "move distance:free"])],
    ids=["shot in the open", "melee at cover", "cover was left"],
)
async def test_most_attacks_need_no_aim(play, opening):
    assert "Aim" not in await play(opening + "gm: /pa attack target:Bob")


async def test_cover_outlasts_the_turn(play):
    assert "Aim" in await play(duel(BOW, bob_does=COVER) + END + END + "gm: /pa attack target:Bob")


async def test_a_natural_20_is_left_to_the_gm(play, table):
    await play(f"""{duel()}
        dice Ana.aim=19,20 Ana.efficiency=50,50
        gm: /pa attack target:Bob aim_threshold:5
        expect no text "natural 20"
        gm: /pa attack target:Bob aim_threshold:5
        expect text "natural 20"
        expect Bob.hp=80
        gm: click harm
    """)
    await table.submit("gm", "3")
    await play("expect Bob.hp=77")
