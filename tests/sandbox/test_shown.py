import pytest

from bot.sandbox.shown import Message, Shown, without_markdown
from bot.text.markdown import escape


def message(content="", embeds=(), components=(), files=None):
    return Message(
        1, 2, "Estoc", content, list(embeds), list(components), files or {}, None, None, (), False, False, {}
    )


@pytest.mark.parametrize(
    ("markdown", "seen"),
    [
        ("PV **60 ⇒ 49**, ~~1~~ *vite* __bien__ ||vu||", "PV 60 ⇒ 49, 1 vite bien vu"),
        ("`2*3_` step_back", "2*3_ step_back"),
        ("```\n**[b]**\n```", "**[b]**"),
        ("<@173> <@!173> <#174> <t:1730000000:R>", "@p1 @p1 #table "),
        ("https://example.invalid/channels/173000000000000000/9", "https://example.invalid/channels//9"),
    ],
)
def test_markdown_and_ids_are_not_text(markdown, seen):
    assert without_markdown(markdown, {173: "p1", 174: "table"}) == seen


def test_what_the_bot_escapes_reads_as_it_was_typed():
    typed = r"**a** _b_ `c` [d] <@173> ||e|| \ @everyone :x:"
    assert without_markdown(escape(typed), {}) == typed


def test_every_readable_part_is_searched_and_nothing_else():
    embed = {"title": "Titre", "fields": [{"name": "PV", "value": "**12**\u00a0: l’Orc"}], "color": 777}
    button = {"type": 2, "label": "Parer", "custom_id": "prompt:888:parry"}
    menu = {"type": 3, "custom_id": "pick", "options": [{"label": "Sabre", "value": "999"}]}
    files = {"log.txt": "Épée".encode("utf-16"), "map.png": b"\x89PNG\0\0\0\rsecret"}
    shown = Shown("p1", (message("Salut", [embed], [{"components": [button, menu]}], files),))
    for wanted in ("salut", "TITRE", "12 : l'orc", "**12**", "parer", "sabre", "épée"):
        assert wanted in shown
    for hidden in ("777", "888", "999", "secret", "**"):
        assert hidden not in shown


def test_disabled_buttons_are_not_options():
    buttons = [
        {"label": "A", "custom_id": "p:1:dodge", "disabled": True},
        {"label": "B", "custom_id": "p:1:none"},
    ]
    assert [option.key for option in message(components=[{"components": buttons}]).options] == ["none"]
