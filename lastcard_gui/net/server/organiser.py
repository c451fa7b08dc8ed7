"""Tournaments on a server, for players who have signed in."""

import secrets
from collections import defaultdict

from msgspec import Struct

from ...host.record import Seat
from ...text.i18n import ENGLISH
from ...text.names import table_names
from ...tournaments.tournament import LEAGUE_SIZES, Match, Score, Terms, Tournament, ladder
from ..protocol import AboutEvent, Denial, Events, Listing, NewKnockout, NewLeague, ToOrganiser, Why
from .guest import Guest
from .limits import Limits
from .room import Member, Room, checked
from .rooms import Rooms
from .store import Store

TURN_SECONDS = 30  # among strangers, there is always a clock
MOST_LISTED = 20  # of a player's own, and of the leagues that are open
RESTART_SECONDS = 300  # the least that a round has left once the server is back
IDLE_SECONDS = 14 * 86_400  # for a league that is not begun, or a knockout that is not played


class Event(Struct):
    tournament: Tournament
    turn_up_minutes: int = 0
    round: int = -1
    closes_at: float = 0
    waited: dict[int, str] = {}  # for each match, who last waited at its table

    def entrant(self, name: str) -> int | None:
        players = self.tournament.entrants[: 1 if self.tournament.kind == "knockout" else None]
        return next((index for index, seat in enumerate(players) if seat.name == name), None)

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.tournament.entrants if self.entrant(seat.name) is not None]


