"""An online table: who sits at it, before, during and after its games."""

import math
import secrets
from typing import Literal

from msgspec import Struct

from ...bots.process import BotProcess
from ...engine.games import new_seed
from ...host.messages import Call, Clocks, Ready, Refused, Resign, Submit, Update
from ...host.record import Record, Result, Seat, Setup, TimeLeft
from ...text.i18n import ENGLISH
from ...text.names import table_names
from ...tournaments.tournament import Terms
from ..protocol import (
    Arrange,
    AtTable,
    Denial,
    Denied,
    Emote,
    Emoted,
    GiveSeat,
    Leave,
    Level,
    Lobby,
    Rematch,
    Sitter,
    Start,
    TakeSeatBack,
    Why,
)
from .guest import Guest
from .online_game import IDLE_SECONDS, OnlineGame
from .store import Store

SEAT_KEPT_SECONDS = 45.0  # in the lobby, for someone who has dropped
GATHERING_SECONDS = 15.0  # for more strangers, once there are two
DESERTED_MATCH_SECONDS = 60.0  # before computers finish a tournament's match
EMOTE_SECONDS = 1.5
FORGOTTEN_SECONDS = 86_400
LIFE_SECONDS = {"waiting": 600, "playing": 6 * 3600, "over": 600}  # with nobody there


class Member(Struct):
    name: str
    token: str
    is_keen: bool = True
    event: str = ""  # whose match this is, and which of its matches
    match: int = 0


class Plan(Struct):
    """What is stored of a room, beside its moves."""

    code: str
    kind: Literal["friends", "anyone", "match"]
    terms: Terms
    seats: int
    level: Level = "normal"
    members: list[Member] = []  # in a game, by seat
    rival: Seat | None = None  # the computer to be met, if nobody else comes
    setup: Setup | None = None
    handed_over: list[int] = []
    result: Result | None = None
    opener: str = ""  # their address
    kept_at: float = 0


