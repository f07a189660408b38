"""Orders to an animal. One that fights is a fighter of its own, with its own turn."""

from bot.rulesets.pa.actions import options
from bot.rulesets.pa.actions.maneuver import Maneuver
from bot.rulesets.pa.status import PaFight, PaFighter


class _Order(Maneuver):
    target: str | None = None

    def targets(self, fight: PaFight, actor: PaFighter) -> list[PaFighter]:
        return [] if self.target is None else [options.recipient(fight, self.target, actor)]


class CommandPet(_Order, tag="pa-command-pet"):
    pass


class CommandBondedPet(_Order, tag="pa-command-bonded-pet"):
    pass
