"""Plays a rules file on the engine alone, with no Discord."""

from textwrap import dedent

from bot.core.base.custom_keys import key_for
from bot.core.commands.lifecycle import Begin
from bot.core.commands.turn import EndTurn, SubmitAction
from bot.core.dice.source import ScriptedDice, SeededDice
from bot.core.engine.advance import look_at, new_state
from bot.core.engine.questions import Answer
from bot.core.engine.roster import AddNpcs
from bot.core.exchanges import advance_and_group
from bot.core.model.codec import dump_state, load_state, schema_version
from bot.core.model.commands import Caller
from bot.core.sheets.edits import apply_edits
from bot.custom.checking import check_source
from bot.custom.play.action import CustomAction
from bot.custom.ruleset import compiled
from bot.services.shared.known_effects import effects_of_sample
from bot.services.shared.loaded_fight import writer_of
from bot.text.voice import Voice
from bot.values.reading import read_edits

GM = Caller(1, is_gm=True)


def whole(body, name="Trial"):
    """Returns a file whose first two lines are added to the body, which so starts on line 3."""
    return f"estoc: 1\nname: {name}\n" + dedent(body).lstrip("\n")


def checked(source):
    result = check_source(source)
    assert not result.errors, result.problems
    return compiled(source)


class Game:
    """A begun fight. A fighter whose name starts with A is on side a, and the others on side b."""

    def __init__(self, body, hidden=(), **fighters):
        self.ruleset = checked(whole(body))
        self.rules, self.dice = self.ruleset.rules, ScriptedDice(SeededDice(0))
        self.state = new_state(self.rules)
        for name, values in (fighters or {"Ana": "", "Bob": ""}).items():
            edits = read_edits(values, self.rules.sheet, self.ruleset.catalogue)
            sheet = apply_edits(self.rules.sheet(name=name), edits)
            effects = effects_of_sample(self.ruleset, Voice(self.ruleset.catalogue, "en"), sheet)
            side, data = "a" if name[0] == "A" else "b", sheet.model_dump(mode="json", by_alias=True)
            self.send(AddNpcs(sheet=data, side=side, hidden=name in hidden, item_effects=effects))
        self.send(Begin())

    def send(self, command):
        """Returns the post as players read it. The state goes through its JSON."""
        result = advance_and_group(self.rules, self.state, command, GM, self.dice)
        self.state = load_state(self.rules, dump_state(self.rules, result.state), schema_version())
        voice = Voice(self.ruleset.catalogue, "en", self.state.hidden())
        told = writer_of(self.rules, self.state, voice).tell(result.events)
        return "\n".join(str(line.text) for section in told for line in section.lines).replace("\u00a0", " ")

    def roll(self, queued):
        """Queues faces, written as in a scenario: `Ana.roll=3,4 Bob.against=1`."""
        for word in queued.split():
            place, faces = word.split("=")
            self.dice.queue(*place.split("."), map(int, faces.split(",")))

    def act(self, action, target=None, dice="", **options):
        self.roll(dice)
        return self.send(SubmitAction(action=CustomAction(action=action, target=target, **options)))

    def answer(self, option, dice=""):
        self.roll(dice)
        return self.send(Answer(choice=key_for(option)))

    def end_turn(self):
        return self.send(EndTurn())

    @property
    def fight(self):
        return look_at(self.rules, self.state, GM)

    @property
    def turn(self):
        return self.fight[self.state.turns.active[0]].name

    def __getitem__(self, place):
        name, key = place.split(".")
        return self.rules.value(self.fight, self.fight.find(name), key)
