"""Each mistake gets its own message, on its own line."""

import re
from pathlib import Path

import pytest

import bot
from bot.custom.checking import check_source, problem_lines
from bot.text.catalogue import LANGUAGES
from tests.custom.playing import whole

SHEET = """stats:
  Might: 2
  Blade: 1d6
  Rank: [iron, gold]
gauges:
  HP: 10
items:
  Spell:
    Power: 3
dice:
  Wind: [gust, calm]
"""


def in_action(steps):
    """Returns a file with one action. Its lines are parted by `|`, and `>` indents one more."""
    lines = (re.sub("^>+", lambda found: "  " * len(found[0]), line) for line in steps.split("|"))
    return whole(SHEET + "actions:\n  Hit:\n" + "".join(f"    {line}\n" for line in lines))


def at_top(lines):
    return whole(lines.replace("|", "\n") + "\n")


# The file, the message, and a piece of the line that it must quote.
MISTAKES = [
    ("Dear forum, here are the rules.", "fault-not-rules", ""),
    ("name: X", "fault-no-version", ""),
    ("estoc: 2\nname: X", "fault-version", "estoc: 2"),
    ("estoc: 1", "fault-no-name", ""),
    ("estoc: 1\nname: PA", "fault-built-in-name", "PA"),
    (at_top("stats: &a"), "fault-alias", "&a"),
    (at_top("about: !!python/object/apply:os.system [id]"), "fault-alias", "!!python"),
    (at_top("stats: {A: *b}"), "fault-alias", "*b"),
    (at_top("stats|  Might: 2"), "fault-colon-missing", "stats"),
    (at_top("stats:|  Might:2|  Wit: 1"), "fault-colon-and-space", "Might:2"),
    (at_top("stats:|  Might = 2"), "fault-colon-and-space", "Might = 2"),
    (at_top("stats:|  Might: 2|    Wit: 1"), "fault-too-indented", "Wit"),
    (at_top("stats:|    Might: 2|  Wit: 1"), "fault-misaligned", "Wit"),
    (at_top("stats: {Might: [2}"), "fault-brackets", "Might"),
    (at_top("dice:|  Big: [" + "a, " * 700 + "b]"), "fault-brackets-too-long", "Big"),
    (at_top("stats: Might"), "fault-needs-lines", "stats"),
    (at_top("stats:|  - Might"), "fault-needs-key", "- Might"),
    (at_top("order:|  Might: 2"), "fault-needs-value", "order"),
    (at_top("order:"), "fault-no-value", "order"),
    (at_top("stats:|  Élan: 1|  elan: 2"), "fault-duplicate", "elan: 2"),
    (at_top("stats:|  HP: 1|gauges:|  hp: 2"), "fault-name-twice", "hp: 2"),
    (at_top(f"stats:|  {'A' * 41}: 1"), "fault-name-length", "AAAA"),
    (at_top("stats:|  D6: 1"), "fault-name-like-dice", "D6"),
    (at_top("stats:|  Dodge %: 1"), "fault-name-characters", "Dodge"),
    (at_top("stats:|  Notes: 1"), "fault-name-taken", "Notes"),
    (at_top("stats:|" + "|".join(f"  S{n}: 1" for n in range(101))), "fault-too-many", "S100"),
    (at_top("credit: " + "a" * 501), "fault-text-length", "credit"),
    (at_top("rounding: sideways"), "fault-not-a-keyword", "sideways"),
    (at_top("round limit: soon"), "fault-not-a-count", "soon"),
    (at_top("gauge:|  HP: 2"), "fault-unknown-key", "gauge"),
    (at_top("stats:|  Might: 1 + Wit"), "fault-default", "Wit"),
    (at_top("stats:|  Might: 1,5"), "fault-default-decimal", "1,5"),
    (at_top("gauges:|  HP:|    start: 2"), "fault-no-maximum", "HP"),
    (at_top("dice:|  Fate: 1d6"), "fault-one-face", "Fate"),
    (at_top("derived:|  A: B + 1|  B: A"), "fault-formula-loop", ""),
    (at_top("gauges:|  HP: HP + 1"), "fault-formula-loop", "HP + 1"),
    (at_top("derived:|  A: 1d6"), "fault-not-here", "1d6"),
    (at_top("stats:|  Blade: 1d6|derived:|  A: Blade"), "fault-not-here", "A: Blade"),
    (at_top("tables:|  T:|    1: 1d4|derived:|  A: T(1)"), "fault-not-here", "T(1)"),
    (at_top("tables:|  T:|    fire: 1"), "fault-unknown-table-key", "fire"),
    (at_top("tables:|  T:|    1: 2|derived:|  A: T(1; 2)"), "fault-table-keys", "T(1; 2)"),
    (at_top("tables:|  T:|    1: 2|derived:|  A: self.T(1)"), "fault-no-prefix", "self.T"),
    (
        at_top("derived:|  V0: 1|" + "|".join(f"  V{n + 1}: V{n} + V{n}" for n in range(8))),
        "fault-formula-parts",
        "V7: V6",
    ),
    (at_top("actions:|  Hit:|    damage: 1"), "fault-no-vital", "damage"),
    (at_top(SHEET + "effects:|  Ill:|    modifiers: Migth-1"), "fault-unknown-stat", "Migth"),
    (at_top(SHEET + "effects:|  Ill:|    modifiers: Might"), "fault-shift", "Might"),
    (at_top(SHEET + "effects:|  Ill:|    modifiers: Might-1d4"), "fault-modifier-dice", "1d4"),
    (at_top(SHEET + "effects:|  Ill:|    modifiers: Rank+1"), "fault-modifier-of-choice", "Rank"),
    (at_top(SHEET + "effects:|  Ill:|    modifiers: HP-1"), "fault-modifier-of-gauge", "HP-1"),
    (at_top(SHEET + "samples:|  foes:|    Rat: Might=lots"), "fault-sample", "Rat"),
    (at_top("routines:|  A:|    do: B|  B:|    do: A|actions:|  Go:|    do: A"), "fault-routine-loop", "do:"),
    (
        at_top("routines:|  R0: x.|" + "|".join(f"  R{n + 1}: {{do: R{n}}}" for n in range(60))),
        "fault-routines-too-deep",
        "R60",
    ),
    (in_action("damage: Migth"), "fault-unknown-name", "Migth"),
    (in_action("damage: Spell.Pover"), "fault-unknown-property", "Pover"),
    (in_action("damage: Spell"), "fault-needs-property", "Spell"),
    (in_action("if: Rank = glod|then: Yes."), "fault-unknown-word", "glod"),
    (in_action("damage: Rank + 1"), "fault-choice-as-number", "Rank"),
    (in_action("damage: gold"), "fault-word-as-number", "gold"),
    (in_action("damage: Wind + 1"), "fault-die-in-formula", "Wind"),
    (in_action("damage: 45 %"), "fault-percent", "45 %"),
    (in_action("roll: 1d6 attack"), "fault-unexpected", "attack"),
    (in_action("damage: 1d6 +"), "fault-operand-missing", "1d6 +"),
    (in_action("damage: (1 + 2"), "fault-unclosed", "(1"),
    (in_action("damage: Might d6"), "fault-count-needs-brackets", "Might d6"),
    (in_action("damage: 1001d6"), "fault-dice-count", "1001"),
    (in_action("damage: 1d0"), "fault-dice-sides", "1d0"),
    (in_action("damage: 1d6!>=1"), "dice-endless", "1d6!"),
    (in_action("damage: 1000000000001"), "fault-number-size", "1000"),
    (in_action("damage: min(1,5)"), "fault-arguments", "min"),
    (in_action("damage: " + "1 + " * 130 + "1"), "fault-formula-length", "1 + 1"),
    (in_action("damage: " + "(" * 13 + "1" + ")" * 13), "fault-too-deep", "((("),
    (in_action("if: Might = 3 or 5|then: Yes."), "fault-half-comparison", "Might = 3 or 5"),
    (in_action("damage: up(1; 2)"), "fault-arguments", "up(1; 2)"),
    (in_action("if: 1 < Might < 3|then: Yes."), "fault-two-comparisons", "1 < Might"),
    (in_action("loses: {HP: 1,5}"), "fault-comma-in-braces", "1,5"),
    (in_action("loses:|>PV: 1"), "fault-unknown-gauge", "PV"),
    (in_action("cost:|>Might: 1"), "fault-stat-as-gauge", "Might"),
    (in_action("cost:|>HP: target.Might"), "fault-not-here", "target.Might"),
    (in_action("with: Spel"), "fault-unknown-kind", "Spel"),
    (in_action("do: Nothing"), "fault-unknown-routine", "Nothing"),
    (in_action("gets: Spel.effect"), "fault-unknown-effect", "Spel"),
    (in_action("gets: Spell.Power"), "fault-item-effect", "Spell.Power"),
    (in_action("target: self|targets: 2"), "fault-targets-not-named", "targets"),
    (in_action("damage: 1|dégâts: 2"), "fault-step-twice", "dégâts"),
    (in_action("damage: margin"), "fault-no-margin", "margin"),
    (in_action("roll: 1d6|at least: 3|target rolls: 1d6|damage: margin"), "fault-no-margin", "margin"),
    (in_action("damage: roll"), "fault-no-roll", "roll"),
    (in_action("against: 3"), "fault-no-roll", "against"),
    (in_action("roll: Wind|against: 3"), "fault-face-compared", "against"),
    (in_action("roll: Wind|results:|>gusst: A."), "fault-unknown-face", "gusst"),
    (in_action("roll: 1d6+1|results:|>high: A."), "fault-band", "high"),
    (in_action("roll: 1d6+1|results:|>5-2: A."), "fault-band-reversed", "5-2"),
    (in_action("roll: 1d6|results:|>1-3: A.|>3+: B."), "fault-band-overlap", "3+"),
    (in_action("roll: 2d6|results:|>2-6: A.|>8-11: B."), "fault-band-gap", "results"),
    (in_action("roll: 1d6|at most: 3|results:|>success: A.|>2+: B."), "fault-bands-mixed", "2+"),
    (in_action("roll: 1d6|results:|>success: A."), "fault-verdict-without-margin", "success"),
    (in_action("then: A."), "fault-no-if", "then"),
    (in_action("if: Might"), "fault-no-then", "if"),
    (in_action("chooses:|>A:|>>uses: 1"), "fault-no-free-option", "chooses"),
    *(
        (in_action(f"if: Might|then: {text}"), "fault-text-like-step", text)
        for text in ("dégâts 3", "dégâts:3", "damage: 3", "stop", "damage Might", "loses HP 1")
    ),
    (in_action("roll: 1d6|against: 1d6 + Might"), "caution-bare-name", "against"),
    (in_action("target chooses:|>A: B.|>C:|>>requires: HP > 1"), "caution-bare-name", "requires"),
    (in_action("roll: 1d2|results:|>1-2: 3 damage"), "caution-text-like-step", "3 damage"),
    (in_action("gets: Venom"), "caution-library-effect", "Venom"),
    (in_action("gets: stunned"), "caution-endless-stun", "stunned"),
    (at_top("routines:|  Idle: Nothing."), "caution-unused-routine", "Idle"),
    (at_top("effects:|  Ill:|actions:|  Go: On."), "caution-unused-effect", "Ill"),
    (at_top("effects:|  Stunned: {turns: 1}"), "caution-effect-like-condition", "Stunned"),
    (at_top("round limit: 3"), "caution-limit-without-gauge", "round limit"),
    (at_top("gauges:|  HP: 200000"), "caution-gauge-capped", "HP"),
    (at_top("gauges:|  HP: 0"), "caution-vital-empty", "HP"),
    (at_top("gauges:|  HP: 5|out when: HP < 9"), "caution-out-at-once", "out when"),
    (
        at_top(
            "actions:|  Go: {do: R9}|routines:|  R0: x.|"
            + "|".join(f"  R{n + 1}: [{{do: R{n}}}, {{do: R{n}}}]" for n in range(9))
        ),
        "caution-long-action",
        "Go",
    ),
]


