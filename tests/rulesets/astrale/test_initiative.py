import pytest

from tests.rulesets.astrale.arena import END, PLAYER, add, fight, opened


@pytest.mark.parametrize(("speed", "first"), [(2, "Ana"), (3, "Bob")])
async def test_the_highest_acts_first_and_a_tie_goes_by_joining(play, speed, first):
    await play(f"""{opened()}{add("Ana", "a")}{add("Bob", "b", f"speed={speed}")}
        dice Ana.initiative=6,6 Bob.initiative=5,5
        gm: /combat begin
        expect turn {first}
        expect Ana.initiative=12 Bob.initiative={10 + speed}
    """)


async def test_it_is_rolled_once(play):
    await play(f"""{fight(Ana="", Bob="")}
        gm: /gm adjust target:Bob values:speed=50
        {END}{END}
        expect no text initiative
        expect round 2
        expect turn Ana
    """)


@pytest.mark.parametrize(("wisdom", "second", "last"), [(2, "Ana", "Cid"), (3, "Cid", "Ana")])
async def test_those_who_yield_act_last_and_the_wisest_last_of_all(play, wisdom, second, last):
    await play(f"""{opened()}{add("Ana", "a", f"wisdom={wisdom}")}{add("Cid", "a", "speed=30")}
        {add("Bob", "b", "speed=-100000")}
        gm: /astrale yield actor:Ana
        gm: /astrale yield actor:Cid
        dice Ana.initiative=5,5 Cid.initiative=6,6
        gm: /combat begin
        expect text "Order: Bob, {second}, {last}"
    """)


async def test_a_player_may_take_back_a_yield_until_the_fight_begins(play):
    await play(f"""{opened()}{PLAYER.format("speed=30")}{add("Bob", "b")}
        p1: /astrale yield
        p1: /astrale yield on:no
        gm: /combat begin
        expect turn Ana
        p1: /astrale yield
        expect refused
        expect text "/combat delay"
    """)


@pytest.mark.parametrize(("faces", "next_up"), [("10,10", "Cid"), ("8,8", "Bob")])
async def test_a_latecomer_rolls_and_takes_its_place(play, faces, next_up):
    await play(f"""{fight(Ana="", Bob="")}
        dice Cid.initiative={faces}
        {add("Cid", "b")}{END}
        expect turn {next_up}
    """)


async def test_a_latecomer_whose_place_has_passed_waits_for_the_next_round(play):
    await play(f"""{fight(Ana="", Bob="")}
        dice Cid.initiative=10,10
        {add("Cid", "b", "speed=1")}{END}{END}
        expect round 2
        expect turn Cid
    """)


async def test_one_who_left_before_the_roll_gets_a_place_on_returning(play):
    await play(f"""{opened()}{PLAYER.format("speed=30")}{add("Bob", "b")}
        p1: /combat leave
        gm: /combat begin
        p1: /combat join
        {END}
        expect turn Ana
    """)
