"""Bob's Defense is 10, and 7 for the second to attack him in a round."""

import pytest

from tests.rulesets.astrale.arena import BOW, END, attack, fight

SHOT = "target:Bob distance:10"


@pytest.mark.parametrize(("roll", "face", "hp"), [(6, None, 50), (5, 4, 50), (5, 5, 47), (5, 6, 47)])
async def test_a_shot_short_by_five_hits_the_other_on_five_or_six(play, roll, face, hp):
    await play(fight(Ana=BOW, Cid="armor=2", Bob="armor=1") + (f"dice Ana.stray={face}" if face else ""))
    shown = await play(f"{attack('Ana', roll, f'{SHOT} engaged_with:Cid')}expect Cid.hp={hp} Bob.hp=50")
    assert ("Stray" in shown) == (face is not None)


@pytest.mark.parametrize(("idle_turns", "strays"), [(0, True), (3, False)])
async def test_a_melee_lasts_into_the_next_round_whoever_struck(play, idle_turns, strays):
    await play(fight(Ana=BOW, Cid="", Bob="") + END * 2 + attack("Bob", 2, "target:Cid") + END * idle_turns)
    assert ("Stray" in await play(attack("Ana", 2, SHOT))) == strays


@pytest.mark.parametrize(
    ("meanwhile", "options", "hit"),
    [("", "", "Dan"), ("", "engaged_with:Cid", "Cid"), ("gm: /gm adjust target:Dan values:hp=0", "", "Cid")],
)
async def test_the_other_is_the_one_named_else_the_latest_still_standing(play, meanwhile, options, hit):
    await play(f"""{fight(Cid="", Dan="", Ana=BOW, Bob="natural_defense=20")}
        {attack("Cid", 2)}{attack("Dan", 2)}{meanwhile}
        dice Ana.stray=6
        {attack("Ana", 2, f"{SHOT} {options}")}
        expect {hit}.hp=45
    """)


async def test_neither_the_shooter_nor_another_archer_is_in_the_melee(play):
    await play(fight(Cid=BOW, Ana=f"attacks=2; {BOW}", Bob="") + attack("Cid", 2, SHOT))
    await play(attack("Ana", 2, "target:Bob weapon:Sword"))
    assert "Stray" not in await play(attack("Ana", 2, SHOT))


async def test_a_melee_attack_never_strays(play):
    await play(fight(Cid="", Ana="", Bob="") + attack("Cid", 2))
    assert "Stray" not in await play(attack("Ana", 2))
