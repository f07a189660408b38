from tests.rulesets.pa.arena import END, duel, trio

COSTS = {
    "move distance:free": 0,
    "move distance:short": 2,
    "move distance:medium": 3,
    "move distance:long": 6,
    "act action:stand": 2,
    "act action:cover": 4,
    "act action:switch": 3,
    "act action:interpose target:Bob": 3,
    "act action:potion": 3,
    "act action:item": 4,
    "act action:command_pet": 4,
    "act action:command_bonded_pet target:Bob": 2,
    "act action:flee": 5,
}


async def test_each_costs_what_the_rulebook_says(play):
    await play(duel("weapon=Sword; weapon=Knife"))
    for command, cost in COSTS.items():
        await play(f"gm: /gm adjust target:Ana values:pa=10\ngm: /pa {command}\nexpect Ana.pa={10 - cost}")


async def test_one_free_move_a_turn(play):
    free = "gm: /pa move distance:free\n"
    await play(f"{duel()}{free}{free}expect refused\n{END}{END}{free}expect Ana.pa=13")


async def test_interposing_takes_the_next_attack_alone(play):
    await play(f"""{trio(cid_does=["act action:interpose target:Bob"])}
        dice Ana.efficiency=50,50
        gm: /pa attack target:Bob
        expect Bob.hp=100 Cid.hp=90
        gm: /pa attack target:Bob
        expect Bob.hp=90 Cid.hp=90
    """)


async def test_interposing_ends_for_one_who_falls(play):
    await play(f"""{trio(cid_does=["act action:interpose target:Bob"])}
        gm: /gm adjust target:Cid values:hp=0/100
        {END * 2}
        expect turn Ana
        gm: /gm adjust target:Cid values:hp=100
        dice Ana.efficiency=50
        gm: /pa attack target:Bob
        expect Bob.hp=90 Cid.hp=100
    """)


async def test_nobody_takes_an_area_spell_twice(play):
    await play(f"""{trio(cid_does=["act action:interpose target:Bob"])}
        dice Ana.efficiency=50
        gm: /pa cast spell:Bolt target:Bob,Cid
        expect Bob.hp=90 Cid.hp=90
    """)


async def test_first_aid_takes_a_whole_untouched_turn(play):
    await play(f"""{duel(bob="hp=50/100")}
        gm: /pa move distance:free
        gm: /pa act action:first_aid
        expect refused
        {END}{END}
        dice Ana.heal=4
        gm: /pa act action:first_aid target:Bob heal:1d6+1
        expect Bob.hp=55 Ana.pa=0
        gm: /pa move distance:free
        expect refused
    """)


async def test_a_potion_with_no_dice_is_left_to_the_gm(play, table):
    await play(duel("hp=50/100") + "gm: /pa act action:potion\nexpect Ana.hp=50\ngm: click heal")
    await table.submit("gm", "8")
    await play("expect Ana.hp=58")


async def test_a_held_fighter_neither_moves_nor_attacks(play):
    await play(duel() + "gm: /gm effect target:Ana name:held")
    for command in ("move", "attack target:Bob", "cast spell:Bolt target:Bob", "act action:flee"):
        await play(f'gm: /pa {command}\nexpect refused\nexpect text "move"')
    await play("gm: /pa defend kind:parry\ngm: /pa cast spell:Ward\nexpect Ana.pa=5")


async def test_a_stunned_fighter_has_no_defense(play):
    await play(f"""{duel(bob_does=["defend kind:dodge", "cast spell:Ward"])}
        gm: /gm effect target:Bob name:stunned
        dice Ana.efficiency=50 Ana.attack=1
        gm: /pa attack target:Bob
        expect Bob.hp=90
    """)
