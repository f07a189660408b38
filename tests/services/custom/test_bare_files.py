"""A file may have no sample, no gauge or no action, and every command still answers."""

from tests.services.custom.files import installed

BARE = "estoc: 1\nname: Bare\nstats: {Might: 1}\n"


async def test_the_house_rules_are_listed_before_any_is_set(table):
    await installed(table, BARE)
    example = (await table.slash("gm", "config rules", ruleset="Bare")).text.rpartition("=5")[0].split()[-1]
    assert not (await table.slash("gm", "config rules", ruleset="Bare", values=f"{example}=5")).refused


async def test_the_text_form_opens_with_no_sample(table):
    await installed(table, BARE)
    assert "Might" in (await table.slash("p1", "sheet create", ruleset="Bare", text=True)).form


async def test_a_consumable_needs_no_gauge(table, play):
    await installed(table, BARE)
    await play("""
        p1: /sheet create ruleset:Bare name:Lyra values:"consumable=Smoke, count=2"
        p1: click add_consumable
        gm: /combat open ruleset:Bare
        p1: /combat join
        gm: /gm add name:Orc
        gm: /combat begin
        p1: /combat use item:Smoke
        expect text "Smoke"
    """)
    assert (await table.slash("p1", "sheet set", values="consumable=Tea, heal=2")).refused


async def test_a_card_shows_a_stat_at_zero_and_short_rules_fit_one_page_of_help(table):
    await installed(table, "estoc: 1\nname: Bare\nstats: {Might: 1, Luck: 0}\nactions: {Try: {roll: 1d6}}")
    assert "Luck 0" in await table.slash("p1", "sheet create", ruleset="Bare", name="Lyra", values="Might=2")
    shown = await table.slash("p1", "help", topic="Bare")
    assert "Luck: 0 by default" in shown and "roll 1d6" in shown
