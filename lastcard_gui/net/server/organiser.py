"""Tournaments on a server, for players who have signed in. The protocol calls a tournament an event."""

import logging
import secrets
from collections import defaultdict
from typing import assert_never

from msgspec.structs import replace

from ...engine.variant import Variant
from ...host.record import Seat
from ...text.i18n import ENGLISH
from ...text.names import table_names
from ...tournaments.tournament import LEAGUE_SIZES, Match, Score, Tournament, ladder
from ..protocol import (
    TURN_SECONDS,
    AboutEvent,
    AskForGame,
    Denial,
    DenialReason,
    NewKnockout,
    NewLeague,
    TournamentRequest,
)
from .admission import Admission
from .guest import Guest
from .limits import Limits
from .listings import listings_for
from .room import Room
from .rooms import Rooms
from .store import Member, Store, TournamentData

RESTART_GRACE_SECONDS = 300  # after a restart, every deadline is at least this far away
EXPIRY_SECONDS = 14 * 86_400  # for a league that is not begun, or a knockout that is not played


class Organiser:
    def __init__(self, store: Store, rooms: Rooms, admission: Admission, limits: Limits, now: float) -> None:
        self._store, self._rooms, self._admission, self._limits = store, rooms, admission, limits
        self._subscribers: set[Guest] = set()
        self._unfinished: dict[str, TournamentData] = {}
        self._games_in_use: dict[str, Variant] = {}  # while one is held, its file is not read again
        self._finished_own: dict[str, TournamentData] = {}  # of own games, oldest first
        self._by_player: dict[str, dict[str, TournamentData]] = defaultdict(dict)
        self._players_to_notify: set[str] | None = set()  # at the next tick; None means everyone
        for event in store.tournaments():
            event.closes_at = max(event.closes_at, now + RESTART_GRACE_SECONDS)
            try:
                self._index(event)
            except ValueError as error:
                logging.getLogger(__name__).warning(
                    "tournament %s cannot go on: %s", event.tournament.id, error
                )

    def subscribe(self, guest: Guest, now: float) -> None:
        """Send a guest who has signed in their tournaments, now and whenever those change."""
        self._subscribers.add(guest)
        self._send_listings(guest, now)

    def handle(self, guest: Guest, message: TournamentRequest, now: float) -> None:
        if not (name := guest.account):
            raise Denial(DenialReason.NOT_ALLOWED)
        self._count_finished_matches(now)  # or a match could be played again before its result was known
        match message:
            case NewLeague():
                self._new_league(guest, name, message, now)
            case NewKnockout():
                self._new_knockout(guest, name, message, now)
            case AboutEvent():
                self._act_on_tournament(guest, name, message, now)
            case AskForGame():
                self._send_game(guest, name, message.event)
            case _:
                assert_never(message)

    def tick(self, now: float) -> None:
        self._count_finished_matches(now)
        for event in list(self._unfinished.values()):
            self._apply_deadline(event, now)
        self._subscribers = {guest for guest in self._subscribers if guest.is_connected}
        for guest in self._subscribers:
            if self._players_to_notify is None or guest.account in self._players_to_notify:
                self._send_listings(guest, now)
        self._players_to_notify = set()

    def _new_league(self, guest: Guest, name: str, message: NewLeague, now: float) -> None:
        terms = replace(message.terms, turn_seconds=message.terms.turn_seconds or TURN_SECONDS)
        terms = self._admission.admit(guest, terms, 2, now)
        league = Tournament(secrets.token_hex(16), "league", terms, [Seat(name, face=guest.face)])
        self._add(TournamentData(league, message.turn_up_minutes, closes_at=now + EXPIRY_SECONDS), name)

    def _new_knockout(self, guest: Guest, name: str, message: NewKnockout, now: float) -> None:
        terms = self._admission.admit(guest, message.terms, 2, now)
        entrants = [Seat(name, face=guest.face), *ladder(table_names(ENGLISH, [name], message.rounds)[1:])]
        knockout = Tournament(secrets.token_hex(16), "knockout", terms, entrants).draw_up()
        self._add(TournamentData(knockout, closes_at=now + EXPIRY_SECONDS), name)

    def _send_game(self, guest: Guest, name: str, key: str) -> None:
        if not (event := self._unfinished.get(key) or self._by_player[name].get(key)):
            raise Denial(DenialReason.LEAGUE_CLOSED)
        guest.require(event.features)
        guest.send_game_once(event.tournament.terms)

    def _act_on_tournament(self, guest: Guest, name: str, message: AboutEvent, now: float) -> None:
        if not (event := self._unfinished.get(message.event)):
            raise Denial(DenialReason.LEAGUE_CLOSED)
        guest.require(event.features)
        if message.action == "play":
            self._seat_for_match(guest, name, event, now)
        elif message.action == "withdraw" and event.tournament.kind == "knockout" and name in event.players:
            self._forfeit(event, event.tournament.due[0])
        else:
            self._change_entries(name, event, message.action, guest.face)

    def _count_finished_matches(self, now: float) -> None:
        for room in self._rooms.values():
            if room.data.result and any(member.event for member in room.data.members):
                self._count_match(room, now)

    def _add(self, event: TournamentData, name: str) -> None:
        self._check_player_limit(name)
        if len(self._unfinished) >= self._limits.events:
            raise Denial(DenialReason.TOO_MANY_EVENTS)
        if (terms := event.tournament.terms).is_own_game:
            event.own_title = terms.variant.title
        self._save(event)

    def _check_player_limit(self, name: str) -> None:
        if len(self._by_player[name].keys() & self._unfinished.keys()) >= self._limits.events_per_player:
            raise Denial(DenialReason.TOO_MANY_EVENTS)

    def _change_entries(self, name: str, event: TournamentData, action: str, face: str = "") -> None:
        league, entrant = event.tournament, event.entrant(name)
        if league.matches:
            raise Denial(DenialReason.LEAGUE_CLOSED)
        if action == "enter" and entrant is None and len(league.entrants) < LEAGUE_SIZES[-1]:
            self._check_player_limit(name)
            league.entrants.append(Seat(name, face=face))
        elif action == "withdraw" and entrant is not None:
            del league.entrants[entrant]
            del self._by_player[name][league.id]
        elif action == "begin" and entrant == 0 and len(league.entrants) in LEAGUE_SIZES:
            league.draw_up()
        else:
            raise Denial(DenialReason.LEAGUE_CLOSED if action == "enter" else DenialReason.NOT_ALLOWED)
        self._save(event)
        self._players_to_notify = None

    def _seat_for_match(self, guest: Guest, name: str, event: TournamentData, now: float) -> None:
        tournament = event.tournament
        match = next((match for match in tournament.due if event.entrant(name) in match.sides), None)
        if not match:
            raise Denial(DenialReason.NOT_ALLOWED)
        index = tournament.matches.index(match)
        room = self._room_for_match(event, index) or self._room_with_knockout_rival(name, event, match)
        if not room:
            rival = tournament.seats(match)[1] if tournament.kind == "knockout" else None
            room = self._rooms.open(guest.address, now, "match", tournament.terms, 2, rival=rival)
        if (previous := self._rooms.room_of(guest)) and previous is not room:
            previous.leave(guest, now)
        own = (member for member in room.data.members if member.name == name and member.token)
        room.enter(guest, next(own, None) or room.add_member(name, guest.face, tournament.id, index), now)
        if tournament.kind == "league":
            event.waited[index] = name
        else:
            event.closes_at = now + EXPIRY_SECONDS
        self._store.save_tournament(event)

    def _room_for_match(self, event: TournamentData, index: int) -> Room | None:
        def is_for_it(member: Member) -> bool:
            return (member.event, member.match) == (event.tournament.id, index)

        return next((room for room in self._rooms.values() if any(map(is_for_it, room.data.members))), None)

    def _room_with_knockout_rival(self, name: str, event: TournamentData, match: Match) -> Room | None:
        """A table at which another player is waiting for the same round of a knockout with the same terms."""
        if event.tournament.kind != "knockout":
            return None
        for room in self._rooms.values():
            if (
                room.data.rival
                and room.state == "waiting"
                and room.seating.guests
                and room.data.terms == event.tournament.terms
            ):
                (member,) = room.data.members
                if member.match == match.round and member.name != name:
                    return room
        return None

    def _count_match(self, room: Room, now: float) -> None:
        assert room.game
        record = room.game.host.record_at(0)
        # A league's two players share a tournament, which counts the match once. In a knockout each has one.
        by_tournament = {member.event: (seat, member) for seat, member in enumerate(room.data.members)}
        for key, (seat, member) in by_tournament.items():
            event = self._unfinished[key]
            match, score = event.tournament.matches[member.match], Score.of(record)
            side = match.sides.index(event.entrant(member.name))
            match.settle(score if side == seat else score.swapped())
            if match.score and event.tournament.kind == "knockout":
                event.tournament.entrants[match.sides[1]] = record.setup.seats[1 - seat]
            if not match.score:  # a draw, which is played again
                event.closes_at = max(event.closes_at, now + 60 * event.turn_up_minutes)
                event.waited.pop(member.match, None)
            self._save(event)
        for member in room.data.members:
            member.event = ""
        room.save()

    def _apply_deadline(self, event: TournamentData, now: float) -> None:
        """Set the deadline of a new round.

        Once one passes, cancel an unstarted league or forfeit what is due.
        """
        league, due = event.tournament, event.tournament.due
        if league.kind == "league" and due and due[0].round != event.round:
            event.round = due[0].round
            event.closes_at = now + 60 * event.turn_up_minutes
            self._save(event)
        elif now >= event.closes_at and not league.matches:
            for name in event.players:
                self._change_entries(name, event, "withdraw")
        elif now >= event.closes_at:
            for match in due:
                self._forfeit(event, match)

    def _forfeit(self, event: TournamentData, match: Match) -> None:
        """Award an unstarted match to whoever is waiting, or else last waited. If nobody came, both lose."""
        index = event.tournament.matches.index(match)
        winner = event.waited.get(index, "")
        if room := self._room_for_match(event, index):
            if room.game:
                return
            is_league = event.tournament.kind == "league"
            winner = next(
                (guest.account or "" for guest in room.seating.guests.values() if is_league), winner
            )
            self._rooms.close(room, DenialReason.FORFEITED if is_league else DenialReason.TABLE_CLOSED)
        match.settle(
            Score(tuple(side for side in (0, 1) if match.sides[side] == event.entrant(winner)), None)
        )
        self._save(event)

    def _save(self, event: TournamentData) -> None:
        tournament = event.tournament
        if tournament.entrants:
            self._store.save_tournament(event)
        else:
            self._store.delete_tournament(tournament.id)
        self._index(event)
        if not tournament.matches:  # a league that is open for entries is listed for everyone
            self._players_to_notify = None
        elif self._players_to_notify is not None:
            self._players_to_notify.update(event.players)

    def _index(self, event: TournamentData) -> None:
        """Raises ValueError if a stored tournament's game cannot be played."""
        tournament = event.tournament
        if tournament.is_over or not tournament.entrants:
            self._unfinished.pop(tournament.id, None)
            self._games_in_use.pop(tournament.id, None)
        else:
            self._games_in_use[tournament.id] = tournament.terms.rules_for(2).variant
            self._unfinished[tournament.id] = event
        for name in event.players:
            self._by_player[name][tournament.id] = event
        if tournament.is_over and tournament.terms.is_own_game:
            self._finished_own[tournament.id] = event
        if len(self._finished_own) > self._limits.finished_own_events:
            self._forget(self._finished_own.pop(next(iter(self._finished_own))))

    def _forget(self, event: TournamentData) -> None:
        self._store.delete_tournament(event.tournament.id)
        for name in event.players:
            self._by_player[name].pop(event.tournament.id, None)

    def _send_listings(self, guest: Guest, now: float) -> None:
        own = self._by_player[guest.account or ""].values()
        guest.send(listings_for(guest, own, self._unfinished.values(), now))
