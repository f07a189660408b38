from tests.rulesets.basic.arena import duel, sheet

SKILLED = sheet("p1", "Ana", 12, "shield_skill=35; skill=Discrétion, value=45; skill=Force, value=70")


async def test_what_a_check_takes(play):
    await play(SKILLED)
    scores = {"discretion": 45, "Sword": 60, "dodge": 40, "Esquive": 40, "Parade": 60, "Force": 70}
    for skill, score in (scores | {"shield_skill": 35, "Bouclier": 35, "65 %": 65}).items():
        shown = await play(f'dice Ana.check={score}\np1: /basic check skill:"{skill}"')
        assert f"🎲{score} against {score}: success" in shown


async def test_what_it_refuses(play):
    await play(SKILLED)
    for skill, hint in {
        "Discretoin": "Discrétion",
        "DEX": "not a percentage",
        "Arme": "not a percentage",
    }.items():
        await play(f'p1: /basic check skill:{skill}\nexpect refused\nexpect text "{hint}"')


async def test_a_number_needs_no_sheet_and_stands_out(play):
    shown = await play("p1: /basic check skill:50 modifier:10")
    assert "against 60 (50 + 10 modifier)" in shown and "score 50, modifier +10" in shown


async def test_in_a_fight_it_takes_no_turn_and_is_no_defense(play):
    shown = await play(duel() + "dice Bob.check=96\ngm: /basic check skill:dodge actor:Bob")
    assert "Bob fumbled" in shown
    assert "next defense" not in await play("expect turn Ana\ngm: /combat status")


async def test_it_autocompletes_skills_weapons_and_percent_keys(play, table):
    async def suggested(user, typed=""):
        return list(await table.autocomplete(user, "basic check", "skill", typed))

    await play(SKILLED)
    assert await suggested("p1") == ["Discrétion", "Force", "Sword", "Dodge", "Shield skill"]
    assert await suggested("p1", "discre") == ["Discrétion"]
    table.speak("fr")
    assert await suggested("p2") == ["Esquive", "Compétence bouclier"]
    await play('p1: /basic check skill:"Compétence bouclier"\nexpect text "contre 35"')
