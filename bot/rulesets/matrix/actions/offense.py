"""What a close attack and a shot have in common."""

from bot.core.commands import Action
from bot.core.options import aimed, if_positive
from bot.core.phrases import FighterId, Phrase, phrase
from bot.core.weapons import weapon_name
from bot.rulesets.matrix import alone, events
from bot.rulesets.matrix.blows import Blow
from bot.rulesets.matrix.status import MatrixFight, MatrixFighter


class Offense(Action):
    """Never performed by itself: the exchange settles it. `targets` is filled in when it is pinned."""

    target: str | None = None
    weapon: str | None = None
    modifier: int = 0
    damage_bonus: int = 0
    against: int | None = None
    targets: tuple[FighterId, ...] = ()

    def title(self) -> Phrase:
        raise NotImplementedError

    def armed(self, fight: MatrixFight, actor: MatrixFighter) -> "Offense":
        """A copy that names its weapon; or a refusal, for anything wrong but the target."""
        raise NotImplementedError

    def blow(self, fight: MatrixFight, actor: MatrixFighter) -> Blow | None:
        """That of an `armed` copy, from the sheet as it is now; `None` if the weapon no longer serves."""
        raise NotImplementedError

    def ends_turn(self) -> bool:
        return True

    def roll_alone(self, fight: MatrixFight, actor: MatrixFighter) -> None:
        armed = self.armed(fight, actor)
        blow = armed.blow(fight, actor)
        assert blow is not None
        action = aimed(armed.title(), self.target)
        fight.tell(events.Acted(fighter=actor.id, action=action, weapon=weapon_name(blow.weapon)))
        alone.strike(fight, actor, blow, self.against)

    def favors(self, fight: MatrixFight, actor: MatrixFighter) -> dict[str, int | str]:
        return if_positive("modifier", self.modifier) | if_positive("damage_bonus", self.damage_bonus)

    def label(self) -> Phrase:
        title = self.title()
        if self.weapon is not None:
            title = phrase("with-details", name=title, details=self.weapon)
        return aimed(title, self.target)
