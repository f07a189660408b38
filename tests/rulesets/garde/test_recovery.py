import pytest

from tests.rulesets.garde.arena import add, after_a_fight

REST = "gm: /garde rest character:Kira days:"
CARE = "dice Kira.medicine=9,9,9 Kira.endurance=9,9,9\np1: /garde stabilize grade:"


@pytest.mark.parametrize(
    ("effect", "days", "penalty"),
    [("cracked_bone", 21, 0), ("broken_bone", 30, 2), ("shattered_bone", 90, 4), ("severed_muscle", 45, 1)],
)
async def test_healing_times_and_penalties(play, effect, days, penalty):
    await play(f"""{after_a_fight("wound=1")}
        gm: /garde critical target:Kira effect:{effect}
        {REST}{days - 1}
        expect text "1 day to go"
        {REST}1
        expect text "{f"+{penalty} for good" if penalty else "has healed"}"
    """)


@pytest.mark.parametrize("days", [6, 7])
async def test_a_bone_is_set_in_the_first_week(play, days):
    await play(f"{after_a_fight('wound=1, broken_bone=yes')}{REST}{days}")
    await play(f"{CARE}grave" if days == 6 else "p1: /garde stabilize grade:grave\nexpect refused")
    await play(f"{REST}30\nexpect Kira.wounds={days - 6}")


@pytest.mark.parametrize(("effect", "shown"), [("cracked_bone", "no text"), ("severed_muscle", "text")])
async def test_a_new_injury_undoes_care_only_if_it_needs_its_own(play, effect, shown):
    await play(f"""{after_a_fight("wound=1, broken_bone=yes")}{CARE}normal
        gm: /garde critical target:Kira effect:{effect}
        {REST}45
        expect {shown} "for good"
    """)


@pytest.mark.parametrize(("choice", "shown"), [("permanent", "text"), ("spare", "no text")])
async def test_the_gm_alone_rules_on_a_penalty_once_even_after_a_restart(play, choice, shown):
    await play(f"""{after_a_fight("wound=1, broken_bone=yes")}{REST}30
        restart
        p1: click {choice}
        expect refused
        gm: click {choice}
        gm: click permanent
        expect refused
        p1: /sheet show
        expect {shown} "lasting penalty 2"
    """)


@pytest.mark.parametrize(("effect", "days"), [("bleeding", 1), ("hemorrhage", 3)])
async def test_a_strain_reopens_what_has_not_rested(play, effect, days):
    await play(f"""{after_a_fight(f"wound=1, {effect}=2")}{REST}9
        expect text "still bleeds"
        {CARE}grave
        {REST}{days - 1}
        gm: /garde strain target:Kira
        {CARE}grave
        {REST}{days}
        gm: /garde strain target:Kira
        expect refused
    """)


async def test_a_house_rule_heals_wounds_with_no_effect(play):
    await play(f"""{after_a_fight("wound=1")}{REST}9
        gm: /config rules ruleset:garde values:wound_days=11
        {REST}1
        expect Kira.wounds=1
        {REST}1
        expect Kira.wounds=0
    """)


@pytest.mark.parametrize(
    ("keep", "kept"), [("yes", "Kira.wounds=2 Kira.energy=50"), ("no", "Kira.wounds=1 Kira.energy=60")]
)
async def test_a_fight_leaves_its_wounds_and_fatigue(play, keep, kept):
    await play(f"""{after_a_fight("fatigue=2")}
        gm: /combat open ruleset:garde
        p1: /combat join
        {add("Ana", "a")}
        gm: /combat begin
        dice Ana.attack=3,3,2
        gm: /garde attack target:Kira
        p1: click none
        gm: /garde critical target:Kira effect:fatigue amount:2
        expect Kira.energy=48
        p1: /sheet set values:"wound=1, points=8"
        {REST}1
        expect refused
        gm: /combat close keep:{keep}
        expect {kept}
    """)


async def test_who_reaches_which_sheet(play, table):
    await play(f"""{after_a_fight("wound=1, bleeding=2")}
        p2: /sheet create ruleset:garde name:Stranger values:"wound=7, bleeding=2"
        gm: /garde rest character:Stranger
        expect refused
        gm: /garde stabilize grade:normal target:Kira actor:Stranger
        expect refused
        p2: /garde stabilize grade:normal target:Kira
        expect refused
        p1: /garde rest character:Kira
        expect refused
    """)
    assert list(await table.autocomplete("gm", "garde rest", "character")) == ["Kira"]
    assert list(await table.autocomplete("gm", "garde strain", "wound", target="Kira")) == ["1"]
    assert not await table.autocomplete("p2", "garde strain", "wound", target="Kira")
    elsewhere = table.add_channel("elsewhere")
    await table.slash("gm", "combat open", where=elsewhere, ruleset="garde")
    await table.slash("gm", "combat close", where=elsewhere)
    assert (await table.slash("gm", "garde rest", where=elsewhere, character="Kira")).refused
    await play(f"p2: /combat open ruleset:garde\np2: /combat close\n{REST}1\nexpect refused")


async def test_a_new_gm_reaches_only_the_sheets_that_joined_their_fights(play, table):
    empty_fight = "{0}: /combat open ruleset:garde\n{0}: /combat close"
    await play(f"""{after_a_fight("wound=1, broken_bone=yes")}{REST}30
        {empty_fight.format("p2")}
        p2: /garde rest character:Kira
        expect refused
        p2: /garde critical target:Kira remove:yes
        expect refused
        p2: click permanent
        expect refused
    """)
    assert not await table.autocomplete("p2", "garde rest", "character")
    assert not await table.autocomplete("p2", "garde strain", "wound", target="Kira")
    await play(f"""{empty_fight.format("gm")}
        {REST}1
        p2: /combat open ruleset:garde
        p1: /combat join
        p2: /combat close
        p2: /garde critical target:Kira remove:yes
        expect Kira.wounds=0
    """)


async def test_the_gm_has_one_character_treat_its_namesake(play):
    await play(f"""{after_a_fight("wound=1, bleeding=2")}
        gm: /sheet create ruleset:garde name:Kira values:medicine=40
        dice Kira.endurance=9,9,9
        gm: /garde stabilize grade:normal target:Kira actor:"Kira #2" note:"Hold still"
        expect text "Hold still"
        p1: /sheet show
        expect text "bleeding stopped"
    """)


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_every_outlook_and_the_help_can_be_told(play, language):
    wounds = "wound=1; wound=2, bleeding=1; wound=3, hemorrhage=1, hemorrhage_stopped=yes, days=9; "
    wounds += "wound=4, broken_bone=yes, days=6; wound=5, severed_muscle=yes, days=44; "
    wounds += "wound=6, cracked_bone=yes, days=20"
    rested = await play(f"language {language}\n{after_a_fight(wounds)}{REST}1")
    assert ("23 days to go" if language == "en" else "encore 23 jours") in rested
    assert "+1" in await play("gm: click permanent")
    assert "Kanuga" in await play("p1: /help topic:garde")
