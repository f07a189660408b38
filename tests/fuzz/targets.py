"""What must hold for any typed text. `python -m tests.fuzz` drives these with atheris."""

from pathlib import Path

from bot.core.base.phrases import Refusal
from bot.core.commands.lifecycle import Begin
from bot.core.commands.turn import SubmitAction
from bot.core.dice.doubts import doubt_about
from bot.core.dice.parser import parse
from bot.core.dice.roller import replay, roll_all
from bot.core.dice.source import SeededDice
from bot.core.dice.typed import read_roll, read_rolls
from bot.core.engine.actions import legal_actions
from bot.core.engine.advance import advance, look_at
from bot.core.engine.autopilot import Auto
from bot.core.engine.questions import Answer
from bot.core.engine.slices import Resume
from bot.core.model.codec import dump_state, load_state, schema_version
from bot.core.sheets.edits import apply_edits
from bot.custom.checking import check_source, report_lines
from bot.custom.ruleset import compiled
from bot.custom.starters import STARTERS, starter_source
from bot.rulesets.registry import installed
from bot.services.shared.loaded_fight import writer_of
from bot.text.catalogue import LANGUAGES
from bot.text.markdown import render_lines
from bot.text.rolls import roll_lines
from bot.text.voice import Voice
from bot.values.pasted.reader import read_pasted, read_roster
from bot.values.reading import read_edits
from bot.values.vocabulary import vocabulary_of
from bot.values.writing import write_values
from tests.core.dice.rolling import SHEET
from tests.custom.playing import GM
from tests.custom.samples import sample_fight
from tests.values.models import CATALOGUE, ENGLISH, FRENCH, Hero


def check_wording(refusal):
    for voice in (ENGLISH, FRENCH):
        assert 0 < len(str(voice.word(refusal.reason))) < 1000


def check_dice(text):
    try:
        notations = read_rolls(text)
        rolled = roll_all(notations, SeededDice(0), SHEET)
    except Refusal as refusal:
        check_wording(refusal)
        return
    draws = [draw for outcome in rolled for draw in outcome.draws]
    assert len(draws) <= 1000
    assert replay([parse(notation.text) for notation in notations], draws, SHEET) == rolled
    for outcome in rolled:
        assert read_roll(outcome.notation.text).expression.root == outcome.notation.expression.root
        assert len("\n".join(render_lines(roll_lines(FRENCH, outcome)))) < 3900
        doubt = doubt_about(outcome.notation, outcome.values)
        if doubt and doubt.key == "dice-doubt-certain":
            assert {result.verdict.succeeded for result in outcome.results} == {doubt.args["succeeds"]}


def check_values(text):
    for read in (read_edits, lambda *args: read_pasted(*args).edits):
        try:
            sheet = apply_edits(Hero(name="Rat"), read(text, Hero, CATALOGUE), roll=len)
        except Refusal as refusal:
            check_wording(refusal)
            continue
        assert Hero.model_validate_json(sheet.model_dump_json(by_alias=True)) == sheet
        written = write_values(sheet, FRENCH)
        assert apply_edits(Hero(name="?"), read_pasted(written, Hero, CATALOGUE).edits) == sheet


def check_pasted(text):
    """A quicker target, on the real rulesets."""
    model = SHEETS[len(text) % len(SHEETS)]
    try:
        for pasted in read_roster(text, vocabulary_of(model, installed().catalogue)):
            for doubt in pasted.doubts:
                assert str(installed().voice("fr").word(doubt.refusal().reason))
            apply_edits(model(name="Rat"), pasted.edits)
    except Refusal as refusal:
        assert str(installed().voice("fr").word(refusal.reason))


