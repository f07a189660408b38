import pytest

from bot.core.commands.turn import EndTurn
from bot.services.fights import play as play_service
from bot.services.shared.app import Request
from tests.fights import DUEL, LOBBY, PROMPTED


async def test_a_fight_can_be_set_up_with_buttons(play):
    await play("""
        gm: /combat open ruleset:pa
        gm: click begin
        expect refused
        p1: click join
        expect refused
        expect text "/sheet create"
        p1: /sheet create ruleset:pa values:name=Lyra
        p1: click join
        p1: click join
        expect refused
        p1: click begin
        expect refused
        gm: click begin
        expect turn Lyra
        gm: /combat begin
        expect refused
    """)


async def test_each_channel_thread_and_forum_post_has_one_encounter(table, play):
    await play(DUEL + "p2: /combat open ruleset:pa\nexpect refused")
    for place in (
        table.add_channel("other"),
        table.add_thread("thread"),
        table.add_thread("post", in_forum=True),
    ):
        assert (await table.slash("gm", "combat status", where=place)).refused
        assert not (await table.slash("p2", "combat open", ruleset="pa", where=place)).refused
        assert "Rat" in (await table.slash("p2", "gm add", name="Rat", where=place)).public[-1].body
    assert "Rat" not in await table.slash("gm", "combat status")


@pytest.mark.parametrize("user", ["p1", "p2"])
async def test_the_gms_commands_are_the_gms(play, user):
    await play(DUEL)
    for command in (
        "gm add name:Rat",
        "gm adjust target:Lyra values:hp+1",
        "gm effect target:Loup name:stunned",
        "gm remove target:Loup",
        "combat close",
    ):
        await play(f"{user}: /{command}\nexpect refused\nexpect text GM")


async def test_only_its_player_or_the_gm_acts_for_a_fighter(play):
    await play(DUEL)
    for command in ("/pa defend kind:dodge", "/combat end-turn", "/combat reactions choices:dodge"):
        await play(f"p2: {command}\nexpect refused\np2: {command} actor:Lyra\nexpect refused")
    await play("""
        p2: click end_turn
        expect refused
        p2: /combat leave character:Lyra
        expect refused
        gm: /pa defend kind:dodge
        expect refused
        expect text actor
        gm: /pa defend kind:dodge actor:lyra
        expect text "The GM plays for Lyra"
        expect Lyra.pa=10
        p1: /combat end-turn
        p1: /pa attack target:Loup
        expect refused
        expect text "Loup is playing"
        p1: /combat end-turn actor:Loup
        expect refused
    """)


async def test_a_prompt_is_answered_by_its_player_with_one_of_its_options(play):
    await play(PROMPTED)
    await play("""
        p1: /combat answer choice:none
        expect refused
        gm: /combat answer choice:riposte
        expect refused
        expect text "Dodge, Parry"
        gm: /combat status
        expect text Parry
        gm: click none
        gm: /combat answer choice:none
        expect refused
    """)


async def test_a_near_miss_gets_a_suggestion(play):
    await play(DUEL + 'p1: /pa attack target:Lou\nexpect refused\nexpect text "Did you mean “Loup”"')


async def test_a_fight_speaks_its_gms_language_and_a_refusal_the_callers(table, play):
    table.speak("fr", "gm")
    await play(
        DUEL + 'expect text "Lyra, à toi"\np1: /combat begin\nexpect refused\nexpect text "Only this fight"'
    )
    await play(
        'gm: /combat close\ngm: /config language language:en\ngm: /combat open ruleset:pa\nexpect text "Join"'
    )


async def test_the_last_side_standing_is_announced_and_closing_asks_first(play):
    await play(DUEL)
    await play("""
        gm: /gm adjust target:Lyra values:hp-5
        gm: /gm adjust target:Loup values:hp=0
        expect text "One side alone"
        expect turn Lyra
        p1: click close
        expect refused
        gm: click close
        expect turn Lyra
        gm: click keep
        expect Lyra.hp=35
    """)


async def test_closing_applies_only_what_was_lost_so_a_character_can_be_in_two_fights(table, play):
    first, second = table.channel, table.add_channel("second")
    await play(LOBBY + 'gm: /gm adjust target:Lyra values:"hp-10; physical=99"')
    table.channel = second
    await play("gm: /combat open ruleset:pa\np1: /combat join\ngm: /gm adjust target:Lyra values:hp-5")
    await play("gm: /combat close\nexpect Lyra.hp=35\np1: /sheet set values:armor=2")
    table.channel = first
    await play("gm: /combat close\nexpect Lyra.hp=25 Lyra.physical=60 Lyra.armor=2")


async def test_closing_without_keep_leaves_the_sheets(play):
    await play(
        LOBBY + "gm: /gm adjust target:Lyra values:hp-10\ngm: /combat close keep:no\nexpect Lyra.hp=40"
    )


async def test_joining_shows_what_the_player_changed_since_the_last_fight(play):
    await play(LOBBY + "gm: /gm adjust target:Lyra values:hp-10\ngm: /combat close")
    await play("""
        p1: /sheet set values:physical=95
        gm: /combat open ruleset:pa
        p1: /combat join
        expect text "60 ⇒ 95"
        expect no text HP
    """)


async def test_a_redelivered_interaction_is_not_played_twice(table, play):
    await play(DUEL)
    request = Request(table.channel.guild.id, table.channel.id, table.member("gm").id, "gm", "en", 0, 42)
    await play_service.play(table.bot.app, request, EndTurn(everyone=True))
    with pytest.raises(play_service.AlreadyRecordedError):
        await play_service.play(table.bot.app, request, EndTurn(everyone=True))
    await play("expect turn Loup")


async def test_house_rules_need_manage_server_and_are_copied_as_a_fight_opens(play):
    await play(DUEL)
    await play("""
        p1: /config rules ruleset:pa values:fumble_to=50
        expect refused
        gm: /config rules ruleset:pa values:fumbel_to=50
        expect refused
        expect text fumble_to
        gm: /config rules ruleset:pa values:fumble_to=50
        p1: /help topic:pa
        p1: click pa_5
        expect text "50"
        dice Lyra.efficiency=40
        p1: /pa attack target:Loup
        expect prompt Loup dodge parry none
        gm: /combat close
        gm: /combat open ruleset:pa
        p1: /combat join
        gm: /gm add name:Loup
        gm: /combat begin
        dice Lyra.efficiency=40
        p1: /pa attack target:Loup
        expect no prompt
    """)


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_every_help_topic_answers_privately(table, language):
    table.speak(language)
    topics = await table.autocomplete("p1", "help", "topic")
    assert {"start", "rules", "basic"} < set(topics.values())
    for topic in topics.values():
        shown = await table.slash("p1", "help", topic=topic)
        assert len(shown.text) > 300 and not shown.public and not shown.refused


async def test_moving_the_last_foe_to_the_players_side_decides_the_fight(play):
    await play(f"""{DUEL}
        gm: /gm side target:Loup side:players
        expect text "🏆"
        p1: /combat end-turn
        expect no text "🏆"
        gm: /gm side target:Loup side:foes
        expect no text "🏆"
        gm: /gm side target:Loup side:players
        expect text "🏆"
        gm: click close
    """)
