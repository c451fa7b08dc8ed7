"""A games night without its sockets: who is here, which game they are playing, and what phones are told."""

from collections import deque
from typing import Literal, NamedTuple

from ...bots.process import BotProcess
from ...host.messages import Call, Ready, Resign, Submit
from ...host.record import Record
from ...storage.games.night_file import SavedNight
from ...storage.games.saves import Save
from ...storage.settings.values import Settings
from ...text.cast import faces_for
from ..addresses import new_code, normalise_code
from ..features import PAGE
from ..protocol import (
    Denial,
    DenialReason,
    Denied,
    Emote,
    Emoted,
    FromClient,
    JoinTable,
    Leave,
    Level,
    Lobby,
    LobbyPlayer,
    LookAtTable,
    Rematch,
    TableGlimpse,
    TakeSeatBack,
)
from ..server.guest import Guest
from ..server.room_requests import EMOTE_INTERVAL_SECONDS
from .connection import NightConnection
from .party import Party, Person
from .plan import Plan

_LEVELS: dict[str, Level] = {"easy": "easy", "normal": "normal", "expert": "expert"}


class Arrival(NamedTuple):
    name: str
    how: Literal["new", "on_another_phone"]


class Night:
    """Call `publish` after any change, and `follow_settings` after one to the settings."""

    def __init__(self, settings: Settings, code: str = "", port: int = 0) -> None:
        self.code = code or new_code()
        self.port = port  # on which phones connect; it is saved, so that they find a continued game unaided
        self.party = Party()
        self.game: NightConnection | None = None
        self.arrivals: deque[Arrival] = deque(maxlen=4)  # this and the next are for the big screen to show
        self.emotes: deque[Emoted] = deque(maxlen=8)
        self._settings = settings
        self._first_character = settings.next_character
        self._save: Save | None = None
        self._published: object = None
        self.follow_settings()

    @property
    def is_playing(self) -> bool:
        return self.game is not None and not self.game.host.record.result

    @property
    def everyone(self) -> list[Person]:
        """Those who have seats, in their order, and then those who wait for the next game."""
        players = self.game.players if self.game else ()
        return [*players, *(person for person in self.party.people if person not in players)]

    @property
    def summary(self) -> object:
        """A value that changes whenever a lobby would, on a phone or on the big screen."""
        people = [(each, each.phone, each.is_keen, self.seat_of(each)) for each in self.party.people]
        game = self.game and (self.game, self.game.host.people, self.game.is_paused, self.is_playing)
        return people, game, self.plan

    @property
    def next_players(self) -> list[Person]:
        """Someone whom a computer replaced, and who has not come back, is left out of a rematch."""
        replaced = [self.game.players[seat] for seat in self.game.stand_in_seats] if self.game else []
        return [each for each in self.party.people if each.phone or not (each.has_left or each in replaced)]

    @property
    def may_deal(self) -> bool:
        return 0 < len(self.next_players) <= self.plan.seats

    @property
    def yet_to_answer(self) -> list[Person]:
        """Who has not asked for another game."""
        return [person for person in self.next_players if not person.is_keen]

    def seat_of(self, person: Person) -> int | None:
        """None unless they are in the game that is under way, or has just ended."""
        if not self.game or person not in self.game.players:
            return None
        seat = self.game.players.index(person)
        return None if seat in self.game.host.record.handed_over else seat

    # What the big screen does

    def follow_settings(self) -> None:
        """Work out the next game. After a game it is the same again, until `return_to_lobby`.

        During a game it is that game's own, since phones show its rules.
        """
        people = 0 if self.is_playing else len(self.next_players)
        self.plan = (
            Plan.like(self.game.host.record.setup, people, self._settings.level)
            if self.game
            else Plan.chosen(self._settings, people, self._first_character)
        )

    def seat_saved_players(self, record: Record, saved: SavedNight) -> None:
        """Make places for the people of a saved game, who are away until their phones connect."""
        seats = [seat for seat in record.setup.seats if seat.is_person]
        self.party.people = [
            Person(seat.name, seat.face, seat.profile is not None, [*tokens])
            for seat, tokens in zip(seats, (*saved.tokens, *[()] * len(seats)), strict=False)
        ]

    def begin(self, record: Record, save: Save | None, bot_process: BotProcess | None) -> NightConnection:
        """Start or continue a game, whose first seats are those of `next_players`."""
        players = self.party.people = self.next_players
        self.game = game = NightConnection(record, players[:], save, bot_process)
        self._save = save
        self._save_tokens()
        self.follow_settings()
        for person in players:
            person.is_keen = False
        return game

    def return_to_lobby(self) -> None:
        self.game = self._save = None
        self.party.people = self.next_players
        for person in self.party.people:
            person.is_keen = True
        self.follow_settings()

    def remove(self, person: Person) -> None:
        """If they are in a game, a computer finishes it for them."""
        self.party.remove(person)
        self._replace_with_computer(person)
        self._save_tokens()
        self.follow_settings()

    def close(self) -> None:
        """The phones of an unfinished game are not sent away, so that they come back when it is continued."""
        if self.game and self.is_playing:
            self.game.is_paused = True
            self.publish()
        else:
            for person in self.party.people:
                person.dismiss_phone(DenialReason.TABLE_CLOSED)

    # What phones do

    def handle(self, phone: Guest, message: FromClient, now: float) -> None:
        try:
            if isinstance(message, JoinTable):
                self._join(phone, message)
            elif isinstance(message, LookAtTable):
                self._show_table(phone, message.code)
            elif person := self.party.using(phone):
                self._act(person, message, now)
            elif not isinstance(message, Leave):
                raise Denial(DenialReason.NOT_ALLOWED)
        except Denial as denial:
            phone.send(Denied(denial.why))

    def disconnect(self, phone: Guest) -> None:
        if person := self.party.using(phone):
            person.phone = None

    def publish(self) -> None:
        """Send the phones whatever has changed. A page needs its `Lobby` before any `Update`."""
        if self._published != (summary := self.summary):
            self._published = summary
            for person in self.party.people:
                if person.phone:
                    person.phone.send_game_once(self.plan.terms)
                    person.send(self._lobby_for(person))
        if self.game:
            self.game.send_to_phones()

    def _admit(self, phone: Guest, code: str) -> None:
        phone.require(frozenset({PAGE}))
        if normalise_code(code) != self.code:
            raise Denial(DenialReason.NO_SUCH_TABLE)

    def _show_table(self, phone: Guest, code: str) -> None:
        self._admit(phone, code)
        phone.send_game_once(self.plan.terms)
        phone.send(TableGlimpse(self.code, self.plan.terms.without_file(), self.plan.seats, self._sitters()))

    def _join(self, phone: Guest, message: JoinTable) -> None:
        self._admit(phone, message.code)
        current = self.party.using(phone)
        if current and self.is_playing and self.seat_of(current) is not None:
            person = current  # a player may not look at another's cards by taking their name
        else:
            person = self.party.return_with(message.token) or self._place_for(message, current)
        if current and current is not person and current in self.party.people:
            self._leave(current)
        if person.phone is not phone:
            person.dismiss_phone(DenialReason.OPENED_ELSEWHERE)
        person.phone, person.has_left = phone, False
        self._published = None
        self._save_tokens()
        self.follow_settings()
        self._show_game(person)

    def _place_for(self, message: JoinTable, current: Person | None) -> Person:
        """Someone with no token takes the place of an away person of that name, or else a new one."""
        if person := self.party.away_under(message.name):
            person.add_token()
            self.arrivals.append(Arrival(person.name, "on_another_phone"))
            return person
        if current:
            return current
        person = self.party.add(message.name, message.face)
        self.arrivals.append(Arrival(person.name, "new"))
        return person

    def _act(self, person: Person, message: FromClient, now: float) -> None:
        seat = self.seat_of(person)
        match message:
            case Submit() | Ready() | Call() | Resign() if self.game and message.seat == seat:
                self.game.take_from_phone(message)
            case Ready():
                pass  # it may have crossed with the end of a game
            case Leave():
                self._leave(person)
            case Rematch() if not self.is_playing:
                person.is_keen = True
            case TakeSeatBack():
                self._show_game(person)
            case Emote(emote):
                if seat is not None and now - person.emoted_at >= EMOTE_INTERVAL_SECONDS:
                    person.emoted_at = now
                    self._pass_on(Emoted(seat, emote))
            case _:
                raise Denial(DenialReason.NOT_ALLOWED)
        if self.seat_of(person) is None:  # someone who has resigned waits for the next game
            person.is_keen = True

    def _show_game(self, person: Person) -> None:
        if self.game and (seat := self.seat_of(person)) is not None:
            self.game.show_game(seat)

    def _pass_on(self, emoted: Emoted) -> None:
        self.emotes.append(emoted)
        for person in self.party.people:
            if self.seat_of(person) is not None:
                person.send(emoted)

    def _leave(self, person: Person) -> None:
        """During a game the seat stays theirs, and a computer plays it until they return."""
        person.phone = None
        if self.is_playing and self.seat_of(person) is not None:
            person.has_left = True
            self._replace_with_computer(person)
        else:
            self.party.people.remove(person)
        self.follow_settings()

    def _replace_with_computer(self, person: Person) -> None:
        if self.game and (seat := self.seat_of(person)) is not None:
            self.game.hand_to_computer(seat)

    def _save_tokens(self) -> None:
        if self.game and self._save and self.is_playing:
            tokens = tuple(tuple(person.tokens) for person in self.game.players)
            self._save.save_night(SavedNight(self.code, self.port, tokens))

    @property
    def _listed(self) -> list[Person]:
        """Whom phones are told of. Someone who has been removed keeps a seat, but nobody can claim it."""
        return [person for person in self.everyone if person in self.party.people]

    def _sitters(self) -> tuple[LobbyPlayer, ...]:
        everyone, listed = self.everyone, self._listed
        faces = faces_for(self.plan.seats_for(everyone))
        return tuple(
            LobbyPlayer(each.name, each.phone is not None, each.is_keen, face)
            for each, face in zip(everyone, faces, strict=False)
            if each in listed
        )

    def _lobby_for(self, person: Person) -> Lobby:
        game, seat = self.game, self.seat_of(person)
        is_in_game = seat is not None
        return Lobby(
            code=self.code,
            token=person.tokens[-1],
            kind="night",
            state="waiting" if not is_in_game else "playing" if self.is_playing else "over",
            terms=self.plan.terms.without_file(),
            seats=self.plan.seats,
            level=_LEVELS.get(self.plan.level, "normal"),
            sitters=self._sitters(),
            you=self._listed.index(person),
            owner=None,
            starts_in=None,
            is_replaced=game is not None and self.is_playing and seat in game.stand_in_seats,
            is_paused=game is not None and is_in_game and self.is_playing and game.is_paused,
            is_late=self.is_playing and not is_in_game,
        )
