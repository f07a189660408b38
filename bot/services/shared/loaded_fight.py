"""Loads a fight with its row and its seats."""

from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.base.custom_keys import is_custom
from bot.core.base.phrases import Phrase, Refusal
from bot.core.engine.advance import look_at
from bot.core.engine.consent import is_duelist
from bot.core.model.commands import Caller
from bot.core.model.fight import AnyFight
from bot.core.model.fighter import AnyFighter
from bot.core.model.rules import AnyRules
from bot.core.model.state import AnyState
from bot.rulesets.contract import Ruleset
from bot.rulesets.registry import installed
from bot.services.shared.app import App, Request
from bot.store.fights import fights
from bot.store.fights.deadlines import Deadline
from bot.store.fights.fights import FightRow, Seat
from bot.text.catalogue import Catalogue, Language, language_of
from bot.text.document import text
from bot.text.event_wording import EventWriter
from bot.text.voice import Voice


class NoOpenFight(Refusal):
    """The channel has no open fight."""


class StillAwayError(Exception):
    """The caller is marked away. Whoever catches this ends the absence, then retries."""


@dataclass(frozen=True, slots=True)
class LoadedFight:
    id: int
    channel_id: int
    ruleset: Ruleset
    catalogue: Catalogue
    title: str
    language: Language
    seats: tuple[Seat, ...]
    state: AnyState
    # The state's JSON and schema, which become a snapshot without being written out again.
    stored: tuple[str, int] = ("", 0)
    server_id: int = 0
    deadline: Deadline | None = None
    tracker_id: int | None = None
    approvals: bool = False
    log_channel_id: int | None = None
    opened_at: int = 0

    @property
    def rules(self) -> AnyRules:
        return self.ruleset.rules

    @property
    def is_duel(self) -> bool:
        return self.state.duel is not None

    def wake_at(self) -> int | None:
        """Returns when the bot next has something to do by itself."""
        times = (self.deadline.wake_at if self.deadline else None, self.state.duel_due_at())
        return min((at for at in times if at is not None), default=None)

    def seat_of(self, user_id: int) -> Seat:
        """Returns the user's seat. A newcomer gets the next, which is stored if their command succeeds."""
        free = Seat(len(self.seats) + 1, user_id, is_gm=False)
        return next((seat for seat in self.seats if seat.user_id == user_id), free)

    def caller(self, user_id: int) -> Caller:
        seat = self.seat_of(user_id)
        return Caller(
            seat.number, seat.is_gm, needs_approval=(self.approvals or self.is_duel) and not seat.is_gm
        )

    def seen_by(self, user_id: int) -> AnyFight:
        return look_at(self.rules, self.state, self.caller(user_id))

    def with_removed(self) -> "LoadedFight":
        """Returns the fight with stand-ins for its removed NPCs among its fighters, for reading its past."""
        everyone = look_at(self.rules, self.state).everyone()
        return replace(self, state=replace(self.state, fighters=everyone, removed={}))

    def is_away(self, user_id: int) -> bool:
        seat = self.seat_of(user_id).number
        return any(fighter.away and fighter.owner == seat for fighter in self.state.fighters.values())

    def require_present(self, user_id: int) -> None:
        if self.is_away(user_id):
            raise StillAwayError

    def require_gm(self, user_id: int) -> None:
        if not self.seat_of(user_id).is_gm:
            raise Refusal("duel-no-gm" if is_duelist(self.state, self.caller(user_id)) else "gm-only")

    def require_gm_or_duelist(self, user_id: int) -> None:
        if not is_duelist(self.state, self.caller(user_id)):
            self.require_gm(user_id)

    def require_ruleset(self, ruleset_id: str) -> None:
        if self.ruleset.id != ruleset_id:
            raise self.other_ruleset()

    def other_ruleset(self) -> Refusal:
        """Returns the refusal of a command that belongs to another ruleset."""
        key = "other-ruleset-custom" if is_custom(self.ruleset.id) else "other-ruleset"
        return Refusal(key, name=Phrase(f"{self.ruleset.id}-name"), id=self.ruleset.id)

    def own_request(self, at: int) -> Request:
        """Returns a request from no user, for what the bot does by itself."""
        return Request(self.server_id, self.channel_id, 0, "", self.language, at)

    def gms(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.is_gm and seat.user_id]

    def users_at(self, *seats: int | None) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.number in seats and seat.user_id]

    def deciders(self) -> list[int]:
        """Returns the users who settle what the rules leave open: the GMs, or else the duelists."""
        return self.gms() or self.users_at(*(self.state.duel.seats if self.state.duel else ()))

    def awaited_users(self) -> list[int]:
        """Returns the users that the fight waits for."""
        state, duel = self.state, self.state.duel
        if duel and not state.begun:
            return self.users_at(duel.seats[1])
        asked = self.users_at(duel.other(duel.request.seat)) if duel and duel.request else []
        playing = [user for fighter in state.awaited() for user in self.users_of(fighter)]
        return [*asked, *(playing or ([] if state.suspended else self.deciders()))]

    def users_of(self, fighter: AnyFighter) -> list[int]:
        """Returns the fighter's player, or the GMs if it has none."""
        return self.users_at(fighter.owner) or self.gms()

    def voice(self, request: Request | None = None) -> Voice:
        """Returns the voice for the channel or, given a request, for its user alone."""
        if request is not None and self.caller(request.user_id).is_gm:
            return Voice(self.catalogue, request.language)
        language = request.language if request else self.language
        return Voice(self.catalogue, language, self.state.hidden(), in_duel=self.is_duel and not self.gms())

    def writer(self, request: Request | None = None, notes: dict[int, str] | None = None) -> EventWriter:
        writer = writer_of(self.rules, self.state, self.voice(request))
        users = {seat.number: text(seat.user_name) for seat in self.seats if seat.user_name}
        return replace(writer, title=self.title, notes=notes or {}, users=users)


