"""How a turn starts and ends, and what a fighter may try during it."""

from collections.abc import Iterable, Iterator

from bot.core.commands import Action
from bot.core.fighter import CONDITIONS
from bot.core.phrases import Figure, Phrase
from bot.core.rules import Rules
from bot.core.sheet import Gauge
from bot.core.state import Blank
from bot.rulesets.pa import counters, defenses, events, focus, points, tactics
from bot.rulesets.pa.actions.defend import Defend, take_standing_stance
from bot.rulesets.pa.actions.gear import PickUpWeapon
from bot.rulesets.pa.costs import STANCES
from bot.rulesets.pa.efficiency import PERCENTILE
from bot.rulesets.pa.house import PaHouse
from bot.rulesets.pa.offers import SLOWED
from bot.rulesets.pa.repertoire import usual_actions
from bot.rulesets.pa.sheet import PaSheet
from bot.rulesets.pa.status import PaFight, PaFighter, Status
from bot.rulesets.pa.traits import traits_of


class PaRules(Rules[PaSheet, Status, PaHouse, Blank]):
    """Fighters act in joining order, and end their turns themselves."""

    id = "pa"
    sheet = PaSheet
    status = Status
    house = PaHouse
    scene = Blank
    good_rolls = dict.fromkeys(("efficiency", "attack", "defense", "check"), "high")
    refilled = ("pa",)
    fight_gauges = ("pa",)
    conditions = (*CONDITIONS, SLOWED)
    defenses = ("barrier", *STANCES)
    reactions = (*STANCES, "none", "strike", "pass")

    def gauges(self, sheet: PaSheet, house: PaHouse) -> dict[str, Gauge]:
        return sheet.gauges() | {"pa": Gauge.full(sheet.points)}

    def entered(self, fight: PaFight, fighter: PaFighter) -> None:
        _warn_if_unbeatable(fight, fighter)

    def begin(self, fight: PaFight) -> int:
        # Foes are often added before any player has joined.
        for fighter in fight.present():
            _warn_if_unbeatable(fight, fighter)
        return 1

    def miss_turn(self, fight: PaFight, fighter: PaFighter) -> None:
        fighter.status.stance, fighter.status.openings, fighter.status.shielding = None, (), None

    def start_turn(self, fight: PaFight, fighter: PaFighter) -> None:
        defenses.lapse(fight, fighter)
        points.open_accounts(fight, fighter)
        counters.announce(fight, fighter)

    def end_turn(self, fight: PaFight, fighter: PaFighter) -> None:
        take_standing_stance(fight, fighter)
        counters.close(fighter)
        focus.drop(fighter)
        points.close_accounts(fight, fighter)

    def cut_turn_short(self, fight: PaFight, fighter: PaFighter) -> None:
        points.close_accounts(fight, fighter)

    def actions(self, fight: PaFight, fighter: PaFighter) -> Iterator[Action]:
        return usual_actions(fight, fighter)

    def closing_actions(self, fight: PaFight, fighter: PaFighter) -> dict[str, Action]:
        return {f"{kind}_and_end": Defend(kind=kind) for kind in STANCES}

    def autopilot(self, fight: PaFight, fighter: PaFighter, foe: PaFighter) -> Iterator[Action]:
        return tactics.wishes(fight, fighter, foe)

    def brace(self, fight: PaFight, target: PaFighter, defense: str | None) -> bool:
        return defenses.brace(fight, target, defense)

    def pick_up(self) -> Action:
        return PickUpWeapon()

    def traits(self, fight: PaFight, fighter: PaFighter) -> Iterable[Phrase]:
        return traits_of(fight, fighter)


def _warn_if_unbeatable(fight: PaFight, foe: PaFighter) -> None:
    """Tell the GM of an NPC whose difficulty is beyond every player's best roll."""
    players = [p for p in fight.present() if p.owner is not None and p.side != foe.side]
    if foe.owner is None and players:
        best = Figure(max(_best_efficiency(p.sheet) for p in players), tuple(p.id for p in players))
        if (difficulty := foe.sheet.difficulty) >= best.value:
            fight.tell(events.Unbeatable(fighter=foe.id, difficulty=foe.figure(difficulty), best=best))


def _best_efficiency(sheet: PaSheet) -> int:
    casts = any(spell.kind == "offensive" for spell in sheet.spells)
    return PERCENTILE + (max(sheet.physical, sheet.magical) if casts else sheet.physical)
