import pytest

from bot.core.base import limits
from bot.custom.starters import STARTERS, starter_source
from tests.help_pages import read_topic
from tests.services.custom.files import BRUMES, FIGHT, KITES, NAME, install, installed, without_samples


async def test_an_install_says_what_was_understood_and_how_a_trial_went(table):
    shown = await install(table)
    assert "Duel des brumes is installed" in shown and "Actions: Cogner, Lancer, Soigner" in shown
    assert "on autopilot, Ondine won" in shown
    assert "already installed" in await install(table)
    (message,) = (await table.slash("p1", "ruleset download", ruleset="duel des BRUMES")).private
    assert message.files == {"duel-des-brumes.yaml": BRUMES.encode()}
    assert NAME in await table.slash("p1", "ruleset list")


async def test_only_staff_change_rulesets(table):
    await installed(table)
    assert (await install(table, KITES, "p1")).refused
    for command in ("ruleset edit", "ruleset remove"):
        assert (await table.slash("p1", command, ruleset=NAME)).refused
    assert "is built in" in await table.slash("gm", "ruleset edit", ruleset="pa")


@pytest.mark.parametrize("starter", STARTERS)
async def test_a_starter_comes_in_the_callers_language_and_explains_itself(table, starter):
    table.speak("fr")
    shown = await table.slash("gm", "ruleset install", starter=starter)
    name = starter_source(starter, "fr").partition("nom: ")[2].partition("\n")[0]
    assert f"{name} est installé" in shown
    assert "Un modèle écrit pour Estoc" in await read_topic(table, name)


async def test_a_refused_edit_is_kept_even_through_a_restart(table):
    await installed(table)
    assert "Force: 2" in (await table.slash("gm", "ruleset edit", ruleset=NAME)).form
    wrong = without_samples(BRUMES).replace("2 * Vigueur", "3 * Vigeur")
    shown = await table.submit("gm", wrong)
    assert shown.refused and "Line 14" in shown and "Did you mean “Vigueur”?" in shown
    await table.restart()
    assert "3 * Vigeur" in (await table.click("gm", "correct")).form
    assert "revision 2" in await table.submit("gm", wrong.replace("Vigeur", "Vigueur"))


async def test_an_edit_does_not_overwrite_anothers_unasked(table):
    await installed(table)
    await table.slash("gm", "ruleset edit", ruleset=NAME)
    await installed(table, BRUMES.replace("Mana: 6", "Mana: 7"))
    mine = without_samples(BRUMES).replace("Mana: 6", "Mana: 8")
    assert "changed or removed while" in await table.submit("gm", mine)
    await table.click("gm", "correct")
    assert "revision 3" in await table.submit("gm", mine)


async def test_many_errors_come_in_a_file(table):
    (message,) = (
        await install(table, "estoc: 1\nname: X\nderived:\n" + "".join(f"  A{n}: B\n" for n in range(40)))
    ).private
    assert "40 errors" in message.body
    assert message.files["to-correct.txt"].decode().count("Line ") == 40


async def test_a_removal_asks_first_and_keeps_sheets_fights_logs_and_the_library(table, play):
    await installed(table)
    await play(
        FIGHT
        + f"""
        gm: /library add ruleset:"{NAME}" kind:Sort name:Foudre values:Prix=5
        gm: /ruleset remove ruleset:"{NAME}"
        expect text "its one sheet"
        gm: click remove
        restart
        p2: /sheet create ruleset:"{NAME}" name:Bran
        expect refused
        gm: /library list
        expect no text Foudre
        dice Lyra.damage=3
        p1: /act action:Lancer item:Dard
        gm: /combat close
        p1: /sheet show
        expect text "Mana 4/6"
        gm: /combat history
        expect text "{NAME}"
        p1: /combat duel opponent:p2
        expect refused
        p1: /sheet delete character:Lyra
        p1: click delete
    """
    )
    await installed(table, KITES)
    await play(
        f'gm: /combat history\nexpect text "{NAME}"\ngm: /combat log format:markdown\nexpect text Dard'
    )
    await installed(table)
    await play("gm: /library list\nexpect text Foudre")


