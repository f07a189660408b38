"""A whole ruleset in one file: the strongest goes first, and a punch deals d6 + might unless it is ducked."""

from pathlib import Path

from bot.core.commands import Action
from bot.core.events import DamageDealt, Heading
from bot.core.phrases import FighterId, phrase
from bot.core.rules import Rules
from bot.core.sheet import Gauge, HouseRules, Number, Sheet
from bot.core.state import Blank
from bot.core.steps import Option, Question
from bot.core.totals import total
from bot.rulesets.contract import Ruleset, Samples
from bot.text.topics import topic_lines


class Brawler(Sheet):
    ruleset = "brawl"

    hp: Gauge = Gauge.full(10)
    might: Number = 0


class House(HouseRules):
    ruleset = "brawl"

    duck_from: Number = 5


class Punched(Heading, tag="brawl-punched"):
    fighter: FighterId
    target: FighterId


class Punch(Action, tag="brawl-punch"):
    target: str

    def check(self, fight, actor):
        fight.victim(self.target, actor)

    def perform(self, fight, actor):
        target = fight.find(self.target)
        fight.tell(Punched(fighter=actor.id, target=target.id))
        fight.then(Duck(fighter=target.id, attacker=actor.id))

    def ends_turn(self):
        return True


class Duck(Question, tag="brawl-duck"):
    attacker: FighterId

    def wording(self, fight):
        return phrase(self.tag, name=fight[self.fighter].name)

    def options(self, fight):
        return [Option("dodge"), Option("none")] if fight[self.fighter].able else [Option("none")]

    def answer(self, fight, choice):
        target, attacker = fight[self.fighter], fight[self.attacker]
        if choice == "dodge" and fight.roll_die(target, "defense", 6).value >= fight.house.duck_from:
            return
        damage = total(fight.roll_die(attacker, "damage", 6), attacker.term(attacker.sheet.might)).as_damage()
        fight.tell(DamageDealt(damage=damage))
        fight.shift(target, "hp", -damage.value, by=attacker)


class BrawlRules(Rules):
    id = "brawl"
    sheet, status, house, scene = Brawler, Blank, House, Blank
    ties = "opposed"

    def precedence(self, fight, fighter):
        return fighter.sheet.might

    def actions(self, fight, fighter):
        return [Punch(target=foe.name) for foe in fight.foes_of(fighter)]


def make_samples(voice):
    def sheets(*names):
        return tuple(Brawler(name=name, might=might) for might, name in enumerate(names))

    return Samples(characters=sheets("Ada", "Bo"), foes=sheets("Cy", "Dag"))


def explain(voice, house):
    return topic_lines(voice, "brawl")


RULESET = Ruleset(BrawlRules(), Path(__file__).parent / "locales", make_samples, explain)
