"""The life of one online table: it waits for players, plays a game, and then waits for a rematch."""

from typing import NamedTuple
from uuid import uuid4

from ...bots.process import BotProcess
from ...engine.games import new_seed
from ...host.messages import Clocks, Refused, Update
from ...host.record import Record, Seat, TimeLeft
from ...text.cast import faces_for
from ...text.i18n import ENGLISH
from ...text.names import table_names
from ...tournaments.tournament import Terms
from ..features import Features, features_for
from ..protocol import Denial, DenialReason, Lobby, LobbyPlayer
from .game_records import share_record, takes_records
from .guest import Guest
from .next_game import NextGame
from .online_game import OnlineGame
from .seating import Seating
from .store import Member, RoomData, RoomState, Store

DESERTED_MATCH_SECONDS = 60.0  # before computers finish a tournament's match that everyone has left
STALE_AFTER_SECONDS = 86_400  # a table unused for this long is not given more time by a restart
MAX_DESERTED_SECONDS = {"waiting": 600, "playing": 6 * 3600, "over": 600}  # before it is closed, by state


class Appointment(NamedTuple):
    """Who is expected at the table of a match in a league or a cup, and by when."""

    names: list[str]
    closes_at: float


class Room:
    def __init__(self, data: RoomData, store: Store, bot_process: BotProcess, now: float) -> None:
        """Raises ValueError if a stored game cannot be replayed."""
        self.data = data
        self._variant = data.terms.variant  # while it is held, an own game's file is not read again
        self.seating = Seating(data, now)
        self.next_game = NextGame(data, self.seating, now)
        self.game: OnlineGame | None = None
        self.appointment: Appointment | None = None
        self._store = store
        self._bot_process = bot_process
        self._now = now
        self._saved_moves = 0
        self._occupied_at = data.kept_at if 0 < data.kept_at < now - STALE_AFTER_SECONDS else now
        self._published_idleness: object = None
        if data.setup:
            data.game_id = data.game_id or uuid4().hex  # the first release stored none
            rows = store.moves(data.code)
            moves = [move for move, _time_left in rows]
            clocks = TimeLeft(game=rows[-1][1] if rows else None)
            self._open_game(Record(data.setup, moves, data.result, set(), data.handed_over, clocks))

    @property
    def state(self) -> RoomState:
        return self.data.state

    @property
    def sitters(self) -> tuple[LobbyPlayer, ...]:
        seating = self.seating
        return tuple(
            LobbyPlayer(each.name, seating.is_connected(each), each.is_keen, each.face)
            for each in seating.members
        )

    @property
    def has_free_seat(self) -> bool:
        is_open = self.state == "waiting" or (self.state == "over" and self.data.kind != "match")
        return is_open and len(self.seating.members) < self.data.seats

    @property
    def deserted_for(self) -> float:
        """The seconds since anybody was connected."""
        return self._now - self._occupied_at

    @property
    def is_abandoned(self) -> bool:
        if self.seating.guests:
            return False
        is_empty = not self.seating.members and self.state != "playing"
        return is_empty or self.deserted_for > MAX_DESERTED_SECONDS[self.state]

    def features_to_enter(self, member: Member | None) -> Features:
        """What a client needs for the next game, and for the last one if this member would be shown it."""
        needed = features_for(self.data.terms, self.data.seats)
        if (setup := self.data.setup) and member and self._is_shown_game(member):
            played = Terms(setup.game, setup.rules, game_file=setup.game_file)
            return needed | features_for(played, len(setup.seats))
        return needed

    def require_free_seat(self) -> None:
        if not self.has_free_seat:
            raise Denial(DenialReason.ALREADY_PLAYING if self.state == "playing" else DenialReason.TABLE_FULL)

    def add_member(self, name: str, face: str, event: str = "", match: int = 0) -> Member:
        self.require_free_seat()
        return self.seating.add(name, face, event, match)

    def enter(self, guest: Guest, member: Member, now: float) -> None:
        self.advance_time(now)
        self.seating.connect(guest, member)
        member.address, member.takes_records = guest.address, takes_records(guest)
        self.publish()
        if self.game and self._is_shown_game(member):
            guest.send_game_once(self.game.host.record.setup)
            self.game.hand_back(self.seating.seat_of(member))
        self.follow_up()

    def leave(self, guest: Guest, now: float, has_dropped: bool = False) -> None:
        """During a game the seat stays theirs. At other times it is held only if the connection dropped."""
        self.advance_time(now)
        member = self.seating.member_of(guest)
        self.seating.disconnect(member, now)
        if self.game and self.state == "playing":
            self.game.hand_to_computer(self.seating.seat_of(member), has_dropped)
        elif not has_dropped:
            self.seating.remove(member)
        self.publish()
        self.follow_up()

    def restore_idle_member(self, member: Member) -> None:
        self.seating.replaced.discard(member.token)
        self.publish()
        if self.game and self.state == "playing":
            self.game.hand_back(self.seating.seat_of(member))

    def set_terms(self, terms: Terms) -> None:
        self.data.terms, self._variant = terms, terms.variant

    def start_game(self) -> None:
        """Deal to the members who are ready. Computers play for idle members, and take any empty seats."""
        data, seating = self.data, self.seating
        idle = [member for member in seating.members if self.next_game.is_idle(member)]
        players = [member for member in seating.members if member in seating.ready_members or member in idle]
        seating.replaced = {member.token for member in idle}
        for member in seating.members:
            if member not in players:
                seating.eject(member, DenialReason.LEFT_BEHIND)
        names = table_names(ENGLISH, [member.name for member in players], data.seats - len(players))
        # Every person is given a face, which stays theirs while a computer plays for them.
        faces = faces_for([Seat(member.name, face=member.face) for member in players])
        seats = [Seat(name, face=face) for name, face in zip(names[: len(players)], faces, strict=True)]
        seats += [data.rival or Seat(name, data.level) for name in names[len(players) :]]
        data.members = players
        data.setup = data.terms.setup(seats, new_seed(), data.code)
        data.game_id = uuid4().hex
        data.handed_over, data.absences, data.result = [], [], None
        self.next_game.note_start()
        self._store.delete_moves(data.code)
        self._open_game(Record(data.setup))

    def tick(self, now: float) -> None:
        self.advance_time(now)
        if self.state != "playing":
            for member in self.seating.overdue_members(now):
                self.seating.remove(member)
                self.publish()
        elif self.game and self._is_game_running:
            self.game.tick()
        self.follow_up()

    def advance_time(self, now: float) -> None:
        if self.game and self._is_game_running:
            self.game.now += max(now - self._now, 0)
        self._now = self.next_game.now = now
        if self.seating.guests:
            self._occupied_at = now

    def follow_up(self) -> None:
        """Called after every request and tick, to store new moves and to start a game that is due."""
        if self.game and self.state == "playing":
            self._save_game(self.game)
        elif self.data.kind != "match" or self.state == "waiting":
            if self.next_game.is_due:
                self.start_game()
            elif self.next_game.update_countdown():
                self.publish()
        if self._idleness != self._published_idleness:
            self.publish()

    def publish(self) -> None:
        """Save the table, and send each connected member a new `Lobby`."""
        self.save()
        self._published_idleness = self._idleness
        data, seating, members = self.data, self.seating, self.seating.members
        players, appointment = self.sitters, None if self.game else self.appointment
        expected = appointment.names if appointment else []
        for guest in seating.guests.values():
            guest.send_game_once(data.terms)
        for index, member in enumerate(members):
            owner = self.next_game.owner_for(member)
            lobby = Lobby(
                code=data.code,
                token=member.token,
                kind=data.kind,
                state=self.state,
                terms=data.terms.without_file(),
                seats=data.seats,
                level=data.level,
                sitters=players,
                you=index,
                owner=members.index(owner) if owner else None,
                starts_in=self.next_game.starts_in,
                idle_seat=self.game.idle_seat if self.game else None,
                is_replaced=seating.is_replaced(member),
                event=member.event,
                may_change=self.next_game.may_change(member),
                game_id=data.game_id,
                rival=next((name for name in expected if name != member.name), ""),
                closes_in=appointment.closes_at - self._now if appointment else None,
            )
            seating.send(member, lobby)

    def save(self) -> None:
        if self.seating.guests:
            self.data.kept_at = self._now
        self._store.save_room(self.data)

    def close(self, why: DenialReason) -> None:
        for member in self.seating.members:
            self.seating.eject(member, why)
        self._store.delete_room(self.data.code)

    @property
    def _is_game_running(self) -> bool:
        """A game waits while nobody is connected, unless a tournament needs its result."""
        if self.seating.guests:
            return True
        return self.data.kind == "match" and self.deserted_for > DESERTED_MATCH_SECONDS

    @property
    def _idleness(self) -> object:
        """The parts of a `Lobby` that can change when time passes, with no request."""
        return (
            self.game and self.game.idle_seat,
            self.next_game.owner,
            {*self.seating.replaced},
            self.next_game.is_start_overdue,
        )

    def _is_shown_game(self, member: Member) -> bool:
        """Someone who is already waiting for the next game is not shown the last one."""
        return not (self.state == "over" and member.is_keen)

    def _open_game(self, record: Record) -> None:
        self.game = OnlineGame(record, self.data.absences, self._bot_process, self._send_to_seat)
        self._saved_moves = len(record.moves)
        self.publish()
        self.game.open()
        for seat, member in enumerate(self.data.members):
            if member.token and not self.seating.is_connected(member) and self.state == "playing":
                self.game.hand_to_computer(seat, has_dropped=True)
            elif self.seating.is_replaced(member):
                self.game.hand_to_computer(seat, has_dropped=False, is_watching=True)

    def _save_game(self, game: OnlineGame) -> None:
        """Store the new moves, and any resignation or result. Whoever has resigned loses their place."""
        data, record = self.data, game.host.record
        for number in range(self._saved_moves, len(record.moves)):
            self._store.add_move(data.code, number, record.moves[number], game.host.game_time_left(game.now))
        self._saved_moves = len(record.moves)
        if game.absences.needs_saving:
            game.absences.needs_saving = False
            self.save()
        if record.handed_over == data.handed_over and not record.result:
            return
        data.handed_over = record.handed_over[:]
        data.result = record.result
        self.next_game.note_end_of_last()
        self.seating.renew_reservations(self._now)
        for seat, member in enumerate(data.members):
            member.is_keen = False
            if seat in data.handed_over:
                self.seating.eject(member, DenialReason.RESIGNED)
                self.seating.remove(member)
        if record.result:
            share_record(game.host.record_at(game.now), data, self.seating, self._store, self._now)
        self.publish()

    def _send_to_seat(self, message: Update | Clocks | Refused) -> None:
        if message.seat < len(self.data.members):  # the later seats are computers'
            self.seating.send(self.data.members[message.seat], message)