def check_rules(text):
    """A file is refused with messages that can be worded, or else explains itself and plays."""
    checked = check_source(text)
    for language in LANGUAGES:
        assert all(map(str, report_lines(checked, language)))
    if checked.errors:
        return
    ruleset = compiled(text)
    assert list(ruleset.explain(Voice(ruleset.catalogue, "fr"), None))
    state, dice, command = sample_fight(ruleset), SeededDice(0), Begin()
    for number in range(12):
        fight = look_at(ruleset.rules, state)
        if state.prompt:
            command = Answer(choice=state.prompt.options[-1].key)
        elif state.turns.active:
            actor = fight[state.turns.active[0]]
            legal = legal_actions(fight, actor)
            assert all(action.summary(fight, actor) for action in legal)
            command = SubmitAction(action=legal[number % len(legal)]) if legal and number % 3 else Auto()
        try:
            result = advance(ruleset.rules, state, Resume() if state.suspended else command, GM, dice)
        except Refusal as refusal:
            assert Voice(ruleset.catalogue, "fr").word(refusal.reason)
            continue
        state = load_state(ruleset.rules, dump_state(ruleset.rules, result.state), schema_version())
        for hidden in (frozenset(), frozenset(state.fighters)):
            writer_of(ruleset.rules, state, Voice(ruleset.catalogue, "fr", hidden)).tell(result.events)


def check_formula(text):
    check_rules(FORMULA_FILE.replace("FORMULA", " ".join(text.split())))


FORMULA_FILE = """estoc: 1
name: Formula
stats: {A: 2, B c: 1d4, R: [or, x]}
derived: {D: A / 3}
gauges: {PV: 9}
items: {I: {P: 1d6, T: [x, y]}}
tables: {T: {1: 2, x: 1d4, else: A}}
dice: {W: [x, y]}
effects: {E: {turns: 1}}
actions:
  Go:
    steps:
      - {roll: 1d6, against: 3, let: {L: 1 / 3}}
      - damage: FORMULA
"""
SHEETS = [ruleset.rules.sheet for ruleset in installed()]
TARGETS = {
    "dice": check_dice,
    "values": check_values,
    "pasted": check_pasted,
    "rules": check_rules,
    "formula": check_formula,
}
SEEDS = {
    "dice": [
        "6#4d6kh3 # stats",
        "(2D6 − 2) × 3 / 2 >= 1d4+@dex dague dans le dos",
        "5d10ro1!!>=9min2dl1cs>=7",
        "4dF+d%-3d6rr<3!max5",
        "20#50d1000000",
        "adv 1d20+$dex>=9 // coup ; 3d6 [feu] + 1d4[froid], 5d6 k2 avantage",
        "7d10 t8 ie10 ! x",
    ],
    "values": [
        "dex=12; hp=10/40; weapon=Sabre, class=light, damage=2d6+3",
        "[b]Nom[/b] : « Éloïse »\n- **PV** : 40\nArme : Épée, classe : légère, dégâts : 2D6 + 3",
        "| dex | 55 % |\nportrait=https://a.example/a.png<br>skill=Nage &amp; plongée",
        "FOR 14 DEX 9 (+1) ♦ Taille : 1m72\nArmes :\n- Hache 55 % (2D6+bd, à distance)\nEffet : x\nMana : 5",
        "Prénom : A\nFOR | DEX\n---|---\n12 | 14\nSorts : Feu (soin : 2d6, coût : 5 mana)\n<t>PV max</t> 9",
        'hp-5 mana+2d6, name="a; b"; spell=Feu',
    ],
}
SEEDS["pasted"] = SEEDS["values"]
SEEDS["rules"] = [
    *(starter_source(starter, LANGUAGES[number % 2]) for number, starter in enumerate(STARTERS)),
    *(
        path.read_text(encoding="utf-8")
        for path in sorted(Path(__file__).parents[1].glob("scenarios/custom/*.yaml"))
    ),
]
SEEDS["formula"] = [
    "(3 + A)d6cs>=(D) * 1,5 - cible.B c / L",
    "min(marge; T(R); 1d(PV.max)!>=5) + abs(-I.P)",
    "R = or et non cible.E ou I.T != x and jet >= naturel",
    "4dFkh2ro1min0 + d% × round",
]
