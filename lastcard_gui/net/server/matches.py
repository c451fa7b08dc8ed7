"""The tables at which tournaments' matches are played, their results, and the deadlines for turning up."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...text.cast import faces_for
from ...tournaments.tournament import Match, Score
from ..protocol import Denial, DenialReason
from .guest import Guest
from .listings import Attendance
from .room import Appointment, Room
from .rooms import Rooms
from .subscribers import Subscribers
from .tournament_data import TournamentData
from .tournaments import EXPIRY_SECONDS, Tournaments


class Matches:
    def __init__(self, rooms: Rooms, tournaments: Tournaments, subscribers: Subscribers) -> None:
        self._rooms, self._tournaments, self._subscribers = rooms, tournaments, subscribers
        for room, event, index in self._league_and_cup_tables():
            room.appointment = _appointment(event, index)

    def seat(self, guest: Guest, name: str, event: TournamentData, now: float) -> None:
        """Take a player to the table of their match in the current round."""
        tournament, is_knockout = event.tournament, event.tournament.kind == "knockout"
        if not (match := event.due_match(name)):
            raise Denial(DenialReason.NOT_ALLOWED)
        index = tournament.matches.index(match)
        room = self._room_for(event, index) or self._room_with_knockout_rival(name, event, match)
        if not room:
            rival = tournament.seats(match)[1] if is_knockout else None
            room = self._rooms.open(guest.address, now, "match", tournament.terms, 2, rival=rival)
        if (previous := self._rooms.room_of(guest)) and previous is not room:
            previous.leave(guest, now)
        if is_knockout:
            event.closes_at = now + EXPIRY_SECONDS
        else:
            event.waited[index], room.appointment = name, _appointment(event, index)
        own = (member for member in room.data.members if member.name == name and member.token)
        # In a league or a cup, a player has the same face at the table as in the standings.
        face = guest.face if is_knockout else faces_for(tournament.entrants)[event.players.index(name)]
        room.enter(guest, next(own, None) or room.add_member(name, face, tournament.id, index), now)
        self._tournaments.save_unseen_change(event)

    def count_finished(self, now: float) -> None:
        for room in self._rooms.values():
            if room.data.result and any(member.event for member in room.data.members):
                self._count(room, now)

    def apply_deadline(self, event: TournamentData, now: float) -> None:
        """Set the deadline of a new round. Once it passes, forfeit what is due."""
        due = event.tournament.due
        if event.tournament.kind != "knockout" and due and due[0].round != event.round:
            event.round = due[0].round
            event.closes_at = now + 60 * event.turn_up_minutes
            self._tournaments.save(event, now)
        elif now >= event.closes_at:
            for match in due:
                self.forfeit(event, match, now)

    def forfeit(self, event: TournamentData, match: Match, now: float) -> None:
        """Award an unstarted match to whoever is waiting, or else last waited. If nobody came, both lose."""
        index, is_knockout = event.tournament.matches.index(match), event.tournament.kind == "knockout"
        waiting = ""
        if room := self._room_for(event, index):
            if room.game:
                return
            waiting = "" if is_knockout else next(iter(_waiting_at(room)), "")
            self._rooms.close(room, DenialReason.TABLE_CLOSED if is_knockout else DenialReason.FORFEITED)
        with self._deciding(event, now, already_told=(index, waiting)):
            event.tournament.award_walkover(match, event.entrant(waiting or event.waited.get(index, "")))

    def award(self, event: TournamentData, match: Match, winner: str, now: float) -> None:
        """The organiser's walkover. Everyone is shown that it was theirs, since they may be playing too."""
        self._close_table(event, match)
        event.awarded.append(event.tournament.matches.index(match))
        with self._deciding(event, now):
            event.tournament.award_walkover(match, event.entrant(winner))

    def withdraw(self, event: TournamentData, name: str, now: float) -> None:
        """Leave a tournament that has begun. A game under way must end first, so that it has its result."""
        match = event.due_match(name)
        room = match and self._room_for(event, event.tournament.matches.index(match))
        if room and room.game:
            raise Denial(DenialReason.NOT_ALLOWED)
        if event.tournament.kind == "knockout" and match:
            self.forfeit(event, match, now)
        else:
            self.take_out(event, require_still_in(event, name), now)

    def take_out(self, event: TournamentData, entrant: int, now: float) -> None:
        """Give away the matches of an entrant who has withdrawn or been removed."""
        name = event.players[entrant]
        if match := event.due_match(name):
            self._close_table(event, match, removed=name if name in event.barred else "")
        with self._deciding(event, now):
            event.tournament.remove(entrant)

    def update_waiting_rooms(self) -> None:
        """Tell them of any new deadline, and note whoever has come back to one with their token."""
        for room, event, index in self._league_and_cup_tables():
            if room.game:
                continue
            if room.appointment != (appointment := _appointment(event, index)):
                room.appointment = appointment
                room.publish()
            for name in _waiting_at(room):
                if event.waited.get(index) != name:
                    event.waited[index] = name
                    self._tournaments.save_unseen_change(event)

    def attendance(self) -> dict[str, Attendance]:
        """By tournament, for those that have a table open."""
        found: dict[str, Attendance] = {}
        for room, event, index in self._league_and_cup_tables():
            waiting, playing = found.get(event.tournament.id, Attendance())
            if room.game:
                found[event.tournament.id] = Attendance(waiting, playing | {index})
            else:
                found[event.tournament.id] = Attendance(waiting.union(_waiting_at(room)), playing)
        return found

    @contextmanager
    def _deciding(
        self, event: TournamentData, now: float, already_told: tuple[int, str] | None = None
    ) -> Iterator[None]:
        """Store a change, and announce each walkover that it has led to, in any round.

        `already_told` is a match's index, and a player who has had its outcome at the table.
        """
        tournament, earlier = event.tournament, event.walkovers
        yield
        for index in sorted(event.walkovers - earlier):
            match = tournament.matches[index]
            names = event.names(match)
            if any(name in event.barred for name in names):
                event.awarded.append(index)
            for entrant, name, rival in zip(match.sides, names, reversed(names), strict=True):
                if entrant not in tournament.removed and (index, name) != already_told:
                    news = event.news("walkover_won" if match.winner == entrant else "walkover_lost", rival)
                    self._subscribers.tell(name, news)
        self._tournaments.save(event, now)

    def _close_table(self, event: TournamentData, match: Match, removed: str = "") -> None:
        """End any wait or game for a match that is to be a walkover."""
        if room := self._room_for(event, event.tournament.matches.index(match)):
            for member in room.seating.members:
                if member.name == removed:
                    room.seating.eject(member, DenialReason.REMOVED_FROM_EVENT)
            self._rooms.close(room, DenialReason.MATCH_AWARDED)

    def _league_and_cup_tables(self) -> Iterator[tuple[Room, TournamentData, int]]:
        """Each table whose match has not been counted, with its tournament and the match's index."""
        for room in self._rooms.values():
            if room.data.kind == "match" and not room.data.rival and room.data.members:
                member = room.data.members[0]
                if event := self._tournaments.unfinished.get(member.event):
                    yield room, event, member.match

    def _room_for(self, event: TournamentData, index: int) -> Room | None:
        for room in self._rooms.values():
            if any((each.event, each.match) == (event.tournament.id, index) for each in room.data.members):
                return room
        return None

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

    def _count(self, room: Room, now: float) -> None:
        assert room.game
        record = room.game.host.record_at(0)
        # Two rivals in a league or a cup share a tournament, which counts the match once.
        # In a knockout each has their own.
        by_tournament = {member.event: (seat, member) for seat, member in enumerate(room.data.members)}
        for key, (seat, member) in by_tournament.items():
            event = self._tournaments.unfinished[key]
            match, score = event.tournament.matches[member.match], Score.of(record)
            side = match.sides.index(event.entrant(member.name))
            with self._deciding(event, now):
                event.tournament.settle(match, score if side == seat else score.swapped())
                if match.score and event.tournament.kind == "knockout":
                    event.tournament.entrants[match.sides[1]] = record.setup.seats[1 - seat]
                if not match.score:  # a draw, which is played again
                    event.closes_at = max(event.closes_at, now + 60 * event.turn_up_minutes)
                    event.waited.pop(member.match, None)
        for member in room.data.members:
            member.event = ""
        room.save()


def require_still_in(event: TournamentData, name: str) -> int:
    """Returns the entrant with this name. Raises Denial unless they can be taken out."""
    if (entrant := event.entrant(name)) is None or not event.tournament.can_remove(entrant):
        raise Denial(DenialReason.NOT_ALLOWED)
    return entrant


def _appointment(event: TournamentData, index: int) -> Appointment:
    return Appointment(event.names(event.tournament.matches[index]), event.closes_at)


def _waiting_at(room: Room) -> list[str]:
    return [member.name for member in room.seating.ready_members]
