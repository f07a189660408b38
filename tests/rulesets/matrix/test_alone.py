from tests.rulesets.matrix.arena import duel, sheet


async def test_an_attack_rolls_from_the_sheet_and_meets_a_typed_roll_both_ways(play):
    await play(f"""{sheet("faith=2; attacks=2")}
        dice Ana.roll=39,80
        p1: /matrix attack target:"a guard" against:40 note:Hup!
        expect text "Ana · Attack → a guard"
        expect text Hup!
        expect text "Against 40 with Faith: the attack is foiled"
        expect text "Against 40 without Faith: the attack lands"
        expect text "24 = (10 + 2 Faith) × 2"
        p1: /matrix attack
        expect no text Damage
        expect Ana.hp=100
        p1: /matrix aim
        expect refused
    """)


async def test_an_attack_that_loses_either_way_rolls_no_damage_unless_it_is_a_botte(play):
    await play(f"""{sheet()}
        dice Ana.roll=7,7
        p1: /matrix attack against:6
        expect no text Damage
        p1: /matrix attack against:6 maneuver:botte
        expect text "A dodge cannot stop it"
        expect text Damage
    """)


async def test_a_dodge_meets_a_typed_attack(play):
    await play(f"""{sheet()}
        dice Ana.roll=39
        p1: /matrix dodge against:40
        expect text "Against 40 with Faith: the attack lands"
        expect text "Against 40 without Faith: the attack is foiled"
    """)


async def test_a_check_rolls_under_a_talent_or_a_threshold_and_takes_no_turn(play):
    await play(f"""{duel("dodge=auto")}
        dice Ana.check=44,45,100 p2.check=5
        p1: /matrix check stat:Esquive modifier:5
        expect text "threshold 45 (40 + 5 modifier): success"
        p1: /matrix check stat:blades threshold:45
        expect text "threshold 45: failure"
        p1: /matrix check stat:150
        expect text "100 (🎲0 🎲0), threshold 150: failure"
        p2: /matrix check threshold:6
        expect text "05 (🎲0 🎲5), threshold 6: success"
        expect turn Ana Bob
    """)