def writer_of(rules: AnyRules, state: AnyState, voice: Voice) -> EventWriter:
    shown = (fighter for fighter in state.fighters.values() if fighter.base.portrait and not fighter.hidden)
    portraits = {fighter.id: fighter.base.portrait for fighter in shown}
    return EventWriter(voice, rules.id, rules.vital, state.names(), portraits=portraits)


async def _from_row(app: App, connection: AsyncConnection, stored: FightRow) -> LoadedFight:
    if stored.rules_file_id is None:
        ruleset, catalogue = app.rulesets[stored.ruleset], installed().catalogue
    else:
        ruleset = await app.server_rulesets.revision(connection, stored.server_id, stored.rules_file_id)
        catalogue = ruleset.catalogue
    return LoadedFight(
        id=stored.id,
        channel_id=stored.channel_id,
        ruleset=ruleset,
        catalogue=catalogue,
        title=stored.title,
        language=language_of(stored.language),
        seats=stored.seats,
        state=app.states.load(stored.id, ruleset.rules, stored.state, stored.schema),
        stored=(stored.state, stored.schema),
        server_id=stored.server_id,
        deadline=stored.deadline,
        tracker_id=stored.tracker_id,
        opened_at=stored.opened_at,
        approvals=stored.approvals,
        log_channel_id=stored.log_channel_id,
    )


async def open_in(app: App, connection: AsyncConnection, channel_id: int) -> LoadedFight | None:
    stored = await fights.open_in(connection, channel_id)
    return None if stored is None else await _from_row(app, connection, stored)


async def by_id(app: App, connection: AsyncConnection, fight_id: int) -> LoadedFight:
    """Returns a fight that must exist, so the id must never come from a user."""
    stored = await fights.by_id(connection, fight_id)
    assert stored is not None
    return await _from_row(app, connection, stored)


async def current_if_present(app: App, request: Request, expected_id: int | None = None) -> LoadedFight:
    """Returns the channel's open fight, to read. Raises `StillAwayError` if the caller is marked away."""
    loaded = required(await current(app, request.channel_id), expected_id)
    loaded.require_present(request.user_id)
    return loaded


async def current(app: App, channel_id: int) -> LoadedFight | None:
    """Returns the channel's open fight, if any, read outside a write transaction."""
    async with app.database.reading() as connection:
        return await open_in(app, connection, channel_id)


def required(loaded: LoadedFight | None, expected_id: int | None = None) -> LoadedFight:
    """Returns the fight. Refuses if there is none, or if a button was made for another one."""
    if expected_id is not None and (loaded is None or loaded.id != expected_id):
        raise Refusal("button-of-closed-fight")
    if loaded is None:
        raise NoOpenFight("no-encounter")
    return loaded
