import pytest

from bot.rulesets.registry import installed
from bot.sandbox.command_names import command_in, localized, split_command, split_options, with_default_names
from bot.sandbox.demo import set_up_fight
from bot.sandbox.failure import CATALOGUE
from bot.text.catalogue import LANGUAGES
from bot.text.voice import Voice


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", installed().ids)
async def test_the_first_viewer_sees_the_tips_and_may_act(table, ruleset, language):
    viewers = await set_up_fight(table, ruleset, Voice(CATALOGUE, language))
    assert len(viewers) == 3
    welcome = table.history(viewers[0])[-1].body
    for tip in installed().voice(language).plain(f"{ruleset}-demo-tips").splitlines():
        assert tip in welcome
    await table.click(viewers[0], "write")
    preview = await table.submit(
        viewers[0], next(row.lstrip("> ") for row in welcome.splitlines() if "__" in row)
    )
    assert "→" in preview.text and "⛔" not in preview.text
    assert not (await table.slash(viewers[0], "combat end-turn")).refused


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_rules_file_with_no_sample_is_played_from_the_welcomes_post(table, language):
    source = b"estoc: 1\nname: Pillows\ngauges: {HP: 9}\nactions: {Whack: {damage: 2}}"
    viewer, *_ = await set_up_fight(table, source, Voice(CATALOGUE, language))
    post = next(row.lstrip("> ") for row in table.history(viewer)[-1].body.splitlines() if "__" in row)
    await table.click(viewer, "write")
    assert "Whack →" in await table.submit(viewer, post)


def test_a_command_picked_in_french_is_sent_under_its_default_names():
    def named(name, french, **rest):
        return {"name": name, "name_localizations": {"fr": french}, **rest}

    style = named("style", "manière", choices=[named("power", "puissante", value="power")])
    # One option's French name is the other's default name.
    options = [style, named("stance", "style")]
    command = named("gm", "mj", options=[named("add", "ajouter", options=options)])

    listed = localized(command, "fr")["options"][0]
    assert [listed["name"], *(option["name"] for option in listed["options"])] == [
        "ajouter",
        "manière",
        "style",
    ]
    assert listed["options"][0]["choices"][0]["value"] == "puissante"

    def sent(root, leaf, first, choice, second):
        values = [{"name": first, "value": choice}, {"name": second, "value": "low"}]
        return {"name": root, "options": [{"name": leaf, "options": values}]}

    picked = sent("mj", "ajouter", "manière", "puissante", "style")
    assert with_default_names(picked, command, "fr") == sent("gm", "add", "style", "power", "stance")


def test_a_command_typed_in_full():
    declared = {"valeurs": {}, "type": {"choices": [{"value": "Une esquive"}, {"value": "Une parade"}]}}
    command, typed = split_command("/fiche  créer valeurs:PV : 40; mana:3 type: ESQUIVE")
    assert command == "fiche créer"
    assert split_options(typed, declared) == {"valeurs": "PV : 40; mana:3", "type": "Une esquive"}
    assert split_options("type:une", declared) == {"type": "une"}
    assert split_command("/aide") == ("aide", "")


@pytest.mark.parametrize("copied", ["/aide", " /aide\n", "`/aide`", "> - `/aide`", "\u00a0/aide", "• /aide"])
def test_a_command_is_told_from_chat_however_it_was_copied(copied):
    assert command_in(copied) == "/aide"
    assert command_in("// hors jeu") is command_in("Essaie /aide") is None