async def test_a_server_has_a_limit_of_rulesets(table, monkeypatch):
    monkeypatch.setattr(limits, "RULESETS_PER_SERVER", 1)
    await installed(table)
    assert "may have 1 rulesets" in await install(table, KITES)
    assert "revision 2" in await installed(table, BRUMES.replace("Mana: 6", "Mana: 7"))


async def test_two_servers_have_their_own_rules_under_one_name(table):
    other = table.add_server("other")
    await installed(table)
    assert (await table.slash("gm", "combat open", ruleset=NAME, where=other)).refused
    await installed(table, BRUMES.replace("Vigueur", "Carrure"), where=other)
    cards = [
        await table.slash("p1", "sheet create", ruleset=NAME, name="Lyra", values="Force=1", where=where)
        for where in (table.channel, other)
    ]
    assert [("Vigueur" in card, "Carrure" in card) for card in cards] == [(True, False), (False, True)]


@pytest.mark.parametrize(
    ("command", "option"),
    [
        *((f"library {each}", "ruleset") for each in ("add", "show", "list", "remove", "import", "export")),
        *(
            (each, "ruleset")
            for each in ("combat open", "combat duel", "sheet create", "sheet import", "config rules")
        ),
        ("help", "topic"),
    ],
)
async def test_the_options_that_had_choices_suggest_the_same_values(table, command, option):
    await installed(table)
    suggested = await table.autocomplete("gm", command, option)
    assert {"pa", "garde", "matrix", "basic", "astrale", "custom_duel_des_brumes"} <= set(suggested.values())
    assert option != "topic" or {"start", "gm", "dice"} <= set(suggested.values())
    assert await table.autocomplete("gm", command, option, "brum") == {NAME: "custom_duel_des_brumes"}


SPELLS = "estoc: 1\nname: Rev\nstats: {Sword skill: 2}\ngauges: {HP: 9}\nitems: {Spell: {Power: 1}}\n"
NO_SPELLS = "estoc: 1\nname: Rev\ngauges: {HP: 9}\n"


async def test_a_fight_on_an_earlier_revision_keeps_its_labels_and_its_links_to_the_library(table, play):
    await installed(table, SPELLS)
    await play("""
        gm: /library add ruleset:Rev kind:Spell name:Bolt values:Power=5
        gm: /library list
        expect text "Bolt · Spell (Rev)"
        p1: /sheet create ruleset:Rev name:Lyra values:"Spell=Bolt"
        gm: /combat open ruleset:Rev
        p1: /combat join
        gm: /gm add name:Orc
        gm: /combat begin
    """)
    await installed(table, NO_SPELLS)
    assert "Sword skill 2" in await table.slash("p1", "sheet show")
    await play("gm: /combat close")
    await installed(table, SPELLS)
    await play("gm: /library add ruleset:Rev kind:Spell name:Bolt values:Power=9")
    assert "power 9" in await table.slash("p1", "sheet show")


async def test_a_renamed_ruleset_is_a_second_one_to_which_a_sheet_can_move(table):
    await installed(table, SPELLS)
    await table.slash("p1", "sheet create", ruleset="Rev", name="Lyra", values="Sword skill=7")
    await table.slash("gm", "ruleset edit", ruleset="Rev")
    assert "Rev is still installed" in await table.submit("gm", SPELLS.replace("Rev", "Ours"))
    (message,) = (await table.slash("p1", "sheet export", format="json")).private
    (file,) = message.files.items()
    await table.slash("p2", "sheet import", file=file, ruleset="Ours")
    shown = await table.slash("p2", "sheet show")
    assert "Lyra · Ours" in shown and "Sword skill 7" in shown
