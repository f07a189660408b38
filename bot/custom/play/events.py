"""What happens under a rules file. These few events serve every file."""

from dataclasses import dataclass

from bot.core.base.phrases import FighterId, Figure, Phrase
from bot.core.base.totals import Total
from bot.core.kit.events import ConfidentialEvent, FighterEvent, FighterHeading
from bot.core.model.events import Event, Outcome
from bot.custom.model.steps import ComparisonKind


@dataclass(frozen=True, slots=True)
class FormulaWorking:
    """A formula's result. `text` is for those from whom none of the fighters that it `reads` is hidden.

    The others get the `total`, whose terms are the dice alone.
    """

    total: Total
    text: str
    reads: tuple[FighterId, ...]
    # The result with its decimals, if it has any.
    exact: str = ""


class CustomActed(FighterHeading, tag="custom-acted"):
    """An action's heading. It has a `target` if there is only one."""

    keeps_its_target = True
    names_answers = True

    action: Phrase
    target: FighterId | None


class TargetReached(Event, tag="custom-target"):
    layout = "target"

    target: FighterId


class CostPaid(ConfidentialEvent, tag="custom-paid"):
    working = True

    label: Phrase
    before: int
    after: int


class Computed(Event, tag="custom-computed"):
    working = True

    label: Phrase
    result: FormulaWorking
    # It keeps two targets' equal rolls apart.
    target: FighterId | None = None


class FaceRolled(Event, tag="custom-face"):
    working = True

    die: str
    face: str
    target: FighterId | None = None


class Compared(Event, tag="custom-compared"):
    working = True

    kind: ComparisonKind
    result: FormulaWorking
    margin: Figure
    succeeded: bool
    target: FighterId | None = None


class NaturalMatched(Event, tag="custom-natural"):
    """A natural line of the results was taken, whatever the roll's total or margin."""

    working = True

    natural: Figure
    target: FighterId | None = None


class TextShown(Event, tag="custom-text"):
    parts: tuple[str | Figure | Phrase, ...]


class ActionEnded(Event, tag="custom-ended"):
    """An action has run on one target. Its `roll` is the headline if nothing else came of it."""

    verdict: Outcome
    roll: Figure | str | None = None
    is_tie: bool = False
    # The actor, if it is out and its target is not harmed.
    fallen: FighterId | None = None

    def outcome(self) -> Outcome:
        return self.verdict


class ActionLanded(ActionEnded, tag="custom-landed"):
    lands = True


class ActionStopped(Event, tag="custom-stopped"):
    """A limit was reached after an answer or on autopilot, where the action could not be refused."""

    reason: Phrase
    is_after_answer: bool = True


class EffectUnknown(Event, tag="custom-effect-unknown"):
    name: str


class OrderRolled(FighterEvent, tag="custom-order"):
    result: FormulaWorking


class FormulaSkipped(FighterEvent, tag="custom-skipped"):
    """The formula of the order, or of a gauge's `each turn`, went past a limit and counts as 0."""

    formula: str


class ChangeForeseen(Event, tag="custom-foreseen"):
    """What an action that is rolled with no fight would do to a gauge."""

    label: Phrase
    amount: int
    on_target: bool


class EffectForeseen(Event, tag="custom-effect-foreseen"):
    effect: Phrase
    on_target: bool
    lifts: bool


class NeedsFight(Event, tag="custom-needs-fight"):
    """An action that is rolled with no fight stops before a step that needs a target or an answer."""
