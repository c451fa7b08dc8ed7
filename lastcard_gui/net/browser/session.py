"""One web page's connection: it words what the page's guest is sent, and turns its taps into requests."""

from collections.abc import Callable
from typing import assert_never

from ...engine.games import GAMES
from ...host.messages import Clocks, Refused, Update
from ...host.results import may_resign
from ...storage.languages import languages
from ...text.lobby import change_words
from ...tournaments.tournament import Terms
from ..client.wording import EMOTES, error_words_in
from ..languages import language_code
from ..protocol import (
    NO_SEAT_GIVEN,
    SEAT_TAKEN_AWAY,
    DenialReason,
    Denied,
    Emote,
    Emoted,
    FromServer,
    JoinTable,
    Leave,
    Lobby,
    LookAtTable,
    OpenTable,
    OwnGame,
    PlayAnyone,
    Start,
    TableGlimpse,
)
from .messages import (
    AskForRules,
    FromPage,
    Invite,
    Ping,
    Pong,
    Practise,
    Press,
    Problem,
    Put,
    Rejected,
    Remark,
    Said,
    Select,
    Shown,
    ToPage,
)
from .playing import Handle, Playing
from .room import Sitting, glimpse_for
from .rulebook import rulebook_for
from .welcome import welcome

_SEATS_FOR_FRIENDS = 4  # until the owner chooses another number


class BrowserSession:
    def __init__(self, language: str, send: Callable[[ToPage], None], opens_tables: bool) -> None:
        """`language` is from the page's `Hello`. This sends `Welcome`, so answer that `Hello` first."""
        code = language_code(language)
        self._language, self._send, self._opens_tables = languages()[code], send, opens_tables
        self._game_files: dict[str, str] = {}  # only the latest: a server sends any other again
        self._sitting: Sitting | None = None
        self._playing: Playing | None = None
        self._skips_lobby = False
        send(welcome(code, opens_tables))

    def tell(self, message: FromServer) -> None:
        """Pass on, in words, a message for the page's guest. This is the guest's `send`."""
        match message:
            case Update():
                self._show_update(message)
            case Clocks() if self._playing:
                self._playing.show_clocks(message)
            case Refused(refusal=refusal) if self._playing:
                self._playing.show_refusal(refusal)
            case Lobby():
                self._show_lobby(message)
            case TableGlimpse(terms=terms):
                self._send(glimpse_for(self._language, message, self._game_files.get(terms.game, "")))
            case OwnGame(game, game_file):
                self._game_files = {game: game_file}
            case Emoted(seat, emote):
                self._send(Said(seat, emote, self._language.gettext(EMOTES[emote])))
            case Denied(why):
                self._deny(why)

    def receive(self, message: FromPage, handle: Handle) -> None:
        """Act on a message from the page. `handle` is called at once with each request that it makes."""
        match message:
            case Press(action) if self._sitting and action in self._sitting.requests:
                handle(self._sitting.requests[action])
            case Press() | Select() | Put() | Shown():
                if self._playing:
                    self._playing.receive(message, handle)
                elif not isinstance(message, Shown):
                    self._send(Rejected(error_words_in(self._language, DenialReason.NOT_ALLOWED)))
            case Ping():
                self._send(Pong())
            case AskForRules():
                self._send_rulebook()
            case PlayAnyone() | Practise() | Invite() if not self._opens_tables:
                self._deny(DenialReason.NOT_ALLOWED)
            case Practise():
                self._practise(message, handle)
            case Invite():
                self._invite(message, handle)
            case Leave():
                handle(message)
                self._sitting = self._playing = None
            case LookAtTable() | JoinTable() | PlayAnyone() | Emote():
                handle(message)
            case _:
                assert_never(message)

    def _show_lobby(self, lobby: Lobby) -> None:
        before = self._sitting
        sitting = self._sitting = Sitting(self._language, lobby, self._game_files.get(lobby.terms.game, ""))
        if before and (before.lobby.code, before.lobby.token) != (lobby.code, lobby.token):
            before = None
        is_new_game = before and lobby.state == "playing" and before.lobby.state != "playing"
        if not (before and sitting.shows_table) or is_new_game:
            self._playing = None
        if not (self._skips_lobby and lobby.state == "waiting"):
            self._send_room()
        if self._playing:
            self._playing.set_replaced(lobby.is_replaced and lobby.state == "playing")
        if (
            before
            and not lobby.may_change
            and (words := change_words(self._language, before.terms, sitting.terms))
        ):
            self._send(Remark(words))

    def _show_update(self, update: Update) -> None:
        """The room is sent again when the player gains or loses the right to resign."""
        sitting, playing = self._sitting, self._playing
        if not sitting:
            return
        could_resign = playing is not None and may_resign(playing.state.view)
        if playing and playing.is_continued_by(update):
            playing.show(update)
        else:
            self._playing = Playing(self._language, self._send, update, sitting.lobby.is_replaced)
        if may_resign(update.view) != could_resign:
            self._send_room()

    def _send_room(self) -> None:
        if self._sitting:
            self._send(self._sitting.room(self._playing.state if self._playing else None))

    def _send_rulebook(self) -> None:
        if self._sitting:
            self._send(rulebook_for(self._language, self._sitting.rules))
        else:
            self._deny(DenialReason.NOT_ALLOWED)

    def _deny(self, why: DenialReason) -> None:
        is_unseated = why in SEAT_TAKEN_AWAY or (why in NO_SEAT_GIVEN and not self._sitting)
        if is_unseated:
            self._sitting = self._playing = None
        if self._playing:
            self._playing.drop_move()
        self._send(Problem(why, error_words_in(self._language, why), is_unseated))

    def _invite(self, request: Invite, handle: Handle) -> None:
        if not (game := GAMES.get(request.game)):
            self._deny(DenialReason.BAD_TERMS)
            return
        seats = min(game.seats, key=lambda count: abs(count - _SEATS_FOR_FRIENDS))
        handle(OpenTable(request.name, Terms(game.id, game.fitted(seats, {})), seats, face=request.face))

    def _practise(self, request: Practise, handle: Handle) -> None:
        game, seats, before = GAMES.get(request.game), request.computers + 1, self._sitting
        if not (game and seats in game.seats):
            self._deny(DenialReason.BAD_TERMS)
            return
        self._skips_lobby = True
        handle(
            OpenTable(
                request.name, Terms(game.id, game.fitted(seats, {})), seats, request.level, request.face
            )
        )
        self._skips_lobby = False
        if self._sitting is not before:
            handle(Start())