class Room:
    def __init__(self, plan: Plan, store: Store, bot_process: BotProcess, now: float) -> None:
        """Raises ValueError if a stored game cannot be replayed."""
        self.plan, self._store, self._bot_process = plan, store, bot_process
        self.guests: dict[str, Guest] = {}  # by token
        self.game: OnlineGame | None = None
        self._stored = 0  # moves
        self.starts_at: float | None = None
        self._now = now
        # A restart gives everyone time to come back, unless the table was given up long ago.
        self._busy_at = plan.kept_at if 0 < plan.kept_at < now - FORGOTTEN_SECONDS else now
        self._gone_at = {member.token: now for member in plan.members}
        self._emoted_at: dict[str, float] = {}
        self._replaced: set[str] = set()  # the tokens of idle guests, for whom a computer plays
        self._ended_at = now  # of the last game
        self._idleness_told: object = None
        if plan.setup:
            rows = store.moves(plan.code)
            left = TimeLeft(game=rows[-1][1] if rows else None)
            self._play(
                Record(plan.setup, [move for move, _left in rows], plan.result, set(), plan.handed_over, left)
            )

    @property
    def state(self) -> Literal["waiting", "playing", "over"]:
        return "waiting" if not self.game else "over" if self.plan.result else "playing"

    @property
    def has_room(self) -> bool:
        is_open = self.state == "waiting" or (self.state == "over" and self.plan.kind != "match")
        return is_open and len(self._staying) < self.plan.seats

    @property
    def is_abandoned(self) -> bool:
        is_empty = not self._staying and self.state != "playing"
        return is_empty or self.deserted_for > LIFE_SECONDS[self.state]

    @property
    def deserted_for(self) -> float:
        return self._now - self._busy_at

    def member(self, token: str) -> Member | None:
        given = token.encode()
        return next(
            (each for each in self._staying if secrets.compare_digest(each.token.encode(), given)), None
        )

    def check_for_room(self) -> None:
        if not self.has_room:
            raise Denial(Why.ALREADY_PLAYING if self.state == "playing" else Why.TABLE_FULL)

    def admit(self, name: str, event: str = "", match: int = 0) -> Member:
        self.check_for_room()
        names = table_names(ENGLISH, [*(member.name for member in self._staying), name], 0)
        self.plan.members.append(member := Member(names[-1], secrets.token_urlsafe(16), True, event, match))
        return member

    def seat(self, guest: Guest, member: Member, now: float) -> None:
        self._pass_time(now)
        if (earlier := self.guests.get(member.token)) and earlier is not guest:
            self._turn_out(member, Why.OPENED_ELSEWHERE)
        self.guests[member.token], guest.room = guest, self
        self._replaced.discard(member.token)
        self._changed()
        if self.game and not (self.state == "over" and member.is_keen):
            self.game.step_in(self.plan.members.index(member))
        self._settle()

    def part(self, guest: Guest, has_dropped: bool, now: float) -> None:
        """A seat in a game is kept for as long as the game lasts."""
        self._pass_time(now)
        member = self._member_of(guest)
        del self.guests[member.token]
        self._replaced.discard(member.token)
        guest.room, self._gone_at[member.token] = None, now
        if self.game and self.state == "playing":
            self.game.step_out(self.plan.members.index(member), has_dropped)
        elif not has_dropped:
            self._dismiss(member)
        self._changed()
        self._settle()

    def hear(self, guest: Guest, message: AtTable, now: float) -> None:
        self._pass_time(now)
        plan, member = self.plan, self._member_of(guest)
        seat, owns = plan.members.index(member), member is self._owner
        # A client that does not know TakeSeatBack gets its seat back by whatever its player does.
        if self.game and member.token in self._replaced and not isinstance(message, Ready | Leave):
            self._replaced.discard(member.token)
            self._changed()
            if self.state == "playing":
                self.game.step_in(seat)
                message = TakeSeatBack() if isinstance(message, Submit | Rematch) else message
        match message:
            case TakeSeatBack():
                pass
            case GiveSeat(idle) if self.game and idle == self.game.idle_seat and idle != seat:
                self._replaced.add(plan.members[idle].token)
                self.game.step_out(idle, has_dropped=False, is_watching=True)
            case Submit() | Ready() | Call() | Resign() if self.game and message.seat == seat:
                self.game.hear(message)
            case Leave():
                self.part(guest, False, now)
            case Emote(emote):
                if now - self._emoted_at.get(member.token, 0) >= EMOTE_SECONDS:
                    self._emoted_at[member.token] = now
                    for each in self.guests.values():
                        each.send(Emoted(seat, emote))
            case Rematch() if self.state == "over" and plan.kind != "match":
                member.is_keen = True
                self._changed()
            case Start() if owns and member.is_keen:
                self._start()
            case Arrange(seats, level) if owns and plan.kind == "friends" and seats >= len(self._staying):
                checked(plan.terms, seats)
                plan.seats, plan.level = seats, level
                self._changed()
            case _:
                raise Denial(Why.NOT_ALLOWED)
        self._settle()

    def tick(self, now: float) -> None:
        self._pass_time(now)
        if self.game and self.state == "playing":
            if self._is_running:
                self.game.tick()
        else:
            for member in self._staying:
                if member.token not in self.guests and now - self._gone_at[member.token] > SEAT_KEPT_SECONDS:
                    self._dismiss(member)
                    self._changed()
        self._settle()

    def close(self, why: Why) -> None:
        for member in self._staying:
            self._turn_out(member, why)
        self._store.drop_room(self.plan.code)

    def keep(self) -> None:
        self.plan.kept_at = self._now if self.guests else self.plan.kept_at
        self._store.keep_room(self.plan.code, self.plan)

    @property
    def _staying(self) -> list[Member]:
        return [member for member in self.plan.members if member.token]

    @property
    def _keen(self) -> list[Member]:
        return [member for member in self.plan.members if member.is_keen and member.token in self.guests]

    @property
    def _owner(self) -> Member | None:
        if self.state == "playing" or self.plan.kind == "match":
            return None
        return min(self._staying, key=self._is_idle, default=None)

    def _is_idle(self, member: Member) -> bool:
        """True for a guest who has not answered a finished game for a minute, or was replaced during it."""
        if self.state != "over" or member.is_keen or member.token not in self.guests:
            return False
        return member.token in self._replaced or self._now - self._ended_at >= IDLE_SECONDS

    @property
    def _idleness(self) -> object:
        """What a lobby says that changes with time alone."""
        return self.game and self.game.idle_seat, self._owner, {*self._replaced}

    @property
    def _is_running(self) -> bool:
        return bool(self.guests) or (
            self.plan.kind == "match" and self._now - self._busy_at > DESERTED_MATCH_SECONDS
        )

    def _member_of(self, guest: Guest) -> Member:
        return next(member for member in self.plan.members if self.guests.get(member.token) is guest)

    def _pass_time(self, now: float) -> None:
        if self.game and self._is_running:
            self.game.now += max(now - self._now, 0)
        self._now = now
        self._busy_at = now if self.guests else self._busy_at

    def _dismiss(self, member: Member) -> None:
        """After a game, places stay as its seats were until the next begins."""
        plan, member.token = self.plan, ""
        seated = sum(seat.is_person for seat in plan.setup.seats) if plan.setup else 0
        plan.members[seated:] = [each for each in plan.members[seated:] if each.token]

    def _turn_out(self, member: Member, why: Why) -> None:
        if guest := self.guests.pop(member.token, None):
            guest.room = None
            guest.send(Denied(why))

    def _settle(self) -> None:
        """Store what has been played, and act on what it or the company now calls for."""
        plan = self.plan
        if self.game and self.state == "playing":
            self._store_game(self.game)
        elif plan.kind != "match" or self.state == "waiting":
            keen, wanted = len(self._keen), len(self._staying) if self.game else plan.seats
            may_gather = (plan.kind == "anyone" and keen > 1 and not self.game) or (plan.rival and keen)
            is_complete = keen == wanted and (self.game or plan.kind != "friends")
            if keen and (is_complete or (may_gather and self._now >= (self.starts_at or math.inf))):
                self._start()
            elif bool(may_gather) != (self.starts_at is not None):
                self.starts_at = self._now + GATHERING_SECONDS if may_gather else None
                self._changed()
        if self._idleness != self._idleness_told:
            self._changed()

    def _store_game(self, game: OnlineGame) -> None:
        plan, record = self.plan, game.host.record
        for number in range(self._stored, len(record.moves)):
            self._store.add_move(plan.code, number, record.moves[number], game.host.game_time_left(game.now))
        self._stored = len(record.moves)
        if record.handed_over != plan.handed_over or record.result:
            plan.handed_over, plan.result = record.handed_over[:], record.result
            self._ended_at = self._now
            for seat, member in enumerate(plan.members):
                self._gone_at[member.token] = self._now
                member.is_keen = False
                if seat in plan.handed_over:
                    self._turn_out(member, Why.RESIGNED)
                    self._dismiss(member)
            self._changed()

    def _start(self) -> None:
        plan, idle = self.plan, [*filter(self._is_idle, self._staying)]
        players = [member for member in self._staying if member in self._keen or member in idle]
        self._replaced = {member.token for member in idle}
        for member in self._staying:
            if member not in players:
                self._turn_out(member, Why.LEFT_BEHIND)
        names = table_names(ENGLISH, [member.name for member in players], plan.seats - len(players))
        seats = [Seat(name) for name in names[: len(players)]]
        seats += [plan.rival or Seat(name, plan.level) for name in names[len(players) :]]
        plan.members, plan.handed_over, plan.result, self.starts_at = players, [], None, None
        plan.setup = plan.terms.setup(seats, new_seed(), plan.code)
        self._store.drop_moves(plan.code)
        self._play(Record(plan.setup))

    def _play(self, record: Record) -> None:
        self.game, self._stored = OnlineGame(record, self._bot_process, self._tell), len(record.moves)
        self._changed()
        self.game.open()
        for seat, member in enumerate(self.plan.members):
            if member.token and member.token not in self.guests and self.state == "playing":
                self.game.step_out(seat, has_dropped=True)
            elif member.token in self._replaced:
                self.game.step_out(seat, has_dropped=False, is_watching=True)

    def _tell(self, message: Update | Clocks | Refused) -> None:
        members = self.plan.members
        if message.seat < len(members) and (guest := self.guests.get(members[message.seat].token)):
            guest.send(message)

    def _changed(self) -> None:
        self.keep()
        self._idleness_told = self._idleness
        plan, members, owner = self.plan, self._staying, self._owner
        sitters = tuple(Sitter(each.name, each.token in self.guests, each.is_keen) for each in members)
        starts_in = self.starts_at and self.starts_at - self._now
        for you, member in enumerate(members):
            if guest := self.guests.get(member.token):
                about = (plan.kind, self.state, plan.terms, plan.seats, plan.level)
                guest.send(
                    Lobby(
                        plan.code,
                        member.token,
                        *about,
                        sitters,
                        you,
                        members.index(owner) if owner else None,
                        starts_in,
                        self.game.idle_seat if self.game else None,
                        member.token in self._replaced,
                        member.event,
                    )
                )


def checked(terms: Terms, seats: int) -> Terms:
    try:
        terms.check(seats)
    except ValueError:
        raise Denial(Why.BAD_TERMS) from None
    return terms