@pytest.mark.parametrize(("source", "key", "quoted"), MISTAKES, ids=[key for _, key, _ in MISTAKES])
def test_a_mistake_gets_one_message_that_quotes_its_line(source, key, quoted):
    result = check_source(source)
    found = [problem for problem in result.problems if problem.is_warning == key.startswith("caution")]
    assert [problem.message.key for problem in found] == [key]
    assert quoted in found[0].text
    assert bool(result.errors) != key.startswith("caution")
    for language in LANGUAGES:
        assert all(str(line.text).count("\n") == 1 for line in problem_lines(result, language))


def test_every_message_has_its_mistake():
    messages = (Path(bot.__file__).parent / "text/locales/en/rules_checks.ftl").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^(?:fault|caution)-[\w-]+", messages)) <= {key for _, key, _ in MISTAKES}


def test_every_error_comes_at_once_with_the_nearest_name():
    source = in_action("rol: 1d6|damage: Migth + target.Bladee|loses:|>HP:3|gets: Spell.effect")
    result = check_source(source + "samples:\n  foes:\n    Rat: Rank=wood\n")
    said = [str(line.text).replace("\u00a0", " ") for line in problem_lines(result, "fr")]
    assert [problem.line for problem in result.problems] == [16, 17, 17, 19, 23]
    assert [re.findall("dire « (\\w+)", line) for line in said[:3]] == [["roll"], ["Might"], ["Blade"]]
    assert "« HP: 3 »" in said[3] and "iron, gold" in said[4]