class Organiser:
    def __init__(self, store: Store, rooms: Rooms, limits: Limits, now: float) -> None:
        self._store, self._rooms, self._limits = store, rooms, limits
        self._guests: set[Guest] = set()
        self._live: dict[str, Event] = {}
        self._of_player: dict[str, dict[str, Event]] = defaultdict(dict)
        self._to_tell: set[str] | None = set()  # None is everyone
        for event in store.events(Event):
            event.closes_at = max(event.closes_at, now + RESTART_SECONDS)
            self._index(event)

    def welcome(self, guest: Guest, now: float) -> None:
        self._guests.add(guest)
        self._tell(guest, now)

    def hear(self, guest: Guest, name: str, message: ToOrganiser, now: float) -> None:
        self._count_finished(now)  # or a match could be played again before its result was known
        match message:
            case NewLeague(terms, minutes):
                terms = Terms(terms.game, terms.rules, terms.turn_seconds or TURN_SECONDS, terms.game_seconds)
                league = Tournament(secrets.token_hex(16), "league", checked(terms, 2), [Seat(name)])
                self._add(Event(league, minutes, closes_at=now + IDLE_SECONDS), name)
            case NewKnockout(game, rounds):
                entrants = [Seat(name), *ladder(table_names(ENGLISH, [name], rounds)[1:])]
                terms = checked(Terms(game, turn_seconds=TURN_SECONDS), 2)
                run = Tournament(secrets.token_hex(16), "knockout", terms, entrants).draw_up()
                self._add(Event(run, closes_at=now + IDLE_SECONDS), name)
            case AboutEvent(key, action) if key in self._live:
                event = self._live[key]
                if action == "play":
                    self._play(guest, name, event, now)
                elif action == "withdraw" and event.tournament.kind == "knockout" and name in event.players:
                    self._forfeit(event, event.tournament.due[0])
                else:
                    self._arrange(name, event, action)
            case _:
                raise Denial(Why.LEAGUE_CLOSED)

    def tick(self, now: float) -> None:
        self._count_finished(now)
        for event in list(self._live.values()):
            self._follow(event, now)
        self._guests = {guest for guest in self._guests if guest.is_here}
        for guest in self._guests:
            if self._to_tell is None or guest.account in self._to_tell:
                self._tell(guest, now)
        self._to_tell = set()

    def _count_finished(self, now: float) -> None:
        for room in self._rooms.values():
            if room.plan.result and any(member.event for member in room.plan.members):
                self._count(room, now)

    def _add(self, event: Event, name: str) -> None:
        self._check_room_for(name)
        if len(self._live) >= self._limits.events:
            raise Denial(Why.TOO_MANY_EVENTS)
        self._changed(event)

    def _check_room_for(self, name: str) -> None:
        if len(self._of_player[name].keys() & self._live.keys()) >= self._limits.events_a_player:
            raise Denial(Why.TOO_MANY_EVENTS)

    def _arrange(self, name: str, event: Event, action: str) -> None:
        league, entrant = event.tournament, event.entrant(name)
        if league.matches:
            raise Denial(Why.LEAGUE_CLOSED)
        if action == "enter" and entrant is None and len(league.entrants) < LEAGUE_SIZES[-1]:
            self._check_room_for(name)
            league.entrants.append(Seat(name))
        elif action == "withdraw" and entrant is not None:
            del league.entrants[entrant], self._of_player[name][league.id]
        elif action == "begin" and entrant == 0 and len(league.entrants) in LEAGUE_SIZES:
            league.draw_up()
        else:
            raise Denial(Why.LEAGUE_CLOSED if action == "enter" else Why.NOT_ALLOWED)
        self._changed(event)
        self._to_tell = None

    def _play(self, guest: Guest, name: str, event: Event, now: float) -> None:
        tournament = event.tournament
        match = next((match for match in tournament.due if event.entrant(name) in match.sides), None)
        if not match:
            raise Denial(Why.NOT_ALLOWED)
        index = tournament.matches.index(match)
        room = self._room_of(event, index) or self._knockout_waiting(name, event, match)
        if not room:
            rival = tournament.seats(match)[1] if tournament.kind == "knockout" else None
            room = self._rooms.open(guest.address, now, "match", tournament.terms, 2, rival=rival)
        if guest.room and guest.room is not room:
            guest.room.part(guest, False, now)
        own = (member for member in room.plan.members if member.name == name and member.token)
        room.seat(guest, next(own, None) or room.admit(name, tournament.id, index), now)
        if tournament.kind == "league":
            event.waited[index] = name
        else:
            event.closes_at = now + IDLE_SECONDS
        self._store.keep_event(tournament.id, event)

    def _room_of(self, event: Event, index: int) -> Room | None:
        def is_for_it(member: Member) -> bool:
            return (member.event, member.match) == (event.tournament.id, index)

        return next((room for room in self._rooms.values() if any(map(is_for_it, room.plan.members))), None)

    def _knockout_waiting(self, name: str, event: Event, match: Match) -> Room | None:
        """Where someone else waits, with as many wins."""
        for room in self._rooms.values() if event.tournament.kind == "knockout" else ():
            if (
                room.plan.rival
                and room.state == "waiting"
                and room.guests
                and room.plan.terms == event.tournament.terms
            ):
                (member,) = room.plan.members
                if member.match == match.round and member.name != name:
                    return room
        return None

    def _count(self, room: Room, now: float) -> None:
        assert room.game
        record = room.game.host.record_at(0)
        for key, (seat, member) in {
            member.event: (seat, member) for seat, member in enumerate(room.plan.members)
        }.items():
            event = self._live[key]
            match, score = event.tournament.matches[member.match], Score.of(record)
            side = match.sides.index(event.entrant(member.name))
            match.settle(score if side == seat else score.swapped())
            if match.score and event.tournament.kind == "knockout":
                event.tournament.entrants[match.sides[1]] = record.setup.seats[1 - seat]
            if not match.score:  # to be played again
                event.closes_at = max(event.closes_at, now + 60 * event.turn_up_minutes)
                event.waited.pop(member.match, None)
            self._changed(event)
        for member in room.plan.members:
            member.event = ""
        room.keep()

    def _follow(self, event: Event, now: float) -> None:
        league, due = event.tournament, event.tournament.due
        if league.kind == "league" and due and due[0].round != event.round:
            event.round, event.closes_at = due[0].round, now + 60 * event.turn_up_minutes
            self._changed(event)
        elif now >= event.closes_at and not league.matches:
            for name in event.players:
                self._arrange(name, event, "withdraw")
        elif now >= event.closes_at:
            for match in due:
                self._forfeit(event, match)

    def _forfeit(self, event: Event, match: Match) -> None:
        """It goes to whoever is waiting, or else last waited; if nobody came, both lose."""
        index = event.tournament.matches.index(match)
        came = event.waited.get(index, "")
        if room := self._room_of(event, index):
            if room.game:
                return
            is_league = event.tournament.kind == "league"
            came = next((guest.account or "" for guest in room.guests.values() if is_league), came)
            self._rooms.close(room, Why.FORFEITED if is_league else Why.TABLE_CLOSED)
        match.settle(Score(tuple(side for side in (0, 1) if match.sides[side] == event.entrant(came)), None))
        self._changed(event)

    def _changed(self, event: Event) -> None:
        tournament = event.tournament
        if tournament.entrants:
            self._store.keep_event(tournament.id, event)
        else:
            self._store.drop_event(tournament.id)
        self._index(event)
        self._to_tell = (
            self._to_tell | {*event.players} if self._to_tell is not None and tournament.matches else None
        )

    def _index(self, event: Event) -> None:
        tournament = event.tournament
        self._live[tournament.id] = event
        if tournament.is_over or not tournament.entrants:
            del self._live[tournament.id]
        for name in event.players:
            self._of_player[name][tournament.id] = event

    def _tell(self, guest: Guest, now: float) -> None:
        name = guest.account or ""
        own = sorted(self._of_player[name].values(), key=lambda event: not event.tournament.is_over)[::-1]
        others = [
            each for each in reversed(self._live.values()) if not each.tournament.matches and each not in own
        ]
        listings = (
            Listing(each.tournament, each.turn_up_minutes, each.closes_at - now if each.round >= 0 else None)
            for each in own[:MOST_LISTED] + others[:MOST_LISTED]
        )
        guest.send(Events(name, tuple(listings)))
