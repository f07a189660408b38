"""What must hold for any typed text. `python -m tests.fuzz` drives these with atheris."""

from bot.core.dice.parser import parse
from bot.core.dice.roller import replay, roll
from bot.core.dice.source import SeededDice
from bot.core.edits import apply_edits
from bot.core.phrases import Refusal
from bot.text.markdown import render_lines
from bot.text.rolls import roll_lines
from bot.values.reading import read_edits, read_pasted
from bot.values.writing import write_values
from tests.core.dice.rolling import SHEET
from tests.values.models import CATALOGUE, ENGLISH, FRENCH, Hero


def check_wording(refusal):
    for voice in (ENGLISH, FRENCH):
        assert 0 < len(str(voice.word(refusal.reason))) < 1000


def check_dice(text):
    try:
        outcome = roll(parse(text), SeededDice(0), SHEET)
    except Refusal as refusal:
        check_wording(refusal)
        return
    assert len(outcome.draws) <= 1000
    assert replay(parse(text), outcome.draws, outcome.values) == outcome
    assert len("\n".join(render_lines(roll_lines(FRENCH, outcome)))) < 3900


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


TARGETS = {"dice": check_dice, "values": check_values}
SEEDS = {
    "dice": [
        "6#4d6kh3 # stats",
        "(2D6 − 2) × 3 / 2 >= 1d4+@dex dague dans le dos",
        "5d10ro1!!>=9min2dl1cs>=7",
        "4dF+d%-3d6rr<3!max5",
        "20#50d1000000",
    ],
    "values": [
        "dex=12; hp=10/40; weapon=Sabre, class=light, damage=2d6+3",
        "[b]Nom[/b] : « Éloïse »\n- **PV** : 40\nArme : Épée, classe : légère, dégâts : 2D6 + 3",
        "| dex | 55 % |\nportrait=https://a.example/a.png<br>skill=Nage &amp; plongée",
        'hp-5 mana+2d6, name="a; b"; spell=Feu',
    ],
}
