import pytest

from tests.rulesets.pa.arena import add, duel, opened, trio

FIRE = "spell=Fire, damage=2d6+1"


async def test_a_spell_rolls_with_magic_and_a_critical_maximizes_it(play):
    await play(f"""{duel("magical=30; " + FIRE)}
        dice Ana.efficiency=96 Ana.attack=10
        gm: /pa cast spell:Fire target:Bob
        expect text "Attack 40 ("
        expect text "Efficiency 126 ("
        expect Bob.hp=87
    """)


async def test_a_spell_needs_its_mana(play):
    await play(f"""{duel("mana=19")}
        gm: /pa cast spell:Bolt target:Bob
        expect Ana.mana=9
        gm: /pa cast spell:Bolt target:Bob
        expect refused
        expect text "costs 10 mana, and Ana has 9 left"
        gm: /gm adjust target:Ana values:mana=10
        gm: /pa cast spell:Bolt target:Bob
        expect Ana.mana=0
    """)


async def test_overcasting_is_allowed_with_a_warning(play):
    await play(f"""{duel("mana=9", house="overcast=yes")}
        dice Ana.efficiency=50
        gm: /pa cast spell:Bolt target:Bob
        expect text "1 mana short"
        expect Ana.mana=0 Bob.hp=90
    """)


async def test_an_area_spell_rolls_once_for_all(play):
    await play(f"""{trio(FIRE, "difficulty=110")}
        dice Ana.efficiency=50 Ana.attack=50 Ana.damage=6,4
        gm: /pa cast spell:Fire target:"bob, cid"
        expect Bob.hp=95 Cid.hp=89 Ana.pa=7
    """)


async def test_an_area_spell_waits_for_each_target_and_outlives_one(play):
    others = add("Bob, the Bold", "b") + add("Cid", "b") + add("Dan", "b")
    await play(f"""{opened()}{add("Ana", "a", FIRE)}{others}
        gm: /combat begin
        dice Ana.efficiency=50 Ana.damage=6,4
        gm: /pa cast spell:Fire target:"Bob, the Bold, Cid,Dan"
        gm: click none
        expect prompt Cid dodge parry none
        restart
        gm: /gm remove target:Cid
        gm: click none
        expect "Bob, the Bold.hp=89" Dan.hp=89
    """)


@pytest.mark.parametrize(
    ("efficiency", "healed"),
    [("21 Ana.heal=4,2", 7), ("20 Ana.heal=4,2", 3), ("10", 0), ("96", 13), ("5", 0)],
)
async def test_healing_rolls_efficiency_alone(play, efficiency, healed):
    await play(f"""{duel("hp=50/100")}
        dice Ana.efficiency={efficiency}
        gm: /pa cast spell:Mend difficulty:80
        expect no text "Attack"
        expect Ana.hp={50 + healed}
    """)


async def test_healing_brings_back_a_fighter_who_is_out(play):
    await play(f"""{trio()}
        gm: /gm adjust target:Cid values:hp=0
        dice Ana.efficiency=50 Ana.heal=1,1
        gm: /pa cast spell:Mend target:Cid
        expect Cid.hp=3 Cid.out=no
    """)


@pytest.mark.parametrize(
    ("die", "told"), [(51, "full effect"), (50, "half effect"), (40, "no effect"), (96, "GM: a critical")]
)
async def test_a_utility_spell_must_beat_50(play, die, told):
    assert told in await play(f"{duel('magical=0')}dice Ana.efficiency={die}\ngm: /pa cast spell:Glow")


async def test_the_gm_may_turn_a_fumbled_spell_on_its_caster(play):
    await play(f"""{duel()}
        dice Ana.efficiency=5,50 Ana.attack=50
        gm: /pa cast spell:Bolt target:Bob
        expect Bob.hp=100 Ana.hp=100 Ana.mana=90
        gm: /pa attack target:Bob
        expect text "Attack 110 ("
        gm: click backfire
        expect Ana.hp=90
    """)


async def test_the_gm_says_what_a_fumbled_utility_spell_costs(play, table):
    await play(duel() + "dice Ana.efficiency=5\ngm: /pa cast spell:Glow\ngm: click backfire")
    await table.submit("gm", "4")
    await play("expect Ana.hp=96")