@pytest.mark.parametrize(
    "text", ["Stop !", "Si près du but !", "Dégâts évités.", "Gagne du terrain", "Roll with it", '"stop"']
)
def test_a_sentence_that_starts_like_a_step_is_text(text):
    assert check_source(in_action(f"if: Might|then: {text}")).problems == ()


def test_what_one_path_allows_is_no_error():
    steps = "roll: 1d6|if: Might > 1|then:|>at least: 3|damage: margin + self.Might"
    assert check_source(in_action(steps)).problems == ()


def test_twelve_levels_are_allowed_and_no_more():
    def nested(levels):
        return in_action(
            "|".join(">" * n + "steps:" for n in range(levels - 3)) + f"|{'>' * (levels - 3)}heal: 1"
        )

    assert check_source(nested(12)).problems == ()
    assert [problem.message.key for problem in check_source(nested(3000)).problems] == ["fault-too-deep"]


def test_a_loop_of_routines_hides_no_other_error():
    body = "routines:\n  A: {do: B}\n  B: {do: A}\nactions:\n  Go: {do: A}\n  Hit: {roll: margin}"
    found = [problem.message.key for problem in check_source(whole(body)).problems]
    assert found == ["fault-routine-loop", "fault-no-margin"]


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("loses 2 HP", "loses: {HP: 2}"),
        ("target loses HP 1d4", "target loses: {HP: 1d4}"),
        ("damage = 3", "damage: 3"),
        ("2d6 damage", "damage: 2d6"),
    ],
)
def test_a_text_that_looks_like_a_step_is_shown_as_one_that_works(written, advice):
    body = "gauges: {HP: 5}\nactions:\n  Go:\n    "
    assert f"“{advice}”" in str(list(problem_lines(check_source(whole(body + written)), "en"))[-1].text)
    assert check_source(whole(body + advice)).problems == ()
