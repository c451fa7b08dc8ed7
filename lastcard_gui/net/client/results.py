"""Puts a player's online games into their history, each once.

A game that they resign or leave counts as lost straight away, since its record may never reach them. If the
record does come, it takes that entry's place.
"""

import hashlib
import time

from msgspec.structs import replace

from ...engine.variant import Variant
from ...host.messages import Update
from ...host.record import Record, Result, Seat, Setup
from ...host.results import may_resign
from ...storage.files import UnreadableFile
from ...storage.games.history import EarlyExit, OnlineSeat
from ...storage.games.library import Library
from ...storage.games.record_file import StoredGame
from ...storage.own_games.folder import GameFolder
from ...storage.renames import current_name
from ...text.local import _
from ...text.names import clean_seat
from ..protocol import GameRecord, Lobby
from ..records import unpack


class OnlineResults:
    def __init__(self, library: Library, own_games: GameFolder, profile: str, named_at: float) -> None:
        """`profile` is whose statistics the games count for, by the name that it had at `named_at`."""
        self._library, self._own_games = library, own_games
        self._profile, self._named_at = profile, named_at
        self._awaited: set[str] = set()

    @property
    def profile(self) -> str:
        return current_name(self._profile, self._library.renames(), self._named_at)

    def expect(self, game_id: str) -> None:
        """Only the record of a game that the player has sat at is taken from a server."""
        self._awaited.add(game_id)

    def add_record(self, message: GameRecord) -> bool:
        """Returns False if it was not expected, or is damaged."""
        if message.game_id not in self._awaited:
            return False
        self._awaited.remove(message.game_id)
        try:
            record = unpack(message.packed, message.seat).record
        except UnreadableFile as error:
            self._library.problems.report(
                _("The server’s record of the game couldn’t be kept.") + f" {error}"
            )
            return False
        self._add(message.game_id, replace(record, aids=set()), OnlineSeat(message.seat))
        return True

    def add_early_exit(self, lobby: Lobby, update: Update, how: EarlyExit) -> None:
        """Only a player who had already gone out in first place has won."""
        if not lobby.game_id:  # an older server's games cannot be counted, so neither are these
            return
        view, seat, count = update.view, update.seat, len(update.seats)
        has_won = not may_resign(view) and view.places[seat : seat + 1] == (1,)
        winners = tuple(other for other in range(count) if (other == seat) == has_won)
        people = len(lobby.sitters) + len(update.resigned)  # they come first, whoever is playing for them
        seats = tuple(
            clean_seat(Seat(each.name, None if number < people else each.level, face=each.face))
            for number, each in enumerate(update.seats)
        )
        game = view.rules.variant
        result = Result("resigned", winners, (0,) * count, "cards", resigned=seat)
        setup = Setup(game.id, seats, 0, view.rules.options_to_store, game_file=game.text)
        self._add(lobby.game_id, Record(setup, result=result), OnlineSeat(seat, how))

    def _add(self, game_id: str, record: Record, online: OnlineSeat) -> None:
        """The key, the time and the profiles are this computer's, whatever the server wrote."""
        setup, profile = record.setup, self.profile
        seats = tuple(
            replace(seat, profile=profile if number == online.seat else None)
            for number, seat in enumerate(setup.seats)
        )
        setup = replace(setup.as_casual(), game=self._id_here(setup.variant), seats=seats)
        key = hashlib.sha256(f"{online.seat} {game_id}".encode()).hexdigest()[:32]
        self._library.add_online_game(StoredGame(key, time.time(), replace(record, setup=setup)), online)

    def _id_here(self, game: Variant) -> str:
        """A server gives an own game an id of its own, but the game counts with the player's copy of it."""
        return (self._own_games.copy_of(game) or game).id
