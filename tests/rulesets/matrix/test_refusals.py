from tests.rulesets.matrix.arena import GUN, SWORD, duel

REFUSED = {
    "attack": "Name a fighter",
    "attack target:Ana": "their own target",
    "attack target:Bob against:40": "outside a fight",
    "attack target:Bob weapon:Gun": "is a firearm",
    "attack target:Bob weapon:Swrod": "Sword",
    "attack target:Bob weapon:Sword bare_hands:yes": "do not go together",
    "attack target:Bob maneuver:subdue": "martial arts maneuver",
    "attack target:Bob maneuver:zone bare_hands:yes": "takes a blade",
    "attack target:Bob maneuver:botte bare_hands:yes": "takes a blade",
    "attack target:Bob maneuver:disarm damage_bonus:1": "deals no damage",
    "attack target:Bob maneuver:knockout attacks:2": "deals no damage",
    "attack target:Bob attacks:3": "at most 2 attacks",
    "attack target:Bob faith_bonus:5": "has 4 Faith",
    "shoot": "Name a fighter",
    "shoot target:Bob weapon:Sword": "not a firearm",
    'shoot target:"Bob, bob"': "named twice",
    "shoot target:Bob cover_percent:100": "wholly behind cover",
    "dodge against:40": "outside a fight",
    "check": "what to roll under",
    "check stat:40 threshold:50": "Keep one",
    "check stat:kind": "not a number",
}


async def test_what_makes_no_sense_is_refused_with_its_reason(play):
    await play(duel("faith=4; attacks=2"))
    for command, reason in REFUSED.items():
        shown = await play(f"p1: /matrix {command}\nexpect refused")
        assert reason in shown, command
    await play("expect turn Ana Bob")


async def test_each_command_needs_its_kind_of_weapon(play):
    await play(f"""{duel(SWORD, GUN)}
        p1: /matrix aim
        expect refused
        expect text "has no firearm"
        gm: /matrix attack target:Ana
        expect refused
        expect text bare_hands
    """)
