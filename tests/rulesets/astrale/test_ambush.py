import pytest

from tests.rulesets.astrale.arena import END, PLAYER, add, opened

GROUPS = (
    opened()
    + add("Ana", "a", "stealth=5")
    + add("Cid", "a", "stealth=1; speed=30")
    + add("Bob", "b", "perception=2")
    + add("Dan", "c", "perception=4")
)
SURPRISE = "gm: /astrale ambush side:a automatic:yes\n"


@pytest.mark.parametrize(("faces", "first_round"), [("7,7", 0), ("7,6", 1)])
async def test_the_worst_stealth_must_beat_the_best_perception(play, faces, first_round):
    await play(f"""{GROUPS}
        dice Cid.stealth={faces} Dan.perception=5,5
        gm: /astrale ambush side:A
        gm: /combat begin
        expect round {first_round}
    """)


async def test_the_ambushers_alone_act_in_joining_order_and_initiative_follows(play):
    await play(f"""{GROUPS}{SURPRISE}
        expect no text Stealth
        gm: /combat begin
        expect no text initiative
        expect turn Ana
        gm: /astrale attack actor:Bob target:Ana
        expect refused
        {add("Eve", "b")}{add("Fay", "a")}{END}
        expect turn Cid
        {END}
        expect turn Fay
        dice Eve.initiative=2,3
        {END}
        expect round 1
        expect turn Cid
        expect Eve.initiative=5
    """)


async def test_a_failed_ambush_replaces_an_earlier_one(play):
    await play(f"""{GROUPS}{SURPRISE}
        dice Bob.stealth=1,1 Dan.perception=5,5
        gm: /astrale ambush side:b
        gm: /combat begin
        expect round 1
    """)


async def test_those_who_are_out_do_not_roll(play):
    await play(f"""{GROUPS}
        gm: /gm adjust target:Cid values:hp=0
        gm: /gm adjust target:Dan values:hp=0
        dice Ana.stealth=4,4 Bob.perception=5,5
        gm: /astrale ambush side:a
        expect text Surprise!
    """)


async def test_with_no_ambusher_left_there_is_no_surprise_round(play):
    await play(f"""{GROUPS}
        gm: /astrale ambush side:b automatic:yes
        gm: /gm remove target:Bob
        gm: /combat begin
        expect round 1
    """)


async def test_it_takes_the_gm_two_sides_and_a_fight_not_yet_begun(play):
    await play(f"""language fr
        {opened()}{PLAYER.format("hp=5")}
        gm: /astrale ambush side:joueurs
        expect refused
        expect text "deux camps"
        {add("Bob", "b")}
        p1: /astrale ambush side:joueurs
        expect refused
        gm: /astrale ambush side:elfes
        expect refused
        expect text "joueurs, b"
        gm: /astrale ambush side:Joueurs automatic:yes
        gm: /combat begin
        expect round 0
        gm: /astrale ambush side:b
        expect refused
    """)
